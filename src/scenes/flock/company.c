#include "scenes/flock/company.h"

/// How far outside D1 a bird starts to ease away, as a share of D1.
#define MARGIN_OF_D1 0.35f

// Beside a pull of 1 toward the leader, a neighbour at D1 pushes this hard, and makes a bird with
// no smooth turning cling this hard to its last direction.
#define UNEASE_PUSH 1.2f
#define MOMENTUM 3.0f

/// A murmuration streams and does not press, so it counts as a swarm of this many layers.
#define LAYERS_OF_MURMURATION 4.0f

/// The furthest that a bird looks. It is in radii, so that only so many can ever be in sight.
#define SIGHT_RADII 8.0f

/// A bird copies only this share of a climb or a dive, so a flock spreads in sheets and stays
/// aloft.
#define COPIED_CLIMB 0.72f

/// A neighbour notices a fright this many steps after it starts, and for as many more.
enum { REACTION_STEPS = 3 };

/// Sums over the birds that one can see.
typedef struct Company {
    const Particle *bird;
    float ease_from, margin; ///< it eases away from the one distance, and fully after the other
    Vec3 pushes;
    Vec3 directions;
    Vec3 offsets; ///< from the bird
    int count;
    int hearsay; ///< the least among those that it sees take fright
} Company;

static bool is_murmuring(const FlockSettings *settings) {
    return settings->alignment > 0 || settings->cohesion > 0;
}

/// How far outside D1 a bird starts to ease away. Most of the way to D2 is left to rule a alone.
static float margin_of(const FlockSettings *settings) {
    return smaller(MARGIN_OF_D1 * settings->d1, (settings->d2 - settings->d1) / 4);
}

float company_sight(const FlockSettings *settings) {
    const float furthest = SIGHT_RADII * settings->agent_radius;
    if (settings->mode == MODE_EXPLORE) {
        return 0;
    }
    return is_murmuring(settings) ? furthest
                                  : smaller(settings->d1 + margin_of(settings), furthest);
}

void company_frighten(Particle *bird, int hearsay) {
    Mind *mind = mind_of(bird);
    if (mind->alarm == 0 && hearsay <= MOST_HEARSAY) {
        mind->alarm = ALARM_STEPS;
        mind->hearsay = (uint8_t)hearsay;
    }
}

/// 0 beyond the margin, 1 at D1, and up to 2 within it.
static float unease_at(const Company *company, float distance) {
    return clamp((company->ease_from - distance) / larger(company->margin, 1e-6f), 0, 2);
}

static void keep_distance(Company *company, Vec3 other) {
    const Vec3 away = vec3_subtract(company->bird->position, other);
    const float distance = vec3_length(away);
    company->pushes =
        vec3_along(company->pushes, away, unease_at(company, distance) / larger(distance, 1e-6f));
}

INLINE_CALLS static void notice_place(void *context, const Particle *other) {
    keep_distance(context, other->position);
}

INLINE_CALLS static void notice_all(void *context, const Particle *other) {
    Company *company = context;
    const Mind *mind = mind_of(other);
    if (other == company->bird) {
        return;
    }
    keep_distance(company, other->position);
    company->directions = vec3_add(company->directions, other->direction);
    company->offsets =
        vec3_add(company->offsets, vec3_subtract(other->position, company->bird->position));
    company->count++;
    if ((ALARM_STEPS - mind->alarm) / REACTION_STEPS == 1 && mind->hearsay < company->hearsay) {
        company->hearsay = mind->hearsay;
    }
}

Vec3 company_sway(Particle *bird, Vec3 heading, const Neighbour *nearest, const Flock *flock) {
    const FlockSettings *settings = &flock->settings;
    const float sight = company_sight(settings);
    const float margin = margin_of(settings);
    Company company = {bird, settings->d1 + margin, margin, .hearsay = MOST_HEARSAY};
    const float unease = smaller(unease_at(&company, nearest->distance), 1);
    if (unease == 0 && !is_murmuring(settings)) {
        return heading;
    }
    if (nearest->distance > sight) {
        keep_distance(&company, nearest->position);
    }
    neighbours_visit(&flock->neighbours, &flock->birds, bird->position, sight,
                     is_murmuring(settings) ? notice_all : notice_place, &company);

    // The pulls of all its layers bear on a swarm's middle. So the more layers, the less each
    // pulls.
    const float layers = is_murmuring(settings)
                             ? LAYERS_OF_MURMURATION
                             : flock->swarm_radius / larger(settings->d1, 2 * bird->radius);
    heading =
        vec3_along(vec3_scale(heading, 1 / (1 + unease * layers / 2)), company.pushes, UNEASE_PUSH);
    if (!settings->smooth_turning) {
        heading = vec3_along(heading, bird->direction, MOMENTUM * unease);
    }
    if (company.count > 0) {
        const float each = 1 / (float)company.count;
        company.directions.y *= COPIED_CLIMB;
        heading = vec3_along(heading, company.directions, settings->alignment * each);
        heading = vec3_along(heading, company.offsets, settings->cohesion * each * 2 / sight);
        company_frighten(bird, company.hearsay + 1);
    }
    return vec3_normalise(heading);
}
