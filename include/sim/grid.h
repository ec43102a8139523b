// A uniform grid that finds which particles overlap, without trying every pair (A20).
//
// Cells are as wide as the largest particle, so only particles in the same or neighbouring cells
// can touch. Cells are numbered row by row, and the numbers wrap round a table that is sized by the
// count of particles. So the grid has no edge, and a far-flung stray costs no memory. A counting
// sort then puts each row's particles side by side.
#pragma once

#include "sim/particle_list.h"

typedef struct GridEntry {
    Vec3 position;
    float radius;
    Particle *particle;
    uint32_t cell;
} GridEntry;

/// All zeros is a grid with room for nothing.
typedef struct Grid {
    size_t capacity;
    GridEntry *unsorted;
    GridEntry *entries; ///< in order of cell
    uint32_t *starts;   ///< cell `c` holds the entries from `starts[c]` up to `starts[c + 1]`
} Grid;

/// Makes room for `capacity` particles. On failure the grid is unchanged.
bool grid_reserve(Grid *grid, size_t capacity, Error *error);

void grid_free(Grid *grid);

typedef void (*PairVisitor)(void *context, Particle *a, Particle *b);

/// Calls `visit` once for each two particles of `list` that overlap, leaving out any that are not
/// yet solid. The order depends only on the list. The grid must have room for the whole list.
void grid_visit_overlaps(Grid *grid, const ParticleList *list, PairVisitor visit, void *context);
