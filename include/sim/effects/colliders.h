// Finds where an effect's particles hit the stage and the colliders. The whole of a move is tested,
// so nothing tunnels at any speed. A solid collides as a ball, and any other look as a point.
//
// A particle that is born inside a collider passes out of it.
#pragma once

#include "sim/effects/particle_system.h"

typedef struct Hit {
    float when; ///< the fraction of the move that the particle can make
    Vec3 normal;
    float overlap; ///< how far a ball is already in the surface, as when it has grown
    float bounce, friction;
    bool kills;
} Hit;

/// Fills in the system's bounding boxes, from its effect.
void colliders_find_bounds(ParticleSystem *system);

static inline float colliders_radius(const EmitterSpec *spec, const Particle *particle) {
    return look_is_solid(spec->look) ? particle->radius : 0;
}

static inline bool bounds_overlap(const Bounds *a, Bounds b) {
    return !int4_any((a->low > b.high) | (b.low > a->high));
}

/// Only the first three components of each end count.
static inline Bounds bounds_between(Vec4 start, Vec4 end, float radius) {
    return (Bounds){vec4_smaller(start, end) - radius, vec4_larger(start, end) + radius};
}

static inline Bounds bounds_of_move(Vec3 from, Vec3 move, float radius) {
    return bounds_between(vec4_of(from, 0), vec4_of(vec3_add(from, move), 0), radius);
}

/// A quick test of whether a move inside `bounds` might hit anything.
static inline bool colliders_are_near(const ParticleSystem *system, const EmitterSpec *spec,
                                      Bounds bounds) {
    for (uint64_t mask = spec->colliders; mask != 0; mask &= mask - 1) {
        if (bounds_overlap(&system->collider_bounds[__builtin_ctzll(mask)], bounds)) {
            return true;
        }
    }
    return bounds_overlap(&system->stage_bounds, bounds);
}

/// Whether a ball hits anything that affects the emitter `spec` during `move`, and the first hit.
/// This adds to the system's `work`.
bool colliders_find_hit(ParticleSystem *system, const EmitterSpec *spec, Vec3 from, Vec3 move,
                        float radius, Hit *hit);
