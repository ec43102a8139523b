#include "scenes/fountain/collisions.h"

#include "scenes/fountain/air.h"
#include "scenes/fountain/bounce.h"
#include "sim/collision_response.h"
#include "sim/spatial/sweep.h"

/// One push separates two particles by at most this fraction of the smaller radius.
#define MAX_PUSH 0.5f

/// A push is multiplied by this, because otherwise rounding could leave the two overlapping.
#define PUSH_MARGIN 1.001f

typedef struct CollisionPass {
    Fountain *fountain;
    Vec3 wind;
} CollisionPass;

static Vec3 move_of(void *context, const Particle *particle) {
    const CollisionPass *pass = context;
    const Vec3 move = air_predict_move(particle, pass->wind, &pass->fountain->settings);
    return bounce_predict_move(pass->fountain, particle, move);
}

static bool is_blocked(Fountain *fountain, const Particle *particle, Vec3 move) {
    Contact contact;
    return bounce_find_contact(fountain, particle, move, &contact);
}

/// Moves two overlapping particles apart, and never into the scenery. Their centre of mass keeps
/// its height, so that the push adds no energy.
static void push_apart(Fountain *fountain, Particle *a, Particle *b, Vec3 normal) {
    const float depth =
        (a->radius + b->radius) * PUSH_MARGIN - vec3_distance(a->position, b->position);
    const float push = smaller(depth, MAX_PUSH * smaller(a->radius, b->radius));
    const float fraction_of_a = collision_push_fraction(a, b);
    Vec3 a_move = vec3_scale(normal, push * fraction_of_a);
    Vec3 b_move = vec3_scale(normal, push * (fraction_of_a - 1));
    if (is_blocked(fountain, a, a_move) || is_blocked(fountain, b, b_move)) {
        // Push horizontally instead. Then one particle can move alone without a change of energy.
        const Vec3 level = vec3_perpendicular((Vec3){0, 1, 0}, normal);
        a_move = vec3_scale(level, push * fraction_of_a);
        b_move = vec3_scale(level, push * (fraction_of_a - 1));
        a_move = is_blocked(fountain, a, a_move) ? (Vec3){0} : a_move;
        b_move = is_blocked(fountain, b, b_move) ? (Vec3){0} : b_move;
    }
    a->position = vec3_add(a->position, a_move);
    b->position = vec3_add(b->position, b_move);
}

/// If the particle is about to hit the scenery, this bounces it now. Returns whether it did.
static bool rebound_early(const CollisionPass *pass, Particle *particle) {
    Fountain *fountain = pass->fountain;
    const Vec3 move = air_predict_move(particle, pass->wind, &fountain->settings);
    // The stored direction is half a step older than the position. Adding half a step of gravity
    // before reflecting keeps the particle's energy the same.
    const Vec3 half_gravity = {0, -fountain->settings.gravity / 2, 0};
    const Vec3 direction = vec3_add(particle->direction, half_gravity);
    Contact contact;
    if (!bounce_find_contact(fountain, particle, move, &contact) ||
        vec3_dot(direction, contact.normal) >= 0) {
        return false;
    }
    particle->direction = direction;
    bounce_rebound(particle, contact, fountain);
    particle->direction = vec3_subtract(particle->direction, half_gravity);
    return true;
}

static bool on_hit(void *context, const SweepHit *hit) {
    const CollisionPass *pass = context;
    Fountain *fountain = pass->fountain;
    Particle *a = hit->a;
    Particle *b = hit->b;
    const Vec3 normal = hit->normal;
    const Vec3 position =
        vec3_along(vec3_along(a->position, hit->a_move, hit->when), normal, -a->radius);
    const bool are_overlapping = hit->when == 0;
    if (are_overlapping) {
        push_apart(fountain, a, b, normal);
    }
    const FountainSettings *settings = &fountain->settings;
    if (collision_resolve(a, b, normal, settings->friction ? settings->bounce : 1)) {
        impacts_add(&fountain->impacts, IMPACT_PARTICLE, a, position, normal);
        fountain->counters.collisions++;
        return true;
    }
    // Their velocities point apart. If their moves still approach, the scenery is blocking one of
    // them. Bounce that one off the scenery first, so that the two can then bounce off each other.
    if (vec3_dot(vec3_subtract(hit->a_move, hit->b_move), normal) < 0 &&
        (rebound_early(pass, a) || rebound_early(pass, b))) {
        return true;
    }
    return are_overlapping;
}

void fountain_collisions_step(Fountain *fountain) {
    CollisionPass pass = {fountain, air_wind(fountain)};
    sweep_visit(&fountain->grid, &fountain->particles,
                (SweepHandler){&pass, move_of, on_hit, &fountain->obstacle_work});
    fountain->obstacle_work = 0; // the walk has a limit of its own
}
