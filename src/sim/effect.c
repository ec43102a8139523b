#include "sim/effect.h"

void effect_add(ParticleList *effect, Mote mote) {
    Particle *member = particle_list_append(effect);
    if (member != NULL) {
        member->id = mote.id;
        member->position = mote.position;
        member->direction = mote.direction;
        member->speed = 1;
        member->radius = mote.radius;
        member->lifespan = (uint16_t)mote.lifespan;
        member->looks->colour = mote.colour;
        member->looks->trail_end = mote.position;
    }
}

/// Returns whether the member lives on.
static bool move(Particle *member, const EffectMotion *motion, const Ground *ground) {
    member->direction = vec3_scale(vec3_add(member->direction, motion->pull), 1 - motion->drag);
    Contact contact;
    if (ground_find_contact(ground, member->position, member->direction, 0, &contact)) {
        member->direction =
            vec3_scale(vec3_reflect(member->direction, contact.normal), motion->bounce);
        return motion->bounce > 0;
    }
    member->position = vec3_add(member->position, member->direction);
    return true;
}

void effect_step(ParticleList *effect, const EffectMotion *motion, const Ground *ground) {
    Particle **link = &effect->head;
    while (*link != NULL) {
        Particle *member = *link;
        if (++member->age < member->lifespan && (motion == NULL || move(member, motion, ground))) {
            link = &member->next;
        } else {
            particle_list_unlink(effect, link);
        }
    }
    particle_list_tidy(effect);
}
