// What happened in a step. Rules neither draw nor play: they note impacts here, and sparks, ripples
// and sounds read them afterwards.
#pragma once

#include "sim/particle.h"

typedef enum ImpactKind {
    IMPACT_GROUND,
    IMPACT_STONE,
    IMPACT_WATER,
    IMPACT_PARTICLE,
    IMPACT_EXPLOSION,
} ImpactKind;

/// Where a move is about to meet a surface.
typedef struct Contact {
    float when; ///< as a share of the move, from 0 to 1
    Vec3 normal;
    ImpactKind kind;
} Contact;

typedef struct Impact {
    ImpactKind kind;
    Vec3 position;
    Vec3 normal;
    // Of the particle, as it arrived. Its looks are not here: fetching them would stall the walk.
    Vec3 velocity;
    float radius;
    int64_t id;
} Impact;

enum { MAX_IMPACTS = 1024 };

typedef struct Impacts {
    int count;
    Impact items[MAX_IMPACTS];
} Impacts;

/// Notes that `particle` met something at `position`. Past MAX_IMPACTS in a step it does nothing:
/// the rules go on exactly as before, and only their sparks and sounds are missed.
static inline void impacts_add(Impacts *impacts, ImpactKind kind, const Particle *particle,
                               Vec3 position, Vec3 normal) {
    if (impacts->count < MAX_IMPACTS) {
        impacts->items[impacts->count++] = (Impact){
            kind, position, normal, particle_velocity(particle), particle->radius, particle->id};
    }
}

/// How hard an impact was: the speed along the normal, in lengths a step.
static inline float impact_strength(const Impact *impact) {
    return fabsf(vec3_dot(impact->velocity, impact->normal));
}
