// Fixed solids that particles bounce off (A15). The whole of a move is tested, not only its end, so
// nothing tunnels through at any speed.
#pragma once

#include "sim/impacts.h"

typedef struct Sphere {
    Vec3 centre;
    float radius;
} Sphere;

/// An upright cylinder about the y axis.
typedef struct Tier {
    float radius;
    float bottom, top;
    float pool_radius; ///< of the water in its top, or 0
} Tier;

enum { MAX_SPHERES = 8, MAX_TIERS = 8 };

/// All zeros is no obstacles.
typedef struct Obstacles {
    Sphere spheres[MAX_SPHERES];
    Tier tiers[MAX_TIERS];
    int sphere_count;
    int tier_count;
    float bottom, top, radius; ///< of a cylinder about the y axis that holds them all
} Obstacles;

void obstacles_add_sphere(Obstacles *obstacles, Sphere sphere);
void obstacles_add_tier(Obstacles *obstacles, Tier tier);

/// Whether a ball at `position` meets an obstacle within its next `move`, and if so, the first. A
/// ball that is already inside one is free to leave.
bool obstacles_find_contact(const Obstacles *obstacles, Vec3 position, Vec3 move, float radius,
                            Contact *contact);
