// The work of a step is bounded in any crowd, and what cannot be done for all is shared evenly.

#include "../support/flock_fixture.h"
#include "../support/fountain_fixture.h"
#include "scenes/flock/stats.h"
#include "scenes/fountain/effects.h"
#include "scenes/fountain/stats.h"
#include "sim/spatial/sweep.h"

static Vec3 no_move(void *context, const Particle *particle) {
    (void)context, (void)particle;
    return (Vec3){0};
}

static bool count_hit(void *count, const SweepHit *hit) {
    (void)hit;
    ++*(int64_t *)count;
    return false;
}

static Fountain *start_crowd(int count, float spread) {
    FountainSettings settings = quiet_settings();
    settings.collisions = true;
    Fountain *fountain = start_fountain(settings, 1);
    Random random = {3};
    for (int i = 0; i < count; i++) {
        add_particle(fountain, vec3_add((Vec3){0, 500, 0}, random_in_cube(&random, spread)),
                     (Vec3){0});
    }
    return fountain;
}

static int64_t count_hits(Fountain *fountain) {
    int64_t hits = 0;
    sweep_visit(&fountain->grid, &fountain->particles,
                (SweepHandler){&hits, no_move, count_hit, NULL});
    return hits;
}

TEST(a_heap_in_one_place_is_thinned_until_all_of_its_pairs_are_handled) {
    Fountain *fountain = start_crowd(5000, 0.01f); // every one of 12 million pairs overlaps
    for (int step = 0; step < 10; step++) {
        assert_between(count_hits(fountain), 1, MAX_WORK / 100.0);
    }
    const int64_t hits = count_hits(fountain);
    const int64_t balls = fountain->grid.count;
    assert_between(balls, 400, 1000);
    assert_int_equal(hits, balls * (balls - 1) / 2);
    assert_contains(fountain_stats_status(fountain).remark.text, "only some");

    // Once the heap has spread out, they all collide again.
    for (Particle *p = fountain->particles.head; p != NULL; p = p->next) {
        p->position.x = (float)p->id;
    }
    for (int step = 0; step < 50; step++) {
        assert_int_equal(count_hits(fountain), 0);
    }
    assert_int_equal(fountain->grid.count, 5000);
    assert_string_equal(fountain_stats_status(fountain).remark.text, "");
}

TEST(a_reset_forgets_the_thinning) {
    Fountain *fountain = start_crowd(5000, 0.01f);
    count_hits(fountain);
    assert_int_not_equal(fountain->grid.subset_size, 0);
    fountain_reset(fountain, 1);
    assert_int_equal(fountain->grid.subset_size, 0);
}

TEST(no_more_than_the_limit_collide_however_sparse_they_are) {
    Fountain *fountain = start_crowd(190000, 400);
    count_hits(fountain);
    assert_near(fountain->grid.count, SWEEP_MAX_BALLS, 100);
    assert_contains(fountain_stats_status(fountain).remark.text, "only some");
}

TEST(births_in_a_step_are_limited) {
    FountainSettings settings = fountain_default_settings();
    settings.rate = 1e8f;
    settings.max_particles = 5000000;
    settings.explode = true;
    settings.fuse = 1;
    assert_near(start_fountain(settings, 1)->emitter.flow, 200000, 0);
}

static void count_visit(void *visits, const Particle *other) {
    (void)other;
    ++*(int *)visits;
}

TEST(birds_that_cross_the_arena_in_one_step_never_overlap_and_test_few_others) {
    FlockSettings settings = flock_default_settings();
    settings.agents = 20000;
    settings.agent_radius = 0.01f;
    settings.arena_size = settings.arena_height = 1;
    settings.max_speed = 2;
    settings.mode = MODE_SWARM;
    Flock *flock = start_flock(settings, 1);
    for (int step = 0; step < 4; step++) {
        fly(flock, 1);
        assert_flock_is_valid(flock);
    }
    int visits = 0;
    for (const Particle *bird = flock->birds.head; bird != NULL; bird = bird->next) {
        moving_grid_visit(&flock->bodies, &flock->birds, bird->position, count_visit, &visits);
    }
    assert_between((double)visits / settings.agents, 1, 60);
    assert_between(flock->neighbours.fine.width, 0, 0.2);
}

TEST(impacts_past_the_limit_are_kept_evenly) {
    enum { TOTAL = 40000, PARTS = 8 };
    static Impacts impacts;
    for (int step = 0; step < 2; step++) {
        impacts.count = 0;
        for (Particle p = {0}; p.id < TOTAL; p.id++) {
            impacts_add(&impacts, IMPACT_GROUND, &p, (Vec3){0}, (Vec3){0});
        }
        int kept[PARTS] = {0};
        for (int i = 0; i < impacts.count; i++) {
            kept[impacts.items[i].id * PARTS / TOTAL]++;
        }
        for (int part = 0; part < PARTS; part++) {
            assert_near(kept[part], (double)MAX_IMPACTS / (double)PARTS,
                        35); // three standard deviations
        }
    }
}

static FountainEffects effects;

static Fountain *start_with_effects(FountainSettings settings) {
    assert_true(fountain_effects_reserve(&effects, &(Error){0}));
    fountain_effects_reset(&effects, 1);
    return start_fountain(settings, 1);
}

TEST(in_a_crowd_sparks_start_in_every_step_and_from_both_ends_of_the_list) {
    enum { COUNT = 4000 };
    FountainSettings settings = quiet_settings();
    settings.sparks = true;
    settings.gravity = 0;
    Fountain *fountain = start_with_effects(settings);
    int on_side[2] = {0};
    for (int step = 0; step < 90; step++) {
        particle_list_clear(&fountain->particles);
        for (int i = 0; i < COUNT; i++) { // they all land in this step, from left to right
            add_particle(fountain, (Vec3){lerp(-9, 9, (float)i / COUNT), 0.2f, 0},
                         (Vec3){0, -0.1f, 0});
        }
        take_steps(fountain, 1);
        fountain_effects_step(&effects, fountain);
        int started = 0;
        for (const Particle *p = effects.lists[EFFECT_SPARKS].head; p != NULL; p = p->next) {
            on_side[p->position.x > 0] += p->age == 0;
            started += p->age == 0;
        }
        assert_between(started, 1, 1600);
    }
    assert_near((double)on_side[0] / on_side[1], 1, 0.15);
}

TEST(every_particle_of_the_default_fountain_smokes) {
    FountainSettings settings = fountain_default_settings();
    settings.trails = TRAILS_SMOKE;
    Fountain *fountain = start_with_effects(settings);
    for (int step = 0; step < 700; step++) {
        take_steps(fountain, 1);
        fountain_effects_step(&effects, fountain);
    }
    int recent = 0; // each particle puffs once in three steps
    for (const Particle *p = effects.lists[EFFECT_SMOKE].head; p != NULL; p = p->next) {
        recent += p->age < 3;
    }
    assert_between(fountain->particles.count, 550, 700);
    assert_near(recent, fountain->particles.count, 6);
}

static FountainSettings largest_particles(void) {
    FountainSettings settings = fountain_default_settings();
    settings.particle_radius = 5;
    settings.max_particles = 5000000;
    settings.rate = 1e8f;
    return settings;
}

TEST(a_stream_of_large_particles_is_thinned_to_what_a_step_can_test) {
    enum { COUNT = 600 };
    FountainSettings settings = largest_particles();
    Fountain *fountain = start_fountain(settings, 1);
    const double flow = fountain->emitter.flow;
    assert_contains(fountain_stats_status(fountain).remark.text, "Testing the obstacles");

    // In a steady stream, one step does as much work as the whole lives of one step's births.
    settings.firing = FIRING_SINGLE;
    reconfigure(fountain, settings);
    for (int i = 0; i < COUNT; i++) {
        emitter_shoot(fountain);
    }
    double work = 0;
    while (fountain->particles.count > 0 && fountain->steps < 1800) {
        take_steps(fountain, 1);
        work += (double)fountain->obstacle_work;
    }
    assert_between(flow * work / COUNT, 0.45 * MAX_WORK, 0.75 * MAX_WORK);
}

TEST(obstacles_do_not_thin_five_million_particles_of_the_usual_size) {
    FountainSettings settings = largest_particles();
    settings.particle_radius = fountain_default_settings().particle_radius;
    assert_contains(fountain_stats_status(start_fountain(settings, 1)).remark.text,
                    "max-particles thins");
}

/// Each falls on the fountain, and is near dozens of its solids.
static Fountain *start_with_too_many_hits(FountainSettings settings, int count) {
    Fountain *fountain = start_fountain(settings, 1);
    for (int i = 0; i < count; i++) {
        add_particle(fountain, (Vec3){0, 9, 0}, (Vec3){0, -3.5f, 0});
    }
    return fountain;
}

TEST(past_the_limit_of_work_the_youngest_miss_the_obstacles_and_the_stream_waits) {
    enum { COUNT = 150000 };
    Fountain *fountain = start_with_too_many_hits(largest_particles(), COUNT);
    Particle *last = add_particle(fountain, (Vec3){0, 5.5f, 0}, (Vec3){0, -1, 0});
    take_steps(fountain, 1);
    assert_between(fountain->obstacle_work, MAX_WORK, 1.001 * MAX_WORK);
    assert_between(fountain->counters.obstacle_hits, 10000, COUNT - 10000);
    assert_true(fountain->particles.head->direction.y > 0);
    assert_near(last->direction.y, 0.9 * 1.003, 1e-5); // the ground still stops it
    assert_contains(fountain_stats_status(fountain).remark.text, "passed through the obstacles");

    const int64_t born = fountain->counters.born;
    take_steps(fountain, 1);
    assert_int_equal(fountain->counters.born, born);
    assert_all_accounted_for(fountain);

    fountain_reset(fountain, 1);
    take_steps(fountain, 1);
    assert_near(fountain->counters.born, fountain->emitter.flow, 1);
    assert_contains(fountain_stats_status(fountain).remark.text, "thins the stream");
}

TEST(collisions_count_their_tests_of_the_obstacles_and_leave_the_walk_its_own_limit) {
    FountainSettings settings = largest_particles();
    settings.firing = FIRING_SINGLE;
    settings.collisions = true;
    Fountain *fountain = start_with_too_many_hits(settings, 640);
    take_steps(fountain, 1);
    // There are 200,000 pairs. That is within the limit, but not with the obstacles' work.
    assert_int_equal(fountain->grid.subset_size, 480);
    assert_between(fountain->obstacle_work, 640, 0.1 * MAX_WORK);
}

TEST(the_birds_of_a_large_dense_flock_take_equal_turns_and_never_overlap) {
    enum { COUNT = 30000, STEPS = 9 };
    FlockSettings settings = flock_default_settings();
    settings.agents = COUNT;
    settings.agent_radius = 0.01f;
    settings.arena_size = settings.arena_height = 1;
    settings.max_speed = 2;
    settings.mode = MODE_SWARM;
    settings.alignment = 5;
    Flock *flock = start_flock(settings, 1);
    fly(flock, 1);
    assert_between(flock->work, MAX_WORK, 1.001 * MAX_WORK);

    // A bird that has a turn chooses a heading, even if it is then blocked.
    static int turns[COUNT + 1];
    for (int step = 0; step < STEPS; step++) {
        for (Particle *bird = flock->birds.head; bird != NULL; bird = bird->next) {
            bird_data(bird)->heading = (Vec3){0};
        }
        fly(flock, 1);
        assert_between(flock->work, 0.6 * MAX_WORK, 0.99 * MAX_WORK);
        for (const Particle *bird = flock->birds.head; bird != NULL; bird = bird->next) {
            turns[bird->id] += vec3_length_squared(bird_data(bird)->heading) > 0;
        }
    }
    const double mean = STEPS * (double)flock->moved / COUNT;
    assert_between(mean, 3, STEPS - 2);
    for (int id = 1; id <= COUNT; id++) {
        assert_near(turns[id], mean, 2);
    }
    assert_flock_is_valid(flock);
    assert_contains(flock_status(flock).remark.text, "take turns");
    flock_reset(flock, 1);
    assert_string_equal(flock_status(flock).remark.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heap_in_one_place_is_thinned_until_all_of_its_pairs_are_handled),
        cmocka_unit_test(a_reset_forgets_the_thinning),
        cmocka_unit_test(no_more_than_the_limit_collide_however_sparse_they_are),
        cmocka_unit_test(births_in_a_step_are_limited),
        cmocka_unit_test(birds_that_cross_the_arena_in_one_step_never_overlap_and_test_few_others),
        cmocka_unit_test(impacts_past_the_limit_are_kept_evenly),
        cmocka_unit_test(in_a_crowd_sparks_start_in_every_step_and_from_both_ends_of_the_list),
        cmocka_unit_test(every_particle_of_the_default_fountain_smokes),
        cmocka_unit_test(a_stream_of_large_particles_is_thinned_to_what_a_step_can_test),
        cmocka_unit_test(obstacles_do_not_thin_five_million_particles_of_the_usual_size),
        cmocka_unit_test(
            past_the_limit_of_work_the_youngest_miss_the_obstacles_and_the_stream_waits),
        cmocka_unit_test(
            collisions_count_their_tests_of_the_obstacles_and_leave_the_walk_its_own_limit),
        cmocka_unit_test(the_birds_of_a_large_dense_flock_take_equal_turns_and_never_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
