#include "sim/clearance.h"

#include "core/hash.h"

/// How far the map reaches past the obstacles, so that a particle beyond it is seldom near.
#define MARGIN 1.0f

/// Taken off every clearance, for rounding.
#define SLACK 0.01f

/// How far `point` is outside the box from `low` to `high`, along each axis.
static Vec3 gap_to_box(Vec3 point, Vec4 low, Vec4 high) {
    const Vec4 at = vec4_of(point, 0);
    return vec3_of(vec4_larger(vec4_larger(low - at, at - high), (Vec4){0}));
}

static float clearance_of_box(const Obstacles *obstacles, Vec4 low, Vec4 high) {
    float nearest = INFINITY;
    for (int i = 0; i < obstacles->sphere_count; i++) {
        const Sphere *sphere = &obstacles->spheres[i];
        nearest =
            smaller(nearest, vec3_length(gap_to_box(sphere->centre, low, high)) - sphere->radius);
    }
    // A ball meets a tier as if the tier had grown by its radius, with the rim still sharp.
    for (int i = 0; i < obstacles->tier_count; i++) {
        const Tier *tier = &obstacles->tiers[i];
        const float middle = (tier->bottom + tier->top) / 2;
        const Vec3 gap = gap_to_box((Vec3){0, middle, 0}, low, high);
        nearest = smaller(nearest, larger(vec3_length((Vec3){gap.x, 0, gap.z}) - tier->radius,
                                          gap.y - (tier->top - middle)));
    }
    return nearest;
}

void clearance_survey(Clearance *map, const Obstacles *obstacles) {
    const uint64_t hash = hash_add(HASH_START, obstacles, sizeof *obstacles);
    if (map->surveyed == hash) {
        return;
    }
    map->surveyed = hash;
    const float reach = obstacles->radius + MARGIN;
    const Vec4 corner = {-reach, obstacles->bottom - MARGIN, -reach, 0};
    const Vec4 size = {2 * reach, obstacles->top + MARGIN - corner[Y], 2 * reach, 1};
    const Vec4 cells = {CLEARANCE_WIDTH, CLEARANCE_HEIGHT, CLEARANCE_WIDTH, 1};
    const Vec4 cell_size = size / cells;
    map->cells_per_unit = cells / size;
    map->origin = -corner * map->cells_per_unit;
    map->first = (Vec4){0};
    map->last = cells - 1;
    for (int y = 0; y < CLEARANCE_HEIGHT; y++) {
        for (int z = 0; z < CLEARANCE_WIDTH; z++) {
            for (int x = 0; x < CLEARANCE_WIDTH; x++) {
                const Vec4 low = corner + (Vec4){(float)x, (float)y, (float)z, 0} * cell_size;
                map->cells[y][z][x] = clearance_of_box(obstacles, low, low + cell_size) - SLACK;
            }
        }
    }
}
