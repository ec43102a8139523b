// Impacts: with the ground (A4), with obstacles (A15) and between particles (A20). The one
// `friction` toggle governs them all (A8).
#pragma once

#include "scenes/fountain/fountain.h"

/// Whether `move` would carry `particle` into the ground or an obstacle, and if so, which first.
static inline bool bounce_find_contact(const Fountain *fountain, const Particle *particle,
                                       Vec3 move, Contact *contact) {
    const Vec3 from = particle->position;
    const bool meets_ground =
        ground_find_contact(&fountain->ground, from, move, particle->radius, contact);
    Contact obstacle;
    if (obstacles_are_near(&fountain->obstacles, from, move, particle->radius) &&
        obstacles_find_contact(&fountain->obstacles, from, move, particle->radius, &obstacle) &&
        (!meets_ground || obstacle.when < contact->when)) {
        *contact = obstacle;
        return true;
    }
    return meets_ground;
}

/// Takes this step for a particle that is about to meet a surface. Returns whether it is still
/// moving: false if friction has left it at rest.
bool bounce(Particle *particle, Contact contact, Fountain *fountain);

/// Bounces two overlapping particles off each other. It is a `PairVisitor` for a `Fountain`.
void bounce_apart(void *fountain, Particle *a, Particle *b);
