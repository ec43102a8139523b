#include "scenes/fountain/emitter.h"

#include "scenes/fountain/air.h"
#include "scenes/fountain/bounce.h"
#include "scenes/fountain/jets.h"
#include "scenes/fountain/scenery/layout.h"
#include "scenes/fountain/variety.h"

/// A new particle starts to collide when, on average, fewer than this many others overlap it.
#define CLEAR_OVERLAPS 0.5f

/// The dropped row stays within this distance of the centre, so that it is in the initial view.
#define ROW_REACH 10.0f

float emitter_pick_speed(Fountain *fountain) {
    const FountainSettings *settings = &fountain->settings;
    return settings->random_speed ? random_between(&fountain->random, 1, settings->max_speed) : 1;
}

static void start_particle(Fountain *fountain, Particle *particle, Spawn spawn) {
    particle->id = ++fountain->counters.born;
    particle->position = spawn.position;
    particle->direction = spawn.direction;
    particle->speed = spawn.speed;
    variety_apply(particle, &fountain->settings, fountain->seed);
    // If it overlapped the ground, it would count as having fallen through.
    if (spawn.position.y >= 0) {
        particle->position.y = fmaxf(particle->position.y, particle->radius);
    }
    particle->appearance->trail_end = particle->position;
}

Particle *emitter_spawn(Fountain *fountain, Spawn spawn) {
    Particle *particle = particle_list_append(&fountain->particles);
    if (particle != NULL) {
        start_particle(fountain, particle, spawn);
    }
    return particle;
}

static bool is_streaming(const Fountain *fountain) {
    const Firing firing = fountain->settings.firing;
    return firing == FIRING_STREAM || (firing == FIRING_MANUAL && fountain->emitter.trigger_held);
}

/// New particles overlap as they leave a nozzle, and would block it if they collided there (A20).
/// This returns how many steps the stream needs to spread out. Until then they do not collide.
static uint8_t steps_until_solid(const Fountain *fountain, int jet) {
    const FountainSettings *settings = &fountain->settings;
    if (!is_streaming(fountain)) {
        return 0;
    }
    const float diameter = 2 * settings->particle_radius;
    const float per_length =
        (float)fountain->emitter.flow / (float)settings->jets / larger(settings->power, 1e-6f);
    if (per_length * diameter < 1) { // they leave one by one
        return 1;
    }
    // A stream of radius R has per_length / (pi R^2) particles in a unit of volume. A particle
    // overlaps those that are in a sphere whose radius is its diameter.
    const float clear_radius = diameter * sqrtf(4 * per_length * diameter / 3 / CLEAR_OVERLAPS);
    const float spreading = settings->power * smaller(radians(jets_cone(settings, jet)), 1);
    const float steps_to_top = settings->power / larger(settings->gravity, 1e-9f);
    const float steps = smaller(clear_radius / larger(spreading, 1e-9f), steps_to_top);
    return (uint8_t)clamp(ceilf(steps), 1, UINT8_MAX);
}

void emitter_launch(Fountain *fountain, Particle *particle, float lateness) {
    const int jet = (int)(fountain->emitter.fired++ % fountain->settings.jets); // they take turns
    Spawn launch = jets_launch(&fountain->settings, jet, fountain->steps, &fountain->random);
    launch.speed = emitter_pick_speed(fountain);
    start_particle(fountain, particle, launch);
    // Particles that are born in the same step must not leave together, or a fast stream would show
    // rings. So a later one starts further back inside the nozzle.
    const Vec3 move = air_predict_move(particle, air_wind(fountain), &fountain->settings);
    Contact contact;
    if (!bounce_find_contact(fountain, particle, move, &contact)) {
        particle->position = vec3_along(particle->position, move, -lateness);
        particle->solid_age = steps_until_solid(fountain, jet);
    }
}

static void fire(Fountain *fountain, float lateness) {
    Particle *particle = particle_list_append(&fountain->particles);
    if (particle != NULL) {
        emitter_launch(fountain, particle, lateness);
    } else {
        fountain->emitter.has_missed = true;
    }
}

void emitter_shoot(Fountain *fountain) {
    fire(fountain, 0);
}

/// Sets the y of `position` so that a particle there rests on the highest surface. Returns false if
/// there is no surface.
static bool find_resting_place(Fountain *fountain, Vec3 *position) {
    const float radius = fountain->settings.particle_radius;
    const float height = 2 * NOZZLE_HEIGHT + radius;
    const Particle probe = {.position = {position->x, height, position->z}, .radius = radius};
    Contact contact;
    if (!bounce_find_contact(fountain, &probe, (Vec3){0, -height, 0}, &contact)) {
        return false;
    }
    position->y = height * (1 - contact.when);
    return true;
}

void emitter_drop_row(Fountain *fountain) {
    enum { ROW_COUNT = 9 };
    const float half = smaller(fountain->ground.half_size, ROW_REACH);
    for (int i = 0; i < ROW_COUNT; i++) {
        const float fraction = (float)i / (ROW_COUNT - 1);
        Vec3 position = {half * lerp(-0.6f, 0.6f, fraction), 0, half * 0.8f};
        if (find_resting_place(fountain, &position)) {
            position.y += lerp(0.1f, 0.4f, fraction);
            emitter_spawn(fountain, (Spawn){.position = position, .speed = 1});
        }
    }
}

void emitter_hold_trigger(Fountain *fountain, bool held) {
    fountain->emitter.trigger_held = held;
    if (held) {
        emitter_shoot(fountain);
        fountain->emitter.due = 0;
    }
}

/// Starts this step's count of work. Returns false if the last step had too much, because the
/// stream must then wait for the crowd to thin.
static bool begin_counting_work(Fountain *fountain) {
    const bool had_too_much = fountain->obstacle_work >= MAX_WORK;
    fountain->emitter.has_waited |= had_too_much;
    fountain->obstacle_work = 0;
    return !had_too_much;
}

void emitter_step(Fountain *fountain) {
    Emitter *emitter = &fountain->emitter;
    if (!begin_counting_work(fountain)) {
        return;
    }
    if (!is_streaming(fountain)) {
        return;
    }
    // Without epsilon, rounding could delay a birth that is due exactly at the end of the step.
    const double epsilon = 1e-9;
    const double carried = emitter->due;
    const int births = (int)(carried + emitter->flow + epsilon);
    emitter->due += emitter->flow - births;
    for (int i = 1; i <= births; i++) {
        fire(fountain, clamp((float)((i - carried) / emitter->flow), 0, 1));
    }
}
