#include "scenes/flock/company.h"

/// How far outside D1 a bird starts to ease away, as a share of D1.
#define MARGIN_OF_D1 0.35f

// Beside a pull of 1 toward the leader, a neighbour at D1 pushes this hard, and makes a bird with
// no smooth turning cling this hard to its last direction.
#define UNEASE_PUSH 1.2f
#define MOMENTUM 3.0f

/// The furthest that a bird looks. It is in radii, so that only so many can ever be in sight.
#define SIGHT_RADII 8.0f

/// A bird that aligns feels the leader's whole pull at this many of the swarm's radii from it, or
/// this many times less above or below it.
#define STRAYING_RADII 2.2f
#define FLATNESS 2.0f

/// It copies only this share of a climb or a dive, or the flock would swoop into the ground.
#define COPIED_CLIMB 0.85f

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

/// How `heading`, the way to the leader, pulls on a bird.
static Vec3 pull_of_leader(const Particle *bird, Vec3 heading, float unease, const Flock *flock) {
    if (flock->settings.alignment > 0) {
        // Birds that align fly on past the leader, so the further they stray, the harder it pulls.
        // Straying up or down counts for more, which spreads the flock in sheets.
        Vec3 stray = vec3_scale(vec3_subtract(flock->leader_position, bird->position),
                                1 / (STRAYING_RADII * flock->swarm_radius));
        stray.y *= FLATNESS;
        return vec3_scale(vec3_normalise(stray), smaller(vec3_length_squared(stray), 1));
    }
    // The pulls of all its layers bear on a swarm's middle. So the more layers, the less each
    // pulls.
    const float layers = flock->swarm_radius / larger(flock->settings.d1, 2 * bird->radius);
    return vec3_scale(heading, 1 / (1 + unease * layers / 2));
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

    heading = vec3_along(pull_of_leader(bird, heading, unease, flock), company.pushes, UNEASE_PUSH);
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
