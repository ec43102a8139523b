#include "scenes/fountain/bounce.h"

#include "scenes/fountain/traits.h"
#include "sim/collision.h"

/// A particle is at rest when its direction is shorter than what this many steps of gravity add.
#define REST_STEPS 2.0f

/// The share of its velocity that an impact leaves a particle: 90% unless the user says otherwise.
static float share_kept(const Particle *particle, const FountainSettings *settings) {
    const float loss = (1 - settings->bounce) * TEMPERAMENTS[particle->state].loss;
    return settings->friction ? fmaxf(1 - loss, 0) : 1;
}

static void note_impact(const Particle *particle, Contact contact, Fountain *fountain) {
    const Vec3 centre = vec3_along(particle->position, particle_velocity(particle), contact.when);
    impacts_add(&fountain->impacts, contact.kind, particle,
                vec3_along(centre, contact.normal, -particle->radius), contact.normal);
    if (contact.kind == IMPACT_GROUND) {
        fountain->counters.bounces++;
    } else {
        fountain->counters.obstacle_hits++;
    }
}

bool bounce(Particle *particle, Contact contact, Fountain *fountain) {
    const FountainSettings *settings = &fountain->settings;
    note_impact(particle, contact, fountain);

    // On the ground, reflecting is just flipping the sign of y. Friction scales the direction:
    // gravity acts on that too, so scaling the speed would only slow time.
    particle->direction = vec3_reflect(particle->direction, contact.normal);
    particle->direction = vec3_scale(particle->direction, share_kept(particle, settings));
    const float rest = REST_STEPS * settings->gravity;
    if (settings->friction && vec3_length_squared(particle->direction) < rest * rest) {
        return false;
    }

    // In this step it moves only along the surface, so the way out retraces the way in. Leaving at
    // once would gain energy; going in first would trap the particle under the floor.
    const Vec3 velocity = particle_velocity(particle);
    const Vec3 slide = vec3_along(velocity, contact.normal, -vec3_dot(velocity, contact.normal));
    Contact blocked;
    if (!bounce_find_contact(fountain, particle, slide, &blocked)) {
        particle->position = vec3_add(particle->position, slide);
    }
    return true;
}

void bounce_apart(void *fountain, Particle *a, Particle *b) {
    Fountain *owner = fountain;
    const FountainSettings *settings = &owner->settings;
    if (collision_resolve(a, b, settings->friction ? settings->bounce : 1)) {
        const Vec3 normal = vec3_normalise(vec3_subtract(a->position, b->position));
        impacts_add(&owner->impacts, IMPACT_PARTICLE, a,
                    vec3_along(a->position, normal, -a->radius), normal);
        owner->counters.collisions++;
    }
}
