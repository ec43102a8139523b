#include "scenes/flock/flight.h"

#include "scenes/flock/turns.h"

/// How many random sways a blocked bird tries before it waits for the next step.
enum { SWAYS = 4 };

/// A sway adds this much of the bird's own direction to a unit vector away from the blocker.
#define DIRECTION_IN_SWAY 0.7f

void flight_pick_speed(Particle *bird, Flock *flock) {
    const FlockSettings *settings = &flock->settings;
    BirdData *data = bird_data(bird);
    const float usual = settings->variable_speed ? 1 : CRUISING_FRACTION;
    data->top_speed =
        settings->max_speed *
        (settings->random_speed ? random_between(&flock->random, SLOWEST_FRACTION, 1) : usual);
    data->is_slowing = false;
    bird->speed =
        settings->variable_speed ? smaller(bird->speed, data->top_speed) : data->top_speed;
}

void flight_arrive(Particle *bird) {
    BirdData *data = bird_data(bird);
    data->is_slowing |= bird->speed >= data->top_speed;
}

Vec3 flight_turn(Vec3 direction, Vec3 heading, float turn_per_step) {
    // A pull from straight behind would never turn the bird, so it is applied sideways.
    if (vec3_dot(direction, heading) < 0) {
        heading = vec3_perpendicular(direction, heading);
    }
    // Direction += A * (Destination - Position), normalised. A is the turn divided by the distance.
    // With a constant A, a far destination would turn a bird instantly, and a near one hardly at
    // all.
    return vec3_normalise(vec3_add(direction, vec3_scale(heading, turn_per_step)));
}

/// Speeds a bird up or slows it down by one increment (B16).
static void vary_speed(Particle *bird, const FlockSettings *settings) {
    BirdData *data = bird_data(bird);
    const float increment = settings->max_speed / STEPS_TO_MAX_SPEED;
    bird->speed =
        clamp(bird->speed + (data->is_slowing ? -increment : increment), 0, data->top_speed);
    data->is_slowing &= bird->speed > 0;
}

/// A position that a bird would move to, and the bird that blocks it, if there is one.
typedef struct TrialMove {
    const Particle *bird;
    Vec3 place;
    const Particle *blocker;
    int checked;
} TrialMove;

static void check_other(void *context, const Particle *other) {
    TrialMove *trial = context;
    trial->checked++;
    if (other != trial->bird && flight_would_touch(trial->place, trial->bird->radius, other) &&
        (trial->blocker == NULL || other->id < trial->blocker->id)) {
        trial->blocker = other;
    }
}

static TrialMove try_move(const Particle *bird, Vec3 direction, Flock *flock) {
    // Position += Direction * Speed
    const Vec3 next = vec3_along(bird->position, direction, bird->speed);
    TrialMove trial = {bird, arena_clamp(arena_inset(flock->arena, bird->radius), next), NULL, 0};
    const ParticleList *birds = &flock->birds;
    const Particle *hawk = flock->hawks.head;
    if (hawk != NULL) {
        check_other(&trial, hawk);
    }
    if (bird == hawk) {
        for (const Particle *other = birds->head; other != NULL; other = other->next) {
            check_other(&trial, other);
        }
        return trial;
    }
    // Other birds have moved since the neighbour search, but not far. For most birds even the
    // nearest is too far away to block the move.
    const float reach = flight_touching_range(&flock->settings) + flock->highest_speed +
                        flock->settings.max_speed / STEPS_TO_MAX_SPEED;
    if (neighbours_nearest(&flock->neighbours, birds, bird)->distance < reach + bird->speed) {
        moving_grid_visit(&flock->bodies, birds, trial.place, check_other, &trial);
        flock->work += (int64_t)WORK_OF_NEIGHBOUR * trial.checked;
    }
    return trial;
}

static Vec3 steer(const Particle *bird, Vec3 heading, const FlockSettings *settings) {
    return settings->smooth_turning
               ? flight_turn(bird->direction, heading, flight_turn_per_step(bird))
               : heading;
}

void flight_step(Particle *bird, Steering steering, Flock *flock) {
    const FlockSettings *settings = &flock->settings;
    if (settings->variable_speed) {
        vary_speed(bird, settings);
    }
    Vec3 direction = steer(bird, steering.heading, settings);
    TrialMove trial = try_move(bird, direction, flock);
    bird_data(bird)->is_dodging = trial.blocker != NULL;
    // B8: a blocked bird backs off with a random sway. Its position dodges at once, and its
    // direction turns at the usual rate.
    for (int sways = 0; trial.blocker != NULL && sways < SWAYS; sways++) {
        const Vec3 away = vec3_toward(trial.blocker->position, bird->position);
        const Vec3 sway = vec3_normalise(vec3_along(vec3_along(away, direction, DIRECTION_IN_SWAY),
                                                    random_in_cone(&flock->random, 180),
                                                    0.5f * (float)(sways + 1)));
        direction = steer(bird, sway, settings);
        steering = (Steering){sway, STATE_AVOIDING};
        trial = try_move(bird, sway, flock);
    }
    bird_data(bird)->heading = steering.heading;
    bird_data(bird)->old_direction = bird->direction;
    bird->direction = direction;
    bird->state = (uint8_t)steering.state;
    if (trial.blocker == NULL) {
        bird->position = trial.place;
    }
}
