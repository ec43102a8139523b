#include "scenes/fountain/fountain.h"

#include "core/hash.h"
#include "scenes/fountain/emitter.h"

#define MAX_SPIN_DEGREES_PER_STEP 9.0f

float fountain_pick_speed(const FountainSettings *settings, Random *random) {
    return settings->random_speed ? random_between(random, 1, settings->max_speed) : 1;
}

static void pick_all_speeds(Fountain *fountain) {
    for (Particle *particle = fountain->particles.head; particle; particle = particle->next) {
        particle->speed = fountain_pick_speed(&fountain->settings, &fountain->random);
    }
}

/// Sets the radius of a particle. One that is above the ground is lifted clear if need be, since
/// sunk into it, it would count as having gone through.
static void set_radius(Particle *particle, float radius, bool is_above_ground) {
    particle->radius = radius;
    if (is_above_ground) {
        particle->position.y = fmaxf(particle->position.y, radius);
    }
}

static void resize_all(Fountain *fountain) {
    for (Particle *particle = fountain->particles.head; particle; particle = particle->next) {
        set_radius(particle, fountain->settings.particle_radius,
                   particle->position.y >= particle->radius);
    }
}

bool fountain_configure(Fountain *fountain, const FountainSettings *settings, Error *error) {
    if (!particle_list_set_limit(&fountain->particles, (size_t)settings->max_particles, error)) {
        return false;
    }
    const FountainSettings before = fountain->settings;
    fountain->settings = *settings;
    if (settings->random_speed != before.random_speed ||
        (settings->random_speed && settings->max_speed != before.max_speed)) {
        pick_all_speeds(fountain);
    }
    if (settings->particle_radius != before.particle_radius) {
        resize_all(fountain);
    }
    emitter_plan_flow(fountain);
    return true;
}

void fountain_reset(Fountain *fountain, uint64_t seed) {
    particle_list_clear(&fountain->particles);
    fountain->emitter.trigger_held = false;
    fountain->emitter.due = 0;
    fountain->counters = (FountainCounters){0};
    fountain->seed = seed;
    fountain->random = random_stream(seed, 0);
}

void fountain_free(Fountain *fountain) {
    particle_list_free(&fountain->particles);
}

/// A particle's looks come from a random stream of its own, named by its id.
static Looks pick_looks(uint64_t seed, int64_t id) {
    Random random = random_stream(seed, (uint64_t)id);
    Looks looks = {.shape = SHAPE_GEM};
    looks.spin = random_in_cube(&random, MAX_SPIN_DEGREES_PER_STEP);
    looks.colour = colour_mix(colour_hex(0x38C8FF), colour_hex(0x2E7BFF), random_unit(&random));
    return looks;
}

Particle *fountain_spawn(Fountain *fountain, Spawn spawn) {
    Particle *particle = particle_list_append(&fountain->particles);
    if (particle == NULL) {
        return NULL;
    }
    particle->id = ++fountain->counters.born;
    particle->position = spawn.position;
    particle->direction = spawn.direction;
    particle->speed = spawn.speed;
    set_radius(particle, fountain->settings.particle_radius, spawn.position.y >= 0);
    *particle->looks = pick_looks(fountain->seed, particle->id);
    return particle;
}

uint64_t fountain_hash(const Fountain *fountain) {
    const uint64_t hash = hash_add(HASH_START, &fountain->random, sizeof fountain->random);
    return particle_list_hash(&fountain->particles, hash);
}
