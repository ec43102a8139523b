// Obstacles (A15) and the hole (A19).

#include "../support/staging.h"

static FountainSettings with_obstacles(void) {
    FountainSettings settings = quiet_settings();
    settings.obstacles = true;
    return settings;
}

/// Whether a point is more than a hair's breadth inside a ball or a tier.
static bool is_inside(const Obstacles *obstacles, Vec3 point, float radius) {
    bool inside = false;
    radius -= 0.011f;
    for (const Sphere *s = obstacles->spheres; s < obstacles->spheres + obstacles->sphere_count;
         s++) {
        inside |= vec3_distance(point, s->centre) < s->radius + radius;
    }
    for (const Tier *t = obstacles->tiers; t < obstacles->tiers + obstacles->tier_count; t++) {
        inside |= hypotf(point.x, point.z) < t->radius + radius && point.y > t->bottom - radius &&
                  point.y < t->top + radius;
    }
    return inside;
}

TEST(the_clearance_map_never_waves_through_a_move_that_would_hit) {
    const Fountain *fountain = stage(with_obstacles(), 1);
    Random random = {1};
    int hits = 0;
    int spared = 0;
    for (int trial = 0; trial < 400000; trial++) {
        const Vec3 position = random_in_cube(&random, trial % 2 == 0 ? 5 : 14);
        const Vec3 move = random_in_cube(&random, trial % 7 == 0 ? 8 : 0.3f);
        const float radius = powf(random_unit(&random), 3);
        Contact contact;
        const bool hit =
            obstacles_find_contact(&fountain->obstacles, position, move, radius, &contact);
        const bool is_short =
            clearance_is_short(&fountain->clearance, vec4_of(position, radius), vec4_of(move, 0));
        assert_true(is_short || !hit);
        hits += hit;
        spared += !is_short;
    }
    assert_between(hits, 5000, INFINITY);
    assert_between(spared, 200000, INFINITY);
}

TEST(a_ball_reflects_about_its_normal_with_friction) {
    FountainSettings settings = with_obstacles();
    settings.gravity = 0;
    settings.friction = true;
    Fountain *fountain = stage(settings, 1);
    const Sphere ball = fountain->obstacles.spheres[0];
    // Dropped where the surface slopes at 45 degrees, it leaves level.
    const float aside = (ball.radius + settings.particle_radius) / sqrtf(2);
    const Particle *p =
        place(fountain, vec3_add(ball.centre, (Vec3){-aside, 3, 0}), (Vec3){0, -0.1f, 0});
    take_steps(fountain, 30);
    assert_int_equal(fountain->counters.obstacle_hits, 1);
    assert_int_equal(fountain->counters.bounces, 0);
    assert_near(p->direction.x, -0.09, 1e-5);
    assert_near(p->direction.y, 0, 1e-5);
}

TEST(the_fountain_itself_is_an_obstacle_until_they_are_switched_off) {
    for (int on = 0; on < 2; on++) {
        Fountain *fountain = stage(on ? with_obstacles() : quiet_settings(), 1);
        const Particle *p = place(fountain, (Vec3){1.1f, 4, 0}, (Vec3){0});
        float lowest = INFINITY;
        for (int step = 0; step < 300; step++) {
            take_steps(fountain, 1);
            lowest = fminf(lowest, p->position.y);
        }
        assert_near(lowest, on ? BOWLS[1].top + 0.2f : 0.2f, 0.1);
    }
}

/// Fires a crowd at the obstacles, and checks points all along every move that each then makes.
static void bombard(FountainSettings settings, float pace, float speed) {
    enum { COUNT = 300, SAMPLES = 12 };
    Fountain *fountain = stage(settings, 1);
    Random random = {4};
    Vec3 before[COUNT + 1];
    for (int i = 0; i < COUNT; i++) {
        const Vec3 target =
            i % 2 == 0 ? fountain->obstacles.spheres[i / 2 % 4].centre : (Vec3){0, 1.5f, 0};
        const Vec3 start = vec3_along((Vec3){0, 1, 0}, random_in_cone(&random, 90), 9);
        const Vec3 aim = vec3_subtract(vec3_add(target, random_in_cube(&random, 1)), start);
        Particle *p = place(fountain, start, vec3_scale(vec3_normalise(aim), pace));
        p->speed = speed;
        before[p->id] = start;
    }
    for (int step = 0; step < 200; step++) {
        take_steps(fountain, 1);
        for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
            const Vec3 move = vec3_subtract(p->position, before[p->id]);
            for (int i = 1; i <= SAMPLES && vec3_length(before[p->id]) < 60; i++) {
                const Vec3 point = vec3_along(before[p->id], move, (float)i / SAMPLES);
                assert_false(is_inside(&fountain->obstacles, point, p->radius));
                assert_true(point.y >= p->radius - 1e-4f);
            }
            before[p->id] = p->position;
        }
    }
    assert_between(fountain->counters.obstacle_hits, COUNT * 0.6, INFINITY);
    assert_int_equal(fountain->counters.fell, 0);
}

TEST(at_any_speed_nothing_passes_through_an_obstacle_or_the_ground) {
    FountainSettings settings = with_obstacles();
    settings.ground_size = 10000;
    for (int friction = 0; friction < 2; friction++) {
        settings.friction = friction;
        bombard(settings, 0.3f, 1);
        bombard(settings, 0.5f, 5);
        bombard(settings, 0.2f, 100);
    }
}

TEST(without_friction_obstacles_give_no_energy) {
    FountainSettings settings = with_obstacles();
    settings.ground_size = 10000;
    Fountain *fountain = stage(settings, 1);
    Random random = {5};
    for (int i = 0; i < 300; i++) {
        place(fountain, (Vec3){random_between(&random, -6, 6), 6, (float)(i % 9) - 4}, (Vec3){0});
    }
    for (int step = 0; step < 3000; step++) {
        take_steps(fountain, 1);
        for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
            assert_between(p->position.y, 0, 6 * 1.05);
        }
    }
    assert_between(fountain->counters.obstacle_hits, 500, INFINITY);
}

TEST(the_default_stream_really_hits_every_ball_and_finds_the_hole) {
    FountainSettings settings = fountain_default_settings();
    settings.hole = true;
    Fountain *fountain = stage(settings, 1);
    int hits[MAX_SPHERES] = {0};
    int in_hole = 0;
    for (int step = 0; step < 1200; step++) {
        take_steps(fountain, 1);
        for (int i = 0; i < fountain->impacts.count * fountain->obstacles.sphere_count; i++) {
            const Sphere ball = fountain->obstacles.spheres[i % fountain->obstacles.sphere_count];
            const Vec3 at = fountain->impacts.items[i / fountain->obstacles.sphere_count].position;
            hits[i % fountain->obstacles.sphere_count] +=
                fabsf(vec3_distance(at, ball.centre) - ball.radius) < 1e-3f;
        }
        for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
            const bool is_crossing = p->position.y < 0 && p->position.y - p->direction.y >= 0;
            in_hole += is_crossing && fmaxf(fabsf(p->position.x), fabsf(p->position.z)) < 9;
        }
    }
    assert_int_equal(fountain->obstacles.sphere_count, 4);
    for (int i = 0; i < 4; i++) {
        assert_between(hits[i], 15, INFINITY);
    }
    assert_between(in_hole / (double)fountain->counters.born, 0.08, 0.5);
}

TEST(all_that_crosses_inside_the_hole_falls_and_all_just_outside_bounces) {
    FountainSettings settings = quiet_settings();
    settings.gravity = 0;
    settings.hole = true;
    settings.hole_x = -3;
    settings.hole_z = 2;
    settings.hole_size = 4;
    settings.max_particles = 1;
    Random random = {6};
    for (int trial = 0; trial < 2000; trial++) {
        Fountain *fountain = stage(settings, 1);
        const bool is_inside_hole = trial % 2 == 0;
        const float out = (trial / 2 % 2 == 0 ? 1.0f : -1.0f) * (is_inside_hole ? 1.995f : 2.005f);
        const float along = random_between(&random, -1.99f, 1.99f);
        const Vec3 crossing = {-3 + (trial / 4 % 2 == 0 ? out : along), settings.particle_radius,
                               2 + (trial / 4 % 2 == 0 ? along : out)};
        const Vec3 aim = random_in_cone(&random, 80);
        const Vec3 velocity = vec3_scale(aim, -random_between(&random, 0.02f, 3));
        const Particle *p =
            place(fountain, vec3_along(crossing, velocity, -random_between(&random, 1.1f, 2.9f)),
                  velocity);
        take_steps(fountain, 5);
        assert_int_equal(fountain->counters.bounces, !is_inside_hole);
        assert_int_equal(p->position.y < p->radius, is_inside_hole);
    }
}

TEST(what_has_gone_down_the_hole_stays_down_when_it_closes_or_shrinks) {
    FountainSettings settings = quiet_settings();
    settings.hole = true;
    settings.particle_radius = 1;
    Fountain *fountain = stage(settings, 1);
    const Particle *p =
        place(fountain, (Vec3){settings.hole_x, 1.01f, settings.hole_z}, (Vec3){0, -0.1f, 0});
    take_steps(fountain, 1);
    assert_between(p->position.y, 0.5, 1);
    settings.hole = false;
    settings.particle_radius = 0.1f;
    restage(fountain, settings);
    take_steps(fountain, 200);
    assert_int_equal(fountain->counters.fell, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clearance_map_never_waves_through_a_move_that_would_hit),
        cmocka_unit_test(a_ball_reflects_about_its_normal_with_friction),
        cmocka_unit_test(the_fountain_itself_is_an_obstacle_until_they_are_switched_off),
        cmocka_unit_test(at_any_speed_nothing_passes_through_an_obstacle_or_the_ground),
        cmocka_unit_test(without_friction_obstacles_give_no_energy),
        cmocka_unit_test(the_default_stream_really_hits_every_ball_and_finds_the_hole),
        cmocka_unit_test(all_that_crosses_inside_the_hole_falls_and_all_just_outside_bounces),
        cmocka_unit_test(what_has_gone_down_the_hole_stays_down_when_it_closes_or_shrinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
