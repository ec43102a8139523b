// What acts on a particle in flight besides gravity: drag, a gusty wind and a vortex (A23).
#pragma once

#include "scenes/fountain/fountain.h"

/// What the wind adds to a direction in this step.
Vec3 air_wind(const Fountain *fountain);

/// Changes the particle's direction by one step of the air.
void air_push(Particle *particle, const Fountain *fountain);
