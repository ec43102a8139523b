// What the birds leave behind: dotted trails (B17), and feathers when they explode (B18). These are
// effects, as the fountain's are, so none of them can move a bird.
#pragma once

#include "scenes/flock/flock.h"
#include "sim/effect.h"

typedef enum TraceKind { TRACE_DOTS, TRACE_FEATHERS, TRACE_FLASHES, TRACE_COUNT } TraceKind;

typedef struct Traces {
    ParticleList lists[TRACE_COUNT];
    Random random;
    int64_t made; ///< they are numbered down from -1
} Traces;

/// Start from all zeros. On failure, still call traces_free.
bool traces_create(Traces *traces, Error *error);
void traces_free(Traces *traces);
void traces_reset(Traces *traces, uint64_t seed);

/// Follows a step of `flock`.
void traces_step(Traces *traces, const Flock *flock);
