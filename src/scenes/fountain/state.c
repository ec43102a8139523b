#include "scenes/fountain/state.h"

#include "core/hash.h"
#include "scenes/fountain/emitter.h"
#include "scenes/fountain/flow_limit.h"
#include "scenes/fountain/scenery/layout.h"
#include "scenes/fountain/scenery/obstacle_builder.h"
#include "scenes/fountain/variety.h"

static void update_live_particles(Fountain *fountain, const FountainSettings *before) {
    const FountainSettings *now = &fountain->settings;
    const bool new_speeds = now->random_speed != before->random_speed ||
                            (now->random_speed && now->max_speed != before->max_speed);
    const bool new_variety = now->variety != before->variety || now->shape != before->shape ||
                             now->palette != before->palette ||
                             now->particle_radius != before->particle_radius;
    if (!new_speeds && !new_variety) {
        return;
    }
    for (Particle *particle = fountain->particles.head; particle; particle = particle->next) {
        if (new_speeds) {
            particle->speed = emitter_pick_speed(fountain);
        }
        if (new_variety) {
            // A change of radius must leave the particle on the same side of the ground.
            const float y = particle->position.y;
            const bool is_above_ground = y >= particle->radius;
            variety_apply(particle, now, fountain->seed);
            particle->position.y =
                is_above_ground ? fmaxf(y, particle->radius) : fminf(y, particle->radius * 0.99f);
        }
    }
}

bool fountain_configure(Fountain *fountain, const FountainSettings *settings, Error *error) {
    const size_t limit = (size_t)settings->max_particles;
    const size_t capacity = limit > fountain->particles.count ? limit : fountain->particles.count;
    const bool has_new_layout = !layout_is_same(settings, &fountain->settings);
    Obstacles obstacles = {0};
    if (has_new_layout && !obstacle_builder_run(&obstacles, settings)) {
        return FAIL(error, "not enough memory for the obstacles");
    }
    if (!sweep_grid_reserve(&fountain->grid, settings->collisions ? capacity : 0, error) ||
        !particle_list_set_limit(&fountain->particles, limit, error)) {
        obstacles_free(&obstacles);
        return false;
    }
    if (has_new_layout) {
        obstacles_free(&fountain->obstacles);
        fountain->obstacles = obstacles;
    }
    const FountainSettings before = fountain->settings;
    fountain->settings = *settings;
    fountain->ground = layout_ground(settings);
    update_live_particles(fountain, &before);
    flow_limit_update(fountain);
    return true;
}

void fountain_reset(Fountain *fountain, uint64_t seed) {
    particle_list_clear(&fountain->particles);
    fountain->emitter.trigger_held = false;
    fountain->emitter.due = 0;
    fountain->emitter.fired = 0;
    fountain->emitter.has_missed = fountain->emitter.has_waited = false;
    fountain->counters = (FountainCounters){0};
    fountain->steps = 0;
    fountain->seed = seed;
    fountain->random = random_stream(seed, 0);
    fountain->impacts.count = 0;
    fountain->obstacle_work = 0;
    fountain->grid.subset_size = 0;
}

void fountain_free(Fountain *fountain) {
    particle_list_free(&fountain->particles);
    sweep_grid_free(&fountain->grid);
    obstacles_free(&fountain->obstacles);
}

uint64_t fountain_hash(const void *state) {
    const Fountain *fountain = state;
    const uint64_t hash = hash_add(HASH_START, &fountain->random, sizeof fountain->random);
    return particle_list_hash(&fountain->particles, hash);
}
