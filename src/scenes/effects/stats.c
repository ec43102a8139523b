#include "scenes/effects/stats.h"

#include "core/csv.h"
#include "render/particles/looks.h"
#include "scenes/effects/state.h"
#include "sim/effects/curves.h"
#include "sim/effects/system_step.h"

/// An emitter is reported once it has been out of view for this many frames.
enum { UNSEEN_FRAMES = 90 };

static double seconds_from(int32_t millisteps) {
    return (double)millisteps / MILLISTEPS_PER_SECOND;
}

/// Why an emitter shows nothing at present, if that is not plain from the file. Or else empty.
static ShortText why_unseen(const EffectsScene *scene, int index) {
    const ParticleSystem *system = &scene->timeline.system;
    const EmitterState *emitter = particle_system_emitter(system, index);
    const EmitterSpec *spec = emitter->spec;
    const float now = (float)system->counters.steps / STEPS_PER_SECOND;
    const bool has_own_births = emitter_has_own_births(spec);
    const bool has_ended = (spec->stop > spec->start && spec->stop < now) ||
                           (spec->rate == 0 && spec->every == 0 && spec->start < now);
    if (has_own_births && has_ended && emitter->born == 0) {
        return text_format("%s has missed its time; rewind to see it", spec->name);
    }
    if (has_own_births && spec->start > now + 10) {
        return text_format("%s starts at %g seconds", spec->name, (double)spec->start);
    }
    if (scene->frames_out_of_view[index] < UNSEEN_FRAMES) {
        return (ShortText){""};
    }
    return text_format("%s is out of view, or under the ground; zoom out, or move it", spec->name);
}

static ShortText find_remark(const EffectsScene *scene) {
    const ParticleSystem *system = &scene->timeline.system;
    if (system->counters.has_removed) {
        return text_format("Too many particles for a step to move, so the youngest were removed");
    }
    const int refused = system->counters.refused_emitter;
    if (refused >= 0) {
        const bool was_step_full = system->counters.was_step_full;
        return text_format(
            "%s reached %s (%s), so some were not born", system->effect.emitters[refused].name,
            was_step_full ? "the most births in a step" : "max-particles",
            number_format_count(was_step_full ? MAX_BIRTHS : (int64_t)system->limit).text);
    }
    ShortText remark = {""};
    for (int i = 0; i < system->effect.emitter_count && remark.text[0] == '\0'; i++) {
        remark = why_unseen(scene, i);
    }
    return scene->is_overdrawn
               ? text_format("The particles cover too much to draw them all; zoom out")
               : remark;
}

SceneStatus effects_stats_status(const void *state) {
    const EffectsScene *scene = state;
    const ParticleSystem *system = &scene->timeline.system;
    const SystemCounters *counters = &system->counters;
    SceneStatus status = {.counters = {{"alive", (int64_t)system->particles.count, true},
                                       {"born", counters->born, true},
                                       {"died", counters->died, true},
                                       {"refused", counters->refused, counters->refused > 0}},
                          .remark = find_remark(scene)};
    const int count = min_int(system->effect.emitter_count, (int)COUNT_OF(status.legend));
    for (int i = 0; i < count && scene->settings.overlay; i++) {
        const EmitterState *emitter = particle_system_emitter(system, i);
        const Gradient *gradient = &emitter->spec->colour;
        status.legend[i] = (LegendEntry){
            emitter->name, gradient->stops[(gradient->count - 1) / 2].colours[0], emitter->alive};
    }
    return status;
}

void effects_stats_write_rows(const void *state, int64_t step, FILE *file) {
    const ParticleSystem *system = state;
    for (const Particle *p = system->particles.head; p != NULL; p = p->next) {
        const EmitterSpec *spec = particle_system_spec(system, p);
        const int32_t age = particle_system_age(system, p);
        const Vec3 velocity = vec3_scale(p->direction, STEPS_PER_SECOND);
        const Vec4 rgba =
            particle_rgba(spec, particle_data(p), (float)age) * rgba_of(p->appearance->colour);
        CSV_ROW(file, step, p->id, spec->name, p->position.x, p->position.y, p->position.z,
                velocity.x, velocity.y, velocity.z, p->radius, rgba[0], rgba[1], rgba[2], rgba[3],
                (float)seconds_from(age));
    }
}

void effects_stats_write(const void *state, Json *json) {
    const ParticleSystem *system = state;
    json_add_int(json, "timeline", system->counters.steps);
    json_open_array(json, "emitters", JSON_LINE_EACH);
    FOR_EACH(const EmitterState, emitter, system->emitters) {
        json_open_object(json, NULL, JSON_ONE_LINE);
        json_add_string(json, "name", emitter->name);
        json_add_int(json, "born", emitter->born);
        json_add_int(json, "alive", emitter->alive);
        json_close(json);
    }
    json_close(json);
}

Explanation effects_stats_explain(const void *state, const Particle *particle) {
    const ParticleSystem *system = state;
    const EmitterSpec *spec = particle_system_spec(system, particle);
    const ParticleData *data = particle_data(particle);
    const int32_t age = particle_system_age(system, particle);
    const Vec3 velocity = vec3_scale(particle->direction, STEPS_PER_SECOND);
    const Motion motion = particle_system_motion(system, particle, age, 1);
    const float gravity = curve_value(&spec->gravity, data, PROPERTY_GRAVITY, (float)age);
    Explanation explanation = {
        .noun = "Particle",
        .state = particle->state > 0 ? "sliding" : "flying",
        .shape = comma_list_at(LOOK_NAMES ",image", (int)spec->look),
        .colour = particle_colour(system, particle, (float)age),
        .angles = look_is_solid(spec->look) ? looks_angles(spec, data, (float)age)
                                            : (Vec3){0, 0, particle_angle(spec, data, (float)age)},
        .step = "In seconds; the record above counts steps",
        .energy_rule = "energy: g * y + v * v / 2",
        .energy = gravity * particle->position.y + vec3_length_squared(velocity) / 2};
    explanation_add(&explanation, "Its emitter, and its age over its life",
                    text_format("%s: %.3f / %.3f = %.0f%%", spec->name, seconds_from(age),
                                seconds_from(data->life), 100.0 * age / data->life));
    explanation_add(&explanation, "Velocity", explanation_vector(velocity, 3));
    explanation_add(&explanation, "Acceleration: gravity and the forces",
                    explanation_vector(vec3_scale(motion.acceleration, 1 / PER_STEP_SQUARED), 3));
    explanation_add(&explanation, "The share of its velocity that drag leaves in a step",
                    text_format("drag = %.3g, so e ^ (-drag / 60) = %.4f",
                                (double)(motion.drag * STEPS_PER_SECOND),
                                (double)trajectory_over(1, motion.drag).decay));
    return explanation;
}
