// The benchmark. Fill in a Bench and call bench_run. `fountain --bench` measures only this program.
// `make bench` also measures the peers, which are other libraries that do the same work.
#pragma once

#include "bench/peers.h"
#include "core/error.h"

#include <stdio.h>

typedef struct Bench {
    FILE *out;
    const char *program; ///< the path of the program, for the rows that open a window
    /// Every count of particles is divided by this. It is 1, except in tests of the benchmark.
    size_t divisor;
    const StepPeer *step_peer;     ///< or NULL
    const EffectPeer *effect_peer; ///< or NULL
    const CollisionPeer *const *collision_peers;
    size_t collision_peer_count;
    const NearestPeer *nearest_peer; ///< or NULL
} Bench;

/// Runs the part called `part`, or every part if it is NULL. It fails if something could not be
/// measured, or if a peer did different work from ours. A missed target is printed, and is no
/// failure.
bool bench_run(const Bench *bench, const char *part, Error *error);

// The parts, each in a file of its own.
bool bench_step(const Bench *bench, Error *error);
bool bench_effects(const Bench *bench, Error *error);
bool bench_collisions(const Bench *bench, Error *error);
bool bench_flock(const Bench *bench, Error *error);
bool bench_island(const Bench *bench, Error *error);
bool bench_inputs(const Bench *bench, Error *error);
bool bench_drawing(const Bench *bench, Error *error);
bool bench_crowds(const Bench *bench, Error *error);
bool bench_frames(const Bench *bench, Error *error);
bool bench_footprint(const Bench *bench, Error *error);
