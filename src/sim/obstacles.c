#include "sim/obstacles.h"

/// Rounding can leave a ball this far inside a tier. It then still counts as outside.
#define SKIN 0.01f

void obstacles_add_sphere(Obstacles *obstacles, Sphere sphere) {
    obstacles->spheres[obstacles->sphere_count++] = sphere;
    obstacles->bottom = fminf(obstacles->bottom, sphere.centre.y - sphere.radius);
    obstacles->top = fmaxf(obstacles->top, sphere.centre.y + sphere.radius);
    obstacles->radius =
        fmaxf(obstacles->radius, hypotf(sphere.centre.x, sphere.centre.z) + sphere.radius);
}

void obstacles_add_tier(Obstacles *obstacles, Tier tier) {
    obstacles->tiers[obstacles->tier_count++] = tier;
    obstacles->bottom = fminf(obstacles->bottom, tier.bottom);
    obstacles->top = fmaxf(obstacles->top, tier.top);
    obstacles->radius = fmaxf(obstacles->radius, tier.radius);
}

/// The part of a move's line that is inside something, in shares of the move.
typedef struct Span {
    float enter, leave;
} Span;

static const Span ALWAYS = {-INFINITY, INFINITY};
static const Span NEVER = {INFINITY, -INFINITY};

/// When `offset + move * t` is within `reach` of the origin. A miss costs only squared distances.
static Span span_within(Vec3 offset, Vec3 move, float reach) {
    const float move_squared = vec3_length_squared(move);
    if (move_squared < 1e-20f) {
        return vec3_length_squared(offset) < reach * reach ? ALWAYS : NEVER;
    }
    const float nearest = -vec3_dot(offset, move) / move_squared;
    const float slack = reach * reach - vec3_length_squared(vec3_along(offset, move, nearest));
    if (slack <= 0) {
        return NEVER;
    }
    const float half = sqrtf(slack / move_squared);
    return (Span){nearest - half, nearest + half};
}

static bool meets_sphere(Sphere sphere, Vec3 position, Vec3 move, float radius, Contact *contact) {
    const Vec3 offset = vec3_subtract(position, sphere.centre);
    if (vec3_dot(offset, move) >= 0) {
        return false;
    }
    const Span span = span_within(offset, move, sphere.radius + radius);
    if (span.enter > 1) {
        return false;
    }
    const float when = span.enter > 0 ? span.enter : 0;
    *contact = (Contact){when, vec3_normalise(vec3_along(offset, move, when)), IMPACT_STONE};
    return true;
}

static bool meets_tier(Tier tier, Vec3 position, Vec3 move, float radius, Contact *contact) {
    const Vec3 level_position = {position.x, 0, position.z};
    const Vec3 level_move = {move.x, 0, move.z};
    const Span round = span_within(level_position, level_move, tier.radius + radius);
    const Span height = span_within((Vec3){0, position.y - (tier.bottom + tier.top) / 2, 0},
                                    (Vec3){0, move.y, 0}, (tier.top - tier.bottom) / 2 + radius);
    const bool by_the_side = round.enter > height.enter;
    const float enter = by_the_side ? round.enter : height.enter;
    const float leave = round.leave < height.leave ? round.leave : height.leave;
    if (enter > 1 || enter >= leave || leave <= 0 || isinf(enter)) {
        return false;
    }
    const Vec3 level_entry = vec3_along(level_position, level_move, enter);
    const Vec3 normal =
        by_the_side ? vec3_normalise(level_entry) : (Vec3){0, move.y < 0 ? 1 : -1, 0};
    if (enter * vec3_dot(move, normal) > SKIN) {
        return false; // well inside already
    }
    const bool is_wet =
        normal.y > 0 && vec3_length_squared(level_entry) < tier.pool_radius * tier.pool_radius;
    *contact = (Contact){enter > 0 ? enter : 0, normal, is_wet ? IMPACT_WATER : IMPACT_STONE};
    return true;
}

INLINE_CALLS bool obstacles_find_contact(const Obstacles *obstacles, Vec3 position, Vec3 move,
                                         float radius, Contact *contact) {
    const float reach = radius + fabsf(move.x) + fabsf(move.y) + fabsf(move.z);
    Contact first = {.when = INFINITY};
    Contact next;
    for (const Sphere *s = obstacles->spheres; s < obstacles->spheres + obstacles->sphere_count;
         s++) {
        const float range = s->radius + reach;
        if (vec3_length_squared(vec3_subtract(position, s->centre)) <= range * range &&
            meets_sphere(*s, position, move, radius, &next) && next.when < first.when) {
            first = next;
        }
    }
    const float from_axis_squared = position.x * position.x + position.z * position.z;
    for (const Tier *t = obstacles->tiers; t < obstacles->tiers + obstacles->tier_count; t++) {
        const float range = t->radius + reach;
        if (from_axis_squared <= range * range && meets_tier(*t, position, move, radius, &next) &&
            next.when < first.when) {
            first = next;
        }
    }
    *contact = first;
    return first.when <= 1;
}
