#include "sim/particle_list.h"

#include "core/hash.h"

#include <stdlib.h>

/// The list is compacted when more than one record in this many is a hole.
enum { RECORDS_PER_HOLE = 8 };

/// Copies the list, in order and without holes, to the bottom of `pool` and `looks`. They may be
/// the list's own: list order is address order, so no record is overwritten before it is read.
static void pack_into(ParticleList *list, Particle *pool, Looks *looks) {
    const Particle *from = list->head;
    Particle **link = &list->head;
    for (size_t i = 0; from != NULL; i++) {
        const Particle *next = from->next;
        particle_list_prefetch(from);
        looks[i] = *from->looks;
        pool[i] = *from;
        pool[i].looks = &looks[i];
        *link = &pool[i];
        link = &pool[i].next;
        from = next;
    }
    list->tail = link;
    list->used = list->count;
}

bool particle_list_set_limit(ParticleList *list, size_t limit, Error *error) {
    // Room for a full list and for as many holes as tidying leaves in it.
    const size_t capacity = limit + limit / (RECORDS_PER_HOLE - 1) + 1;
    if (capacity > list->capacity) {
        const size_t with_lookahead = capacity + PARTICLE_LIST_LOOKAHEAD;
        Particle *pool = aligned_alloc(alignof(Particle), with_lookahead * sizeof *pool);
        Looks *looks = malloc(capacity * sizeof *looks);
        if (pool == NULL || looks == NULL) {
            free(pool);
            free(looks);
            return FAIL(error, "not enough memory for %zu particles", limit);
        }
        pack_into(list, pool, looks);
        free(list->pool);
        free(list->looks);
        list->pool = pool;
        list->looks = looks;
        list->capacity = capacity;
    }
    list->limit = limit;
    return true;
}

void particle_list_free(ParticleList *list) {
    free(list->pool);
    free(list->looks);
    *list = (ParticleList){0};
}

void particle_list_clear(ParticleList *list) {
    list->head = NULL;
    list->tail = &list->head;
    list->count = 0;
    list->used = 0;
}

Particle *particle_list_append(ParticleList *list) {
    if (list->count >= list->limit || list->used == list->capacity) {
        return NULL;
    }
    Particle *particle = &list->pool[list->used];
    *particle = (Particle){.looks = &list->looks[list->used]};
    *particle->looks = (Looks){0};
    *list->tail = particle;
    list->tail = &particle->next;
    list->used++;
    list->count++;
    return particle;
}

void particle_list_tidy(ParticleList *list) {
    const size_t holes = list->used - list->count;
    if (holes * RECORDS_PER_HOLE > list->used) {
        pack_into(list, list->pool, list->looks);
    }
}

void particle_list_paint(const ParticleList *list, const Painter *painter) {
    for (const Particle *particle = list->head; particle != NULL; particle = particle->next) {
        painter->paint(painter->context, particle);
    }
}

uint64_t particle_list_hash(const ParticleList *list, uint64_t hash) {
    for (const Particle *particle = list->head; particle != NULL; particle = particle->next) {
        hash = hash_add(hash, &particle->id, sizeof particle->id);
        hash = hash_add(hash, &particle->position, sizeof particle->position);
        hash = hash_add(hash, &particle->direction, sizeof particle->direction);
        hash = hash_add(hash, &particle->speed, sizeof particle->speed);
        hash = hash_add(hash, &particle->radius, sizeof particle->radius);
        hash = hash_add(hash, &particle->age, sizeof particle->age);
        hash = hash_add(hash, &particle->state, sizeof particle->state);
    }
    return hash;
}
