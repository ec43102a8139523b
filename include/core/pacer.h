// Turns real time into frames at the display's rate, and into ticks of 1/60 s. It reads no clock.
//
// Once `next_frame` has come, call pacer_begin_frame. Then take a tick without drawing for as long
// as pacer_take_missed_tick allows, and one more if pacer_take_tick does. What is left in `ticks`
// is how far the frame is between two ticks.
#pragma once

#include <stdbool.h>

/// The most ticks in one frame. Beyond that, a slow machine runs slowly instead of freezing.
enum { PACER_MAX_TICKS = 6 };

/// Times are in seconds. Start with `last_frame` at the present time, and the rest zero.
typedef struct Pacer {
    double refresh_rate; ///< the display's, in Hz; 0 if it is unknown
    double last_frame, next_frame;
    double lateness;         ///< how far real time is ahead of the time that the frames have shown
    double ticks;            ///< due, and not yet taken
    double catch_up_seconds; ///< the time that missed ticks may still use
} Pacer;

void pacer_begin_frame(Pacer *pacer, double now);

/// Whether a tick is due besides the frame's own, and there is time for it. If there is not, the
/// missed ticks are dropped. So slow steps slow the scene down, and not the frames.
bool pacer_take_missed_tick(Pacer *pacer);

/// Call this after each missed tick, with the time that it took.
void pacer_end_missed_tick(Pacer *pacer, double seconds);

/// Whether the frame has a tick of its own. On a fast display, some frames do not.
bool pacer_take_tick(Pacer *pacer);
