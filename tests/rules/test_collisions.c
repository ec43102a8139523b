// Particles against each other (A20).

#include "../support/fountain_fixture.h"
#include "sim/collision_response.h"
#include "sim/spatial/overlaps.h"
#include "sim/spatial/sweep.h"

enum { COUNT = 500 };

typedef struct Pairs {
    uint8_t times_met[COUNT][COUNT];
} Pairs;

static void note_pair(void *context, Particle *a, Particle *b) {
    Pairs *pairs = context;
    pairs->times_met[a->id][b->id]++;
    pairs->times_met[b->id][a->id]++;
}

/// Returns how many pairs there were.
static int assert_grid_matches_brute_force(Grid *grid, const ParticleList *list) {
    static Pairs pairs;
    memset(&pairs, 0, sizeof pairs);
    Error error;
    assert_true(grid_reserve(grid, list->count, &error));
    overlaps_visit(grid, list, note_pair, &pairs);
    int count = 0;
    for (const Particle *a = list->head; a != NULL; a = a->next) {
        assert_int_equal(pairs.times_met[a->id][a->id], 0);
        for (const Particle *b = a->next; b != NULL; b = b->next) {
            const Vec3 apart = vec3_subtract(a->position, b->position);
            const bool overlap =
                vec3_dot(apart, apart) < (a->radius + b->radius) * (a->radius + b->radius);
            assert_int_equal(pairs.times_met[a->id][b->id], overlap);
            count += overlap;
        }
    }
    return count;
}

TEST(the_grid_finds_exactly_the_overlaps_that_brute_force_finds) {
    static const float OFFSETS[] = {0, -7.3f, 5000, -300000, 1e12f};
    static const float SPREADS[] = {0.2f, 1.5f, 4};
    Random random = {1};
    ParticleList list = {0};
    Error error;
    assert_true(particle_list_set_limit(&list, COUNT, &error));
    Grid grid = {0}; // every trial reuses it, as every step does
    int pairs = 0;
    for (int trial = 0; trial < 90; trial++) {
        particle_list_clear(&list);
        Vec3 clumps[3];
        for (size_t i = 0; i < COUNT_OF(clumps); i++) {
            clumps[i] = random_in_cube(&random, OFFSETS[trial % 5]);
        }
        for (int id = 2 + random_below(&random, COUNT - 2); id-- > 0;) {
            Particle *particle = require(particle_list_append(&list));
            particle->id = id;
            particle->position =
                vec3_add(clumps[id % 3], random_in_cube(&random, SPREADS[trial % 3]));
            particle->radius = trial % 2 == 0 ? 0.2f : 0.01f + powf(random_unit(&random), 6);
        }
        pairs += assert_grid_matches_brute_force(&grid, &list);
    }
    grid_free(&grid);
    assert_between(pairs, 10000, INFINITY);
    particle_list_free(&list);
}

/// The least distance between two centres during these moves, as a fraction of the sum of the
/// radii. It is computed in doubles, by a different method from that of the rules.
static double nearest_approach(const Particle *a, Vec3 a_move, const Particle *b, Vec3 b_move) {
    const double at[] = {(double)a->position.x - (double)b->position.x,
                         (double)a->position.y - (double)b->position.y,
                         (double)a->position.z - (double)b->position.z};
    const double move[] = {(double)a_move.x - (double)b_move.x, (double)a_move.y - (double)b_move.y,
                           (double)a_move.z - (double)b_move.z};
    double square = 0;
    double linear = 0;
    double constant = 0;
    for (int i = 0; i < 3; i++) {
        square += move[i] * move[i];
        linear += at[i] * move[i];
        constant += at[i] * at[i];
    }
    double least = constant;
    if (linear < 0) {
        least =
            -linear < square ? constant - linear * linear / square : constant + 2 * linear + square;
    }
    return sqrt(least > 0 ? least : 0) / (double)(a->radius + b->radius);
}

static Vec3 velocity_of(void *context, const Particle *particle) {
    (void)context;
    return particle_velocity(particle);
}

static bool note_meeting(void *pairs, const SweepHit *hit) {
    note_pair(pairs, hit->a, hit->b);
    return false;
}

/// Returns how many pairs touch in the step without overlapping at its start.
static int assert_sweep_matches_brute_force(SweepGrid *grid, const ParticleList *list) {
    static Pairs pairs;
    memset(&pairs, 0, sizeof pairs);
    sweep_visit(grid, list, (SweepHandler){&pairs, velocity_of, note_meeting, NULL});
    int count = 0;
    for (const Particle *a = list->head; a != NULL; a = a->next) {
        assert_int_equal(pairs.times_met[a->id][a->id], 0);
        for (const Particle *b = a->next; b != NULL; b = b->next) {
            const double nearest =
                a->solid_age > 0 || b->solid_age > 0
                    ? HUGE_VAL
                    : nearest_approach(a, particle_velocity(a), b, particle_velocity(b));
            // Floats may round either way for a pair that only just touches.
            assert_in_range(pairs.times_met[a->id][b->id], nearest < 0.9999, nearest < 1.0001);
            count += nearest < 1 && vec3_distance(a->position, b->position) > a->radius + b->radius;
        }
    }
    return count;
}

TEST(the_sweep_finds_exactly_the_pairs_that_a_brute_force_swept_test_finds) {
    static const float OFFSETS[] = {0, -7.3f, 5000, -300000, 1e12f};
    static const float SPREADS[] = {0.4f, 1.5f, 4};
    static const float PACES[] = {0, 0.05f, 0.4f, 3, 0.2f, 0.2f, 0.02f};
    Random random = {4};
    ParticleList list = {0};
    SweepGrid grid = {0};
    Error error;
    assert_true(particle_list_set_limit(&list, COUNT, &error));
    assert_true(sweep_grid_reserve(&grid, COUNT, &error));
    int pairs = 0;
    for (int trial = 0; trial < 210 * soak_factor(); trial++) {
        particle_list_clear(&list);
        const Vec3 middle = random_in_cube(&random, OFFSETS[trial % 5]);
        for (int id = 2 + random_below(&random, trial % 11 == 0 ? 4 : COUNT - 2); id-- > 0;) {
            Particle *particle = require(particle_list_append(&list));
            particle->id = id;
            particle->position = vec3_add(middle, random_in_cube(&random, SPREADS[trial % 3]));
            particle->radius = trial % 2 == 0 ? 0.1f : 0.03f + powf(random_unit(&random), 12);
            particle->direction = random_in_cube(&random, PACES[trial % 7]);
            // In some trials, a few are far faster than the rest.
            particle->speed = 1 + (trial % 7 >= 4 ? 60 * powf(random_unit(&random), 60) : 0);
            particle->solid_age = random_below(&random, 20) == 0;
        }
        pairs += assert_sweep_matches_brute_force(&grid, &list);
    }
    assert_between(pairs, 30000, INFINITY);
    sweep_grid_free(&grid);
    particle_list_free(&list);
}

static Fountain *stage_weightless(void) {
    FountainSettings settings = quiet_settings();
    settings.gravity = 0;
    settings.collisions = true;
    return start_fountain(settings, 1);
}

TEST(one_fast_or_large_particle_does_not_widen_the_cells) {
    Fountain *fountain = stage_weightless();
    Random random = {5};
    add_particle(fountain, (Vec3){0, 50, 0}, (Vec3){500, 0, 0});
    add_particle(fountain, (Vec3){0, 90, 0}, (Vec3){0})->radius = 5;
    for (int i = 0; i < 60; i++) {
        add_particle(fountain, (Vec3){(float)i, 20, 0}, random_in_cube(&random, 0.1f));
    }
    take_steps(fountain, 1);
    assert_between(fountain->grid.width, 0.26, 0.4); // a diameter of 0.26, and a move of 0.1
}

TEST(head_on_at_any_speed_and_from_any_distance_they_collide_once_and_part) {
    static const float PACES[] = {0.01f, 0.08f, 0.175f, 0.28f, 1.25f, 10, 200};
    Fountain *fountain = stage_weightless();
    for (size_t i = 0; i < COUNT_OF(PACES); i++) {
        for (int phase = 0; phase < 40; phase++) {
            fountain_reset(fountain, 1);
            const float x = 0.14f + PACES[i] * (float)phase / 13;
            const Particle *a = add_particle(fountain, (Vec3){-x, 8, 0}, (Vec3){PACES[i], 0, 0});
            const Particle *b = add_particle(fountain, (Vec3){x, 8, 0}, (Vec3){-PACES[i], 0, 0});
            for (int step = 0; step < 8; step++) {
                take_steps(fountain, 1);
                assert_between(b->position.x - a->position.x, a->radius + b->radius, INFINITY);
            }
            assert_int_equal(fountain->counters.collisions, 1);
            assert_near(a->direction.x, -PACES[i], PACES[i] * 1e-5f);
        }
    }
}

TEST(a_fast_impact_passes_along_a_row_in_order) {
    for (int way = -1; way <= 1; way += 2) {
        Fountain *fountain = stage_weightless();
        for (int i = 0; i < 5; i++) {
            add_particle(fountain, (Vec3){(float)(way * i), 8, 0},
                         (Vec3){i == 0 ? (float)way * 9 : 0, 0, 0});
        }
        take_steps(fountain, 1);
        assert_int_equal(fountain->counters.collisions, 4);
        for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
            assert_near(p->direction.x, p->next == NULL ? way * 9 : 0, 1e-5);
        }
    }
}

TEST(one_that_the_ground_holds_up_is_not_run_through_from_above) {
    for (int phase = 0; phase < 40; phase++) {
        FountainSettings settings = quiet_settings();
        settings.friction = phase % 2 == 1;
        settings.bounce = 0.1f;
        settings.collisions = true;
        settings.particle_radius = 0.03f;
        Fountain *fountain = start_fountain(settings, 1);
        const float y = 1 + (float)phase * 0.01f;
        const Particle *low = add_particle(fountain, (Vec3){5, y, 0}, (Vec3){0, -0.4f, 0});
        const Particle *high = add_particle(fountain, (Vec3){5, y + 0.15f, 0}, (Vec3){0, -0.4f, 0});
        for (int step = 0; step < 5; step++) {
            take_steps(fountain, 1);
            assert_true(fountain->particles.count < 2 ||
                        high->position.y > low->position.y + low->radius);
        }
    }
}

/// How many times two solid particles' real moves take them deeper into each other than half way.
static int passes_in_run(Fountain *fountain, int steps) {
    enum { MAX_ALIVE = 1500 };
    static Particle before[MAX_ALIVE];
    static Vec3 moves[MAX_ALIVE];
    int passes = 0;
    for (int step = 0; step < steps; step++) {
        size_t count = 0;
        for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
            assert_in_range(count, 0, MAX_ALIVE - 1);
            before[count++] = *p;
        }
        take_steps(fountain, 1);
        size_t kept = 0;
        const Particle *now = fountain->particles.head;
        for (size_t i = 0; i < count && now != NULL; i++) {
            if (before[i].id == now->id && before[i].age >= before[i].solid_age) {
                moves[kept] = vec3_subtract(now->position, before[i].position);
                before[kept++] = before[i];
            } else if (before[i].id != now->id) {
                continue; // it has died
            }
            now = now->next;
        }
        for (size_t i = 0; i < kept; i++) {
            for (size_t j = 0; j < i; j++) {
                passes += fabsf(before[i].position.y - before[j].position.y) < 4 &&
                          nearest_approach(&before[i], moves[i], &before[j], moves[j]) < 0.5 &&
                          nearest_approach(&before[i], (Vec3){0}, &before[j], (Vec3){0}) >= 1;
            }
        }
    }
    return passes;
}

TEST(in_a_real_stream_no_particle_passes_through_another) {
    for (int variant = 0; variant < 4; variant++) {
        FountainSettings settings = fountain_default_settings();
        settings.collisions = true;
        settings.max_speed = 5;
        settings.random_speed = variant == 1;
        settings.variety = settings.wind = settings.vortex = settings.hole = variant == 2;
        if (variant == 3) {
            settings.particle_radius = 0.04f;
            settings.cone = 3;
            settings.bounce = 0.18f;
            settings.rate = 120;
        }
        Fountain *fountain = start_fountain(settings, 1);
        assert_int_equal(passes_in_run(fountain, 500 * soak_factor()), 0);
        assert_between(fountain->counters.collisions, 50, INFINITY);
    }
    FountainSettings settings = fountain_default_settings();
    assert_between(passes_in_run(start_fountain(settings, 1), 300), 5,
                   INFINITY); // with collisions off
}

TEST(overlaps_are_pushed_apart_about_their_centre_of_mass) {
    for (int apart = 0; apart < 3; apart++) {
        Fountain *fountain = stage_weightless();
        Particle *a = add_particle(fountain, (Vec3){0, 5, 0}, (Vec3){0});
        const Particle *b =
            add_particle(fountain, (Vec3){0, 5 + 0.1f * (float)apart, 0}, (Vec3){0});
        a->radius = 2 * b->radius;
        take_steps(fountain, 10);
        assert_near(vec3_distance(a->position, b->position), a->radius + b->radius, 1e-3);
        assert_near(8 * a->position.y + b->position.y, 45 + 0.1 * apart, 1e-4);
        assert_near(vec3_length(a->direction) + vec3_length(b->direction), 0, 0);
    }
}

TEST(a_heap_is_never_pushed_into_the_ground_or_a_ball_and_is_never_lifted) {
    FountainSettings settings = quiet_settings();
    settings.gravity = 0;
    settings.collisions = settings.obstacles = true;
    Fountain *fountain = start_fountain(settings, 1);
    Random random = {6};
    const float r = settings.particle_radius;
    float heights = 0;
    for (int i = 0; i < 60; i++) {
        const Vec3 foot = vec3_add(BALLS[0].centre, (Vec3){0.9f, 0.06f + r - BALLS[0].radius, 0});
        heights += add_particle(fountain, vec3_add(foot, random_in_cube(&random, 0.05f)), (Vec3){0})
                       ->position.y;
    }
    take_steps(fountain, 200);
    for (const Particle *a = fountain->particles.head; a != NULL; a = a->next) {
        heights -= a->position.y;
        assert_between(a->position.y, r, INFINITY);
        assert_between(vec3_distance(a->position, BALLS[0].centre), BALLS[0].radius + r - 1e-4f,
                       INFINITY);
        for (const Particle *b = a->next; b != NULL; b = b->next) {
            assert_between(vec3_distance(a->position, b->position), 2 * r * 0.98f, INFINITY);
        }
    }
    assert_near(heights, 0, 1e-3);
}

static Fountain *stage_head_on(bool friction) {
    FountainSettings settings = quiet_settings();
    settings.gravity = 0;
    settings.collisions = true;
    settings.friction = friction;
    Fountain *fountain = start_fountain(settings, 1);
    add_particle(fountain, (Vec3){-1, 5, 0}, (Vec3){0.03f, 0, 0});
    add_particle(fountain, (Vec3){1, 5, 0}, (Vec3){-0.005f, 0, 0})->speed = 2;
    take_steps(fountain, 100);
    assert_int_equal(fountain->counters.collisions, 1);
    return fountain;
}

TEST(equal_particles_that_meet_head_on_swap_velocities) {
    const Particle *a = stage_head_on(false)->particles.head;
    assert_near(particle_velocity(a).x, -0.01, 1e-7);
    assert_near(particle_velocity(a->next).x, 0.03, 1e-7);
    assert_near(a->next->speed, 2, 0);
}

TEST(friction_leaves_nine_tenths_of_the_relative_velocity) {
    const Particle *a = stage_head_on(true)->particles.head;
    assert_near(particle_velocity(a->next).x - particle_velocity(a).x, 0.9 * 0.04, 1e-7);
    assert_near(particle_velocity(a->next).x + particle_velocity(a).x, 0.02, 1e-7);
}

typedef struct Totals {
    Vec3 momentum;
    float energy;
} Totals;

static Totals totals_of(const Particle *particle) {
    Totals totals = {0};
    for (; particle != NULL; particle = particle->next) {
        const float mass = powf(particle->radius, 3);
        totals.momentum = vec3_along(totals.momentum, particle_velocity(particle), mass);
        totals.energy += mass * vec3_length_squared(particle_velocity(particle)) / 2;
    }
    return totals;
}

TEST(any_collision_keeps_momentum_and_adds_no_energy) {
    Random random = {2};
    int collided = 0;
    for (int trial = 0; trial < 4000; trial++) {
        Particle pair[2] = {{.next = &pair[1]}, {.next = NULL}};
        for (int i = 0; i < 2; i++) {
            pair[i].position = random_in_cube(&random, trial % 50 == 0 ? 0 : 1);
            pair[i].direction = random_in_cube(&random, 1);
            pair[i].radius = random_between(&random, 0.3f, 1.5f);
            pair[i].speed = random_between(&random, 1, 3);
        }
        const float keeps = trial % 2 == 0 ? 1 : 0.9f;
        const Vec3 normal = vec3_toward(pair[1].position, pair[0].position);
        const Totals before = totals_of(pair);
        collided += collision_resolve(&pair[0], &pair[1], normal, keeps);
        const Totals after = totals_of(pair);
        assert_near(vec3_distance(after.momentum, before.momentum), 0, 1e-5);
        assert_between(after.energy / before.energy, keeps * keeps - 1e-5f, 1 + 1e-5);
        assert_false(collision_resolve(&pair[0], &pair[1], normal, keeps)); // they are now parting
    }
    assert_near(collided, 2000, 150);
}

TEST(a_crowd_keeps_its_momentum_and_energy) {
    FountainSettings settings = quiet_settings();
    settings.gravity = 0;
    settings.collisions = true;
    Fountain *fountain = start_fountain(settings, 1);
    Random random = {3};
    for (int i = 0; i < 400; i++) {
        const Vec3 position = vec3_add(random_in_cube(&random, 1.5f), (Vec3){0, 50, 0});
        add_particle(fountain, position, random_in_cube(&random, 0.05f))->radius =
            random_between(&random, 0.1f, 0.25f);
    }
    const Totals before = totals_of(fountain->particles.head);
    take_steps(fountain, 100);
    const Totals after = totals_of(fountain->particles.head);
    assert_between(fountain->counters.collisions, 300, INFINITY);
    assert_near(vec3_distance(after.momentum, before.momentum), 0, 1e-6);
    assert_near(after.energy / before.energy, 1, 1e-4);
}

/// The energy that is conserved by free flight and by a bounce off flat ground.
static double energy_under_gravity(const Fountain *fountain) {
    const float g = fountain->settings.gravity;
    double energy = 0;
    for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
        energy += (double)(particle_mass(p) * (g * (p->position.y - p->direction.y / 2) +
                                               vec3_length_squared(p->direction) / 2));
    }
    return energy;
}

TEST(a_crowd_that_falls_and_bounces_with_no_friction_gains_no_energy) {
    FountainSettings settings = quiet_settings();
    settings.collisions = true;
    settings.ground_size = 10000;
    Fountain *fountain = start_fountain(settings, 1);
    Random random = {7};
    for (int i = 0; i < 600; i++) {
        add_particle(fountain, vec3_add(random_in_cube(&random, 1), (Vec3){0, 1.3f, 0}),
                     (Vec3){0, random_between(&random, -0.3f, 0), 0})
            ->radius = random_between(&random, 0.05f, 0.2f);
    }
    const double before = energy_under_gravity(fountain);
    for (int step = 0; step < 300; step++) {
        take_steps(fountain, 1);
        assert_near(energy_under_gravity(fountain) / before, 1, 1e-4);
    }
    assert_between(fountain->counters.collisions, 2000, INFINITY);
}

/// The age at which the newest particle of the top jet turns solid.
static int solid_age_at(float rate, float cone) {
    FountainSettings settings = fountain_default_settings();
    settings.rate = rate;
    settings.cone = cone;
    Fountain *fountain = start_fountain(settings, 1);
    take_steps(fountain, 30);
    return fountain->particles.head->solid_age;
}

TEST(a_newborn_is_solid_sooner_in_a_thinner_or_wider_stream) {
    assert_int_equal(solid_age_at(15, 15), 1);
    assert_between(solid_age_at(75, 15), 8, 16);
    assert_between(solid_age_at(75, 60), 2, 5);
    assert_between(solid_age_at(600, 15), 30, 45);

    // A lone shot is solid from the first: it hits what hangs just over the nozzle.
    Fountain *fountain = stage_weightless();
    add_particle(fountain, (Vec3){0, NOZZLE_HEIGHT + 0.3f, 0}, (Vec3){0});
    emitter_shoot(fountain);
    take_steps(fountain, 1);
    assert_int_equal(fountain->counters.collisions, 1);
}

TEST(with_collisions_on_the_stream_still_flows) {
    FountainSettings settings = fountain_default_settings();
    settings.rate = 600;
    settings.collisions = true;
    Fountain *fountain = start_fountain(settings, 1);
    take_steps(fountain, 500);
    assert_int_equal(fountain->counters.born, 5000);
    assert_between(fountain->counters.collisions, 1000, INFINITY);
    int young = 0;
    int risen = 0;
    for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
        young += p->age >= 45 && p->age < 60;
        risen += p->age >= 45 && p->age < 60 && p->position.y > NOZZLE_HEIGHT + 3;
    }
    assert_between(risen / (double)young, 0.9, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_finds_exactly_the_overlaps_that_brute_force_finds),
        cmocka_unit_test(the_sweep_finds_exactly_the_pairs_that_a_brute_force_swept_test_finds),
        cmocka_unit_test(one_fast_or_large_particle_does_not_widen_the_cells),
        cmocka_unit_test(head_on_at_any_speed_and_from_any_distance_they_collide_once_and_part),
        cmocka_unit_test(a_fast_impact_passes_along_a_row_in_order),
        cmocka_unit_test(one_that_the_ground_holds_up_is_not_run_through_from_above),
        cmocka_unit_test(in_a_real_stream_no_particle_passes_through_another),
        cmocka_unit_test(overlaps_are_pushed_apart_about_their_centre_of_mass),
        cmocka_unit_test(a_heap_is_never_pushed_into_the_ground_or_a_ball_and_is_never_lifted),
        cmocka_unit_test(equal_particles_that_meet_head_on_swap_velocities),
        cmocka_unit_test(friction_leaves_nine_tenths_of_the_relative_velocity),
        cmocka_unit_test(any_collision_keeps_momentum_and_adds_no_energy),
        cmocka_unit_test(a_crowd_keeps_its_momentum_and_energy),
        cmocka_unit_test(a_crowd_that_falls_and_bounces_with_no_friction_gains_no_energy),
        cmocka_unit_test(a_newborn_is_solid_sooner_in_a_thinner_or_wider_stream),
        cmocka_unit_test(with_collisions_on_the_stream_still_flows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
