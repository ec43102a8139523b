// Convex solids, from which obstacles are built. convex_sweep finds where a moving ball hits one.
#pragma once

#include "sim/impacts.h"
#include "sim/spatial/aabb.h"

typedef struct Sphere {
    Vec3 centre;
    float radius;
} Sphere;

/// An upright cone with its tip cut off. With equal radii it is a cylinder.
typedef struct Cone {
    float x, z; ///< of its axis
    float bottom, top;
    float bottom_radius, top_radius;
    float pool_radius; ///< of the water in its top, or 0
} Cone;

/// A triangle that blocks only from the front, where its corners are seen in anticlockwise order.
typedef struct Facet {
    Vec3 corners[3];
    Vec3 normal;
} Facet;

typedef enum ConvexKind { CONVEX_SPHERE, CONVEX_CONE, CONVEX_FACET } ConvexKind;

typedef struct Convex {
    ConvexKind kind;
    union {
        Sphere sphere;
        Cone cone;
        Facet facet;
    };
} Convex;

Aabb convex_bounds(const Convex *solid);

/// How far `point` is from the solid. It is 0 or less inside.
float convex_distance(const Convex *solid, Vec3 point);

typedef enum SweepResult { SWEEP_MISS, SWEEP_HIT, SWEEP_INSIDE } SweepResult;

/// Tests a ball at `position` along its whole `move`, and fills in `contact` if it hits. A ball
/// that already overlaps the solid hits at time 0, unless it is moving away or its centre is
/// inside. This adds to `work`; see work.h.
SweepResult convex_sweep(const Convex *solid, Vec3 position, Vec3 move, float radius,
                         Contact *contact, int64_t *work);
