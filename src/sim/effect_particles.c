#include "sim/effect_particles.h"

bool effect_lists_create(ParticleList lists[], const size_t limits[], size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (!particle_list_set_limit(&lists[i], limits[i], error)) {
            return false;
        }
    }
    return true;
}

void effect_lists_clear(ParticleList lists[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        particle_list_clear(&lists[i]);
    }
}

void effect_lists_free(ParticleList lists[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        particle_list_free(&lists[i]);
    }
}

void effect_add(ParticleList *list, EffectParticle effect) {
    Particle *particle = particle_list_append(list);
    if (particle != NULL) {
        particle->id = effect.id;
        particle->position = effect.position;
        particle->direction = effect.direction;
        particle->speed = 1;
        particle->radius = effect.radius;
        particle->lifespan = (uint16_t)effect.lifespan;
        particle->appearance->colour = effect.colour;
        particle->appearance->trail_end = vec3_add(effect.position, effect.tail);
    }
}

static bool find_contact(const EffectColliders *colliders, Vec3 from, Vec3 move, Contact *contact) {
    int64_t work = 0; // these are few and small, so their work needs no limit
    return (obstacles_are_near(colliders->obstacles, from, move, 0) &&
            obstacles_find_contact(colliders->obstacles, from, move, 0, contact, &work)) ||
           ground_find_contact(colliders->ground, from, move, 0, contact);
}

/// Returns false if the particle dies.
static bool move(Particle *particle, const EffectMotion *motion, const EffectColliders *colliders) {
    particle->direction =
        vec3_scale(vec3_add(particle->direction, motion->acceleration), 1 - motion->drag);
    Contact contact;
    if (colliders != NULL &&
        find_contact(colliders, particle->position, particle->direction, &contact)) {
        particle->direction =
            vec3_scale(vec3_reflect(particle->direction, contact.normal), motion->bounce);
        return motion->bounce > 0;
    }
    particle->position = vec3_add(particle->position, particle->direction);
    return true;
}

void effect_step(ParticleList *list, const EffectMotion *motion, const EffectColliders *colliders) {
    Particle **link = &list->head;
    while (*link != NULL) {
        Particle *particle = *link;
        if (++particle->age < particle->lifespan &&
            (motion == NULL || move(particle, motion, colliders))) {
            link = &particle->next;
        } else {
            particle_list_unlink(list, link);
        }
    }
    particle_list_tidy(list);
}
