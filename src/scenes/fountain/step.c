#include "scenes/fountain/step.h"

#include "scenes/fountain/emitter.h"

/// The share of its velocity that friction leaves a particle after an impact (A8).
#define FRICTION_KEEPS 0.9f

/// A particle is at rest when its direction is shorter than what this many steps of gravity add.
#define REST_STEPS 2.0f

static bool is_over_ground(Vec3 point, const FountainSettings *settings) {
    const float half = settings->ground_size / 2;
    return fabsf(point.x) <= half && fabsf(point.z) <= half;
}

/// Whether this step would carry `particle` through solid ground (A4). What has fallen past the
/// edge meets the underside instead, so it can never come back up through the ground (A5).
static bool meets_ground(const Particle *particle, const FountainSettings *settings) {
    const Vec3 velocity = particle_velocity(particle);
    const float y = particle->position.y;
    const float next_y = y + velocity.y;
    const float radius = particle->radius;
    if (y >= radius ? next_y >= radius : velocity.y <= 0 || next_y <= -radius) {
        return false;
    }
    const float contact_y = y >= radius ? radius : -radius;
    const float when = fmaxf((contact_y - y) / velocity.y, 0);
    return is_over_ground(vec3_along(particle->position, velocity, when), settings);
}

/// Takes friction's share of an impact. Returns whether that leaves the particle at rest (A8).
/// It scales the direction: gravity acts on that too, so scaling the speed would only slow time.
static bool stops_by_friction(Particle *particle, const FountainSettings *settings) {
    if (!settings->friction) {
        return false;
    }
    particle->direction = vec3_scale(particle->direction, FRICTION_KEEPS);
    const float rest = REST_STEPS * settings->gravity;
    return vec3_length_squared(particle->direction) < rest * rest;
}

bool particle_update(Particle *particle, const FountainSettings *settings,
                     FountainCounters *counters) {
    particle->age++;
    particle->direction.y -= settings->gravity; // A2

    if (meets_ground(particle, settings)) {
        counters->bounces++;
        particle->direction.y = -particle->direction.y;
        if (stops_by_friction(particle, settings)) {
            counters->stopped++;
            return false;
        }
        // The height stays as it is for this step, so the way up retraces the way down. Rising at
        // once would gain energy; sinking first would trap the particle under the floor.
        particle->position.x += particle->direction.x * particle->speed;
        particle->position.z += particle->direction.z * particle->speed;
    } else {
        particle->position = vec3_along(particle->position, particle->direction, particle->speed);
    }

    if (particle->position.y < -settings->kill_depth) { // A5
        counters->fell++;
        return false;
    }
    if (settings->spin) { // A7
        particle->looks->angles = vec3_turn(particle->looks->angles, particle->looks->spin);
    }
    return true;
}

INLINE_CALLS void fountain_step(Fountain *fountain, const Painter *painter) {
    emitter_step(fountain);

    ParticleList *list = &fountain->particles;
    Particle **link = &list->head;
    while (*link != NULL) {
        Particle *particle = *link;
        particle_list_prefetch(particle);
        if (!particle_update(particle, &fountain->settings, &fountain->counters)) {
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
