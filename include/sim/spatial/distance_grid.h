// A coarse grid that stores each cell's distance to the nearest obstacle. After
// distance_grid_build, one look-up shows that most particles need no exact test.
#pragma once

#include "core/vec4.h"
#include "sim/convex.h"

enum { DISTANCE_GRID_WIDTH = 64, DISTANCE_GRID_HEIGHT = 32 };

/// A distance is multiplied by this and stored in one byte, so that the grid fits in the cache.
#define DISTANCE_GRID_SCALE 255.0f

/// The cells cover a box around all the obstacles.
typedef struct DistanceGrid {
    Vec4 cells_per_unit;
    Vec4 origin;      ///< in cells
    Vec4 first, last; ///< the cells at two opposite corners
    /// Indexed by y, z and x. No point of a cell is nearer than this to an obstacle.
    uint8_t cells[DISTANCE_GRID_HEIGHT][DISTANCE_GRID_WIDTH][DISTANCE_GRID_WIDTH];
} DistanceGrid;

/// Fills in the grid for `count` solids, all of which are within `bounds`.
void distance_grid_build(DistanceGrid *grid, const Convex *solids, size_t count, Aabb bounds);

/// The cell that contains `position`. A point outside the grid gets the nearest cell, which is safe
/// because the point is no nearer to an obstacle than that cell is.
static inline Int4 distance_grid_cell(const DistanceGrid *grid, Vec4 position) {
    const Vec4 at = position * grid->cells_per_unit + grid->origin;
    return vec4_truncate(vec4_smaller(vec4_larger(at, grid->first), grid->last));
}

/// Whether a ball might hit an obstacle during `move`. It measures from the start of the move, so
/// that the processor can look up the cell while it is still computing the move.
static inline bool distance_grid_is_near(const DistanceGrid *grid, Vec3 position, Vec3 move,
                                         float radius) {
    // The fourth component is ignored. With the radius there, it is one load from a `Particle`.
    const Int4 cell = distance_grid_cell(grid, vec4_of(position, radius));
    const float reach = (radius + vec3_length(move)) * DISTANCE_GRID_SCALE;
    return (int)smaller(reach, UINT8_MAX) >=
           grid->cells[(uint32_t)cell[Y]][(uint32_t)cell[Z]][(uint32_t)cell[X]];
}
