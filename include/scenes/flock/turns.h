// Keeps a step short in a large, dense flock, where each bird has hundreds of neighbours to look
// at. The birds then take turns to move, and the others wait where they are, so every rule still
// holds.
//
// Call turns_begin_step before the walk, and turns_take for each bird.
#pragma once

#include "scenes/flock/state.h"
#include "sim/work.h"

/// The work of looking at one neighbour, which in so large a flock is seldom in the cache.
enum { WORK_OF_NEIGHBOUR = 18 };

/// Birds never overlap, so each has a few hundred neighbours at most. A step has time for this many
/// such birds.
enum { MAX_BIRDS_WITHOUT_TURNS = 20000 };

/// Chooses as many birds as there is time for, going by the work for each bird in the last step.
static inline void turns_begin_step(Flock *flock) {
    const size_t count = flock->birds.count;
    const double affordable = 0.8 * MAX_WORK * (double)flock->moved / (double)(flock->work + 1);
    const bool is_limited = flock->work > 0 && affordable < (double)count;
    flock->turns = subset_of(count, is_limited ? (size_t)affordable : count);
    flock->work = 0;
    flock->moved = flock->waited = 0;
}

/// Whether `bird` moves in this step. Adding the step to its id gives every bird as many turns.
static inline bool turns_take(Flock *flock, const Particle *bird) {
    const bool moves =
        flock->birds.count <= MAX_BIRDS_WITHOUT_TURNS ||
        (subset_includes(flock->turns, bird->id + flock->steps) && flock->work < MAX_WORK);
    flock->moved += moves;
    flock->waited += !moves;
    return moves;
}
