// A session's sound: opening the mixer, and feeding it once a tick.
#pragma once

#include "app/session.h"

/// The longest that --audio records: an hour, which is 635 MB.
enum { MOST_AUDIO_STEPS = 3600 * STEPS_PER_SECOND };

/// Plays one tick. In a window, the first tick with sound on opens the sound card; if there is
/// none, it says so once and the program goes on in silence.
void sound_tick(Session *session);
