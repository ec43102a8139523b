#include "sim/grid.h"

#include <stdlib.h>
#include <string.h>

/// Enough that no cell's neighbour is also its neighbour the other way round the table.
enum { FEWEST_CELLS = 512, CELLS_PER_PARTICLE = 2 };

/// How the cells of one build are numbered: `x + y * row + z * layer`, modulo `cells`.
typedef struct Numbering {
    uint32_t cells; ///< a power of two
    uint32_t row, layer;
} Numbering;

static Numbering numbering_for(size_t particles) {
    uint32_t cells = FEWEST_CELLS;
    while (cells < particles * CELLS_PER_PARTICLE) {
        cells *= 2;
    }
    uint32_t row = 3;
    while ((row + 2) * (row + 2) * (row + 2) <= cells) {
        row += 2;
    }
    return (Numbering){cells, row, row * row};
}

bool grid_reserve(Grid *grid, size_t capacity, Error *error) {
    if (capacity <= grid->capacity) {
        return true;
    }
    Grid larger = {capacity, malloc(capacity * sizeof(GridEntry)),
                   malloc(capacity * sizeof(GridEntry)),
                   malloc((numbering_for(capacity).cells + 1) * sizeof(uint32_t))};
    if (larger.unsorted == NULL || larger.entries == NULL || larger.starts == NULL) {
        grid_free(&larger);
        return FAIL(error, "not enough memory for collisions between so many particles");
    }
    grid_free(grid);
    *grid = larger;
    return true;
}

void grid_free(Grid *grid) {
    free(grid->unsorted);
    free(grid->entries);
    free(grid->starts);
    *grid = (Grid){0};
}

/// Copies out the solid particles. Returns how many, and the largest radius among them.
static uint32_t gather(Grid *grid, const ParticleList *list, float *largest) {
    uint32_t count = 0;
    for (Particle *particle = list->head; particle != NULL; particle = particle->next) {
        if (particle->age >= particle->solid_age) {
            grid->unsorted[count++] =
                (GridEntry){particle->position, particle->radius, particle, 0};
            *largest = particle->radius > *largest ? particle->radius : *largest;
        }
    }
    return count;
}

/// Which cell along one axis, modulo 2^32. Doubles keep it exact far from the origin.
static uint32_t cell_along(float place, double cells_per_unit) {
    const double cells = (double)clamp(place, -1e15f, 1e15f) * cells_per_unit;
    const int64_t toward_zero = (int64_t)cells;
    return (uint32_t)(toward_zero - ((double)toward_zero > cells));
}

static void sort_by_cell(Grid *grid, uint32_t count, float cell_width, Numbering numbering) {
    const double scale = 1 / (double)cell_width;
    uint32_t *starts = grid->starts;
    memset(starts, 0, (numbering.cells + 1) * sizeof *starts);
    for (GridEntry *entry = grid->unsorted; entry < grid->unsorted + count; entry++) {
        entry->cell = (cell_along(entry->position.x, scale) +
                       cell_along(entry->position.y, scale) * numbering.row +
                       cell_along(entry->position.z, scale) * numbering.layer) &
                      (numbering.cells - 1);
        starts[entry->cell]++;
    }
    // Each count becomes its cell's end, and filling backward then brings it down to the start.
    for (uint32_t cell = 1; cell <= numbering.cells; cell++) {
        starts[cell] += starts[cell - 1];
    }
    for (uint32_t i = count; i-- > 0;) {
        grid->entries[--starts[grid->unsorted[i].cell]] = grid->unsorted[i];
    }
}

typedef struct Search {
    const Grid *grid;
    uint32_t cells;
    PairVisitor visit;
    void *context;
} Search;

static void try_entries(const Search *search, const GridEntry *a, uint32_t from, uint32_t to) {
    for (const GridEntry *b = search->grid->entries + from; b < search->grid->entries + to; b++) {
        const float reach = a->radius + b->radius;
        if (vec3_length_squared(vec3_subtract(a->position, b->position)) < reach * reach) {
            search->visit(search->context, a->particle, b->particle);
        }
    }
}

/// Tries `a` against the entries from number `from` to the start of cell `end`, round the table.
static void try_up_to_cell(const Search *search, const GridEntry *a, uint32_t from, uint32_t end) {
    const uint32_t *starts = search->grid->starts;
    if (end <= search->cells) {
        try_entries(search, a, from, starts[end]);
    } else {
        try_entries(search, a, from, starts[search->cells]);
        try_entries(search, a, 0, starts[end - search->cells]);
    }
}

INLINE_CALLS void grid_visit_overlaps(Grid *grid, const ParticleList *list, PairVisitor visit,
                                      void *context) {
    float largest = 0;
    const uint32_t count = gather(grid, list, &largest);
    if (count < 2) {
        return;
    }
    const Numbering n = numbering_for(count);
    sort_by_cell(grid, count, 2.001f * largest, n); // a little over, for rounding

    // Each particle looks at only half of its 26 neighbours, so each pair is met once: the rest of
    // its own cell, the next cell along, and four rows of three.
    const uint32_t rows[] = {n.row, n.layer - n.row, n.layer, n.layer + n.row};
    const Search search = {grid, n.cells, visit, context};
    for (uint32_t i = 0; i < count; i++) {
        const GridEntry *a = &grid->entries[i];
        try_up_to_cell(&search, a, i + 1, a->cell + 2);
        for (size_t r = 0; r < COUNT_OF(rows); r++) {
            const uint32_t first = (a->cell + rows[r] - 1) & (n.cells - 1);
            try_up_to_cell(&search, a, grid->starts[first], first + 3);
        }
    }
}
