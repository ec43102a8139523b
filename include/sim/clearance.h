// A coarse map of how far each place is from the nearest obstacle. One look at it spares most
// particles from trying any of them.
#pragma once

#include "sim/obstacles.h"

enum { CLEARANCE_WIDTH = 32, CLEARANCE_HEIGHT = 16 };

/// A box of cells round all the obstacles.
typedef struct Clearance {
    uint64_t surveyed; ///< a hash of the obstacles that it shows
    Vec4 cells_per_unit;
    Vec4 origin;      ///< in cells
    Vec4 first, last; ///< the cells at two opposite corners
    /// By y, z and x. No point of a cell is nearer than this to an obstacle.
    float cells[CLEARANCE_HEIGHT][CLEARANCE_WIDTH][CLEARANCE_WIDTH];
} Clearance;

/// Does nothing if the map shows these obstacles already.
void clearance_survey(Clearance *map, const Obstacles *obstacles);

/// Whether a ball might meet an obstacle within its next `move`. `ball` is its centre and radius.
/// A place off the map is no nearer to an obstacle than the cell at the map's edge is.
static inline bool clearance_is_short(const Clearance *map, Vec4 ball, Vec4 move) {
    const Vec4 at = ball * map->cells_per_unit + map->origin;
    const Int4 cell = vec4_truncate(vec4_smaller(vec4_larger(at, map->first), map->last));
    const Vec4 stretch = vec4_abs(move);
    const float reach = (ball[W] + stretch[X]) + (stretch[Y] + stretch[Z]);
    return reach >= map->cells[(uint32_t)cell[Y]][(uint32_t)cell[Z]][(uint32_t)cell[X]];
}
