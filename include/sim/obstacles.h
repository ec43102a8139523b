// Fixed solids that particles bounce off (A15). The whole of a move is tested, not only its end, so
// nothing tunnels through at any speed.
//
// Add any number of solids, call obstacles_finish, and then ask for contacts.
#pragma once

#include "sim/spatial/bvh.h"
#include "sim/spatial/distance_grid.h"

/// A zeroed struct has no obstacles.
typedef struct Obstacles {
    Array solids; ///< of Convex
    bool is_out_of_memory;
    Bvh bvh;
    DistanceGrid *distances;
} Obstacles;

void obstacles_add(Obstacles *obstacles, Convex solid);

/// Builds the search structures for one or more solids. Returns false if memory ran out, either
/// here or in obstacles_add.
bool obstacles_finish(Obstacles *obstacles);

void obstacles_free(Obstacles *obstacles);

/// A quick test of whether a ball might hit an obstacle during `move`. Call it before
/// obstacles_find_contact.
static inline bool obstacles_are_near(const Obstacles *obstacles, Vec3 position, Vec3 move,
                                      float radius) {
    return obstacles->distances != NULL &&
           distance_grid_is_near(obstacles->distances, position, move, radius);
}

/// Whether a ball at `position` hits an obstacle during `move`, and if so, the first contact. A
/// ball whose centre is inside an obstacle hits nothing, so that it can get out. This adds to
/// `work` (work.h), because a large or fast ball is tested against hundreds of solids.
bool obstacles_find_contact(const Obstacles *obstacles, Vec3 position, Vec3 move, float radius,
                            Contact *contact, int64_t *work);
