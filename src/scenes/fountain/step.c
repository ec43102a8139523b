#include "scenes/fountain/step.h"

#include "scenes/fountain/air.h"
#include "scenes/fountain/bounce.h"
#include "scenes/fountain/emitter.h"

/// Whether the particle blows up in this step (A11). Once past its fuse it may at any moment, and
/// lasts a quarter as long again on average.
static bool explodes(const Particle *particle, Fountain *fountain) {
    const int fuse = fountain->settings.fuse;
    return particle->age >= (uint32_t)fuse && random_unit(&fountain->random) * (float)fuse < 4;
}

bool particle_update(Particle *particle, Fountain *fountain) {
    const FountainSettings *settings = &fountain->settings;
    particle->age++;

    particle->direction.y -= settings->gravity; // A2
    if (fountain->has_air) {
        air_push(particle, fountain);
    }

    Contact contact;
    if (!bounce_find_contact(fountain, particle, particle_velocity(particle), &contact)) {
        particle->position = vec3_along(particle->position, particle->direction, particle->speed);
    } else if (!bounce(particle, contact, fountain)) { // A4, A8
        fountain->counters.stopped++;
        return false;
    }

    if (particle->position.y < -settings->kill_depth) { // A5
        fountain->counters.fell++;
        return false;
    }
    if (settings->explode && explodes(particle, fountain)) {
        impacts_add(&fountain->impacts, IMPACT_EXPLOSION, particle, particle->position,
                    (Vec3){0, 1, 0});
        fountain->counters.exploded++;
        return false;
    }
    if (settings->spin) { // A7
        particle->looks->angles = vec3_turn(particle->looks->angles, particle->looks->spin);
    }
    return true;
}

INLINE_CALLS void fountain_step(Fountain *fountain, const Painter *painter) {
    ParticleList *list = &fountain->particles;
    fountain->steps++;
    fountain->impacts.count = 0;
    emitter_step(fountain);
    if (fountain->settings.collisions) { // A20
        grid_visit_overlaps(&fountain->grid, list, bounce_apart, fountain);
    }

    Particle **link = &list->head;
    while (*link != NULL) {
        Particle *particle = *link;
        particle_list_prefetch(particle);
        if (!particle_update(particle, fountain)) {
            particle_list_unlink(list, link);
            continue;
        }
        if (painter != NULL) {
            painter->paint(painter->context, particle);
        }
        link = &particle->next;
    }
    particle_list_tidy(list);
}
