// Bouncing off the ground (A4) and off obstacles (A15), with friction if that option is on (A8). A
// step asks bounce_is_possible for each particle, and if the answer is yes it calls bounce_or_move.
#pragma once

#include "scenes/fountain/state.h"

/// After an impact, a particle is at rest if its direction is shorter than REST_STEPS * gravity.
#define REST_STEPS 2.0f

/// A quick test of whether `move` takes `particle` near the ground or an obstacle. It is false for
/// most particles, which then need no exact test.
static inline bool bounce_is_possible(const Fountain *fountain, const Particle *particle,
                                      Vec3 move) {
    const Vec3 from = particle->position;
    return ground_is_near(from.y, from.y + move.y, particle->radius) ||
           obstacles_are_near(&fountain->obstacles, from, move, particle->radius);
}

/// The exact test of whether `move` takes `particle` into the ground or an obstacle. If it does,
/// `contact` is set to the first surface that it hits. Once a step has spent MAX_WORK on the
/// obstacles, only the ground is tested.
bool bounce_find_contact(Fountain *fountain, const Particle *particle, Vec3 move, Contact *contact);

/// Bounces the particle if its move would hit the ground or an obstacle, and otherwise moves it.
/// Returns false if friction left it at rest.
bool bounce_or_move(Particle *particle, Fountain *fountain);

/// Reflects the particle's direction and applies friction. Returns false if that leaves it at rest.
bool bounce_rebound(Particle *particle, Contact contact, Fountain *fountain);

/// How far bounce_or_move would take a particle that is about to make `move`.
Vec3 bounce_predict_move(Fountain *fountain, const Particle *particle, Vec3 move);
