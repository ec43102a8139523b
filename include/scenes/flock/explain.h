// One bird's last step, in formulas, for the inspector.
#pragma once

#include "scenes/flock/flock.h"
#include "scenes/workings.h"

Workings explain_bird(const Flock *flock, const Particle *bird);
