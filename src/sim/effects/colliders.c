#include "sim/effects/colliders.h"

/// The plaza collides as a slab this thick.
#define PLAZA_THICKNESS 0.45f

/// The stage's scenery lies between these heights. With no fountain, it ends at 0.
#define STAGE_BOTTOM (-15.0f)
#define STAGE_TOP 4.0f

/// Bounding boxes are this much too large, which is more than any skin.
#define BOUNDS_MARGIN 0.02f

/// The search for a contact takes two or three iterations, unless the ball only grazes a collider.
enum { MAX_ITERATIONS = 24 };

enum { WORK_OF_COLLIDER = 6 };

/// Particles stop this far short of a surface, so that rounding never puts one behind it. Floats
/// are coarser far from the origin.
static float skin_at(Vec3 position) {
    return 1e-4f + 1e-6f * (fabsf(position.x) + fabsf(position.y) + fabsf(position.z));
}

static Bounds bounds_of(Vec3 low, Vec3 high) {
    return (Bounds){vec4_of(low, -INFINITY) - BOUNDS_MARGIN,
                    vec4_of(high, INFINITY) + BOUNDS_MARGIN};
}

static Vec3 half_size(Region shape) {
    const float radius = shape.size.x;
    return shape.kind == REGION_BOX
               ? vec3_scale(shape.size, 0.5f)
               : (Vec3){radius, shape.kind == REGION_DISC ? 0 : radius, radius};
}

void colliders_find_bounds(ParticleSystem *system) {
    const Effect *effect = &system->effect;
    for (int i = 0; i < effect->collider_count; i++) {
        const Aabb box =
            aabb_around(effect->colliders[i].at, half_size(effect->colliders[i].shape));
        system->collider_bounds[i] = bounds_of(box.low, box.high);
    }
    const float half = PLAZA_WIDTH / 2;
    const float top = effect->stage.has_fountain ? STAGE_TOP : 0;
    system->stage_bounds = effect->stage.has_ground ? bounds_of((Vec3){-half, STAGE_BOTTOM, -half},
                                                                (Vec3){half, top, half})
                                                    : bounds_of(AABB_EMPTY.low, AABB_EMPTY.high);
}

/// A ball's move.
typedef struct Move {
    Vec3 from, by;
    float radius, skin;
} Move;

/// The face of a box that `point` is farthest outside. Returns how far, which is negative inside.
static float nearest_face(Vec3 half, Vec3 point, Vec3 *normal) {
    const Vec3 outside = {fabsf(point.x) - half.x, fabsf(point.y) - half.y,
                          fabsf(point.z) - half.z};
    const float farthest = larger(outside.y, larger(outside.x, outside.z));
    *normal = farthest == outside.y   ? (Vec3){0, point.y < 0 ? -1 : 1, 0}
              : farthest == outside.x ? (Vec3){point.x < 0 ? -1 : 1, 0, 0}
                                      : (Vec3){0, 0, point.z < 0 ? -1 : 1};
    return farthest;
}

/// How far `point` is from a level disc that has no thickness, and the way from the disc to it.
static float nearest_of_disc(float radius, Vec3 point, Vec3 *normal) {
    const float out = vec3_length(vec3_level(point));
    if (out <= radius) {
        *normal = (Vec3){0, point.y < 0 ? -1 : 1, 0};
        return fabsf(point.y);
    }
    const Vec3 from_rim = vec3_along(point, vec3_level(point), -radius / out);
    *normal = vec3_normalise(from_rim);
    return vec3_length(from_rim);
}

/// The distance from the surface of `shape` to `point`, and the surface's normal there.
static float separation(Region shape, Vec3 point, Vec3 *normal) {
    if (shape.kind == REGION_BOX) {
        return nearest_face(half_size(shape), point, normal);
    }
    if (shape.kind == REGION_DISC) {
        return nearest_of_disc(shape.size.x, point, normal);
    }
    *normal = vec3_normalise(point);
    return vec3_length(point) - shape.size.x;
}

// This is conservative advancement, as in convex.c. Each shape lies wholly behind the plane that
// `separation` finds, so the ball can safely move up to that plane. Then the test repeats.
static void test_collider(const ColliderSpec *collider, Move move, Hit *first) {
    const Vec3 from = vec3_subtract(move.from, collider->at);
    const float skin = move.skin + 1e-6f * vec3_length(from); // for a very large collider
    float when = 0;
    for (int i = 1; when < first->when; i++) {
        Vec3 normal;
        const float distance =
            separation(collider->shape, vec3_along(from, move.by, when), &normal);
        const float closing = -vec3_dot(move.by, normal);
        const float gap = distance - move.radius - skin;
        const bool starts_inside = i == 1 && distance < -skin;
        if (starts_inside || closing <= 0 || gap > closing * (1 - when)) {
            return;
        }
        if (gap <= skin / 2 || i == MAX_ITERATIONS) {
            *first = (Hit){when,
                           normal,
                           larger(-gap - skin, 0),
                           collider->bounce,
                           collider->friction,
                           collider->kills};
            return;
        }
        when += gap / closing;
    }
}

static void test_stage(ParticleSystem *system, Move move, Hit *first) {
    const StageSpec *stage = &system->effect.stage;
    const ColliderSpec plaza = {{REGION_BOX, {PLAZA_WIDTH, PLAZA_THICKNESS, PLAZA_WIDTH}},
                                .at = {0, -PLAZA_THICKNESS / 2, 0},
                                .bounce = stage->bounce,
                                .friction = stage->friction};
    system->work += WORK_OF_COLLIDER;
    test_collider(&plaza, move, first);
    // With no fountain, the only scenery is the rock under the plaza.
    const bool may_meet_scenery = stage->has_fountain || move.from.y < -PLAZA_THICKNESS / 2;
    Contact contact;
    if (system->scenery != NULL && may_meet_scenery &&
        obstacles_are_near(system->scenery, move.from, move.by, move.radius + move.skin) &&
        obstacles_find_contact(system->scenery, move.from, move.by, move.radius + move.skin,
                               &contact, &system->work) &&
        contact.when < first->when) {
        *first = (Hit){contact.when, contact.normal, 0, stage->bounce, stage->friction, false};
    }
}

bool colliders_find_hit(ParticleSystem *system, const EmitterSpec *spec, Vec3 from, Vec3 move,
                        float radius, Hit *hit) {
    const Bounds bounds = bounds_of_move(from, move, radius);
    const float skin = skin_at(from) + 1e-6f * vec3_length(move);
    const Move swept = {from, move, radius, skin};
    hit->when = INFINITY;
    for (uint64_t mask = spec->colliders; mask != 0; mask &= mask - 1) {
        const int i = __builtin_ctzll(mask);
        if (bounds_overlap(&system->collider_bounds[i], bounds)) {
            system->work += WORK_OF_COLLIDER;
            test_collider(&system->effect.colliders[i], swept, hit);
        }
    }
    if (bounds_overlap(&system->stage_bounds, bounds)) {
        test_stage(system, swept, hit);
    }
    return hit->when <= 1;
}
