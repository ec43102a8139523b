// Connects a running effect, its stage and its drawing to the program, through the `Scene` at the
// end.

#include "scenes/effects/scene.h"

#include "render/particles/looks.h"
#include "scenes/effects/draw/outlines.h"
#include "scenes/effects/draw/world.h"
#include "scenes/effects/stats.h"
#include "sim/effects/births.h"

#include <stdlib.h>

static void destroy(void *state) {
    EffectsScene *scene = state;
    timeline_free(&scene->timeline);
    plaza_free(&scene->plaza);
    mesh_free(&scene->colliders);
    free(scene);
}

static bool use_effect(void *state, const Effect *effect, Error *error) {
    EffectsScene *scene = state;
    ParticleSystem *system = &scene->timeline.system;
    if (!plaza_configure(&scene->plaza, &effect->stage, error)) {
        return false;
    }
    if (!particle_system_use(system, effect, error)) {
        plaza_configure(&scene->plaza, &system->effect.stage, &(Error){0});
        return false;
    }
    system->scenery = &scene->plaza.obstacles;
    scene->has_collider_mesh = false;
    memset(scene->frames_out_of_view, 0, sizeof scene->frames_out_of_view);
    timeline_note_edit(&scene->timeline);
    return true;
}

static bool configure(void *state, const void *values, Error *error) {
    EffectsScene *scene = state;
    EffectsSettings settings;
    memcpy(&settings, values, sizeof settings);
    if (settings.max_particles != scene->settings.max_particles) {
        if (!particle_system_set_limit(&scene->timeline.system, (size_t)settings.max_particles,
                                       error)) {
            return false;
        }
        scene->timeline.system.counters.refused_emitter = -1;
        scene->timeline.system.counters.has_removed = false;
        timeline_note_edit(&scene->timeline);
    }
    scene->settings = settings;
    return true;
}

static void reset(void *state, uint64_t seed) {
    timeline_reset(state, seed);
}

/// A script's `spawn` adds a particle of the first emitter. Its velocity is in lengths a second.
static void input(void *state, const Event *event) {
    Timeline *timeline = state;
    if (event->kind == EVENT_SPAWN && timeline->system.effect.emitter_count > 0) {
        const Spawn spawn = event->spawn;
        births_add(&timeline->system, 0,
                   (Newborn){spawn.position,
                             vec3_scale(spawn.direction, spawn.speed / STEPS_PER_SECOND),
                             .scale = 1, .tint = NO_TINT});
        timeline_note_edit(timeline);
    }
}

static void advance(void *state) {
    timeline_step(state, NULL);
}

static void draw_world(void *state, Canvas *canvas) {
    effects_world_draw(state, canvas);
}

/// Walks the list, to update and draw each particle.
static void draw_movers(void *state, Canvas *canvas, bool step) {
    EffectsScene *scene = state;
    const ParticleSystem *system = &scene->timeline.system;
    bool is_in_view[MAX_EMITTERS] = {0};
    LooksDrawContext draw = looks_begin(system, canvas);
    draw.is_in_view = is_in_view;
    draw.draws_all_as_solids = canvas->style.draw != DRAW_SOLID;
    canvas_begin_bodies(canvas, system->particles.count,
                        (Surface){NULL, {.gloss = 0.6f, .shininess = 28, .radiance = 0.3f}});
    const Painter painter = {looks_paint, &draw};
    if (step) {
        timeline_step(&scene->timeline, &painter); // the walk, in sim/effects/system_step.c
    } else {
        particle_list_paint(&system->particles, &painter);
    }
    looks_end(&draw);
    if (scene->settings.overlay) {
        effects_outlines_draw(system, canvas);
    }

    scene->is_overdrawn = draw.pixels_left < 0;
    for (int i = 0; i < system->effect.emitter_count; i++) {
        const bool is_unseen = !is_in_view[i] && particle_system_emitter(system, i)->alive > 0 &&
                               canvas->camera.followed_id == 0;
        scene->frames_out_of_view[i] =
            is_unseen ? min_int(scene->frames_out_of_view[i], INT16_MAX) + 1 : 0;
    }
}

static uint64_t hash(const void *state) {
    return particle_system_hash(state);
}

const Scene EFFECTS_SCENE = {
    .name = "effects",
    .summary = "particle effects from a text file, edited live",
    .options = &EFFECTS_OPTIONS,
    .unoffered = "sound,volume,show-grid,checklist,tour,tour-wait,tour-build-up,tour-code",
    .columns = EFFECTS_COLUMNS,
    .state_size = sizeof(EffectsScene),
    .destroy = destroy,
    .use_effect = use_effect,
    .configure = configure,
    .reset = reset,
    .input = input,
    .advance = advance,
    .draw_world = draw_world,
    .draw_movers = draw_movers,
    .explain = effects_stats_explain,
    .status = effects_stats_status,
    .hash = hash,
    .write_rows = effects_stats_write_rows,
    .write_stats = effects_stats_write,
};
