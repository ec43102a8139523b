#include "scenes/fountain/emitter.h"

#include "scenes/fountain/step.h"

#define LAUNCH_LENGTH_PER_STEP 0.16f
#define SPRAY_HALF_ANGLE 15.0f
/// The weakest launch, as a share of the strongest.
#define WEAKEST_LAUNCH 0.9f

/// A particle at the top of the fountain, headed generally upward (A2).
static Spawn pick_launch(const FountainSettings *settings, Random *random) {
    const Vec3 aim = random_in_cone(random, SPRAY_HALF_ANGLE);
    const float power = LAUNCH_LENGTH_PER_STEP * random_between(random, WEAKEST_LAUNCH, 1);
    return (Spawn){.position = {0, NOZZLE_HEIGHT, 0},
                   .direction = vec3_scale(aim, power),
                   .speed = fountain_pick_speed(settings, random)};
}

static bool is_full(const Fountain *fountain) {
    return fountain->particles.count >= fountain->particles.limit;
}

void emitter_shoot(Fountain *fountain) {
    if (!is_full(fountain)) {
        fountain_spawn(fountain, pick_launch(&fountain->settings, &fountain->random));
    }
}

void emitter_hold_trigger(Fountain *fountain, bool held) {
    fountain->emitter.trigger_held = held;
    if (held) {
        emitter_shoot(fountain);
        fountain->emitter.due = 0;
    }
}

void emitter_step(Fountain *fountain) {
    Emitter *emitter = &fountain->emitter;
    const Firing firing = fountain->settings.firing;
    if (firing == FIRING_SINGLE || (firing == FIRING_MANUAL && !emitter->trigger_held)) {
        return;
    }
    // The nudge keeps rounding from putting off a birth that is due at exactly the step's end.
    const double nudge = 1e-9;
    const double carried = emitter->due;
    const int births = (int)(carried + emitter->flow + nudge);
    emitter->due += emitter->flow - births;
    for (int i = 1; i <= births && !is_full(fountain); i++) {
        // Births that share a step must not leave together, or a fast stream shows rings. Each
        // starts as far back inside the nozzle as it is late, and the walk then brings it out.
        const float lateness = clamp((float)((i - carried) / emitter->flow), 0, 1);
        Spawn launch = pick_launch(&fountain->settings, &fountain->random);
        launch.position = vec3_along(launch.position, launch.direction, -lateness * launch.speed);
        fountain_spawn(fountain, launch);
    }
}

enum { TRIAL_FLIGHTS = 256, LONGEST_TRIAL_STEPS = 30 * STEPS_PER_SECOND };

/// How many steps a particle lives on average, found by flying a few that nobody sees.
static double mean_life(const FountainSettings *settings) {
    Random random = {0};
    FountainCounters uncounted = {0};
    Looks unseen = {0};
    double steps = 0;
    for (int i = 0; i < TRIAL_FLIGHTS; i++) {
        const Spawn launch = pick_launch(settings, &random);
        Particle trial = {.position = launch.position,
                          .direction = launch.direction,
                          .speed = launch.speed,
                          .radius = settings->particle_radius,
                          .looks = &unseen};
        while (trial.age < LONGEST_TRIAL_STEPS && particle_update(&trial, settings, &uncounted)) {
        }
        steps += trial.age;
    }
    return steps / TRIAL_FLIGHTS;
}

// Firing at the full rate until the list is full would pulse: nothing more is born until that crowd
// dies, and then the next crowd is born together. So the flow is held from the start to what the
// cap can sustain, by Little's law: alive = births a step * steps of life.
void emitter_plan_flow(Fountain *fountain) {
    const FountainSettings *settings = &fountain->settings;
    const double asked = (double)settings->rate / STEPS_PER_SECOND;
    const bool could_fill = asked * LONGEST_TRIAL_STEPS > settings->max_particles;
    const double sustainable = could_fill ? settings->max_particles / mean_life(settings) : asked;
    fountain->emitter.is_thinned = sustainable < asked;
    fountain->emitter.flow = fmin(asked, sustainable);
}
