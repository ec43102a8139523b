#include "sim/effects/system_step.h"

#include "sim/effects/births.h"
#include "sim/effects/colliders.h"
#include "sim/effects/curves.h"
#include "sim/effects/forces.h"

/// After this many hits in one step, as in a tight corner, a particle waits for the next step.
enum { MAX_HITS_PER_STEP = 16 };

// Forces and curves are read in the middle of the flight. That is the leapfrog method, under which
// an orbit neither gains nor loses energy.
Motion particle_system_motion(const ParticleSystem *system, const Particle *particle, int32_t age,
                              float duration) {
    const EmitterSpec *spec = particle_system_spec(system, particle);
    const ParticleData *data = particle_data(particle);
    const float middle_age = (float)age + duration * MILLISTEPS / 2;
    const Vec3 middle = vec3_along(particle->position, particle->direction, duration / 2);
    Vec3 acceleration =
        forces_acceleration(system->effect.forces, spec->forces, middle, system->counters.steps);
    acceleration.y -= curve_value(&spec->gravity, data, PROPERTY_GRAVITY, middle_age);
    return (Motion){vec3_scale(acceleration, PER_STEP_SQUARED),
                    curve_value(&spec->drag, data, PROPERTY_DRAG, middle_age) / STEPS_PER_SECOND};
}

/// `v` without its part that points into a surface. It takes a little more than that, so that
/// rounding cannot leave it pointing in.
static Vec3 along_surface(Vec3 v, Vec3 normal) {
    return vec3_along(v, normal, -1.001f * smaller(vec3_dot(v, normal), 0));
}

/// Bounces a particle off a surface, or lets it slide if it is too slow to leave. Returns whether
/// that counts as a hit: a particle that goes on sliding does not hit again in each step.
static bool rebound(Particle *particle, const Hit *hit, Motion *motion) {
    const float approach = -vec3_dot(particle->direction, hit->normal);
    const float pressure = -vec3_dot(motion->acceleration, hit->normal);
    const bool was_sliding = particle->state > 0;
    const bool is_bounce = approach > 2 * pressure;
    if (is_bounce) {
        particle->direction =
            vec3_scale(vec3_reflect(particle->direction, hit->normal), hit->bounce);
    } else {
        particle->direction = along_surface(particle->direction, hit->normal);
        motion->acceleration = along_surface(motion->acceleration, hit->normal);
        motion->drag += hit->friction / STEPS_PER_SECOND;
    }
    particle->state = is_bounce && hit->bounce > 0 ? particle->state : SLIDING_STEPS;
    return is_bounce || !was_sliding;
}

/// Moves a ball out of the surface that it overlaps, as far as its centre can go.
static void push_out(ParticleSystem *system, Particle *particle, const Hit *hit) {
    const Vec3 push = vec3_scale(hit->normal, hit->overlap);
    Hit other;
    const bool is_blocked = colliders_find_hit(system, particle_system_spec(system, particle),
                                               particle->position, push, 0, &other);
    particle->position = vec3_along(particle->position, push, is_blocked ? other.when : 1);
}

/// Flies a particle from `*age` to `end_age`, through any hits on the way. Returns false if one
/// kills it, and `*age` is then its age at that hit. It is kept out of line, so that the walk's
/// loop stays small.
__attribute__((noinline)) static bool fly(ParticleSystem *system, Particle *particle, int32_t *age,
                                          int32_t end_age) {
    const EmitterSpec *spec = particle_system_spec(system, particle);
    Motion motion =
        particle_system_motion(system, particle, *age, (float)(end_age - *age) / MILLISTEPS);
    for (int hits = 0; *age < end_age; hits++) {
        const float duration = (float)(end_age - *age) / MILLISTEPS;
        Trajectory step = trajectory_over(hits < MAX_HITS_PER_STEP ? duration : 0, motion.drag);
        Vec3 move = trajectory_move(step, particle->direction, motion.acceleration);
        const float radius = colliders_radius(spec, particle);
        Hit hit;
        const bool has_hit =
            hits < MAX_HITS_PER_STEP &&
            colliders_are_near(system, spec, bounds_of_move(particle->position, move, radius)) &&
            colliders_find_hit(system, spec, particle->position, move, radius, &hit);
        int32_t next_age = end_age;
        if (has_hit) {
            step = trajectory_over(duration * hit.when, motion.drag);
            move = vec3_scale(move, hit.when);
            next_age = *age + (int32_t)(hit.when * (float)(end_age - *age));
        }
        if (spec->sheds.count > 0) {
            births_along_move(system, particle, *age, next_age, move);
        }
        particle->position = vec3_add(particle->position, move);
        particle->direction = trajectory_velocity(step, particle->direction, motion.acceleration);
        *age = next_age;
        if (!has_hit) {
            break;
        }
        if (hit.overlap > 0) {
            push_out(system, particle, &hit);
        }
        const bool is_killed = hit.kills || spec->dies_on_hit;
        if (rebound(particle, &hit, &motion) || is_killed) {
            births_from_event(system, &spec->on_hit, particle, *age, hit.normal);
        }
        if (is_killed) {
            return false;
        }
    }
    return true;
}

/// The same for a whole step of a uniform emitter's particle. Returns false, and does nothing, if
/// the particle hits anything.
static bool fly_freely(ParticleSystem *system, const EmitterState *emitter, Particle *particle) {
    // Each of these takes in the next field too: the radius, and the speed.
    const Vec4 position = vec4_load((const float *)particle);
    const Vec4 direction = vec4_load((const float *)particle + 4);
    const Vec4 move = direction * emitter->glide + emitter->fall;
    const Vec4 next_position = position + move;
    const Vec4 next_direction = direction * emitter->decay + emitter->gain;
    const float radius = colliders_radius(emitter->spec, particle);
    Hit hit;
    if (colliders_are_near(system, emitter->spec,
                           bounds_between(position, next_position, radius)) &&
        colliders_find_hit(system, emitter->spec, particle->position, vec3_of(move), radius,
                           &hit)) {
        return false;
    }
    memcpy((float *)particle, &next_position, sizeof next_position);
    memcpy((float *)particle + 4, &next_direction, sizeof next_direction);
    return true;
}
_Static_assert(offsetof(Particle, direction) == sizeof(Vec4), "fly_freely relies on this layout");

/// Updates a particle for the part of this step in which it is alive. Returns false if it dies, and
/// `*age` is then its age at its death.
static bool update(ParticleSystem *system, Particle *particle, int32_t *age) {
    const ParticleData *data = particle_data(particle);
    const EmitterState *emitter = particle_system_emitter(system, data->emitter);
    const int32_t end_age = particle_system_age(system, particle);
    system->work += emitter->work;
    particle->age++;
    if (particle->state > 0) {
        particle->state--;
    }
    if (emitter->spec->size.count > 1) {
        particle->radius = particle_size(emitter->spec, data, (float)end_age);
    }
    const bool is_whole_step = end_age >= MILLISTEPS && end_age < data->life;
    if (is_whole_step && emitter->is_uniform && fly_freely(system, emitter, particle)) {
        return true;
    }
    *age = end_age < MILLISTEPS ? 0 : end_age - MILLISTEPS;
    return fly(system, particle, age, min_int(end_age, data->life)) && end_age < data->life;
}

/// Removes the particles from `link` on, which are the youngest, because the step has no time left
/// for them. They have no children.
static void remove_rest(ParticleSystem *system, Particle **link) {
    while (*link != NULL) {
        particle_system_emitter(system, particle_data(*link)->emitter)->alive--;
        particle_list_unlink(&system->particles, link);
        system->counters.died++;
        system->counters.has_removed = true;
    }
}

void particle_system_step(ParticleSystem *system, const Painter *painter) {
    ParticleList *list = &system->particles;
    if (list->used + system->limit > list->capacity) {
        particle_list_pack(list); // so that holes in the pool never cost a birth
    }
    system->counters.steps++;
    system->births_left = system->limit < MAX_BIRTHS ? system->limit : MAX_BIRTHS;
    births_step(system);

    // The walk: each particle is updated, and then unlinked or drawn.
    system->work = 0;
    Particle **link = &list->head;
    while (*link != NULL && system->work < MAX_WORK) {
        Particle *particle = *link;
        particle_list_prefetch(particle);
        int32_t age = 0;
        if (!update(system, particle, &age)) {
            EmitterState *emitter =
                particle_system_emitter(system, particle_data(particle)->emitter);
            particle_list_unlink(list, link); // its record can be read until the list is tidied
            emitter->alive--;
            system->counters.died++;
            births_from_event(system, &emitter->spec->on_death, particle, age, (Vec3){0, 1, 0});
            continue;
        }
        if (painter != NULL) {
            painter->paint(painter->context, particle);
        }
        link = &particle->next;
    }
    remove_rest(system, link);
    particle_list_tidy(list);
}
