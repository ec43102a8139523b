#include "scenes/fountain/flow_limit.h"

#include "scenes/fountain/air.h"
#include "scenes/fountain/emitter.h"
#include "scenes/fountain/step.h"

#define TRIAL_FLIGHTS 256
#define LONGEST_TRIAL_STEPS (30 * STEPS_PER_SECOND)

/// A crowd of this size is never too much work for a step.
#define SMALL_CROWD 3000

/// The stream aims at this much work in a step, which leaves room for a poor estimate.
#define STEADY_WORK (0.6 * MAX_WORK)

/// What a particle uses from its birth to its death.
typedef struct Life {
    double steps;
    double obstacle_work;
} Life;

/// Simulates a few particles in a copy of the fountain, and returns their mean.
static Life mean_life(const Fountain *fountain) {
    Fountain copy = *fountain;
    copy.random = (Random){0};
    copy.seed = 0;
    copy.settings.firing = FIRING_STREAM;
    copy.counters.born = copy.emitter.fired = copy.obstacle_work = 0;
    Appearance appearance = {0};
    double steps = 0;
    int i = 0;
    for (; i < TRIAL_FLIGHTS && copy.obstacle_work < MAX_WORK / 2; i++) {
        copy.steps = (int64_t)i * 37; // to sample many phases of the wind and the choreography
        Particle trial = {.appearance = &appearance};
        emitter_launch(&copy, &trial, random_unit(&copy.random));
        StepConstants constants = fountain_step_constants(&copy);
        while (trial.age < LONGEST_TRIAL_STEPS && particle_update(&trial, &constants, &copy)) {
            copy.steps++;
            constants.wind = air_wind(&copy);
        }
        steps += trial.age;
    }
    return (Life){steps / i, (double)copy.obstacle_work / i};
}

static void limit_flow(Emitter *emitter, double most, const char *limiter) {
    if (most < emitter->flow) {
        emitter->flow = most;
        emitter->flow_limiter = limiter;
    }
}

// This uses Little's law: particles alive = births per step * steps of life. Likewise,
// work per step = births per step * work in a life.
void flow_limit_update(Fountain *fountain) {
    const FountainSettings *settings = &fountain->settings;
    Emitter *emitter = &fountain->emitter;
    emitter->flow = (double)settings->rate / STEPS_PER_SECOND;
    emitter->flow_limiter = NULL;
    emitter->has_missed = emitter->has_waited = false;
    if (emitter->flow * LONGEST_TRIAL_STEPS > min_int(settings->max_particles, SMALL_CROWD)) {
        const Life life = mean_life(fountain);
        limit_flow(emitter, settings->max_particles / life.steps, "max-particles");
        limit_flow(emitter, MAX_BIRTHS, "The limit on births");
        limit_flow(emitter, STEADY_WORK / fmax(life.obstacle_work, 1),
                   "Testing the obstacles (O removes them)");
    }
}
