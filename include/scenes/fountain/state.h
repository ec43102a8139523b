// The fountain's state. Zero a `Fountain`, call fountain_configure and fountain_reset, take steps
// with fountain_step (step.h), and finally call fountain_free. None of this uses OpenGL or sound.
#pragma once

#include "core/event.h"
#include "core/random.h"
#include "scenes/fountain/options.h"
#include "sim/ground.h"
#include "sim/obstacles.h"
#include "sim/spatial/sweep_grid.h"
#include "sim/work.h"

/// Counts since the last reset. It is always true that born = alive + fell + stopped + exploded.
typedef struct FountainCounters {
    int64_t born;
    int64_t fell;    ///< below the kill depth (A5)
    int64_t stopped; ///< left at rest by an impact (A8)
    int64_t exploded;
    int64_t bounces; ///< on the ground
    int64_t obstacle_hits;
    int64_t collisions;
} FountainCounters;

typedef struct Emitter {
    int64_t fired; ///< since the last reset; it leaves out particles that a script spawns
    bool trigger_held;
    double due;               ///< the fraction of a particle that is carried over to the next step
    double flow;              ///< births per step: `rate`, or less if something limits it
    const char *flow_limiter; ///< what that is, in words, or NULL
    bool has_missed;          ///< whether a full list has prevented a birth since the flow was set
    bool has_waited;          ///< whether a step has had too much `obstacle_work` since then
} Emitter;

typedef struct Fountain {
    ParticleList particles; ///< first, because the defaults of a `Scene` expect it there
    FountainSettings settings;
    Ground ground;
    Obstacles obstacles;
    int64_t obstacle_work; ///< spent on tests against the obstacles in this step; see work.h

    SweepGrid grid;
    Emitter emitter;
    FountainCounters counters;
    int64_t steps; ///< since the last reset; it times the wind and the choreography
    uint64_t seed;
    Random random;   ///< only for the rules, so that a visual option never moves a particle
    Impacts impacts; ///< of the last step
} Fountain;

/// Applies new settings, also to the live particles. On failure nothing is changed.
bool fountain_configure(Fountain *fountain, const FountainSettings *settings, Error *error);

/// Goes back to the start: no particles, no counts, and the random stream of `seed` (A9).
void fountain_reset(Fountain *fountain, uint64_t seed);

void fountain_free(Fountain *fountain);

/// A hash of the particles and the random stream, to compare runs. `state` is a `Fountain`.
uint64_t fountain_hash(const void *state);
