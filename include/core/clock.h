// Wall-clock time, for pacing the window and for benchmarks. The rules never see it.
#pragma once

/// Seconds since an arbitrary moment. It never wraps and never goes back.
double clock_seconds(void);

/// Turns real time into fixed steps of 1/60 s.
typedef struct Pacer {
    double next_step; ///< when the next step is due, in seconds
} Pacer;

/// The most steps in one frame. Past it a slow machine slows down, and does not lock up.
enum { PACER_MAX_STEPS = 6 };

/// Takes the steps that have come due by `now`: from 0 to PACER_MAX_STEPS.
int pacer_take_steps(Pacer *pacer, double now);
