// A fast display, a long warm-up, and the driver's warm-up, in a real window.

#include "../support/desktop.h"

/// A shell function that waits for some text in the file `out`.
#define AWAIT "await() { for i in $(seq 600); do grep -q \"$1\" out && break; sleep 0.1; done; }; "

TEST(a_run_on_a_fast_display_replays_exactly) {
    assert_int_equal(shell("xrandr --newmode fast 172.8 1280 1300 1350 1500 800 800 800 800 && "
                           "xrandr --addmode screen fast && xrandr --output screen --mode fast && "
                           "xrandr | grep -q '144.00\\*'")
                         .status,
                     0);
    static const char *const SCENES[] = {"", "flock", "tanks", "tower"};
    for (size_t i = 0; i < COUNT_OF(SCENES); i++) {
        scene_under_test = SCENES[i];
        window_open(i < 2 ? "--record recording.txt --quality low"
                          : "--record recording.txt --quality low --play");
        xdotool("click 1 keydown w sleep 0.3 mousemove_relative 9 5 click 1 sleep 0.2 keyup w");
        assert_int_equal(window_interrupt(), 0);
        assert_string_equal(text_at(read_json("window.json"), "hash"),
                            text_at(run_stats("", read_file("recording.txt")), "hash"));
    }
    scene_under_test = "";
}

TEST(keys_are_answered_during_a_warm_up_that_would_take_an_hour) {
    // The keys have a command of their own. After a search, xdotool would send Q's release to the
    // window that Q had closed, and the key would stay down for the next test.
    const Result result = window_run(
        AWAIT ": >out; fountain --size 320x200 --rate 20000 --collisions --cone 0 --warm-up 36000 "
              ">out & await right-click; xdotool search --sync --name Fountain "
              "windowfocus --sync; xdotool key F3 q; wait $!");
    assert_int_equal(result.status, 0);
    assert_contains(read_file("out"), "renderer: literal");
}

/// Mesa keeps a file for each program that it compiles.
static int count_compiled(const char *script) {
    write_file("script.txt", script);
    assert_int_equal(
        window_run("rm -rf cache; MESA_SHADER_CACHE_DISABLE=false MESA_SHADER_CACHE_DIR=$PWD/cache "
                   "fountain --size 320x200 --warm-up 300 --script script.txt --steps 150 "
                   "--stats stats.json")
            .status,
        0);
    assert_near(number_at(read_json("stats.json"), "steps"), 150, 0);
    return count_of(shell("find cache -type f").out, "\n");
}

TEST(once_the_window_is_open_a_change_of_style_compiles_nothing) {
    const int at_start = count_compiled("");
    assert_between(at_start, 10, INFINITY);
    assert_int_equal(count_compiled("60 key g\n70 key g\n70 key l\n80 key l\n80 key u\n90 key u\n"
                                    "90 key d\n100 key d\n110 key d\n110 set show-normals on\n"),
                     at_start);
    assert_between(count_compiled("60 set quality high\n"), at_start + 1, INFINITY);
}

TEST(only_a_windows_screenshot_leaves_out_part_of_a_crowd) {
    // Each of the large particles covers much of the picture.
    for (int is_crowd = 0; is_crowd < 2; is_crowd++) {
        const ShortText flags = text_format("--size 320x200 --no-hud --steps 4 %s",
                                            is_crowd ? "--particle-radius 5 --rate 2e4" : "");
        assert_int_equal(
            window_run(text_format("fountain %s --screenshot w.png", flags.text).text).status, 0);
        assert_int_equal(shell("fountain %s --headless --screenshot all.png", flags.text).status,
                         0);
        assert_int_equal(shell("cmp -s w.png all.png").status, is_crowd);
    }
}

TEST(a_slider_that_is_slow_to_apply_skips_moves_and_ends_at_the_last) {
    window_open("--record recording.txt --rate 1e8 --particle-radius 4 --max-particles 2000");
    // Each new cone makes the fountain simulate its trial flights again.
    xdotool("key backslash mousemove --window $WINDOW 100 65 mousedown 1 "
            "$(yes mousemove_relative 1 0 | head -n 80) mouseup 1");
    const json_t *stats = window_quit();
    const char *recording = read_file("recording.txt");
    assert_between(count_of(recording, " move "), 2, 40);
    assert_contains(recording, " move 180 65\n");
    assert_between(number_at(stats, "options.cone"), 30, 90);
    assert_true(json_equal(stats, run_stats("", recording)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_on_a_fast_display_replays_exactly),
        cmocka_unit_test(keys_are_answered_during_a_warm_up_that_would_take_an_hour),
        cmocka_unit_test(once_the_window_is_open_a_change_of_style_compiles_nothing),
        cmocka_unit_test(only_a_windows_screenshot_leaves_out_part_of_a_crowd),
        cmocka_unit_test(a_slider_that_is_slow_to_apply_skips_moves_and_ends_at_the_last),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
