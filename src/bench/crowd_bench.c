// Times whole frames under the heaviest settings that are known. A key waits for one such frame.

#include "bench/bench.h"

#include "app/effects/effect_actions.h"
#include "bench/results_table.h"
#include "bench/timed_scene.h"

#define MAX_WAIT_SECONDS 0.5

typedef struct Crowd {
    const char *label;
    const char *scene;
    const char *options;
    const char *count_option; ///< the option that `count` is for
    size_t count;
} Crowd;

// clang-format off
static const Crowd CROWDS[] = {
    {"A column that collides", "fountain", "collisions=on,cone=0,warm-up=200", "rate", 20000},
    {"A million that collide", "fountain",
     "collisions=on,particle-radius=0.004,rate=1e8,warm-up=300", "max-particles", 2000000},
    {"Five million wireframes", "fountain", "draw=lines,rate=1e8,warm-up=500",
     "max-particles", 5000000},
    {"The largest balls", "fountain", "shape=ball,particle-radius=5,rate=1e8,warm-up=300",
     "max-particles", 5000000},
    {"The same, colliding", "fountain",
     "shape=ball,particle-radius=5,collisions=on,rate=1e8,warm-up=100", "max-particles", 5000000},
    {"Birds that cross the arena", "flock",
     "agent-radius=0.01,arena-size=1,arena-height=1,mode=swarm,max-speed=2", "agents", 20000},
    {"The densest murmuration", "flock",
     "agent-radius=0.01,arena-size=3,arena-height=3,mode=swarm,max-speed=2,alignment=10,cohesion=10",
     "agents", 200000},
};
// clang-format on

static void time_frames(const Bench *bench, Harness *harness, const char *label, double *slowest) {
    Task task = {.run = timed_scene_frame, .state = harness, .runs_per_turn = 2};
    timed_scene_time_drawing(harness, &task, 1);
    table_figure(bench->out, label, figure_scale(task.seconds, 1000),
                 text_format("%s; slowest %.0f", table_count(task.work, "live").text,
                             1000 * task.seconds.worst)
                     .text);
    *slowest = fmax(*slowest, task.seconds.worst);
}

static bool time_effect(const Bench *bench, Harness *harness, double *slowest, Error *error) {
    char text[2048] = "[emitter cloud];rate=10000000;life=100;cone=180;at=0 3 0";
    for (int i = 0; i < MAX_FORCES; i++) {
        const size_t length = strlen(text);
        snprintf(text + length, sizeof text - length, ";[force f%d];kind=turbulence", i);
    }
    if (!timed_scene_start(harness, "effects", error, "max-particles=%zu",
                           2000000 / bench->divisor) ||
        !effect_load(&harness->session, "benchmark.ini", text, error)) {
        return false;
    }
    time_frames(bench, harness, "An effect with every force", slowest);
    return true;
}

static bool time_crowd(const Bench *bench, Harness *harness, const Crowd *crowd, double *slowest,
                       Error *error) {
    if (!timed_scene_start(harness, crowd->scene, error, "%s,%s=%zu", crowd->options,
                           crowd->count_option, crowd->count / bench->divisor)) {
        return false;
    }
    time_frames(bench, harness, crowd->label, slowest);
    return true;
}

bool bench_crowds(const Bench *bench, Error *error) {
    Harness harness;
    bool measured = true;
    if (timed_scene_start_graphics(&harness, bench->out)) {
        table_heading(bench->out, "A frame of a crowd, with a window's limit on drawing, ms");
        harness.session.display.canvas->allowance = CANVAS_WINDOW_ALLOWANCE;
        double slowest = 0;
        for (size_t i = 0; i < COUNT_OF(CROWDS) && measured; i++) {
            measured = time_crowd(bench, &harness, &CROWDS[i], &slowest, error);
        }
        measured = measured && (!ini_file_check_support(&(Error){0}) ||
                                time_effect(bench, &harness, &slowest, error));
        if (measured) {
            table_verdict(bench->out, "The slowest frame", slowest, "s", AT_MOST, MAX_WAIT_SECONDS);
        }
    }
    harness_close(&harness);
    return measured;
}
