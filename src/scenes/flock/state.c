#include "scenes/flock/state.h"

#include "scenes/flock/births.h"
#include "scenes/flock/destination.h"
#include "scenes/flock/flight.h"
#include "scenes/flock/hawk.h"

enum { LIMITS_SHOWN_STEPS = 4 * STEPS_PER_SECOND };

/// Spreads the birds out again after the arena shrinks or they grow. Any that do not fit die.
static void spread_out_again(Flock *flock) {
    ParticleList *birds = &flock->birds;
    const float radius = flock->settings.agent_radius;
    ArenaPlacer placer = arena_placer_begin(
        flock->arena, radius, birds->count < birds->limit ? birds->count : birds->limit,
        &flock->random);
    for (Particle **link = &birds->head; *link != NULL;) {
        if (placer.birds_left == 0) {
            particle_list_unlink(birds, link);
            flock->counters.died++;
        } else {
            (*link)->position = arena_placer_next(&placer, &flock->random);
            link = &(*link)->next;
        }
    }
    particle_list_tidy(birds);
    particle_list_clear(&flock->hawks);
}

static void update_live_birds(Flock *flock, const FlockSettings *before) {
    const FlockSettings *now = &flock->settings;
    const bool is_tighter = now->agent_radius > before->agent_radius ||
                            now->arena_size < before->arena_size ||
                            now->arena_height < before->arena_height;
    const bool new_speeds = now->random_speed != before->random_speed ||
                            now->max_speed != before->max_speed ||
                            now->variable_speed != before->variable_speed;
    if (is_tighter) {
        spread_out_again(flock);
    }
    for (Particle *bird = flock->birds.head; bird != NULL; bird = bird->next) {
        bird->radius = now->agent_radius;
        if (new_speeds) {
            flight_pick_speed(bird, flock);
        }
        if (is_tighter || now->leader_range != before->leader_range ||
            now->arena_height != before->arena_height) {
            destination_pick(bird, flock);
        }
    }
    if (flock->steps > 0 && (now->d1 != before->d1 || now->d2 != before->d2)) {
        flock->limits_shown_until = flock->steps + LIMITS_SHOWN_STEPS;
    }
    // Finding room for the hawk draws random numbers, which a visual option must never do.
    if (is_tighter || now->predator != before->predator ||
        now->agent_radius != before->agent_radius) {
        hawk_apply_settings(flock);
    }
}

bool flock_configure(Flock *flock, const FlockSettings *settings, Error *error) {
    if (!flock_check_settings(settings, error)) {
        return false;
    }
    const Arena arena = arena_of(settings);
    const size_t old_limit = flock->birds.limit;
    flock->birds.extra_bytes = flock->hawks.extra_bytes = sizeof(BirdData);
    if (!particle_list_set_limit(&flock->hawks, 1, error) ||
        !particle_list_set_limit(&flock->birds, arena_capacity(arena, settings->agent_radius),
                                 error) ||
        !neighbours_reserve(&flock->neighbours, &flock->birds, error) ||
        !moving_grid_reserve(&flock->bodies, &flock->birds, error)) {
        flock->birds.limit = old_limit;
        return false;
    }
    const FlockSettings before = flock->settings;
    flock->settings = *settings;
    flock->arena = arena;
    if (settings->agents != before.agents) {
        flock_reset(flock, flock->seed);
    } else {
        update_live_birds(flock, &before);
    }
    return true;
}

void flock_reset(Flock *flock, uint64_t seed) {
    particle_list_clear(&flock->birds);
    particle_list_clear(&flock->hawks);
    flock->counters = (FlockCounters){0};
    flock->last_id = flock->steps = flock->limits_shown_until = 0;
    flock->seed = seed;
    flock->random = random_stream(seed, 0);
    flock->deaths.count = 0;
    flock->work = 0;
    flock->waited = 0;
    births_populate(flock);
    hawk_apply_settings(flock);
}

void flock_free(Flock *flock) {
    particle_list_free(&flock->birds);
    particle_list_free(&flock->hawks);
    neighbours_free(&flock->neighbours);
    moving_grid_free(&flock->bodies);
}
