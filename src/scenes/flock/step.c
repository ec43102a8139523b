#include "scenes/flock/step.h"

#include "scenes/flock/births.h"
#include "scenes/flock/destination.h"
#include "scenes/flock/flight.h"
#include "scenes/flock/hawk.h"
#include "scenes/flock/murmuration.h"
#include "scenes/flock/pose.h"
#include "scenes/flock/separation.h"
#include "scenes/flock/steering.h"
#include "scenes/flock/turns.h"

/// A tight swarm of n birds has a radius of about SWARM_PACKING * spacing * cbrt(n).
#define SWARM_PACKING 0.7f

/// A flock this large does not fit in the processor's cache, so its list is sorted by position
/// every few steps.
enum { MIN_BIRDS_TO_SORT = 5000, SORT_PERIOD = 32 };

/// Records the state at the start of the step, so that every bird applies the rules to the same
/// data.
static void take_snapshot(Flock *flock) {
    const ParticleList *birds = &flock->birds;
    double sum[3] = {0};
    flock->highest_speed = 0;
    for (const Particle *bird = birds->head; bird != NULL; bird = bird->next) {
        sum[X] += (double)bird->position.x;
        sum[Y] += (double)bird->position.y;
        sum[Z] += (double)bird->position.z;
        flock->highest_speed = larger(flock->highest_speed, bird->speed);
    }
    if (birds->head != NULL) {
        const double count = (double)birds->count;
        flock->centre =
            (Vec3){(float)(sum[X] / count), (float)(sum[Y] / count), (float)(sum[Z] / count)};
        flock->swarm_radius =
            SWARM_PACKING * flock_spacing(&flock->settings) * portable_cbrt((float)count);
        flock->leader_id = birds->head->id;
        flock->leader_position = birds->head->position;
        flock->leader_aim = destination_aim(birds->head);
    }
    neighbours_find(&flock->neighbours, birds, separation_view_radius(&flock->settings));
    moving_grid_build(&flock->bodies, birds, flight_touching_range(&flock->settings));
}

static void grow_older(Particle *bird, const FlockSettings *settings) {
    BirdData *data = bird_data(bird);
    bird->age++;
    data->chick_steps -= data->chick_steps > 0;
    data->cooldown -= data->cooldown > 0;
    data->alarm_steps -= data->alarm_steps > 0;
    if (settings->lifespan) { // B7
        data->is_dead |=
            (float)++data->steps_lived >= data->life_fraction * (float)settings->max_life;
    }
}

/// Moves one bird by one step. Returns false if it has died.
static bool bird_update(Particle *bird, SteeringRule choose, Flock *flock) {
    grow_older(bird, &flock->settings);
    if (bird_data(bird)->is_dead) {
        impacts_add(&flock->deaths, IMPACT_EXPLOSION, bird, bird->position, (Vec3){0, 1, 0});
        flock->counters.died++;
        return false;
    }
    if (!turns_take(flock, bird)) {
        return true;
    }
    Steering steering;
    if (hawk_frightens(flock, bird, &steering)) {
        murmuration_start_alarm(bird, 0);
    } else {
        steering = choose(bird, flock);
    }
    flight_step(bird, steering_avoid_walls(bird, steering, flock), flock);
    moving_grid_add(&flock->bodies, &flock->birds, bird);
    pose_update(bird);
    return true;
}

void flock_step_by(Flock *flock, SteeringRule choose, const Painter *painter) {
    ParticleList *list = &flock->birds;
    flock->steps++;
    flock->deaths.count = 0;
    if (list->count >= MIN_BIRDS_TO_SORT && flock->steps % SORT_PERIOD == 1) {
        neighbours_regroup(&flock->neighbours, list);
    }
    take_snapshot(flock);
    turns_begin_step(flock);
    hawk_step(flock);

    Particle **link = &list->head;
    while (*link != NULL) {
        Particle *bird = *link;
        particle_list_prefetch(bird);
        if (!bird_update(bird, choose, flock)) {
            particle_list_unlink(list, link);
            continue;
        }
        if (painter != NULL) {
            painter->paint(painter->context, bird);
        }
        link = &bird->next;
    }
    const Particle *chick = births_mate(flock);
    if (chick != NULL && painter != NULL) {
        painter->paint(painter->context, chick);
    }
    particle_list_tidy(list);
}

void flock_step(Flock *flock, const Painter *painter) {
    flock_step_by(flock, steering_choose, painter);
}
