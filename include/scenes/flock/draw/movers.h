// Draws everything in the flock that moves. In each frame, call flock_draw_begin, flock_draw_bird
// for each bird, and flock_draw_end. Then draw the effects, the markers and the debug lines.
#pragma once

#include "render/canvas.h"
#include "scenes/flock/effects.h"

#define WING_POSITIONS 16

/// The meshes of the moving things. A zeroed struct is built when it is first drawn.
typedef struct FlockMeshes {
    Mesh full_detail[WING_POSITIONS], low_detail[WING_POSITIONS];
    Mesh pin;     ///< stands at the leader's destination
    Mesh shadows; ///< rebuilt in every frame
} FlockMeshes;

void flock_meshes_free(FlockMeshes *meshes);

/// Everything that is needed to draw the birds of one frame.
typedef struct FlockDrawContext {
    const Flock *flock;
    FlockMeshes *meshes;
    Canvas *canvas;
    bool has_shadows;
    Subset shadowed;
} FlockDrawContext;

/// Prepares the canvas for drawing birds.
FlockDrawContext flock_draw_begin(const Flock *flock, FlockMeshes *meshes, Canvas *canvas);

/// Draws one bird. It is a `Painter`, whose context is a `FlockDrawContext`.
void flock_draw_bird(void *context, const Particle *bird);

/// Draws the hawk, and all the shadows.
void flock_draw_end(const FlockDrawContext *draw);

/// Draws trails and feathers.
void flock_draw_effects(const FlockDrawContext *draw, const FlockEffects *effects);

/// Draws the markers, and the rings around birds that have just been added.
void flock_draw_markers(const FlockDrawContext *draw, const FlockEffects *effects);

/// Draws the rings for D1 and D2 and the lines to destinations, if they are switched on.
void flock_draw_debug_lines(const FlockDrawContext *draw);

/// Adds a circular sprite that faces the camera.
void flock_draw_sprite(const FlockDrawContext *draw, SpriteImage image, Vec3 position, float radius,
                       Colour colour);

/// Where a mover is drawn. In slow motion, that is part of the way through its next step.
static inline Vec3 flock_draw_position(const FlockDrawContext *draw, const Particle *mover) {
    // A bird that is dodging another does not move along its direction. Nor may one that has to
    // wait for its turn.
    const bool is_dodging = mover->state == STATE_AVOIDING && bird_data(mover)->is_dodging;
    const float ahead = is_dodging || draw->flock->waited > 0 ? 0 : draw->canvas->step_fraction;
    return vec3_along(mover->position, particle_velocity(mover), ahead);
}

/// The tip of the pin that marks the leader's destination, on the ground or in the air.
Vec3 flock_draw_pin_position(const FlockDrawContext *draw);
