#include "sim/obstacles.h"

#include <stdlib.h>

/// The work of starting a search of the tree, and of finding each solid in it.
enum { WORK_OF_SEARCH = 15, WORK_OF_SOLID = 6 };

void obstacles_add(Obstacles *obstacles, Convex solid) {
    if (!array_append(&obstacles->solids, &solid, sizeof solid) ||
        !bvh_add(&obstacles->bvh, convex_bounds(&solid), obstacles->solids.count - 1)) {
        obstacles->is_out_of_memory = true;
    }
}

bool obstacles_finish(Obstacles *obstacles) {
    obstacles->distances = malloc(sizeof *obstacles->distances);
    if (obstacles->is_out_of_memory || obstacles->distances == NULL ||
        !bvh_build(&obstacles->bvh)) {
        return false;
    }
    const BvhNode *root = obstacles->bvh.nodes.items;
    distance_grid_build(obstacles->distances, obstacles->solids.items, obstacles->solids.count,
                        (Aabb){vec3_of(root->low), vec3_of(root->high)});
    return true;
}

void obstacles_free(Obstacles *obstacles) {
    array_free(&obstacles->solids);
    bvh_free(&obstacles->bvh);
    free(obstacles->distances);
    *obstacles = (Obstacles){0};
}

bool obstacles_find_contact(const Obstacles *obstacles, Vec3 position, Vec3 move, float radius,
                            Contact *contact, int64_t *work) {
    const Convex *solids = obstacles->solids.items;
    const Vec4 from = vec4_of(position, 0);
    const Vec4 to = from + vec4_of(move, 0);
    const Vec4 low = vec4_smaller(from, to) - radius;
    const Vec4 high = vec4_larger(from, to) + radius;
    // Test each solid whose bounding box overlaps the box around the whole move.
    contact->when = INFINITY;
    *work += WORK_OF_SEARCH;
    for (const BvhNode *leaf = bvh_find(&obstacles->bvh, NULL, low, high); leaf != NULL;
         leaf = bvh_find(&obstacles->bvh, leaf, low, high)) {
        *work += WORK_OF_SOLID;
        const Convex *solid = &solids[leaf->item];
        Contact next;
        const SweepResult result = convex_sweep(solid, position, move, radius, &next, work);
        if (result == SWEEP_INSIDE) {
            return false;
        }
        if (result == SWEEP_HIT && next.when < contact->when) {
            *contact = next;
        }
    }
    return contact->when <= 1;
}
