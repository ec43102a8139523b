// When the devils come, how many, and how mighty.
#pragma once

#include "scenes/tower/devil.h"

/// The wait for the first wave, and for the next once the field is clear.
enum { BREATHER_STEPS = 3 * STEPS_PER_SECOND };

int wave_size(const TowerSettings *settings, int level);

Might wave_might(Difficulty difficulty, int level);

void waves_step(Siege *siege);
