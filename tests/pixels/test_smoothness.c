// Frames between two ticks, frames with too much to draw, and the cheap sky, shadows and mirror.

#include "app/effects/effect_actions.h"

#include "../support/offscreen_game.h"
#include "render/gl.h"
#include "render/mesh_observer.h"
#include "render/world/floor_stencil.h"
#include "render/world/planar_reflection.h"

static Picture draw_at(float tick_fraction) {
    session.running.tick_fraction = tick_fraction;
    const Picture picture = offscreen_game_draw(NULL);
    session.running.tick_fraction = 0;
    return picture;
}

static double distance(Picture a, Picture b) {
    double sum = 0;
    for (int i = 0; i < 3 * a.width * a.height; i++) {
        sum += abs(a.rgb[i] - b.rgb[i]);
    }
    return sum;
}

TEST(a_frame_at_the_end_of_a_tick_is_close_to_the_next_ticks_in_every_scene) {
    static const char *const CASES[][2] = {
        {"fountain", "warm-up=300"},
        {"fountain", "warm-up=300,slow-motion=on"},
        {"fountain", "warm-up=100,shape=dust,rate=20000,particle-radius=0.004"},
        {"flock", "warm-up=100"},
        {"effects", "warm-up=100"},
        {"island", "warm-up=200,autoplay=on"},
        {"tanks", "warm-up=30,autoplay=on"},
        {"tower", "warm-up=400,autoplay=on"},
        {"fly", "warm-up=410,autoplay=on"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        scene_under_test = CASES[i][0];
        offscreen_game_launch(text_format("%s,hud=off", CASES[i][1]).text);
        double whole = 0;
        double rest = 0;
        for (int tick = 0; tick < 6; tick++) {
            const uint64_t hash = running_scene_hash(&session.running);
            const Picture start = draw_at(0);
            const Picture end = draw_at(0.999f);
            assert_true(running_scene_hash(&session.running) == hash);
            offscreen_game_run(1);
            const Picture next = draw_at(0);
            whole += distance(start, next);
            rest += distance(end, next);
        }
        assert_between(rest / whole, 0, 0.75);
    }
}

TEST(a_spinning_view_turns_between_ticks) {
    scene_under_test = "fountain";
    offscreen_game_launch("rate=0,hud=off");
    session.running.view.spin.y = 4;
    const Picture halfway = draw_at(0.5f);
    session.running.view = (View){.angles.y = 2};
    assert_int_equal(compare(halfway, draw_at(0.5f)).count, 0);
}

static void count_body(void *counts, const Mesh *mesh, const Body *body) {
    (void)mesh;
    if (body->radius < 1) {
        ((int *)counts)[body->position.y > 5]++;
    }
}

static void count_bodies(float allowance, int counts[2]) {
    Canvas *canvas = session.display.canvas;
    counts[0] = counts[1] = 0;
    offscreen_game_draw(NULL);
    canvas->allowance = allowance;
    mesh_observer = (MeshObserver){count_body, counts};
    session.running.scene->draw_movers(session.running.state, canvas, false);
    canvas_flush(canvas);
    mesh_observer = (MeshObserver){0};
    canvas->allowance = 0;
}

TEST(a_crowd_that_is_too_slow_to_draw_is_thinned_evenly_and_says_by_how_many) {
    scene_under_test = "fountain";
    offscreen_game_launch("rate=6000,warm-up=200,draw=lines");
    const int alive = (int)running_scene_movers(&session.running)->count;
    int all[2];
    int some[2];
    count_bodies(0, all);
    assert_int_equal(all[0] + all[1], alive);
    count_bodies(0.01f, some); // this frame finds out what a particle costs
    count_bodies(0.01f, some);
    assert_between(some[0] + some[1], 2000, 6000);
    assert_near(some[0] + some[1], alive - (int)session.display.canvas->crowd.left_out, 10);
    assert_near((double)some[1] / some[0], (double)all[1] / all[0], 0.05);
    count_bodies(0.1f, some);
    assert_int_equal(some[0] + some[1], alive);
}

TEST(the_sky_has_no_crack_from_any_side) {
    static const char *const VIEWS[][2] = {{"fountain", "eye-height=9"},
                                           {"fountain", "eye-height=20,fov=90"},
                                           {"island", "hud=off"},
                                           {"tanks", "hud=off"}};
    static float depths[480 * 270];
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        scene_under_test = VIEWS[i][0];
        offscreen_game_launch(VIEWS[i][1]);
        for (int degrees = 0; degrees < 360; degrees += 37) {
            session.running.view.angles.y = (float)degrees;
            offscreen_game_draw(NULL);
            glReadPixels(0, 0, 480, 270, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
            int empty = 0;
            for (size_t pixel = 0; pixel < COUNT_OF(depths); pixel++) {
                empty += depths[pixel] == 1;
            }
            assert_int_equal(empty, 0);
        }
    }
}

static void add_wall(Mesh *mesh, float z, Colour colour) {
    mesh_add_face(mesh,
                  (Vertex[]){{{-3, 0, z}, .colour = colour},
                             {{3, 0, z}, .colour = colour},
                             {{3, 4, z}, .colour = colour},
                             {{-3, 4, z}, .colour = colour}},
                  4);
}

TEST(a_reflection_shows_only_the_nearest_face_whichever_was_added_first) {
    Canvas *canvas = session.display.canvas;
    const Camera camera = camera_look(40, (Vec3){0, 5, 15}, (Vec3){0, 0, 4}, session.display.size);
    offscreen_game_resize(session.display.size);
    for (int order = 0; order < 2; order++) {
        Mesh walls = {0};
        PlanarReflection reflection = {0};
        for (int i = 0; i < 2; i++) {
            add_wall(&walls, i == order ? 1 : -1, colour_hex(i == order ? 0xFF0000 : 0x00FF00));
        }
        planar_reflection_add(&reflection, &walls, 0.5f, 1e6f);
        canvas_clear(canvas, &(Style){0}, camera, 0);
        gl_use_plain_colours();
        floor_stencil_begin_writing();
        glColor3f(0, 0, 0);
        glBegin(GL_TRIANGLES);
        glVertex3f(-50, 0, 10);
        glVertex3f(50, 0, 10);
        glVertex3f(0, 0, -50);
        glEnd();
        floor_stencil_end();
        planar_reflection_draw(&reflection, camera.eye);
        canvas_finish(canvas);
        Colour middle;
        glReadPixels(240, 135, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &middle);
        assert_near(middle.r, 127, 2);
        assert_int_equal(middle.g, 0);
        planar_reflection_free(&reflection);
        mesh_free(&walls);
    }
}

TEST(a_warm_up_that_is_spread_over_frames_gives_the_same_run) {
    scene_under_test = "fountain";
    offscreen_game_launch("rate=20000,warm-up=900");
    const uint64_t hash = running_scene_hash(&session.running);
    session.shows_warm_up = true;
    offscreen_game_launch("rate=20000,warm-up=900");
    session.shows_warm_up = false;
    assert_between(session.running.warm_up_left, 1, 899);
    while (session.running.warm_up_left > 0) {
        session_continue_warm_up(&session);
    }
    assert_true(running_scene_hash(&session.running) == hash);
}

TEST(huge_puffs_of_smoke_stop_at_the_frames_limit_of_pixels) {
    scene_under_test = "fountain";
    offscreen_game_launch("rate=300,warm-up=200,trails=smoke,particle-radius=5,obstacles=off");
    Canvas *canvas = session.display.canvas;
    canvas->allowance = 0.01f;
    canvas_clear(canvas, &canvas->style, session_camera(&session), 0);
    session.running.scene->draw_movers(session.running.state, canvas, false);
    canvas->allowance = 0;
    // Each covers over 5,000 pixels, and the allowance is for about 3 million.
    assert_between(canvas->sprites.layers[LAYER_SORTED].count, 0, 700);
    assert_true(canvas->sprites.pixels_left < 0);
    canvas_flush(canvas);
}

TEST(behind_the_result_page_nothing_is_drawn_ahead) {
    scene_under_test = "fly";
    offscreen_game_launch("autoplay=on");
    offscreen_game_run(10);
    assert_true(session.running.is_moving);
    while (session.game.menu.shown != PAGE_RESULT) {
        offscreen_game_run(100);
    }
    assert_false(session.running.is_moving);
}

/// Draws a frame with an allowance, and returns how many particles were drawn.
static int draw_crowd(float allowance, bool step) {
    Canvas *canvas = session.display.canvas;
    int counts[2] = {0};
    canvas->allowance = allowance;
    canvas_clear(canvas, &canvas->style, session_camera(&session), 0);
    mesh_observer = (MeshObserver){count_body, counts};
    session.running.scene->draw_movers(session.running.state, canvas, step);
    mesh_observer = (MeshObserver){0};
    canvas_flush(canvas);
    canvas->allowance = 0;
    return counts[0] + counts[1];
}

TEST(a_crowd_that_is_born_during_a_frame_is_thinned_in_that_frame) {
    scene_under_test = "fountain";
    offscreen_game_launch("rate=1e8,max-particles=5000000,explode=on,fuse=5,obstacles=off");
    offscreen_game_draw(NULL);
    const int drawn = draw_crowd(0.001f, true);
    assert_between(drawn, 100, 3000);
    assert_int_equal(drawn + (int)session.display.canvas->crowd.left_out, 200000);
}

TEST(bodies_that_fill_the_view_are_thinned_more_than_those_that_are_small_or_out_of_it) {
    static const char *const VIEWS[] = {"fov=38", "fov=5,look-height=6", "fov=5,look-height=60"};
    int drawn[COUNT_OF(VIEWS)];
    scene_under_test = "fountain";
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        offscreen_game_launch(
            text_format("rate=9000,warm-up=90,cone=2,particle-radius=0.5,%s", VIEWS[i]).text);
        offscreen_game_draw(NULL);
        for (int frame = 0; frame < 15; frame++) { // the estimate of the cost has to settle
            drawn[i] = draw_crowd(0.005f, false);
        }
    }
    assert_between(drawn[1], 10, drawn[0] / 10.0);
    assert_between(drawn[2], drawn[0], 10000);
}

TEST(old_large_smoke_does_not_use_up_the_time_of_younger_particles) {
    scene_under_test = "effects";
    offscreen_game_launch("hud=off");
    assert_true(effect_load(&session, "smoke.ini",
                            "[emitter smoke];burst=1000;life=9;look=smoke;size=3;shape=sphere 2;"
                            "[emitter rocks];start=0.1;burst=1000;life=9;look=gem;shape=sphere 2",
                            &(Error){0}));
    offscreen_game_run(10);
    offscreen_game_draw(NULL);
    int rocks = 0;
    for (int frame = 0; frame < 15; frame++) {
        rocks = draw_crowd(0.005f, false);
    }
    const int drawn = 2000 - (int)session.display.canvas->crowd.left_out;
    assert_between(drawn, 100, 1000);
    assert_near(rocks, drawn / 2.0, 8);

    // The sky has sprites of its own, which take nothing from the crowd's.
    Canvas *canvas = session.display.canvas;
    canvas->allowance = 0.005f;
    canvas_clear(canvas, &canvas->style, session_camera(&session), 0);
    canvas->sprites.pixels_left = 0;
    session.running.scene->draw_movers(session.running.state, canvas, false);
    canvas->allowance = 0;
    assert_near(canvas->sprites.layers[LAYER_SORTED].count, drawn / 2.0, 8);
    canvas_flush(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_at_the_end_of_a_tick_is_close_to_the_next_ticks_in_every_scene),
        cmocka_unit_test(a_spinning_view_turns_between_ticks),
        cmocka_unit_test(a_crowd_that_is_too_slow_to_draw_is_thinned_evenly_and_says_by_how_many),
        cmocka_unit_test(the_sky_has_no_crack_from_any_side),
        cmocka_unit_test(a_reflection_shows_only_the_nearest_face_whichever_was_added_first),
        cmocka_unit_test(a_warm_up_that_is_spread_over_frames_gives_the_same_run),
        cmocka_unit_test(huge_puffs_of_smoke_stop_at_the_frames_limit_of_pixels),
        cmocka_unit_test(behind_the_result_page_nothing_is_drawn_ahead),
        cmocka_unit_test(a_crowd_that_is_born_during_a_frame_is_thinned_in_that_frame),
        cmocka_unit_test(
            bodies_that_fill_the_view_are_thinned_more_than_those_that_are_small_or_out_of_it),
        cmocka_unit_test(old_large_smoke_does_not_use_up_the_time_of_younger_particles),
    };
    return cmocka_run_group_tests(tests, offscreen_game_open, offscreen_game_close);
}
