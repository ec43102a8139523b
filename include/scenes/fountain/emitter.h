// The emitter, which creates particles: when they are fired, and in which direction (A2, A6). Each
// step calls emitter_step. The keys call emitter_shoot, emitter_hold_trigger and emitter_drop_row.
#pragma once

#include "scenes/fountain/state.h"

/// Adds a particle and counts it as born. Returns NULL if `max-particles` are already alive.
Particle *emitter_spawn(Fountain *fountain, Spawn spawn);

/// Picks a particle's speed: 1, or with `random-speed` a number from 1 to `max-speed` (A3).
float emitter_pick_speed(Fountain *fountain);

/// Starts a zeroed `particle` at the next jet's nozzle, moving upward (A2). It leaves `lateness` of
/// a step after the step's start.
void emitter_launch(Fountain *fountain, Particle *particle, float lateness);

/// Fires one particle now.
void emitter_shoot(Fountain *fountain);

/// Drops a row of particles from a small height at the front of the ground, to show friction (A8).
/// They stop in 2 to 5 seconds, whereas a particle from the nozzle takes more than 20.
void emitter_drop_row(Fountain *fountain);

/// Presses or releases the trigger of manual firing. A press always fires at least one particle.
void emitter_hold_trigger(Fountain *fountain, bool held);

/// Fires the particles that are due in this step.
void emitter_step(Fountain *fountain);
