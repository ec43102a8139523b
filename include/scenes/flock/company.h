// What a swarming bird makes of the few that are round it, besides its nearest neighbour.
//
// It eases away from them before any is within D1, which keeps the swarm from jittering. With
// alignment and cohesion it also flies as they do, keeps among them, and catches their fright,
// which so runs through the flock as a ripple, faster than any bird flies. That is a murmuration
// (B20).
#pragma once

#include "scenes/flock/flock.h"

/// A fright lasts this many steps, in which a bird cannot catch another.
enum { ALARM_STEPS = 70 };

/// A fright dies out once it has passed through this many birds.
enum { MOST_HEARSAY = 26 };

/// How far round it a bird looks.
float company_sight(const FlockSettings *settings);

/// `heading`, as the bird's company changes it. The bird may also catch a fright.
Vec3 company_sway(Particle *bird, Vec3 heading, const Neighbour *nearest, const Flock *flock);

/// Starts a fright, unless `bird` is in one. `hearsay` is 0 for one that has seen the hawk itself.
void company_frighten(Particle *bird, int hearsay);
