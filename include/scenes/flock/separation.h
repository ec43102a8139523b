// Steers a swarming bird by all of its close neighbours, and not only the nearest. The bird starts
// to move away before any of them is within D1, which stops the swarm from jittering.
#pragma once

#include "scenes/flock/state.h"

/// How far a bird can see.
float separation_view_radius(const FlockSettings *settings);

/// Returns rule a's heading, `to_leader`, adjusted for the neighbours that the bird can see.
Vec3 separation_steer(Particle *bird, Vec3 to_leader, const Neighbour *nearest, Flock *flock);
