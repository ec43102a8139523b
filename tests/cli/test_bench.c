// Tests the benchmark's rows and its checks of equal work, at a hundredth of the size. Nothing here
// depends on how long anything takes.

#include "../support/shell.h"
#include "bench/bench.h"
#include "bench/recorded_spheres.h"
#include "bench/results_table.h"

typedef struct Printed {
    bool succeeded;
    Error error;
    const char *text;
} Printed;

static Printed run_part(const char *part, Bench bench) {
    Printed printed = {0};
    bench.out = require(fopen("table.txt", "w"));
    bench.divisor = 100;
    printed.succeeded = bench_run(&bench, part, &printed.error);
    fclose(bench.out);
    printed.text = read_file("table.txt");
    return printed;
}

TEST(a_figure_is_the_median_and_the_middle_four_fifths) {
    double values[100];
    for (int i = 0; i < 100; i++) {
        values[i] = i * 37 % 100;
    }
    const Figure figure = figure_of(values, 100);
    assert_near(figure.median, 49.5, 0);
    assert_near(figure.low, 10, 0);
    assert_near(figure.high, 89, 0);
    assert_near(figure.worst, 98, 0);
    assert_near(figure_of((double[]){9, 1, 4}, 3).median, 4, 0);
}

static char turns[4 * TIMING_ROUNDS];

static size_t take_turn(void *name) {
    turns[strlen(turns)] = *(char *)name;
    return strlen(turns);
}

TEST(timed_tasks_take_turns) {
    Task tasks[] = {{.run = take_turn, .state = &(char){'a'}, .runs_per_turn = 2},
                    {.runs_per_turn = 1},
                    {.run = take_turn, .state = &(char){'b'}, .runs_per_turn = 1}};
    time_tasks(tasks, COUNT_OF(tasks));
    assert_int_equal(count_of(turns, "aab"), TIMING_ROUNDS);
    assert_near(tasks[2].work, 3 * (TIMING_ROUNDS + 1) / 2.0, 1e-9); // the mean of 3, 6, 9...
}

TEST(a_missed_target_is_called_missed) {
    static const struct {
        double value;
        Bound bound;
        const char *verdict;
    } CASES[] = {{1.99, AT_LEAST, "MISSED"},
                 {2, AT_LEAST, "met"},
                 {2.01, AT_MOST, "MISSED"},
                 {1.5, AT_MOST, "met"},
                 {(double)NAN, AT_MOST, "MISSED"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        FILE *out = require(fopen("table.txt", "w"));
        table_verdict(out, "Ratio", CASES[i].value, "x", CASES[i].bound, 2);
        fclose(out);
        assert_contains(read_file("table.txt"), CASES[i].verdict);
    }
}

TEST(a_missing_peer_is_a_row_that_says_so) {
    const Printed step =
        run_part("step", (Bench){.step_peer = &(StepPeer){.name = "Absent", .missing = "get it"}});
    assert_true(step.succeeded);
    assert_int_equal(count_of(step.text, "missing  get it"), 4);
    assert_int_equal(count_of(step.text, "A malloc for each particle"), 2);
    assert_contains(step.text, "Slowest of 600 steps");

    const CollisionPeer *const peers[] = {&(CollisionPeer){.name = "Absent", .missing = "get it"}};
    const Printed collisions =
        run_part("collisions", (Bench){.collision_peers = peers, .collision_peer_count = 1});
    assert_true(collisions.succeeded);
    assert_int_equal(count_of(collisions.text, "missing  get it"), 1);
    assert_null(strstr(collisions.text, "beats"));
}

static void *create_idler(const StepWork *work) {
    size_t *alive = require(malloc(sizeof *alive));
    *alive = work->max_alive / 2 * 9 / 10;
    return alive;
}

static size_t step_idler(void *alive) {
    return *(size_t *)alive;
}

TEST(a_peer_that_steps_a_tenth_fewer_particles_fails_the_benchmark) {
    const Printed printed = run_part(
        "step", (Bench){.step_peer = &(StepPeer){"Idler", NULL, create_idler, step_idler, free}});
    assert_false(printed.succeeded);
    assert_contains(printed.error.message, "unequal work: Idler had 900 alive");
}

static void *create_brute_force(const SphereBox *box) {
    SphereBox *copy = require(malloc(sizeof *copy));
    *copy = *box;
    return copy;
}

static size_t try_every_pair(void *state, const Centre *centres) {
    const SphereBox *box = state;
    size_t pairs = 0;
    for (const Centre *a = centres; a < centres + box->count; a++) {
        for (const Centre *b = centres; b < a; b++) {
            pairs += hypotf(hypotf(a->x - b->x, a->y - b->y), a->z - b->z) < 2 * box->radius;
        }
    }
    return pairs;
}

static size_t find_one_too_many(void *state, const Centre *centres) {
    return try_every_pair(state, centres) + 1;
}

TEST(a_peer_must_find_the_pairs_that_we_find) {
    CollisionPeer peer = {"Brute force", NULL, create_brute_force, try_every_pair, free};
    const Bench bench = {.collision_peers = (const CollisionPeer *[]){&peer},
                         .collision_peer_count = 1};
    const Printed correct = run_part("collisions", bench);
    assert_true(correct.succeeded);
    assert_contains(correct.text, "beats the faster by");
    peer.collide = find_one_too_many;
    const Printed wrong = run_part("collisions", bench);
    assert_false(wrong.succeeded);
    assert_contains(wrong.error.message, "unequal work: Brute force found");
}

static void find_by_brute_force(const Centre *centres, size_t count, float *distances) {
    for (size_t i = 0; i < count; i++) {
        distances[i] = INFINITY;
        for (const Centre *a = &centres[i], *b = centres; b < centres + count; b++) {
            const float square = (a->x - b->x) * (a->x - b->x) + (a->y - b->y) * (a->y - b->y) +
                                 (a->z - b->z) * (a->z - b->z);
            distances[i] = a == b ? distances[i] : smaller(distances[i], square);
        }
        distances[i] = sqrtf(distances[i]);
    }
}

static void find_one_wrongly(const Centre *centres, size_t count, float *distances) {
    find_by_brute_force(centres, count, distances);
    distances[count / 2] *= 1.01f;
}

TEST(a_peer_must_find_the_neighbours_that_we_find) {
    const Printed correct = run_part(
        "flock", (Bench){.nearest_peer = &(NearestPeer){"Brute force", NULL, find_by_brute_force}});
    assert_true(correct.succeeded);
    assert_int_equal(count_of(correct.text, "Fountain is faster by"), 4);
    const Printed wrong = run_part(
        "flock", (Bench){.nearest_peer = &(NearestPeer){"Careless", NULL, find_one_wrongly}});
    assert_contains(wrong.error.message, "unequal work: Careless");
}

TEST(the_island_is_timed_at_two_sizes_ten_times_apart) {
    const Printed printed = run_part("island", (Bench){0});
    assert_true(printed.succeeded);
    assert_contains(printed.text, " 10 guys");
    assert_contains(printed.text, " 100 guys");
    assert_contains(printed.text, "at most 13x");
}

TEST(each_kind_of_input_is_read_whole_at_two_sizes) {
    const Printed printed = run_part("inputs", (Bench){0});
    assert_true(printed.succeeded);
    assert_contains(printed.text, " 410 lines");
    assert_contains(printed.text, " 510 triangles");
    assert_int_equal(count_of(printed.text, "at most 13x"), 4);
}

TEST(the_spheres_fill_a_twentieth_of_their_box_and_stay_in_it) {
    RecordedSpheres recording = {0};
    Error error;
    assert_true(recorded_spheres_record(&recording, 500, &error));
    const SphereBox box = recording.box;
    assert_near(500 * 4 * M_PI / 3 * pow((double)(box.radius / box.edge), 3), 0.05, 1e-5);
    for (size_t step = 0; step < 70; step++) {
        for (size_t i = 0; i < box.count; i++) {
            assert_between(recorded_spheres_at(&recording, step)[i].y, 0, box.edge);
            assert_near(recorded_spheres_at(&recording, step + 1)[i].x,
                        recorded_spheres_at(&recording, step)[i].x, box.radius);
        }
    }
    assert_between(try_every_pair(&recording.box, recorded_spheres_at(&recording, 9)), 10, 200);
    recorded_spheres_free(&recording);
}

TEST(with_no_display_the_program_still_measures_its_memory) {
    const Result result = shell("fountain --bench=nonsense");
    assert_int_equal(result.status, 2);
    assert_contains(
        result.err,
        "footprint, frames, step, effects, collisions, flock, island, inputs, drawing or crowds");
    assert_contains(shell("fountain --bench step --rate 5").err, "takes no other flag");
    const Printed printed = run_part("footprint", (Bench){0});
    assert_true(printed.succeeded);
    assert_contains(printed.text, "Bytes each");
    assert_contains(printed.text, "missing  run it on a desktop");
}

TEST(each_crowd_is_drawn_and_the_slowest_frame_has_a_verdict) {
    setenv("FOUNTAIN_ASSETS", require(getenv("PROJECT")), 1);
    const Printed printed = run_part("crowds", (Bench){0});
    assert_true(printed.succeeded);
    assert_int_equal(count_of(printed.text, " live"), 8);
    assert_contains(printed.text, " 2,000 live");
    assert_contains(printed.text, "at most 0.5s");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_is_the_median_and_the_middle_four_fifths),
        cmocka_unit_test(timed_tasks_take_turns),
        cmocka_unit_test(a_missed_target_is_called_missed),
        cmocka_unit_test(a_missing_peer_is_a_row_that_says_so),
        cmocka_unit_test(a_peer_that_steps_a_tenth_fewer_particles_fails_the_benchmark),
        cmocka_unit_test(a_peer_must_find_the_pairs_that_we_find),
        cmocka_unit_test(a_peer_must_find_the_neighbours_that_we_find),
        cmocka_unit_test(the_island_is_timed_at_two_sizes_ten_times_apart),
        cmocka_unit_test(each_kind_of_input_is_read_whole_at_two_sizes),
        cmocka_unit_test(the_spheres_fill_a_twentieth_of_their_box_and_stay_in_it),
        cmocka_unit_test(with_no_display_the_program_still_measures_its_memory),
        cmocka_unit_test(each_crowd_is_drawn_and_the_slowest_frame_has_a_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
