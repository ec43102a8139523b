#include "scenes/flock/separation.h"

#include "scenes/flock/murmuration.h"
#include "scenes/flock/turns.h"

/// How far outside D1 a bird starts to move away, as a fraction of D1.
#define MARGIN_OF_D1 0.3f

// The weights of a neighbour at D1, where the pull toward the leader has weight 1: its push, and
// the momentum that it gives to a bird without smooth turning.
#define PUSH_WEIGHT 1.2f
#define MOMENTUM_WEIGHT 3.0f

/// How far a bird can see at most, in bird radii. That limits how many birds can be in view.
#define VIEW_RADII 8.0f

/// Sums over the neighbours that one bird can see.
typedef struct Separation {
    const Particle *bird;
    float push_from, margin; ///< pushing starts at `push_from`, and is 1 at `margin` nearer
    bool is_murmuration;
    Vec3 pushes;
    MurmurationSums sums;
    int seen;
} Separation;

/// How far outside D1 a bird starts to move away. Rule a alone covers most of the way to D2.
static float margin_of(const FlockSettings *settings) {
    return smaller(MARGIN_OF_D1 * settings->d1, (settings->d2 - settings->d1) / 4);
}

float separation_view_radius(const FlockSettings *settings) {
    const float furthest = VIEW_RADII * settings->agent_radius;
    if (settings->mode == MODE_EXPLORE) {
        return 0;
    }
    return murmuration_is_on(settings) ? furthest
                                       : smaller(settings->d1 + margin_of(settings), furthest);
}

/// How crowded a bird feels: 0 beyond the margin, 1 at D1, and up to 2 inside D1.
static float crowding_at(const Separation *separation, float distance) {
    return clamp((separation->push_from - distance) / larger(separation->margin, 1e-6f), 0, 2);
}

static void add_push(Separation *separation, Vec3 other) {
    const Vec3 away = vec3_subtract(separation->bird->position, other);
    const float distance = vec3_length(away);
    separation->pushes = vec3_along(separation->pushes, away,
                                    crowding_at(separation, distance) / larger(distance, 1e-6f));
}

static void add_neighbour(void *context, const Particle *other) {
    Separation *separation = context;
    separation->seen++;
    if (other != separation->bird) {
        add_push(separation, other->position);
        if (separation->is_murmuration) {
            murmuration_add_neighbour(&separation->sums, separation->bird, other);
        }
    }
}

/// Every layer of birds presses on a swarm's centre, so with more layers each one pulls less.
static Vec3 pull_in_swarm(Vec3 to_leader, float crowding, const Flock *flock) {
    const float layers = flock->swarm_radius / flock_spacing(&flock->settings);
    return vec3_scale(to_leader, 1 / (1 + crowding * layers / 2));
}

Vec3 separation_steer(Particle *bird, Vec3 to_leader, const Neighbour *nearest, Flock *flock) {
    const FlockSettings *settings = &flock->settings;
    const bool is_murmuration = murmuration_is_on(settings);
    const float view_radius = separation_view_radius(settings);
    const float margin = margin_of(settings);
    Separation separation = {bird, settings->d1 + margin, margin, is_murmuration,
                             .sums = MURMURATION_NO_SUMS};
    const float crowding = smaller(crowding_at(&separation, nearest->distance), 1);
    if (crowding == 0 && !is_murmuration) {
        return to_leader;
    }
    if (nearest->distance > view_radius) {
        add_push(&separation, nearest->position);
    }
    neighbours_visit(&flock->neighbours, &flock->birds, bird->position, view_radius, add_neighbour,
                     &separation);
    flock->work += (int64_t)WORK_OF_NEIGHBOUR * separation.seen;

    Vec3 heading = settings->alignment > 0 ? murmuration_leader_pull(bird, flock)
                                           : pull_in_swarm(to_leader, crowding, flock);
    heading = vec3_along(heading, separation.pushes, PUSH_WEIGHT);
    heading = vec3_along(heading, bird->direction,
                         settings->smooth_turning ? 0 : MOMENTUM_WEIGHT * crowding);
    if (separation.sums.count > 0) {
        heading = vec3_add(heading, murmuration_steer(&separation.sums, view_radius, settings));
        murmuration_start_alarm(bird, separation.sums.alarm_hops + 1);
    }
    return vec3_normalise(heading);
}
