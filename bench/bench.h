// The parts of `make bench`.
#pragma once

#include "core/basics.h"

/// Each prints its table, and returns false if it could not measure what it set out to.
bool bench_step(void);
bool bench_frames(void);

/// Sorts `values` and returns the middle one.
double median(double *values, size_t count);
