// What the fountain sounds like (A21).
#pragma once

#include "audio/mixer.h"
#include "scenes/fountain/effects.h"

/// All zeros is the start.
typedef struct Sounds {
    Random random;
    int64_t step_heard;
    int64_t shots_heard;
} Sounds;

/// Plays what has happened since the last call, and keeps the water running.
void sounds_play(Sounds *sounds, const Fountain *fountain, const Effects *effects, Mixer *mixer);
