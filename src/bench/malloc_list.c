#include "bench/malloc_list.h"

#include "bench/steady.h"
#include "scenes/fountain/emitter.h"
#include "scenes/fountain/step.h"

#include <stdlib.h>

typedef struct Record {
    Particle particle;
    Looks looks;
} Record;

static void append(MallocList *list, Record *record, const Particle *particle) {
    if (record == NULL) {
        return; // the lists then differ, which is reported
    }
    *record = (Record){*particle, *particle->looks};
    record->particle.looks = &record->looks;
    record->particle.next = NULL;
    *list->tail = &record->particle;
    list->tail = &record->particle.next;
    list->count++;
}

static Record *allocate(void) {
    return aligned_alloc(alignof(Record), sizeof(Record));
}

// Settling a million records by walking them would take minutes. What matters is where the heap
// puts them, so while the pooled list settles, its shadow makes only the same mallocs and frees.

typedef struct Block {
    int64_t id;
    Record *record;
} Block;

/// A block for each particle, oldest first. Each walk reads them from `read` and keeps them from 0.
typedef struct Shadow {
    Block *blocks;
    size_t count, read, kept;
} Shadow;

static void shadow_particle(void *context, const Particle *particle) {
    Shadow *shadow = context;
    if (shadow->kept > 0 && particle->id <= shadow->blocks[shadow->kept - 1].id) { // a new walk
        for (; shadow->read < shadow->count; shadow->read++) {
            free(shadow->blocks[shadow->read].record);
        }
        *shadow = (Shadow){.blocks = shadow->blocks, .count = shadow->kept};
    }
    for (; shadow->read < shadow->count && shadow->blocks[shadow->read].id < particle->id;
         shadow->read++) {
        free(shadow->blocks[shadow->read].record);
    }
    shadow->blocks[shadow->kept++] = shadow->read < shadow->count
                                         ? shadow->blocks[shadow->read++]
                                         : (Block){particle->id, allocate()};
}

bool malloc_list_start(MallocList *list, Fountain *pooled, const FountainSettings *settings,
                       Error *error) {
    list->tail = &list->head;
    Shadow shadow = {.blocks = calloc((size_t)settings->max_particles, sizeof(Block))};
    const bool started =
        (shadow.blocks != NULL || FAIL(error, "not enough memory for the malloc list")) &&
        fountain_configure(&list->nursery, settings, error) &&
        steady_start(pooled, settings, &(Painter){shadow_particle, &shadow}, error);
    if (started) {
        const Block *block = shadow.blocks;
        for (const Particle *p = pooled->particles.head; p != NULL; p = p->next) {
            append(list, block++->record, p);
        }
        fountain_reset(&list->nursery, pooled->seed);
        list->nursery.emitter = pooled->emitter;
        list->nursery.counters = pooled->counters;
        list->nursery.random = pooled->random;
    }
    free(shadow.blocks);
    return started;
}

size_t malloc_list_step(void *state) {
    MallocList *list = state;
    Fountain *nursery = &list->nursery;
    nursery->impacts.count = 0;
    emitter_step(nursery);
    for (const Particle *born = nursery->particles.head; born != NULL; born = born->next) {
        append(list, allocate(), born);
    }
    particle_list_clear(&nursery->particles);

    const Rules rules = rules_of(nursery);
    Particle **link = &list->head;
    while (*link != NULL) {
        Particle *particle = *link;
        if (particle_update(particle, &rules, nursery)) {
            link = &particle->next;
        } else {
            *link = particle->next;
            free(particle);
            list->count--;
        }
    }
    list->tail = link;
    return list->count;
}

void malloc_list_free(MallocList *list) {
    while (list->head != NULL) {
        Particle *next = list->head->next;
        free(list->head);
        list->head = next;
    }
    fountain_free(&list->nursery);
}
