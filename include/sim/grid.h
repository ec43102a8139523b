// A uniform grid, which puts particles that are near in space near in memory (A20).
//
// Cells are as wide as the largest particle, so only particles in the same or neighbouring cells
// can touch. Cells are numbered row by row, and the numbers wrap round a table that is sized by the
// count of particles. So the grid has no edge, and a far-flung stray costs no memory. A counting
// sort then puts each row's particles side by side.
#pragma once

#include "sim/particle_list.h"

/// What the grid needs from a particle. With this copy, the records are read only once.
typedef struct GridBall {
    Vec3 position;
    float radius;
    uint32_t record; ///< its place in the list's pool
    uint32_t cell;
} GridBall;

/// A cell's number is `x + y * row + z * layer`, modulo `cells`.
typedef struct Numbering {
    uint32_t cells; ///< a power of two
    uint32_t row, layer;
} Numbering;

/// All zeros is a grid with room for nothing.
typedef struct Grid {
    size_t capacity;
    uint32_t count;
    float largest; ///< radius
    Numbering numbering;
    GridBall *balls; ///< in the order of the list

    // An entry is a ball in its sorted place, and each of these has an element for every entry.
    uint32_t *ball_numbers;
    uint32_t *cells;
    float *columns[4]; ///< x, y, z and radius; a `Vec4` may be loaded from any entry, or the end

    uint32_t *starts; ///< cell `c` holds the entries from `starts[c]` up to `starts[c + 1]`
} Grid;

/// Makes room for `capacity` particles. On failure the grid is unchanged.
bool grid_reserve(Grid *grid, size_t capacity, Error *error);

void grid_free(Grid *grid);

/// Sorts the particles of `list` into cells, leaving out any that are not yet solid. The result
/// depends only on the list. The grid must have room for all of it, and for at least one.
void grid_build(Grid *grid, const ParticleList *list);
