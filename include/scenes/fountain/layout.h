// Where things stand. The rules and the scenery both take their measurements from here.
#pragma once

#include "scenes/fountain/options.h"
#include "sim/ground.h"
#include "sim/obstacles.h"

/// The top of the fountain, where particles start (A2).
#define NOZZLE_HEIGHT 3.6f

/// The fountain's three bowls, from the lowest up.
enum { BOWL_COUNT = 3 };
extern const Tier BOWLS[BOWL_COUNT];

Ground layout_ground(const FountainSettings *settings);

/// The fountain and the stone balls round it, or with `obstacles` off, nothing (A15).
Obstacles layout_obstacles(const FountainSettings *settings);

/// The mouth of jet number `jet` of `jets`. Jet 0 is the top; the rest are on the lowest bowl's
/// rim.
Vec3 layout_nozzle(int jet, int jets);
