#include "sim/convex.h"

/// Lengths below this are treated as rounding errors.
#define TOLERANCE 4e-6f

/// The search for a contact takes two or three iterations, unless the ball only grazes the solid.
enum { MAX_ITERATIONS = 24, WORK_OF_ITERATION = 16 };

/// How far a point is from a solid, and the unit vector that leads from the solid straight to it.
typedef struct Separation {
    float distance;
    Vec3 normal;
} Separation;

Aabb convex_bounds(const Convex *solid) {
    if (solid->kind == CONVEX_SPHERE) {
        const Vec3 centre = solid->sphere.centre;
        return aabb_grow((Aabb){centre, centre}, solid->sphere.radius);
    }
    if (solid->kind == CONVEX_CONE) {
        const Cone *cone = &solid->cone;
        const float r = larger(cone->bottom_radius, cone->top_radius);
        return (Aabb){{cone->x - r, cone->bottom, cone->z - r},
                      {cone->x + r, cone->top, cone->z + r}};
    }
    const Vec3 *corners = solid->facet.corners;
    return aabb_include(aabb_between(corners[0], corners[1]), corners[2]);
}

/// The vector to `point` from the nearest point of the line segment between `a` and `b`.
static Vec3 offset_from_segment(Vec3 point, Vec3 a, Vec3 b) {
    const Vec3 offset = vec3_subtract(point, a);
    const Vec3 along = vec3_subtract(b, a);
    const float fraction = clamp(vec3_dot(offset, along) / vec3_length_squared(along), 0, 1);
    return vec3_along(offset, along, -fraction);
}

/// A cone is symmetric around its axis, so this works in a vertical slice where x points outward.
static Separation separation_from_cone(const Cone *cone, Vec3 point) {
    const Vec3 from_axis = {point.x - cone->x, 0, point.z - cone->z};
    const Vec3 at = {vec3_length(from_axis), point.y, 0};
    if (at.y >= cone->top - TOLERANCE && at.x <= cone->top_radius) {
        return (Separation){larger(at.y - cone->top, 0), {0, 1, 0}};
    }
    if (at.y <= cone->bottom && at.x <= cone->bottom_radius) {
        return (Separation){cone->bottom - at.y, {0, -1, 0}};
    }
    const Vec3 offset = offset_from_segment(at, (Vec3){cone->bottom_radius, cone->bottom, 0},
                                            (Vec3){cone->top_radius, cone->top, 0});
    const float distance = vec3_length(offset);
    const bool is_inside = offset.x < 0 && at.y > cone->bottom && at.y < cone->top;
    const Vec3 normal = vec3_along((Vec3){0, offset.y, 0}, vec3_normalise(from_axis), offset.x);
    return (Separation){is_inside ? -distance : distance, vec3_normalise(normal)};
}

/// The nearest point is on an edge if the point is beyond one, and otherwise on the face.
static Separation separation_from_facet(const Facet *facet, Vec3 point) {
    Separation nearest = {.distance = INFINITY};
    for (int i = 0; i < 3; i++) {
        const Vec3 a = facet->corners[i];
        const Vec3 b = facet->corners[(i + 1) % 3];
        const Vec3 outward = vec3_cross(vec3_subtract(b, a), facet->normal);
        if (vec3_dot(vec3_subtract(point, a), outward) > 0) {
            const Vec3 offset = offset_from_segment(point, a, b);
            if (vec3_length(offset) < nearest.distance) {
                nearest = (Separation){vec3_length(offset), vec3_normalise(offset)};
            }
        }
    }
    if (nearest.distance < INFINITY) {
        return nearest;
    }
    const float height = vec3_dot(vec3_subtract(point, facet->corners[0]), facet->normal);
    return (Separation){fabsf(height), vec3_scale(facet->normal, height < 0 ? -1 : 1)};
}

static Separation separation_from(const Convex *solid, Vec3 point) {
    return solid->kind == CONVEX_CONE ? separation_from_cone(&solid->cone, point)
                                      : separation_from_facet(&solid->facet, point);
}

float convex_distance(const Convex *solid, Vec3 point) {
    return solid->kind == CONVEX_SPHERE
               ? vec3_distance(point, solid->sphere.centre) - solid->sphere.radius
               : separation_from(solid, point).distance;
}

/// A miss is found by comparing squared distances, with no square root (A15).
static SweepResult sweep_sphere(Sphere sphere, Vec3 position, Vec3 move, float radius,
                                Contact *contact) {
    const Vec3 offset = vec3_subtract(position, sphere.centre);
    if (vec3_length_squared(offset) < sphere.radius * sphere.radius) {
        return SWEEP_INSIDE;
    }
    const float when = time_of_impact(offset, move, sphere.radius + radius);
    if (when > 1 || vec3_dot(offset, move) >= 0) {
        return SWEEP_MISS;
    }
    *contact = (Contact){when, vec3_normalise(vec3_along(offset, move, when)), IMPACT_STONE};
    return SWEEP_HIT;
}

static ImpactKind surface_at(const Convex *solid, Vec3 centre, Vec3 normal) {
    const Cone *cone = &solid->cone;
    const bool is_wet =
        solid->kind == CONVEX_CONE && normal.y == 1 &&
        vec3_level_distance(centre, (Vec3){cone->x, 0, cone->z}) < cone->pool_radius;
    return is_wet ? IMPACT_WATER : IMPACT_STONE;
}

// This method is called conservative advancement. A convex solid lies entirely behind the tangent
// plane at its nearest point, so the ball can safely move up to that plane. Then the test repeats.
INLINE_CALLS SweepResult convex_sweep(const Convex *solid, Vec3 position, Vec3 move, float radius,
                                      Contact *contact, int64_t *work) {
    if (solid->kind == CONVEX_SPHERE) {
        return sweep_sphere(solid->sphere, position, move, radius, contact);
    }
    float when = 0;
    Separation nearest = {0};
    for (int i = 0; i < MAX_ITERATIONS; i++) {
        *work += WORK_OF_ITERATION;
        nearest = separation_from(solid, vec3_along(position, move, when));
        if (i == 0 && nearest.distance < 0) {
            return SWEEP_INSIDE;
        }
        const float gap = larger(nearest.distance - radius, 0);
        const float closing_speed = -vec3_dot(move, nearest.normal);
        if (closing_speed * (1 - when) <= gap) {
            return SWEEP_MISS;
        }
        if (gap < TOLERANCE) {
            break;
        }
        // Stop just before the plane, because a point exactly on the surface gives no normal.
        when += (gap - TOLERANCE / 2) / closing_speed;
    }
    if (solid->kind == CONVEX_FACET && vec3_dot(nearest.normal, solid->facet.normal) < 0) {
        return SWEEP_MISS;
    }
    const Vec3 centre = vec3_along(position, move, when);
    *contact = (Contact){when, nearest.normal, surface_at(solid, centre, nearest.normal)};
    return SWEEP_HIT;
}
