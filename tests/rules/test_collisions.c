// Particles against each other (A20).

#include "../support/staging.h"
#include "sim/collision.h"
#include "sim/overlaps.h"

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

TEST(the_grid_finds_exactly_the_pairs_that_brute_force_finds) {
    static const float OFFSETS[] = {0, -7.3f, 5000, -300000, 1e12f};
    static const float SPREADS[] = {0.2f, 1.5f, 4};
    Random random = {1};
    ParticleList list = {0};
    Error error;
    assert_true(particle_list_set_limit(&list, COUNT, &error));
    Grid grid = {0}; // one for every trial, since it remembers the last one's radius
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

static Fountain *stage_head_on(bool friction) {
    FountainSettings settings = quiet_settings();
    settings.gravity = 0;
    settings.collisions = true;
    settings.friction = friction;
    Fountain *fountain = stage(settings, 1);
    place(fountain, (Vec3){-1, 5, 0}, (Vec3){0.03f, 0, 0});
    place(fountain, (Vec3){1, 5, 0}, (Vec3){-0.005f, 0, 0})->speed = 2;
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
        const Totals before = totals_of(pair);
        collided += collision_resolve(&pair[0], &pair[1], keeps);
        const Totals after = totals_of(pair);
        assert_near(vec3_distance(after.momentum, before.momentum), 0, 1e-5);
        assert_between(after.energy / before.energy, keeps * keeps - 1e-5f, 1 + 1e-5);
        assert_false(collision_resolve(&pair[0], &pair[1], keeps)); // they are now parting
    }
    assert_near(collided, 2000, 150);
}

TEST(a_crowd_keeps_its_momentum_and_energy) {
    FountainSettings settings = quiet_settings();
    settings.gravity = 0;
    settings.collisions = true;
    Fountain *fountain = stage(settings, 1);
    Random random = {3};
    for (int i = 0; i < 400; i++) {
        const Vec3 position = vec3_add(random_in_cube(&random, 1.5f), (Vec3){0, 50, 0});
        place(fountain, position, random_in_cube(&random, 0.05f))->radius =
            random_between(&random, 0.1f, 0.25f);
    }
    const Totals before = totals_of(fountain->particles.head);
    take_steps(fountain, 100);
    const Totals after = totals_of(fountain->particles.head);
    assert_between(fountain->counters.collisions, 300, INFINITY);
    assert_near(vec3_distance(after.momentum, before.momentum), 0, 1e-6);
    assert_near(after.energy / before.energy, 1, 1e-4);
}

TEST(with_collisions_on_the_stream_still_flows) {
    FountainSettings settings = fountain_default_settings();
    settings.rate = 600;
    settings.collisions = true;
    Fountain *fountain = stage(settings, 1);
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
        cmocka_unit_test(the_grid_finds_exactly_the_pairs_that_brute_force_finds),
        cmocka_unit_test(equal_particles_that_meet_head_on_swap_velocities),
        cmocka_unit_test(friction_leaves_nine_tenths_of_the_relative_velocity),
        cmocka_unit_test(any_collision_keeps_momentum_and_adds_no_energy),
        cmocka_unit_test(a_crowd_keeps_its_momentum_and_energy),
        cmocka_unit_test(with_collisions_on_the_stream_still_flows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
