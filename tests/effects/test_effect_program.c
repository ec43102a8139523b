// The scene `effects` in the built program: its arguments, scripts, outputs, editing and pictures.

#include "../support/pixels.h"

#include "core/strings.h"

#include <stdio.h>

#define BLANK "[stage]\nground=off\nsky=off\nlook-height=0\n"

static const char *hash_of(const char *flags, const char *script) {
    return text_at(run_stats(flags, script), "hash");
}

TEST(every_shipped_effect_loads_with_no_note_and_shows_something) {
    const char *names = shell("cd \"$PROJECT/effects\" && ls *.ini | sed 's/.ini$//'").out;
    assert_between(count_of(names, "\n"), 12, 64);
    for (char name[40]; sscanf(names, "%39s", name) == 1; names = strchr(names, '\n') + 1) {
        const Result result =
            shell("fountain effects %s --headless --steps 60 --stats s.json", name);
        assert_string_equal(result.err, "");
        assert_string_equal(result.out, "");
        assert_near(number_at(read_json("s.json"), "counters.refused"), 0, 0);
        const ShortText flags = text_format("%s --steps 0 --quality medium", name);
        assert_between(compare(render(flags.text, ""), render(flags.text, "0 seek 0")).count, 1000,
                       INFINITY);
    }
}

TEST(a_wrong_name_or_file_is_refused_and_no_output_replaces_the_file) {
    write_file("mine.ini", "[emitter a]\nrat = 3");
    assert_contains(shell("fountain effects mine.ini --headless").err,
                    "mine.ini:2: the emitter has no key 'rat'");
    assert_contains(shell("fountain effects mine --headless").err, "did you mean 'mine.ini'?");
    assert_contains(shell("fountain effects campfir --headless").err, "did you mean 'campfire'?");
    assert_contains(shell("fountain effects zzz --headless").err, "confetti, fireflies");
    assert_contains(shell("fountain effects no.ini --headless").err, "cannot read no.ini");
    assert_int_equal(shell("fountain effects rain snow --headless").status, 2);
    assert_int_equal(shell("fountain flock --effect rain --headless").status, 2);
    assert_contains(shell("echo 5 seek 0 | fountain --headless --script -").err,
                    "plays no effect files");
    write_file("mine.ini", "[emitter a]");
    assert_int_equal(shell("fountain effects mine.ini --headless --dump ./mine.ini").status, 2);
    assert_string_equal(read_file("mine.ini"), "[emitter a]");
}

TEST(the_csv_has_its_columns_in_lengths_and_seconds) {
    const Result result =
        shell("printf '[emitter jet]\\nburst=1\\ncone=0\\nspeed=4\\ngravity=2\\nsize=0 "
              "1\\ncolour=red blue\\n"
              "opacity=1 0' | fountain effects - --headless --steps 30 --dump - | "
              "awk -F, 'NR == 1; NR == 2 { printf \"%%s %%s %%s\", $1, $2, $3; for (i = 4; i <= "
              "NF; i++) printf \" %%.5g\", $i }'");
    assert_string_equal(result.out, "step,id,kind,x,y,z,vx,vy,vz,size,r,g,b,a,age\n"
                                    "30 1 jet 0 1.75 0 0 3 0 0.25 0.75 0 0.25 0.75 0.5");
}

TEST(a_runaway_effect_says_which_emitter_met_the_limit) {
    write_file("wild.ini", "[emitter wild]\nburst=1\nlife=0.1\non-death=wild 5");
    const Result result =
        shell("fountain effects wild.ini --headless --steps 200 --max-particles 900");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "wild reached max-particles (900), so some were not born\n");
}

TEST(keys_scripts_and_the_bar_all_seek_to_the_state_of_a_straight_run) {
    write_file("mine.ini", "[emitter a]\ngravity=9\nspeed=8\non-hit=b 2\n[emitter b]");
    const char *straight = hash_of("mine.ini --steps 150", "");
    assert_string_equal(hash_of("mine.ini --steps 400", "400 seek 150"), straight);
    assert_string_equal(hash_of("mine.ini --steps 10", "0 seek 140"), straight);
    assert_string_equal(hash_of("mine.ini --steps 160", "151 key backspace"), straight);
    assert_string_equal(hash_of("mine.ini --steps 210", "200 key j"), straight);
    assert_string_equal(hash_of("mine.ini --steps 90", "20 key k"), straight);
    assert_string_equal(hash_of("mine.ini --steps 200", "50 key space"), straight);
    assert_string_equal(
        hash_of("mine.ini --steps 300", "170 key backspace down\n208 key backspace up"), straight);
    // The track runs from x = 54 to 870, and is 600 steps long.
    assert_string_equal(hash_of("mine.ini --steps 500",
                                "400 button left down 700 514\n401 move 90 300\n"
                                "402 button left up 257 514"),
                        straight);
    assert_contains(shell("echo 1 seek 999999 | fountain effects --headless --script -").err,
                    "an hour");
}

TEST(a_handle_is_dragged_and_tuned_and_saved_as_a_new_file) {
    shell("mkdir -p folder");
    const char *const text = "; mine\n[emitter a]\nat = 0 2 0   ; the middle\nspeed = 1..2\n";
    write_file("folder/my fire.ini", text);
    // The emitter is in the middle of the window, where a length is 25 pixels.
    const json_t *edited = run_stats(
        "'folder/my fire.ini' --overlay --steps 99",
        "1 button left down 480 270\n2 move 500 270\n3 button left up 530 270\n4 key t\n"
        "5 key down\n5 key down\n5 key down\n5 key down\n5 key down\n5 key down\n5 key right\n"
        "6 key s\n7 key s\n8 seek 0");
    assert_string_equal(read_file("folder/my fire.ini"), text);
    assert_string_equal(read_file("folder/my fire-001.ini"),
                        "; mine\n[emitter a]\nat = 2 2 0   ; the middle\nspeed = 1.25..2.5\n");
    assert_string_equal(read_file("folder/my fire-002.ini"), read_file("folder/my fire-001.ini"));
    assert_string_equal(hash_of("'folder/my fire-001.ini' --steps 91", ""),
                        text_at(edited, "hash"));
    assert_near(number_at(edited, "view.spin.1"), 0, 0);
    assert_string_equal(hash_of("'folder/my fire.ini' --steps 50", "5 edit a rate 9\n20 key i"),
                        hash_of("'folder/my fire.ini' --steps 30", ""));
}

TEST(a_reload_keeps_the_windows_changes_unless_the_file_changed_that_key) {
    write_file("mine.ini", "[emitter a]\nrate=1\nlife=1");
    run_stats("mine.ini --steps 9",
              "1 edit a rate 2\n1 edit a life 2\n"
              "2 reload \"[emitter a];rate=1;life=3;cone=4\"\n3 do save-effect");
    assert_string_equal(read_file("mine-001.ini"), "[emitter a]\nrate=2\nlife=3\ncone=4");
    write_file("two.ini", "[stage]\nfountain=off\nground=off\n[emitter a]");
    run_stats("two.ini --steps 9",
              "1 edit stage ground on\n1 edit stage fountain on\n2 reload\n3 do save-effect");
    assert_string_equal(read_file("two-001.ini"), "[stage]\nfountain=on\nground=on\n[emitter a]");
}

TEST(a_recording_replays_after_its_files_have_changed_or_gone) {
    write_file("one.ini", "[emitter a] ; a \"quoted\" comment\ncolour = #ff0000\nrate = 80");
    write_file("two.ini", "[emitter b]\ncone = 180");
    const json_t *first =
        run_stats("one.ini --steps 200 --record r.txt --max-particles 5000",
                  "10 edit a colour \"#00ff00 red\"\n20 key n\n30 effect two.ini\n"
                  "40 reload\n50 scene flock\n60 scene effects\n70 edit b rate 9\n"
                  "80 spawn 0 5 0 1 0 0\n90 key v\n95 key n\n99 seek 7");
    shell("rm two.ini; echo broken >one.ini");
    const Result replay = shell("fountain --headless --script r.txt --stats again.json");
    assert_string_equal(replay.err, "");
    assert_true(json_equal(first, read_json("again.json")));
    assert_string_equal(text_at(first, "emitters.0.name"), "b");
}

static Picture render_effect(const char *text, int steps) {
    write_file("look.ini", text);
    return render(text_format("look.ini --steps %d --quality medium", steps).text, "");
}

static const uint8_t *middle_of(Picture picture) {
    return pixel_at(picture, picture.width / 2, picture.height / 2);
}

TEST(glows_add_and_smoke_is_drawn_from_far_to_near) {
    write_file("glow.ini",
               BLANK "[emitter near]\nburst=1\nspeed=0\nsize=2\nat=0 0.8 3\ncolour=red\nlook=glow\n"
                     "[emitter far]\nburst=1\nspeed=0\nsize=2\ncolour=lime\nlook=glow\n");
    shell("sed s/=glow/=dot/ glow.ini >dot.ini");
    const uint8_t *light = middle_of(render("glow.ini --steps 1", ""));
    assert_between(light[0], 220, 255);
    assert_between(light[1], 220, 255);
    const uint8_t *paint = middle_of(render("dot.ini --steps 1", ""));
    assert_between(paint[0], 250, 255);
    assert_between(paint[1], 0, 5);
}

TEST(streaks_lie_along_the_velocity_and_ribbons_join_their_particles) {
    const Picture blank = render_effect(BLANK "[emitter later]\nstart=5", 1);
    // A length is 12.4 pixels.
    Difference seen = compare(blank, render_effect(BLANK "[emitter a]\nburst=1\ncone=0\naim=1 0 0\n"
                                                         "speed=10\nlook=streak\nlength=0.5",
                                                   60));
    assert_near(seen.left, 240 + 62, 9);
    assert_near(seen.right, 240 + 124, 9);
    assert_between(seen.bottom - seen.top, 1, 6);
    const Picture ribbon = render_effect(
        BLANK "[emitter a]\nrate=2\ncone=0\naim=1 0 0\nspeed=5\nlife=9\nlook=ribbon", 120);
    for (int x = 243; x < 240 + 90; x++) {
        assert_between(pixel_at(ribbon, x, 135)[0], 100, 255);
    }
    const Picture ball = render_effect(BLANK "[emitter a]\nburst=1\nspeed=0\nsize=4\nlook=ball", 1);
    seen = compare(blank, ball);
    assert_near(seen.right - seen.left, 99, 5);
    assert_between(pixel_at(ball, 215, 115)[0] - pixel_at(ball, 255, 170)[0], 30, 255); // it is lit
}

TEST(a_sheet_plays_its_frames_upright_from_the_top_left_and_keeps_its_transparency) {
    static const uint8_t FRAMES[4][3] = {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 0}};
    // Each frame is 32 by 16, and its lower half is clear.
    assert_int_equal(
        shell("mkdir -p art; ffmpeg -v error -y -f lavfi -i \"color=size=64x32,format=rgba,geq="
              "r='255*eq(lt(X,32),lt(Y,16))':g='255*gte(X,32)':b='255*lt(X,32)*gte(Y,16)':"
              "a='255*lt(mod(Y,16),8)'\" -frames:v 1 art/Sheet.png")
            .status,
        0);
    write_file("art/sheet.ini",
               BLANK "[emitter a]\nburst=1\nspeed=0\nsize=4\nlife=1\nlook=sheet.png\nframes=2 2");
    for (int frame = 0; frame < 4; frame++) {
        const Picture picture =
            render(text_format("art/sheet.ini --steps %d", 7 + 15 * frame).text, "");
        assert_memory_equal(pixel_at(picture, 270, 123), FRAMES[frame], 3);
        assert_memory_equal(pixel_at(picture, 270, 147), pixel_at(picture, 0, 0), 3);
        assert_memory_equal(pixel_at(picture, 270, 100), pixel_at(picture, 0, 0), 3);
    }
}

TEST(an_emitter_that_is_out_of_view_or_has_missed_its_time_says_so) {
    write_file("far.ini", "[emitter far]\nat=500 0 0");
    write_file("low.ini", "[emitter low]\nat=0 -3 0\nspeed=0");
    const char *const film = "--headless --steps 110 --size 64x36 --video v.mp4";
    assert_contains(shell("fountain effects far.ini %s", film).out, "far is out of view");
    assert_contains(shell("fountain effects low.ini %s", film).out,
                    "low is out of view, or under the ground");
    assert_string_equal(shell("fountain effects fireworks %s", film).out, "");
    assert_contains(shell("echo '9 reload \"[emitter far];[emitter b];burst=1\"' | "
                          "fountain effects far.ini --headless --script -")
                        .err,
                    "b has missed its time");
}

TEST(the_tutorials_steps_are_valid_and_end_at_the_campfire) {
    const Result result =
        shell("awk '/^```$/ { inside = 0 } inside { print >\"step\" n \".ini\" } /^```ini/ { "
              "inside = 1; n++ }' "
              "\"$PROJECT/docs/first-effect.md\"; for step in step*.ini; do "
              "grep -q '^.emitter' $step && fountain effects $step --headless --steps 1; done; "
              "sed 's/ *;.*//' step*.ini | sort -u >taught; "
              "sed 's/ *;.*//' \"$PROJECT/effects/campfire.ini\" | sort -u | comm -23 - taught; ls "
              "step*.ini");
    assert_null(strstr(result.out, "="));
    assert_string_equal(result.err, "");
    assert_contains(result.out, "step5.ini");
}

TEST(no_more_than_the_limit_are_born_in_one_step) {
    write_file("big.ini", "[emitter big]\nburst=300000\nlife=9");
    const Result result = shell(
        "fountain effects big.ini --headless --steps 2 --max-particles 500000 --stats s.json");
    assert_string_equal(result.out,
                        "big reached the most births in a step (200,000), so some were not born\n");
    assert_near(number_at(read_json("s.json"), "counters.alive"), 200000, 0);
    assert_near(number_at(read_json("s.json"), "counters.refused"), 100000, 0);
}

TEST(a_step_removes_the_youngest_if_it_has_no_time_for_them_and_the_rest_fly_as_usual) {
    shell("for n in 200000 100; do { printf '[emitter "
          "a]\\nlife=9\\non-death=b\\nburst=%%s\\n[emitter b]\\n' $n; "
          "for i in $(seq 64); do echo \"[force f$i]\"; done; } >$n.ini; done");
    const Result result =
        shell("fountain effects 200000.ini --headless --steps 2 --stats s.json --dump many.csv");
    assert_contains(result.out, "the youngest were removed");
    const double alive = number_at(read_json("s.json"), "counters.alive");
    assert_between(alive, 100000, 150000);
    assert_near(number_at(read_json("s.json"), "counters.died"), 200000 - alive, 0);
    assert_near(number_at(read_json("s.json"), "counters.born"), 200000, 0);
    assert_int_equal(shell("fountain effects 100.ini --headless --steps 2 --dump few.csv && "
                           "head -n 101 many.csv | cmp - few.csv")
                         .status,
                     0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_effect_loads_with_no_note_and_shows_something),
        cmocka_unit_test(a_wrong_name_or_file_is_refused_and_no_output_replaces_the_file),
        cmocka_unit_test(the_csv_has_its_columns_in_lengths_and_seconds),
        cmocka_unit_test(a_runaway_effect_says_which_emitter_met_the_limit),
        cmocka_unit_test(keys_scripts_and_the_bar_all_seek_to_the_state_of_a_straight_run),
        cmocka_unit_test(a_handle_is_dragged_and_tuned_and_saved_as_a_new_file),
        cmocka_unit_test(a_reload_keeps_the_windows_changes_unless_the_file_changed_that_key),
        cmocka_unit_test(a_recording_replays_after_its_files_have_changed_or_gone),
        cmocka_unit_test(glows_add_and_smoke_is_drawn_from_far_to_near),
        cmocka_unit_test(streaks_lie_along_the_velocity_and_ribbons_join_their_particles),
        cmocka_unit_test(
            a_sheet_plays_its_frames_upright_from_the_top_left_and_keeps_its_transparency),
        cmocka_unit_test(an_emitter_that_is_out_of_view_or_has_missed_its_time_says_so),
        cmocka_unit_test(the_tutorials_steps_are_valid_and_end_at_the_campfire),
        cmocka_unit_test(no_more_than_the_limit_are_born_in_one_step),
        cmocka_unit_test(
            a_step_removes_the_youngest_if_it_has_no_time_for_them_and_the_rest_fly_as_usual),
    };
    scene_under_test = "effects";
    return cmocka_run_group_tests(tests, NULL, NULL);
}
