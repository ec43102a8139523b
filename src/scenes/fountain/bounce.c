#include "scenes/fountain/bounce.h"

#include "scenes/fountain/variety.h"

bool bounce_find_contact(Fountain *fountain, const Particle *particle, Vec3 move,
                         Contact *contact) {
    const Vec3 from = particle->position;
    const bool meets_ground =
        ground_find_contact(&fountain->ground, from, move, particle->radius, contact);
    Contact obstacle;
    if (fountain->obstacle_work < MAX_WORK &&
        obstacles_are_near(&fountain->obstacles, from, move, particle->radius) &&
        obstacles_find_contact(&fountain->obstacles, from, move, particle->radius, &obstacle,
                               &fountain->obstacle_work) &&
        (!meets_ground || obstacle.when < contact->when)) {
        *contact = obstacle;
        return true;
    }
    return meets_ground;
}

/// The fraction of its velocity that a particle keeps after an impact. By default it is 90%.
static float fraction_kept(const Particle *particle, const FountainSettings *settings) {
    const float loss = (1 - settings->bounce) * PARTICLE_PHYSICS[particle->state].loss_factor;
    return settings->friction ? larger(1 - loss, 0) : 1;
}

static void record_impact(const Particle *particle, Contact contact, Fountain *fountain) {
    const Vec3 centre = vec3_along(particle->position, particle_velocity(particle), contact.when);
    impacts_add(&fountain->impacts, contact.kind, particle,
                vec3_along(centre, contact.normal, -particle->radius), contact.normal);
    if (contact.kind == IMPACT_GROUND) {
        fountain->counters.bounces++;
    } else {
        fountain->counters.obstacle_hits++;
    }
}

bool bounce_rebound(Particle *particle, Contact contact, Fountain *fountain) {
    const FountainSettings *settings = &fountain->settings;
    record_impact(particle, contact, fountain);
    // On the ground, reflecting only flips the sign of y. Friction scales the direction and not the
    // speed: the speed also multiplies gravity, so scaling it would only give slow motion.
    particle->direction = vec3_reflect(particle->direction, contact.normal);
    particle->direction = vec3_scale(particle->direction, fraction_kept(particle, settings));
    const float rest = REST_STEPS * settings->gravity;
    return !settings->friction || vec3_length_squared(particle->direction) >= rest * rest;
}

static Vec3 along_surface(Vec3 move, Vec3 normal) {
    return vec3_along(move, normal, -vec3_dot(move, normal));
}

static bool bounce(Particle *particle, Contact contact, Fountain *fountain) {
    if (!bounce_rebound(particle, contact, fountain)) {
        return false;
    }
    // In this step the particle moves only along the surface, so its path out mirrors its path in.
    // If it moved away at once it would gain energy. If it moved in first it could be trapped under
    // the floor.
    const Vec3 velocity = particle_velocity(particle);
    const Vec3 slide = along_surface(velocity, contact.normal);
    Contact corner;
    if (!bounce_find_contact(fountain, particle, slide, &corner)) {
        particle->position = vec3_add(particle->position, slide);
        return true;
    }
    // In a corner the particle stays where it is, and also bounces off the second surface.
    return vec3_dot(velocity, corner.normal) >= 0 || bounce_rebound(particle, corner, fountain);
}

INLINE_CALLS bool bounce_or_move(Particle *particle, Fountain *fountain) {
    const Vec3 move = particle_velocity(particle);
    Contact contact;
    // A new particle starts inside its nozzle, and the emitter has already tested its first move.
    const bool is_leaving_nozzle = particle->age == 1 && particle->solid_age > 0;
    if (!is_leaving_nozzle && bounce_find_contact(fountain, particle, move, &contact)) {
        const bool is_moving = bounce(particle, contact, fountain);
        if (!is_moving) {
            impacts_add(&fountain->impacts, IMPACT_REST, particle, particle->position,
                        contact.normal);
        }
        return is_moving;
    }
    particle->position = vec3_add(particle->position, move);
    return true;
}

INLINE_CALLS Vec3 bounce_predict_move(Fountain *fountain, const Particle *particle, Vec3 move) {
    Contact contact;
    if (!bounce_find_contact(fountain, particle, move, &contact)) {
        return move;
    }
    const Vec3 slide = vec3_scale(along_surface(move, contact.normal),
                                  fraction_kept(particle, &fountain->settings));
    return bounce_find_contact(fountain, particle, slide, &contact) ? (Vec3){0} : slide;
}
