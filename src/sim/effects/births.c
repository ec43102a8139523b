#include "sim/effects/births.h"

#include "sim/effects/colliders.h"
#include "sim/effects/curves.h"

/// A rate is turned into a whole number of credits for each millistep, so that no rounding error
/// builds up. It is exact to four decimal places, or seven digits.
#define CREDITS_PER_BIRTH (10000 * (int64_t)MILLISTEPS_PER_SECOND)

static const Vec3 UP = {0, 1, 0};

static int64_t credits_for(float rate) {
    const double credits = (double)rate * 10000;
    int64_t unit = 1;
    while (credits >= 1e7 * (double)unit) { // a float's later digits are not the user's
        unit *= 10;
    }
    return (int64_t)(credits / (double)unit + 0.5) * unit;
}

/// A point that is equally likely to be anywhere in `region`.
static Vec3 random_in_region(Random *random, Region region) {
    const float radius = region.size.x;
    switch (region.kind) {
    case REGION_LINE:
        return vec3_scale(region.size, random_between(random, -0.5f, 0.5f));
    case REGION_DISC:
    case REGION_RING: {
        // The area within a distance grows as its square, and a volume as its cube.
        const float share = region.kind == REGION_RING ? 1 : sqrtf(random_unit(random));
        return vec3_scale(vec3_from_bearing(random_between(random, 0, 360)), radius * share);
    }
    case REGION_BOX: {
        const Vec3 unit = random_in_cube(random, 0.5f);
        return (Vec3){unit.x * region.size.x, unit.y * region.size.y, unit.z * region.size.z};
    }
    case REGION_SPHERE:
    case REGION_SHELL: {
        const float share = region.kind == REGION_SHELL ? 1 : portable_cbrt(random_unit(random));
        return vec3_scale(random_in_cone(random, 180), radius * share);
    }
    default:
        return (Vec3){0};
    }
}

static float random_in(Random *random, Interval interval) {
    return random_between(random, interval.low, interval.high);
}

static float degrees_turned(float degrees_a_second, double seconds) {
    return (float)fmod((double)degrees_a_second * seconds, 360);
}

EmitterPose births_pose(const EmitterSpec *spec, int64_t time) {
    const double seconds = (double)time / MILLISTEPS_PER_SECOND;
    Vec3 position = spec->at;
    if (vec3_length_squared(spec->travel) > 0) {
        const float phase = radians(degrees_turned(360 / spec->period, seconds));
        position = vec3_along(position, spec->travel, (1 - portable_cos(phase)) / 2);
    }
    if (spec->orbit == 0 && spec->turn == 0) {
        return (EmitterPose){position, axes_from_angles((Vec3){0})};
    }
    const float orbit = degrees_turned(spec->orbit, seconds);
    const Axes orbited = axes_from_angles((Vec3){0, orbit, 0});
    return (EmitterPose){
        axes_rotate(&orbited, position),
        axes_from_angles((Vec3){0, orbit + degrees_turned(spec->turn, seconds), 0})};
}

/// How many of `wanted` births the limit allows. The rest are counted as refused.
static int64_t allow(ParticleSystem *system, int emitter, int64_t wanted) {
    const int64_t room = (int64_t)system->limit - (int64_t)system->particles.count;
    int64_t allowed = room < (int64_t)system->births_left ? room : (int64_t)system->births_left;
    allowed = allowed < 0 ? 0 : allowed < wanted ? allowed : wanted;
    if (allowed < wanted) {
        system->counters.refused += system->counters.refused < INT64_MAX / 2 ? wanted - allowed : 0;
        system->counters.refused_emitter = emitter;
        system->counters.was_step_full = system->limit > MAX_BIRTHS && room > allowed;
    }
    system->births_left -= (size_t)allowed;
    return allowed;
}

/// Appends a particle that `allow` has allowed.
static Particle *append(ParticleSystem *system, int index, uint32_t birth, Newborn newborn) {
    EmitterState *emitter = particle_system_emitter(system, index);
    Particle *particle = particle_list_append(&system->particles);
    const float life =
        newborn.life > 0 ? newborn.life : random_in(&emitter->random, emitter->spec->life);
    ParticleData *data = particle_data(particle);
    *data = (ParticleData){.birth = birth,
                           .life = millisteps_from_seconds(life),
                           .variation = (uint32_t)random_next(&emitter->random),
                           .emitter = index,
                           .scale = newborn.scale};
    particle->id = ++system->counters.born;
    particle->position = newborn.position;
    particle->direction = newborn.velocity;
    particle->speed = 1;
    particle->radius = particle_size(emitter->spec, data, 0);
    particle->appearance->colour = newborn.tint;
    emitter->born++;
    emitter->alive++;
    return particle;
}

/// Fires one particle from a random point of the emitter's shape.
static Particle *fire(ParticleSystem *system, int index, uint32_t birth, const EmitterPose *pose) {
    EmitterState *emitter = particle_system_emitter(system, index);
    const EmitterSpec *spec = emitter->spec;
    Random *random = &emitter->random;
    const Axes tilt = axes_around(spec->axis);
    const Vec3 offset = axes_rotate(&tilt, random_in_region(random, spec->shape));
    const Axes aim = axes_around(spec->aim);
    Vec3 velocity = axes_rotate(&aim, random_in_cone(random, spec->cone));
    velocity = vec3_scale(velocity, random_in(random, spec->speed));
    velocity = vec3_along(velocity, vec3_normalise(offset), random_in(random, spec->outward));
    return append(system, index, birth,
                  (Newborn){.position = vec3_add(pose->position, axes_rotate(&pose->axes, offset)),
                            .velocity = vec3_scale(axes_rotate(&pose->axes, velocity),
                                                   1.0f / STEPS_PER_SECOND),
                            .scale = 1,
                            .tint = NO_TINT});
}

/// The births of an emitter's rate, between the times `from` and `to`.
static void fire_at_rate(ParticleSystem *system, int index, int64_t from, int64_t to) {
    EmitterState *emitter = particle_system_emitter(system, index);
    const int64_t credits = credits_for(emitter->spec->rate);
    const int64_t credit = emitter->credit + credits * (to - from);
    const int64_t count = allow(system, index, credit / CREDITS_PER_BIRTH);
    for (int64_t i = 1; i <= count; i++) {
        const int64_t time = from + (i * CREDITS_PER_BIRTH - emitter->credit) / credits;
        const EmitterPose pose = births_pose(emitter->spec, time);
        fire(system, index, (uint32_t)time, &pose);
    }
    emitter->credit = credit % CREDITS_PER_BIRTH;
}

/// The bursts that fall at `from` or after it, and before `to`.
static void fire_bursts(ParticleSystem *system, int index, int64_t from, int64_t to) {
    const EmitterSpec *spec = &system->effect.emitters[index];
    const int64_t start = millisteps_from_seconds(spec->start);
    const int64_t every = millisteps_from_seconds(spec->every);
    const int64_t first = every == 0 ? start : start + (from - start + every - 1) / every * every;
    for (int64_t time = first; time >= from && time < to; time += every == 0 ? MILLISTEPS : every) {
        const EmitterPose pose = births_pose(spec, time);
        for (int64_t count = allow(system, index, spec->burst); count > 0; count--) {
            fire(system, index, (uint32_t)time, &pose);
        }
    }
}

void births_step(ParticleSystem *system) {
    const int64_t end = system->counters.steps * MILLISTEPS;
    for (int i = 0; i < system->effect.emitter_count; i++) {
        const EmitterSpec *spec = &system->effect.emitters[i];
        const int64_t start = millisteps_from_seconds(spec->start);
        const int64_t stop = millisteps_from_seconds(spec->stop);
        const int64_t from = end - MILLISTEPS > start ? end - MILLISTEPS : start;
        const int64_t to = spec->stop > 0 && stop < end ? stop : end;
        if (from < to && spec->burst > 0) {
            fire_bursts(system, i, from, to);
        }
        if (from < to) {
            fire_at_rate(system, i, from, to);
        }
    }
}

static void fire_child(ParticleSystem *system, int index, const Particle *parent, int32_t age,
                       const EmitterPose *pose) {
    const EmitterSpec *spec = &system->effect.emitters[index];
    Particle *child = fire(system, index, particle_data(parent)->birth + (uint32_t)age, pose);
    particle_data(child)->parent = (uint32_t)parent->id;
    child->direction = vec3_along(child->direction, parent->direction, spec->inherit_velocity);
    if (spec->inherits_colour) {
        child->appearance->colour = particle_colour(system, parent, (float)age);
        child->appearance->colour.a = 0xFF;
    }
    // The child's shape may reach through a surface that its parent is beside.
    const Vec3 offset = vec3_subtract(child->position, pose->position);
    Hit hit;
    if (spec->shape.kind != REGION_POINT &&
        colliders_find_hit(system, spec, pose->position, offset, 0, &hit)) {
        child->position = vec3_along(pose->position, offset, hit.when);
    }
}

void births_from_event(ParticleSystem *system, const Children *children, const Particle *parent,
                       int32_t age, Vec3 up) {
    for (const struct Child *child = children->items; child < children->items + children->count;
         child++) {
        const EmitterPose pose = {parent->position, axes_around(up)};
        for (int64_t count = allow(system, child->emitter, (int64_t)child->amount); count > 0;
             count--) {
            fire_child(system, child->emitter, parent, age, &pose);
        }
    }
}

void births_along_move(ParticleSystem *system, const Particle *parent, int32_t age, int32_t end_age,
                       Vec3 move) {
    const Children *sheds = &particle_system_spec(system, parent)->sheds;
    for (const struct Child *child = sheds->items; child < sheds->items + sheds->count; child++) {
        const int64_t credits = credits_for(child->amount);
        const int64_t earlier = credits * age / CREDITS_PER_BIRTH;
        const int64_t count =
            allow(system, child->emitter, credits * end_age / CREDITS_PER_BIRTH - earlier);
        for (int64_t i = 1; i <= count; i++) {
            const int32_t born_at = (int32_t)((earlier + i) * CREDITS_PER_BIRTH / credits);
            const float fraction = (float)(born_at - age) / (float)(end_age - age);
            const EmitterPose pose = {vec3_along(parent->position, move, fraction),
                                      axes_around(UP)};
            fire_child(system, child->emitter, parent, born_at, &pose);
        }
    }
}

void births_add(ParticleSystem *system, int emitter, Newborn newborn) {
    if (allow(system, emitter, 1) == 1) {
        append(system, emitter, (uint32_t)system->counters.steps * MILLISTEPS, newborn);
    }
}
