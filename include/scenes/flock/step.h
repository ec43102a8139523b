// One step of the flock: find everyone's neighbours, and then walk the list.
#pragma once

#include "scenes/flock/flock.h"

/// Takes one step. Each bird that lives on is handed to `painter`, unless that is NULL.
void flock_step(Flock *flock, const Painter *painter);
