// Finds the particles that touch at any time in the next step, without testing every pair (A20).
// Each whole move is tested, so two particles cannot pass through each other between steps. Reserve
// a `SweepGrid`, and call sweep_visit before each step.
//
// A bounce gives a particle a new path, which may cross that of a third particle. So the search has
// rounds. The first tests all particles, and each later one tests those that the last one
// deflected.
//
// If a search reaches MAX_WORK it stops, and the next ones take a smaller and smaller subset of the
// particles until they fit.
#pragma once

#include "sim/spatial/sweep_grid.h"
#include "sim/work.h"

enum { SWEEP_MAX_ROUNDS = 8, SWEEP_MAX_BALLS = 150000 };

/// Two particles that touch in the coming step.
typedef struct SweepHit {
    Particle *a, *b;
    Vec3 a_move, b_move;
    float when;  ///< a fraction of the step; 0 if they already overlap
    Vec3 normal; ///< from `b` to `a`, at that time
    uint32_t round;
} SweepHit;

typedef struct SweepHandler {
    void *context; ///< the first argument of each function
    /// How far `particle` will move in the next step, given its current state.
    Vec3 (*move_of)(void *context, const Particle *particle);
    /// It may change the two particles, and returns whether it did.
    bool (*on_hit)(void *context, const SweepHit *hit);
    /// Any work that those two count for themselves, which the search adds to its own. Or NULL.
    const int64_t *work;
} SweepHandler;

/// Passes each pair of particles that touch to `handler`, earliest first. Particles that are not
/// yet solid are left out. In round 0 each pair is passed once. The order depends only on the list.
/// The grid must have room for the whole list.
void sweep_visit(SweepGrid *grid, const ParticleList *list, SweepHandler handler);
