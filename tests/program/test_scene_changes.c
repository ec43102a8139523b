// What one scene hands to the next, and what it keeps to itself.

#include "../support/shell.h"
#include "app/settings.h"

TEST(an_option_that_the_new_scene_does_not_offer_goes_back_to_its_default) {
    const char *before = "0 set eye ride\n0 set show-axes on\n0 set volume 0.25\n";
    const json_t *fly = run_stats("--steps 2", word_format("%s1 scene fly", before).text);
    assert_string_not_equal(text_at(fly, "options.eye"), "ride");
    assert_true(toggle_at(fly, "options.show-axes"));
    const json_t *tower = run_stats("--steps 2", word_format("%s1 scene tower", before).text);
    assert_string_equal(text_at(tower, "options.eye"), "ride");
    assert_false(toggle_at(tower, "options.show-axes"));
    assert_near(number_at(tower, "options.volume"), 0.25, 0);
}

TEST(a_game_never_opens_at_a_menu_that_cannot_be_seen) {
    assert_true(toggle_at(run_stats("--steps 3", "1 key f2\n2 scene island"), "options.hud"));
    assert_false(toggle_at(run_stats("--steps 3", "1 key f2\n2 scene flock"), "options.hud"));
    assert_false(toggle_at(run_stats("--steps 3 --no-hud", "0 scene island"), "options.hud"));
}

static const char *hash_after(const char *flags, const char *script) {
    return text_at(run_stats(word_format("%s --steps 9", flags).text, script), "hash");
}

TEST(a_height_map_stays_with_the_game_that_was_given_it) {
    const char *const mapped = "island --heightmap flat.txt";
    write_file("flat.txt", "1 1\n1 1\n");
    assert_string_equal(hash_after(mapped, "1 scene tanks"), hash_after("island", "1 scene tanks"));
    assert_string_equal(hash_after(mapped, "1 scene flock\n2 scene island"),
                        hash_after(mapped, "2 scene island"));
    assert_string_not_equal(hash_after(mapped, "2 scene island"),
                            hash_after("island", "2 scene island"));
}

TEST(a_trace_has_a_table_for_each_scene) {
    run_stats("--steps 4 --trace a.csv", "2 scene flock");
    const char *first = read_file("a.csv");
    const char *second = require(strstr(first, "\n\n"));
    assert_memory_equal(first, SCENES[0]->columns, strlen(SCENES[0]->columns));
    assert_memory_equal(second + 2, SCENES[1]->columns, strlen(SCENES[1]->columns));
    assert_int_equal(count_of(first, "step,"), 2);
    assert_string_equal(shell("awk -F, '/^step/ { n = NF } NF && NF != n' a.csv").out, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_option_that_the_new_scene_does_not_offer_goes_back_to_its_default),
        cmocka_unit_test(a_game_never_opens_at_a_menu_that_cannot_be_seen),
        cmocka_unit_test(a_height_map_stays_with_the_game_that_was_given_it),
        cmocka_unit_test(a_trace_has_a_table_for_each_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
