// One step of the fountain: the rules for one particle, and the walk along the list.
#pragma once

#include "scenes/fountain/fountain.h"

/// Moves `particle` on by one step, and counts what happens to it. Returns whether it lives on.
bool particle_update(Particle *particle, Fountain *fountain);

/// Fires what is due, then walks the list once: each particle is updated, and then unlinked if it
/// died or else handed to `painter`. With NULL for `painter` the step is the same, unseen.
void fountain_step(Fountain *fountain, const Painter *painter);
