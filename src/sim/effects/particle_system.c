#include "sim/effects/particle_system.h"

#include "core/hash.h"
#include "core/strings.h"
#include "sim/effects/colliders.h"
#include "sim/effects/curves.h"

enum { WORK_OF_UNIFORM_FLIGHT = 4, WORK_OF_FLIGHT = 20, WORK_OF_FORCE = 6 };

static Random stream_for(uint64_t seed, const char *name) {
    return random_stream(seed, hash_add(HASH_START, name, strlen(name)));
}

static bool has_ranges(const Curve *curve) {
    for (int i = 0; i < curve->count; i++) {
        if (curve->low[i] != curve->high[i]) {
            return true;
        }
    }
    return false;
}

static bool is_constant(const Curve *curve) {
    return curve->count <= 1 && !has_ranges(curve);
}

static void prepare_motion(EmitterState *emitter, const EmitterSpec *spec) {
    const Trajectory step = trajectory_over(1, spec->drag.low[0] / STEPS_PER_SECOND);
    const Vec4 acceleration = {0, -spec->gravity.low[0] * PER_STEP_SQUARED, 0, 0};
    emitter->is_uniform = is_constant(&spec->gravity) && is_constant(&spec->drag) &&
                          spec->forces == 0 && spec->sheds.count == 0;
    emitter->work = (emitter->is_uniform ? WORK_OF_UNIFORM_FLIGHT : WORK_OF_FLIGHT) +
                    WORK_OF_FORCE * __builtin_popcountll(spec->forces) +
                    __builtin_popcountll(spec->colliders);
    emitter->glide = (Vec4){step.glide, step.glide, step.glide, 0};
    emitter->fall = acceleration * step.fall;
    emitter->decay = (Vec4){step.decay, step.decay, step.decay, 1};
    emitter->gain = acceleration * step.glide;
}

static void prepare_ramp(EmitterState *emitter, const EmitterSpec *spec) {
    emitter->has_ramp = !has_ranges(&spec->opacity);
    for (int i = 0; i < spec->colour.count; i++) {
        emitter->has_ramp &= spec->colour.stops[i].count == 1;
    }
    for (int i = 0; i <= RAMP_STEPS && emitter->has_ramp; i++) {
        emitter->ramp[i] =
            colour_of(particle_rgba(spec, &(ParticleData){.life = RAMP_STEPS}, (float)i));
    }
}

static void take_spec(EmitterState *emitter, const EmitterSpec *spec) {
    emitter->spec = spec;
    memcpy(emitter->name, spec->name, sizeof emitter->name);
    prepare_motion(emitter, spec);
    prepare_ramp(emitter, spec);
}

/// Writes the index in `effect` of each of the system's emitters, or -1 for one that has gone.
static void match_emitters(const ParticleSystem *system, const Effect *effect,
                           int successors[MAX_EMITTERS]) {
    bool is_taken[MAX_EMITTERS] = {0};
    const int count = (int)system->emitters.count;
    for (int old = 0; old < count; old++) {
        successors[old] = -1;
        for (int i = 0; i < effect->emitter_count && successors[old] < 0; i++) {
            if (!is_taken[i] &&
                names_equal(particle_system_emitter(system, old)->name, effect->emitters[i].name)) {
                successors[old] = i;
                is_taken[i] = true;
            }
        }
    }
    for (int old = 0; old < count && count == effect->emitter_count; old++) {
        successors[old] = successors[old] < 0 && !is_taken[old] ? old : successors[old];
    }
}

static void adopt_particles(ParticleSystem *system, const int successors[MAX_EMITTERS]) {
    Particle **link = &system->particles.head;
    while (*link != NULL) {
        Particle *particle = *link;
        ParticleData *data = particle_data(particle);
        data->emitter = successors[data->emitter];
        if (data->emitter < 0) {
            particle_list_unlink(&system->particles, link);
            system->counters.died++;
            continue;
        }
        particle->radius = particle_size(particle_system_spec(system, particle), data,
                                         (float)particle_system_age(system, particle));
        link = &particle->next;
    }
    particle_list_tidy(&system->particles);
}

bool particle_system_use(ParticleSystem *system, const Effect *effect, Error *error) {
    Array states = {0};
    for (int i = 0; i < effect->emitter_count; i++) {
        const EmitterState fresh = {.random = stream_for(system->seed, effect->emitters[i].name)};
        if (!array_append(&states, &fresh, sizeof fresh)) {
            array_free(&states);
            return FAIL(error, "not enough memory for the emitters");
        }
    }
    int successors[MAX_EMITTERS] = {0};
    match_emitters(system, effect, successors);
    for (int old = 0; old < (int)system->emitters.count; old++) {
        if (successors[old] >= 0 && states.items != NULL) {
            ((EmitterState *)states.items)[successors[old]] = *particle_system_emitter(system, old);
        }
    }
    array_free(&system->emitters);
    system->emitters = states;
    system->effect = *effect;
    system->counters.refused_emitter = -1;
    system->counters.has_removed = false;
    for (int i = 0; i < effect->emitter_count; i++) {
        take_spec(particle_system_emitter(system, i), &effect->emitters[i]);
    }
    colliders_find_bounds(system);
    adopt_particles(system, successors);
    return true;
}

bool particle_system_set_limit(ParticleSystem *system, size_t limit, Error *error) {
    // The record of a particle that dies is not free until the walk ends. So the list needs room
    // for all that were alive, and for all that one step may give birth to.
    const size_t alive = system->particles.count > limit ? system->particles.count : limit;
    system->particles.extra_bytes = sizeof(ParticleData);
    if (!particle_list_set_limit(&system->particles, alive + limit, error)) {
        return FAIL(error, "not enough memory for %zu particles", limit);
    }
    system->limit = system->births_left = limit;
    return true;
}

void particle_system_reset(ParticleSystem *system, uint64_t seed) {
    particle_list_clear(&system->particles);
    system->counters = (SystemCounters){.refused_emitter = -1};
    system->seed = seed;
    system->births_left = system->limit;
    FOR_EACH(EmitterState, emitter, system->emitters) {
        emitter->random = stream_for(seed, emitter->name);
        emitter->credit = emitter->born = emitter->alive = 0;
    }
}

void particle_system_free(ParticleSystem *system) {
    particle_list_free(&system->particles);
    array_free(&system->emitters);
}

uint64_t particle_system_hash(const ParticleSystem *system) {
    uint64_t hash = hash_add(HASH_START, &system->counters.steps, sizeof system->counters.steps);
    FOR_EACH(const EmitterState, emitter, system->emitters) {
        hash = hash_add(hash, &emitter->random, sizeof emitter->random);
    }
    for (const Particle *particle = system->particles.head; particle; particle = particle->next) {
        hash = hash_add(hash, particle_data(particle), sizeof(ParticleData));
    }
    return particle_list_hash(&system->particles, hash);
}
