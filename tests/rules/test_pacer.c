// The pacer, on a simulated machine with a simulated clock. The loop below is frame_timer.c's.

#include "../support/check.h"
#include "core/pacer.h"
#include "core/random.h"

typedef struct Machine {
    double reported_hz;
    double vsync_hz; ///< the display's true rate, or 0 if a swap does not wait for it
    double draw_seconds, step_seconds;
    double jitter_seconds; ///< the most that the timer is late by
} Machine;

/// What the user saw. A move is how far the scene went from one frame to the next, in ticks.
typedef struct Seen {
    double frames_per_second, ticks_per_second;
    double least_move, most_move;
    double longest_wait; ///< between two frames, in seconds
    int most_ticks;      ///< in one frame
    int frames_without_tick;
} Seen;

enum { SECONDS = 60, FRAMES_TO_SETTLE = 20 };

static Seen watch(Machine machine) {
    Pacer pacer = {.refresh_rate = machine.reported_hz};
    Random random = {7};
    Seen seen = {.least_move = HUGE_VAL};
    double shown = 0;
    double shown_at = 0;
    int ticks = 0;
    int frames = 0;
    for (double now = 0; now < SECONDS; frames++) {
        if (now < pacer.next_frame) { // GLUT sleeps for whole milliseconds
            now += ceil(1000 * (pacer.next_frame - now)) / 1000;
        }
        now += machine.jitter_seconds * (double)random_unit(&random);
        pacer_begin_frame(&pacer, now);
        int taken = 0;
        for (; pacer_take_missed_tick(&pacer); taken++) {
            pacer_end_missed_tick(&pacer, machine.step_seconds);
        }
        taken += pacer_take_tick(&pacer);
        ticks += taken;
        assert_between(pacer.ticks, 0, 1);
        now += taken * machine.step_seconds + machine.draw_seconds;
        now = machine.vsync_hz > 0 ? ceil(now * machine.vsync_hz) / machine.vsync_hz : now;
        if (frames >= FRAMES_TO_SETTLE) {
            seen.least_move = fmin(seen.least_move, ticks + pacer.ticks - shown);
            seen.most_move = fmax(seen.most_move, ticks + pacer.ticks - shown);
            seen.longest_wait = fmax(seen.longest_wait, now - shown_at);
            seen.most_ticks = taken > seen.most_ticks ? taken : seen.most_ticks;
            seen.frames_without_tick += taken == 0;
        }
        shown = ticks + pacer.ticks;
        shown_at = now;
    }
    seen.frames_per_second = frames / shown_at;
    seen.ticks_per_second = ticks / shown_at;
    return seen;
}

TEST(with_vsync_every_refresh_gets_a_frame_and_each_moves_the_scene_equally) {
    static const double RATES[] = {50, 75, 90, 119.88, 120, 144, 165, 240};
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        const Seen seen = watch((Machine){RATES[i], RATES[i], 0.001, 0.0005, 0.001});
        assert_near(seen.frames_per_second, RATES[i], 0.1);
        assert_near(seen.ticks_per_second, 60, 0.1);
        assert_near(seen.longest_wait, 1 / RATES[i], 1e-9);
        assert_near(seen.least_move, 60 / RATES[i], 1e-9);
        assert_near(seen.most_move, 60 / RATES[i], 1e-9);
    }
}

TEST(a_display_near_sixty_gets_one_tick_in_every_frame) {
    static const double RATES[][2] = {{60, 60}, {59.94, 59.94}, {60, 59.94}, {60, 60.05}, {0, 60},
                                      {0, 0},   {25, 0},        {60, 0},     {1e9, 0}};
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        const Seen seen = watch((Machine){RATES[i][0], RATES[i][1], 0.008, 0.001, 0.003});
        assert_near(seen.ticks_per_second, 60, 0.15);
        assert_int_equal(seen.most_ticks, 1);
        assert_int_equal(seen.frames_without_tick, 0);
    }
}

TEST(without_vsync_the_timer_keeps_to_the_displays_rate) {
    const Seen seen = watch((Machine){144, 0, 0.001, 0.0005, 0.0005});
    assert_near(seen.frames_per_second, 144, 0.5);
    assert_near(seen.ticks_per_second, 60, 0.2);
    assert_near(seen.most_move, seen.least_move, 1e-9);
}

TEST(slow_drawing_keeps_time_and_still_moves_evenly) {
    static const double DRAWING[] = {0.017, 0.02, 0.024, 0.033, 0.05, 0.09};
    for (size_t i = 0; i < COUNT_OF(DRAWING); i++) {
        for (int hz = 60; hz <= 144; hz += 84) {
            const Seen seen = watch((Machine){hz, 0, DRAWING[i], 0.0001, 0});
            assert_near(seen.frames_per_second, 1 / DRAWING[i], 0.5);
            assert_near(seen.ticks_per_second, 60, 0.5);
            assert_near(seen.least_move, 60 * DRAWING[i], 0.4);
            assert_near(seen.most_move, 60 * DRAWING[i], 0.4);
        }
    }
}

TEST(a_wrong_rate_still_gives_sixty_ticks_a_second) {
    assert_near(watch((Machine){144, 60, 0.002, 0.0005, 0.001}).ticks_per_second, 60, 0.3);
    assert_near(watch((Machine){0, 144, 0.002, 0.0005, 0.001}).ticks_per_second, 60, 0.3);
}

TEST(slow_steps_slow_the_scene_and_not_the_frames) {
    // Taking every missed tick would give 6 in each frame, and 8 frames a second.
    const Seen heavy = watch((Machine){60, 0, 0.03, 0.016, 0});
    assert_between(heavy.frames_per_second, 12.5, 22);
    const Seen slow = watch((Machine){60, 0, 0.03, 0.12, 0});
    assert_int_equal(slow.most_ticks, 1);
    assert_near(slow.ticks_per_second, 1 / 0.15, 0.01);
    const Seen crushing = watch((Machine){60, 0, 0.02, 0.2, 0});
    assert_int_equal(crushing.most_ticks, 1);
    assert_near(crushing.longest_wait, 0.22, 1e-6);
}

TEST(after_a_stall_time_is_dropped_and_does_not_race) {
    Pacer pacer = {0};
    static const double TIMES[] = {0.19, 0.207, 3600, 3600.017};
    static const int TICKS[] = {PACER_MAX_TICKS, 1, 1, 1};
    for (size_t frame = 0; frame < COUNT_OF(TIMES); frame++) {
        int ticks = 0;
        pacer_begin_frame(&pacer, TIMES[frame]);
        while (pacer_take_tick(&pacer)) {
            ticks++;
        }
        assert_int_equal(ticks, TICKS[frame]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_vsync_every_refresh_gets_a_frame_and_each_moves_the_scene_equally),
        cmocka_unit_test(a_display_near_sixty_gets_one_tick_in_every_frame),
        cmocka_unit_test(without_vsync_the_timer_keeps_to_the_displays_rate),
        cmocka_unit_test(slow_drawing_keeps_time_and_still_moves_evenly),
        cmocka_unit_test(a_wrong_rate_still_gives_sixty_ticks_a_second),
        cmocka_unit_test(slow_steps_slow_the_scene_and_not_the_frames),
        cmocka_unit_test(after_a_stall_time_is_dropped_and_does_not_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
