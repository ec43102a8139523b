// Obstacles (A15) and the hole (A19).

#include "../support/fountain_fixture.h"

static int64_t work;

static FountainSettings with_obstacles(void) {
    FountainSettings settings = quiet_settings();
    settings.obstacles = true;
    return settings;
}

/// Whether a ball is inside any solid by more than a rounding error.
static bool is_inside(const Obstacles *obstacles, Vec3 point, float radius) {
    const Vec4 low = vec4_of(point, 0) - radius;
    const Vec4 high = vec4_of(point, 0) + radius;
    for (const BvhNode *leaf = bvh_find(&obstacles->bvh, NULL, low, high); leaf != NULL;
         leaf = bvh_find(&obstacles->bvh, leaf, low, high)) {
        const Convex *solid = (const Convex *)obstacles->solids.items + leaf->item;
        if (convex_distance(solid, point) < radius - 1e-3f) {
            return true;
        }
    }
    return false;
}

/// When the move first hits a solid, found without the distance grid or the BVH.
static float first_hit_of_all(const Obstacles *obstacles, Vec3 position, Vec3 move, float radius) {
    float first = INFINITY;
    FOR_EACH(const Convex, solid, obstacles->solids) {
        Contact contact;
        const SweepResult encounter = convex_sweep(solid, position, move, radius, &contact, &work);
        if (encounter == SWEEP_INSIDE) {
            return INFINITY;
        }
        first = encounter == SWEEP_HIT ? fminf(first, contact.when) : first;
    }
    return first;
}

TEST(the_distance_grid_and_the_bvh_find_what_brute_force_finds) {
    static const float GROUND_SIZES[] = {20, 4, 36};
    Random random = {1};
    int hits = 0;
    int spared = 0;
    for (size_t i = 0; i < COUNT_OF(GROUND_SIZES); i++) {
        FountainSettings settings = with_obstacles();
        settings.ground_size = GROUND_SIZES[i];
        settings.hole = true;
        const Obstacles *obstacles = &start_fountain(settings, 1)->obstacles;
        for (int trial = 0; trial < 6000; trial++) {
            // Half start near a solid, and half anywhere.
            const Convex *near = (const Convex *)obstacles->solids.items +
                                 random_below(&random, (int)obstacles->solids.count);
            const Vec3 position = trial % 2 == 0 ? vec3_add(aabb_centre(convex_bounds(near)),
                                                            random_in_cube(&random, 1.2f))
                                                 : random_in_cube(&random, 14);
            const Vec3 move = random_in_cube(&random, trial % 7 == 0 ? 8 : 0.3f);
            const float radius = powf(random_unit(&random), 3);
            const float expected = first_hit_of_all(obstacles, position, move, radius);
            Contact contact;
            const bool is_near = obstacles_are_near(obstacles, position, move, radius);
            const bool hit = is_near && obstacles_find_contact(obstacles, position, move, radius,
                                                               &contact, &work);
            assert_int_equal(hit, expected <= 1);
            assert_true(!hit || contact.when == expected);
            hits += hit;
            spared += !is_near;
        }
    }
    assert_between(hits, 1500, INFINITY);
    assert_between(spared, 4000, INFINITY);
}

TEST(a_ball_meets_a_cone_and_a_facet_where_geometry_says) {
    const Convex cone = {CONVEX_CONE, .cone = {.x = 1, .top = 1, 2, 1, .pool_radius = 0.5f}};
    const Convex facet = {CONVEX_FACET, .facet = {{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}}, {0, 0, 1}}};
    const float root = sqrtf(0.5f);
    const struct {
        const Convex *solid;
        Vec3 start, move;
        Contact expected;
    } CASES[] = {
        {&cone, {1.2f, 3, 0}, {0, -4, 0}, {1.5f / 4, {0, 1, 0}, IMPACT_WATER}},
        {&cone, {1.7f, 3, 0}, {0, -4, 0}, {1.5f / 4, {0, 1, 0}, IMPACT_STONE}},
        {&cone, {1, 0.8f, 5}, {0, 0, -10}, {(3.8f - root) / 10, {0, root, root}, IMPACT_STONE}},
        {&cone, {3.3f, -2, 0}, {0, 4, 0}, {1.6f / 4, {0.6f, -0.8f, 0}, IMPACT_STONE}}, // its rim
        {&facet, {1, 1, 2}, {1, 0, -3}, {0.5f, {0, 0, 1}, IMPACT_STONE}},
        {&facet, {1, -0.3f, 2}, {0, 0, -4}, {1.6f / 4, {0, -0.6f, 0.8f}, IMPACT_STONE}}, // its edge
    };
    Contact contact;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(
            convex_sweep(CASES[i].solid, CASES[i].start, CASES[i].move, 0.5f, &contact, &work),
            SWEEP_HIT);
        assert_near(contact.when, CASES[i].expected.when, 1e-5);
        assert_near(vec3_distance(contact.normal, CASES[i].expected.normal), 0, 1e-4);
        assert_int_equal(contact.kind, CASES[i].expected.kind);
    }
    assert_int_equal(convex_sweep(&facet, (Vec3){1, 1, -2}, (Vec3){0, 0, 4}, 0.5f, &contact, &work),
                     SWEEP_MISS);
    assert_int_equal(
        convex_sweep(&cone, (Vec3){3.51f, -2, 0}, (Vec3){0, 4, 0}, 0.5f, &contact, &work),
        SWEEP_MISS);
}

TEST(a_lamp_post_the_holes_wall_and_the_grounds_side_each_turn_a_particle_back) {
    static const struct {
        Vec3 start;
        float farthest; ///< in x
    } CASES[] = {{{-11, 0.8f, -9}, -9.06f}, {{0, -3, 5}, 1.7f}, {{-12, -0.2f, 2}, -10}};
    FountainSettings settings = with_obstacles();
    settings.gravity = 0;
    settings.hole = true;
    settings.particle_radius = 0.02f;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Fountain *fountain = start_fountain(settings, 1);
        const Particle *p = add_particle(fountain, CASES[i].start, (Vec3){0.01f, 0, 0});
        for (int step = 0; step < 300 && fountain->counters.obstacle_hits == 0; step++) {
            take_steps(fountain, 1);
        }
        assert_near(p->position.x, CASES[i].farthest - 0.025f, 0.0061);
        assert_near(p->direction.x, -0.01, 1e-5);
    }
}

TEST(what_is_inside_the_scenery_when_it_turns_solid_gets_out) {
    FountainSettings settings = quiet_settings();
    Fountain *fountain = start_fountain(settings, 1);
    Random random = {2};
    for (int i = 0; i < 400; i++) {
        Vec3 start = i % 2 == 0 ? BALLS[0].centre : (Vec3){0, i % 4 == 1 ? 0.6f : -2, 0};
        start = vec3_add(start, random_in_cube(&random, 0.4f));
        add_particle(fountain, start, vec3_scale(vec3_from_bearing((float)i), 0.03f));
    }
    reconfigure(fountain, with_obstacles());
    take_steps(fountain, 140);
    for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
        assert_false(is_inside(&fountain->obstacles, p->position, 0));
        assert_true(p->position.y > 0 || !ground_is_solid(&fountain->ground, p->position));
    }
    assert_between(fountain->counters.fell, 100, 110);
}

TEST(with_friction_no_nook_of_the_scenery_keeps_a_particle_for_ever) {
    for (int variant = 0; variant < 8; variant++) {
        FountainSettings settings = fountain_default_settings();
        settings.jets = 9;
        settings.rate = 600;
        settings.power = 0.08f;
        settings.spray = SPRAY_HIGH;
        settings.hole = true;
        settings.variety = variant % 2 == 1;
        settings.collisions = variant / 2 % 2 == 1;
        settings.particle_radius = variant < 4 ? 0.13f : 0.03f;
        Fountain *fountain = start_fountain(settings, 1);
        take_steps(fountain, 100);
        settings.firing = FIRING_MANUAL;
        reconfigure(fountain, settings);
        take_steps(fountain, 9000);
        assert_int_equal(fountain->particles.count, 0);
    }
}

TEST(a_ball_reflects_about_its_normal_with_friction) {
    FountainSettings settings = with_obstacles();
    settings.gravity = 0;
    settings.friction = true;
    Fountain *fountain = start_fountain(settings, 1);
    const Sphere ball = BALLS[0];
    // Dropped where the surface slopes at 45 degrees, it leaves level.
    const float aside = (ball.radius + settings.particle_radius) / sqrtf(2);
    const Particle *p =
        add_particle(fountain, vec3_add(ball.centre, (Vec3){-aside, 3, 0}), (Vec3){0, -0.1f, 0});
    take_steps(fountain, 30);
    assert_int_equal(fountain->counters.obstacle_hits, 1);
    assert_int_equal(fountain->counters.bounces, 0);
    assert_near(p->direction.x, -0.09, 1e-5);
    assert_near(p->direction.y, 0, 1e-5);
}

TEST(the_fountain_itself_is_an_obstacle_until_they_are_switched_off) {
    for (int on = 0; on < 2; on++) {
        Fountain *fountain = start_fountain(on ? with_obstacles() : quiet_settings(), 1);
        const Particle *p = add_particle(fountain, (Vec3){1.1f, 4, 0}, (Vec3){0});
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
    Fountain *fountain = start_fountain(settings, 1);
    Random random = {4};
    Vec3 before[COUNT + 1];
    for (int i = 0; i < COUNT; i++) {
        const Vec3 target = i % 2 == 0 ? BALLS[i / 2 % 4].centre : (Vec3){0, 1.5f, 0};
        const Vec3 start = vec3_along((Vec3){0, 1, 0}, random_in_cone(&random, 90), 9);
        const Vec3 aim = vec3_subtract(vec3_add(target, random_in_cube(&random, 1)), start);
        Particle *p = add_particle(fountain, start, vec3_scale(vec3_normalise(aim), pace));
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
    Fountain *fountain = start_fountain(settings, 1);
    Random random = {5};
    for (int i = 0; i < 300; i++) {
        add_particle(fountain, (Vec3){random_between(&random, -6, 6), 6, (float)(i % 9) - 4},
                     (Vec3){0});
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
    Fountain *fountain = start_fountain(settings, 1);
    int hits[4] = {0};
    int in_hole = 0;
    for (int step = 0; step < 1200; step++) {
        take_steps(fountain, 1);
        for (int i = 0; i < fountain->impacts.count * 4; i++) {
            const Vec3 at = fountain->impacts.items[i / 4].position;
            hits[i % 4] +=
                fabsf(vec3_distance(at, BALLS[i % 4].centre) - BALLS[i % 4].radius) < 1e-3f;
        }
        for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
            const bool is_crossing = p->position.y < 0 && p->position.y - p->direction.y >= 0;
            in_hole += is_crossing && fmaxf(fabsf(p->position.x), fabsf(p->position.z)) < 9;
        }
    }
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
        Fountain *fountain = start_fountain(settings, 1);
        const bool is_inside_hole = trial % 2 == 0;
        const float out = (trial / 2 % 2 == 0 ? 1.0f : -1.0f) * (is_inside_hole ? 1.995f : 2.005f);
        const float along = random_between(&random, -1.99f, 1.99f);
        const Vec3 crossing = {-3 + (trial / 4 % 2 == 0 ? out : along), settings.particle_radius,
                               2 + (trial / 4 % 2 == 0 ? along : out)};
        const Vec3 aim = random_in_cone(&random, 80);
        const Vec3 velocity = vec3_scale(aim, -random_between(&random, 0.02f, 3));
        const Particle *p = add_particle(
            fountain, vec3_along(crossing, velocity, -random_between(&random, 1.1f, 2.9f)),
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
    Fountain *fountain = start_fountain(settings, 1);
    const Particle *p = add_particle(fountain, (Vec3){settings.hole_x, 1.01f, settings.hole_z},
                                     (Vec3){0, -0.1f, 0});
    take_steps(fountain, 1);
    assert_between(p->position.y, 0.5, 1);
    settings.hole = false;
    settings.particle_radius = 0.1f;
    reconfigure(fountain, settings);
    take_steps(fountain, 200);
    assert_int_equal(fountain->counters.fell, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_distance_grid_and_the_bvh_find_what_brute_force_finds),
        cmocka_unit_test(a_ball_meets_a_cone_and_a_facet_where_geometry_says),
        cmocka_unit_test(a_lamp_post_the_holes_wall_and_the_grounds_side_each_turn_a_particle_back),
        cmocka_unit_test(what_is_inside_the_scenery_when_it_turns_solid_gets_out),
        cmocka_unit_test(with_friction_no_nook_of_the_scenery_keeps_a_particle_for_ever),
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
