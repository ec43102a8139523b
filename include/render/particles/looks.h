// Draws the particles of a ParticleSystem, each with its emitter's look. Call looks_begin, pass
// looks_paint to the walk as its painter, and then call looks_end.
#pragma once

#include "render/canvas.h"
#include "sim/effects/particle_system.h"

typedef struct LooksDrawContext {
    const ParticleSystem *system;
    Canvas *canvas;
    bool draws_all_as_solids; ///< so that sprites too can be shown as points and lines
    bool *is_in_view;  ///< if not NULL, it is set for each emitter that has a particle in view
    float pixels_left; ///< below 0 if sprites were left out because they cover too much
    int balls;
    Array ribbon_points;
} LooksDrawContext;

/// For solids, call canvas_begin_bodies too.
LooksDrawContext looks_begin(const ParticleSystem *system, Canvas *canvas);

void looks_paint(void *context, const Particle *particle);

/// Draws the ribbons and the beads.
void looks_end(LooksDrawContext *draw);

/// The angles of a solid about x, y and z, when it is `age` millisteps old.
Vec3 looks_angles(const EmitterSpec *spec, const ParticleData *data, float age);
