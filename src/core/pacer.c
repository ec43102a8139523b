#include "core/pacer.h"

#include "core/basics.h"

#include <math.h>

/// A rate outside these is taken for a mistake. Some virtual displays report 0, 25 or 30.
#define MIN_REFRESH_RATE 45.0
#define MAX_REFRESH_RATE 500.0

/// A display that is this close to 60 Hz gets exactly one tick in each frame.
#define LOCK_HZ 0.3

/// Frames are asked for slightly early, so that vsync sets the pace wherever it works.
#define EARLINESS 0.998

/// A frame that is early or late by less than this fraction of a refresh is shown at the same
/// moment as a punctual one. So it must move the scene by the same amount.
#define JITTER 0.35

/// This much lateness is kept at each frame. The rest is forgotten, because the reported rate is
/// never exact.
#define LATENESS_KEPT 0.98

/// Missed ticks may use this fraction of the time, and may save up or owe this many seconds.
#define CATCH_UP_FRACTION 0.4
#define CATCH_UP_RESERVE 0.1

/// After a frame this long nothing is caught up, so that keys wait for no more than one step.
#define STALL_SECONDS 0.2

/// After a missed tick this slow, the frame takes no other, for the same reason.
#define SLOW_TICK_SECONDS 0.05

void pacer_begin_frame(Pacer *pacer, double now) {
    const bool is_rate_known =
        pacer->refresh_rate >= MIN_REFRESH_RATE && pacer->refresh_rate <= MAX_REFRESH_RATE;
    const double rate = is_rate_known ? pacer->refresh_rate : STEPS_PER_SECOND;
    const double period = 1 / rate;
    const double elapsed = now - pacer->last_frame;
    pacer->last_frame = now;
    pacer->next_frame = fmax(pacer->next_frame, now - JITTER * period) + EARLINESS * period;

    pacer->ticks += fabs(rate - STEPS_PER_SECOND) < LOCK_HZ ? 1 : STEPS_PER_SECOND * period;
    pacer->lateness = LATENESS_KEPT * pacer->lateness + elapsed - period;
    if (pacer->lateness > JITTER * period) {
        pacer->ticks += STEPS_PER_SECOND * pacer->lateness;
        pacer->lateness = 0;
    }
    pacer->ticks = pacer->ticks < PACER_MAX_TICKS + 1 ? pacer->ticks : (double)PACER_MAX_TICKS;
    pacer->ticks = elapsed < STALL_SECONDS ? pacer->ticks : 1;
    pacer->catch_up_seconds =
        fmin(fmax(pacer->catch_up_seconds, -CATCH_UP_RESERVE) + CATCH_UP_FRACTION * elapsed,
             CATCH_UP_RESERVE);
}

bool pacer_take_missed_tick(Pacer *pacer) {
    if (pacer->ticks >= 2 && pacer->catch_up_seconds <= 0) {
        pacer->ticks = 1;
    }
    return pacer->ticks >= 2 && pacer_take_tick(pacer);
}

void pacer_end_missed_tick(Pacer *pacer, double seconds) {
    pacer->catch_up_seconds -= seconds;
    pacer->ticks = seconds < SLOW_TICK_SECONDS ? pacer->ticks : 0;
}

bool pacer_take_tick(Pacer *pacer) {
    const bool is_due = pacer->ticks >= 1;
    pacer->ticks -= is_due ? 1 : 0;
    return is_due;
}
