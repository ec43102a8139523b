#include "sim/spatial/distance_grid.h"

/// The grid extends this far past the obstacles, and stores no distance greater than this.
#define RANGE 1.0f

/// The grid stays within this box even for large scenery, so that its cells are not too coarse.
static const Aabb MAX_BOUNDS = {{-16, -2, -16}, {16, 16, 16}};

/// This is subtracted from every distance, to allow for rounding.
#define SLACK 0.01f

/// Clamps the corners of `box` to MAX_BOUNDS.
static Aabb clamp_to_grid(Aabb box) {
    return (Aabb){aabb_nearest(MAX_BOUNDS, box.low), aabb_nearest(MAX_BOUNDS, box.high)};
}

static float distance_between(Aabb box, Vec4 centre, Vec4 half_size) {
    const Vec4 gap = vec4_larger(vec4_of(box.low, 0) - centre, centre - vec4_of(box.high, 0));
    return vec3_length(vec3_of(vec4_larger(gap - half_size, (Vec4){0})));
}

/// Lowers the distance of the cells that are within RANGE of `solid`. A facet is small, so the
/// distance to its bounding box is good enough. A round solid inside the grid is measured exactly.
static void add_solid(DistanceGrid *grid, const Convex *solid) {
    const Aabb whole = convex_bounds(solid);
    const Aabb box = clamp_to_grid(whole);
    const bool is_measured = solid->kind != CONVEX_FACET && aabb_contains(MAX_BOUNDS, whole.low) &&
                             aabb_contains(MAX_BOUNDS, whole.high);
    const Int4 first = distance_grid_cell(grid, vec4_of(box.low, 0) - RANGE);
    const Int4 last = distance_grid_cell(grid, vec4_of(box.high, 0) + RANGE);
    const Vec4 size = 1 / grid->cells_per_unit;
    const float half_diagonal = vec3_length(vec3_of(size)) / 2;
    for (int y = first[Y]; y <= last[Y]; y++) {
        for (int z = first[Z]; z <= last[Z]; z++) {
            for (int x = first[X]; x <= last[X]; x++) {
                const Vec4 corner = {(float)x, (float)y, (float)z, 0};
                const Vec4 centre = (corner + 0.5f - grid->origin) * size;
                const float exact =
                    is_measured ? convex_distance(solid, vec3_of(centre)) - half_diagonal : 0;
                const float distance = larger(distance_between(box, centre, size / 2), exact);
                uint8_t *cell = &grid->cells[y][z][x];
                *cell = (uint8_t)clamp((distance - SLACK) * DISTANCE_GRID_SCALE, 0, *cell);
            }
        }
    }
}

void distance_grid_build(DistanceGrid *grid, const Convex *solids, size_t count, Aabb bounds) {
    const Aabb mapped = clamp_to_grid(aabb_grow(bounds, RANGE));
    const Vec4 cells = {DISTANCE_GRID_WIDTH, DISTANCE_GRID_HEIGHT, DISTANCE_GRID_WIDTH, 1};
    grid->first = (Vec4){0};
    grid->last = cells - 1;
    grid->cells_per_unit = cells / vec4_of(vec3_subtract(mapped.high, mapped.low), 1);
    grid->origin = -vec4_of(mapped.low, 0) * grid->cells_per_unit;
    memset(grid->cells, (int)((RANGE - SLACK) * DISTANCE_GRID_SCALE), sizeof grid->cells);
    for (size_t i = 0; i < count; i++) {
        add_solid(grid, &solids[i]);
    }
}
