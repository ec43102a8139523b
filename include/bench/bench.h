// The benchmark. `fountain --bench` runs it alone, and `make bench` with the peers in bench/.
#pragma once

#include "bench/peers.h"
#include "core/error.h"

#include <stdio.h>

typedef struct Bench {
    FILE *out;
    const char *program; ///< the fountain to launch, for the rows that need a window
    /// Every count of particles is divided by this: 1, but for the benchmark's own tests.
    size_t divisor;
    const StepPeer *step_peer; ///< or NULL
    const CollisionPeer *const *collision_peers;
    size_t collision_peer_count;
    const NearestPeer *nearest_peer; ///< or NULL
} Bench;

/// Runs the part called `part`, or every part for NULL. A missed target is only reported. It fails
/// if something could not be measured, or if two sides did not do equal work.
bool bench_run(const Bench *bench, const char *part, Error *error);

// The parts, each in a file of its own.
bool bench_step(const Bench *bench, Error *error);
bool bench_collisions(const Bench *bench, Error *error);
bool bench_flock(const Bench *bench, Error *error);
bool bench_island(const Bench *bench, Error *error);
bool bench_inputs(const Bench *bench, Error *error);
bool bench_drawing(const Bench *bench, Error *error);
bool bench_frames(const Bench *bench, Error *error);
bool bench_footprint(const Bench *bench, Error *error);
