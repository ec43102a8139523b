// The flock's state. Start from a zeroed `Flock`, call flock_configure and flock_reset, and then
// call flock_step (step.h) for each step. None of this uses OpenGL or plays a sound.
#pragma once

#include "scenes/flock/arena.h"
#include "scenes/flock/bird.h"
#include "sim/impacts.h"
#include "sim/spatial/moving_grid.h"
#include "sim/spatial/neighbours.h"
#include "sim/subset.h"

/// Counts of birds since the last reset, without the hawk. born = alive + died, always.
typedef struct FlockCounters {
    int64_t born;
    int64_t died;
    int64_t hatched;  ///< included in `born`
    int64_t caught;   ///< included in `died`
    int64_t arrivals; ///< at destinations
} FlockCounters;

typedef struct Flock {
    /// The head of the list is the leader (B3), so when it dies the next bird leads. This member
    /// comes first, because the defaults of `Scene` expect that.
    ParticleList birds;
    ParticleList hawks; ///< holds one hawk, or none
    FlockSettings settings;
    Arena arena;
    Neighbours neighbours;
    MovingGrid bodies; ///< where each bird is at this point of the step

    // A snapshot from the start of the step.
    int64_t leader_id;
    Vec3 leader_position, leader_aim;
    Vec3 centre;         ///< the mean position of the birds
    float swarm_radius;  ///< the radius of the ball that they would fill as a tight swarm
    float highest_speed; ///< of any bird

    // In a crowd that is too dense for one step, the birds take turns to move; see turns.h.
    int64_t work;         ///< spent on looking at neighbours in this step
    size_t moved, waited; ///< the birds that have and have not had a turn in it
    Subset turns;

    FlockCounters counters;
    int64_t last_id;
    int64_t steps;
    uint64_t seed;
    Random random;              ///< only for the rules, so that a visual option never moves a bird
    Impacts deaths;             ///< the deaths in the last step
    int64_t limits_shown_until; ///< D1 and D2 are drawn until this step, after they change
} Flock;

/// The distance between the birds of a tight swarm: D1, unless their bodies need more.
static inline float flock_spacing(const FlockSettings *settings) {
    return larger(settings->d1, 2.5f * settings->agent_radius);
}

/// Whether D1 or D2 was changed in the last few seconds.
static inline bool flock_has_new_limits(const Flock *flock) {
    return flock->steps < flock->limits_shown_until;
}

/// Applies new settings, also to the living birds. On failure nothing has changed.
bool flock_configure(Flock *flock, const FlockSettings *settings, Error *error);

/// Starts again, with the birds that `seed` gives and every counter at 0.
void flock_reset(Flock *flock, uint64_t seed);

void flock_free(Flock *flock);
