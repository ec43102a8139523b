// A running effect: its particles, in one linked list, and the state of each of its emitters.
//
// Zero the struct, and call particle_system_use, _set_limit and _reset. Then call
// particle_system_step, which is in system_step.h, 60 times a second. Inside the system, as in the
// fountain, velocities are in lengths a step.
#pragma once

#include "core/random.h"
#include "core/vec4.h"
#include "formats/effects/effect.h"
#include "sim/effects/trajectory.h"
#include "sim/obstacles.h"
#include "sim/particle_list.h"
#include "sim/work.h"

/// Births and deaths happen between steps, so time is counted in thousandths of a step.
#define MILLISTEPS 1000
#define MILLISTEPS_PER_SECOND (MILLISTEPS * STEPS_PER_SECOND)

static inline int32_t millisteps_from_seconds(float seconds) {
    return (int32_t)((double)seconds * MILLISTEPS_PER_SECOND + 0.5);
}

/// A particle's `state` is set to this when it slides, and counts down to 0 while it flies. On a
/// curved surface, a sliding particle may touch only every few steps.
enum { SLIDING_STEPS = 4 };

static const Colour NO_TINT = RGB(0xFFFFFF);

/// The fields that a particle has besides its record. Its `Appearance` has the colour that it
/// inherited.
typedef struct ParticleData {
    uint32_t birth;     ///< in millisteps. It wraps round, so only subtract it
    int32_t life;       ///< in millisteps
    uint32_t variation; ///< seeds its place in each range A..B
    uint32_t parent;    ///< the low bits of its parent's id, or 0
    int32_t emitter;
    float scale; ///< multiplies its size
} ParticleData;

static inline ParticleData *particle_data(const Particle *particle) {
    return particle_extra(particle);
}

#define RAMP_STEPS 240

typedef struct EmitterState {
    const EmitterSpec *spec;
    char name[EFFECT_NAME_SIZE]; ///< kept, to know the emitter again after an edit
    Random random;               ///< its own, so that an edit to another emitter does not change it
    int64_t credit;              ///< progress toward its next birth
    int64_t born, alive;

    /// Whether all its particles have one constant acceleration and drag, and shed nothing. If so,
    /// a whole step is `position += velocity * glide + fall`, and `velocity = velocity * decay +
    /// gain`. The fourth components leave a record's radius and speed as they are.
    bool is_uniform;
    Vec4 glide, fall, decay, gain;
    int64_t work; ///< of one particle's step, apart from its hits and its children

    /// Whether neither its colour nor its opacity has a range. If so, `ramp` has their values over
    /// a particle's life.
    bool has_ramp;
    Colour ramp[RAMP_STEPS + 1];
} EmitterState;

/// A bounding box, in the form that is quickest to test.
typedef struct Bounds {
    Vec4 low, high;
} Bounds;

typedef struct SystemCounters {
    int64_t steps, born, died;
    int64_t refused;     ///< births that the limit did not allow
    int refused_emitter; ///< the emitter of the last of those
    bool was_step_full;  ///< whether MAX_BIRTHS refused that one, and not `limit`
    bool has_removed;    ///< whether a step has removed particles that it had no time for
} SystemCounters;

typedef struct ParticleSystem {
    ParticleList particles;
    Effect effect;
    Array emitters; ///< of EmitterState
    SystemCounters counters;
    uint64_t seed;
    size_t limit;       ///< the most particles alive
    size_t births_left; ///< in this step, of `limit` or MAX_BIRTHS, whichever is less
    int64_t work;       ///< done so far in this step's walk; see work.h

    const Obstacles *scenery; ///< what stands on the plaza or hangs under it, or NULL
    Bounds stage_bounds, collider_bounds[MAX_COLLIDERS];
} ParticleSystem;

static inline EmitterState *particle_system_emitter(const ParticleSystem *system, int index) {
    return (EmitterState *)system->emitters.items + index;
}

static inline const EmitterSpec *particle_system_spec(const ParticleSystem *system,
                                                      const Particle *particle) {
    return &system->effect.emitters[particle_data(particle)->emitter];
}

/// How old a particle is at the end of the last step, in millisteps.
static inline int32_t particle_system_age(const ParticleSystem *system, const Particle *particle) {
    return (int32_t)((uint32_t)system->counters.steps * MILLISTEPS -
                     particle_data(particle)->birth);
}

/// Runs `effect` from now on; its arrays must outlive the system's use of them. Live particles stay
/// with the emitter that has their emitter's name, or that has replaced it under a new name. On
/// failure nothing changes.
bool particle_system_use(ParticleSystem *system, const Effect *effect, Error *error);

/// Lowering the limit removes no particle.
bool particle_system_set_limit(ParticleSystem *system, size_t limit, Error *error);

/// Removes every particle, and goes back to time 0.
void particle_system_reset(ParticleSystem *system, uint64_t seed);

void particle_system_free(ParticleSystem *system);

uint64_t particle_system_hash(const ParticleSystem *system);
