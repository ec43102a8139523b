// Checks of the fountain's options, A10 to A23.

#include "grading/check.h"
#include "grading/pixel_measures.h"
#include "scenes/fountain/scenery/layout.h"
#include "scenes/fountain/state.h"
#include "sim/spatial/sweep.h"

static Fountain *fountain_of(const Harness *harness) {
    return harness_state(harness);
}

static void write_dump(const Session *session, FILE *file) {
    scene_write_rows(session->running.scene, session->running.state, 0, file);
}

static Finding trails(Harness *harness) {
    const Image *pictures[3];
    uint64_t hashes[3];
    for (int presses = 0; presses < 3; presses++) {
        harness_begin_plain(harness, "rate=30");
        for (int i = 0; i < presses; i++) {
            harness_press(harness, "trails");
        }
        harness_run(harness, 150);
        pictures[presses] = harness_take_picture(harness);
        hashes[presses] = harness_hash(harness);
    }
    const double streaks = pixels_changed(pictures[0], pictures[1]);
    const double smoke = pixels_changed(pictures[0], pictures[2]);
    const bool is_same_run = hashes[0] == hashes[1] && hashes[0] == hashes[2];
    return finding(streaks > 0.5 && smoke > 0.5 && is_same_run &&
                       pixels_changed(pictures[1], pictures[2]) > 0.5,
                   "streaks cover %.1f%% of the picture and smoke %.1f%%; they move %s particle",
                   streaks, smoke, is_same_run ? "no" : "some");
}

static Finding explosions(Harness *harness) {
    Span ages = EMPTY_SPAN;
    int fragments = 0;
    harness_begin_plain(harness, "firing=single,fuse=30,fragments=12");
    harness_press(harness, "explode");
    for (int shot = 0; shot < 10; shot++) {
        int age = 0;
        harness_do(harness, "do shoot");
        for (; age < 600 && harness_movers(harness)->count > 0; age++) {
            harness_run(harness, 1);
        }
        ages = span_with(ages, (float)age);
        fragments += harness_count_in(harness, write_dump, ",fragment,");
        harness_run(harness, 120);
    }
    const int exploded = (int)fountain_of(harness)->counters.exploded;
    const int left = harness_count_in(harness, write_dump, ",fragment,");
    return finding(exploded == 10 && ages.max > ages.min && fragments == 120 && left == 0,
                   "%d of 10 explode, aged %.0f to %.0f steps, into %d fragments; 2 s later %d are "
                   "left",
                   exploded, ages.min, ages.max, fragments, left);
}

/// Returns the widest angle of a launch from upright, in degrees. `*inner` is set to the percentage
/// of launches in the inner half of that cone's solid angle, which is 50 if they are spread evenly.
static float widest_launch(Harness *harness, double *inner) {
    const Vec3 up = {0, 1, 0};
    float widest = 0;
    harness_run(harness, 20);
    FOR_EACH_MOVER(particle, harness) {
        widest = larger(widest, vec3_degrees_between(particle->direction, up));
    }
    *inner = 0;
    FOR_EACH_MOVER(particle, harness) {
        const bool is_inner =
            2 * vec3_normalise(particle->direction).y > 1 + portable_cos(radians(widest));
        *inner += 100.0 * is_inner / (double)harness_movers(harness)->count;
    }
    return widest;
}

static Finding spray(Harness *harness) {
    double inner = 0;
    harness_begin_plain(harness, "gravity=0,rate=12000");
    const float low = widest_launch(harness, &inner);
    harness_begin_plain(harness, "gravity=0,rate=12000");
    harness_press(harness, "spray");
    const float high = widest_launch(harness, &inner);
    return finding(low > 5 && low < 20 && high > 50 && fabs(inner - 50) < 5,
                   "launches reach %.0f degrees from upright on low, and %.0f on high; %.0f%% are "
                   "in the inner half of the cone",
                   (double)low, (double)high, inner);
}

static int sparks_after(Harness *harness, const char *spawns) {
    harness_begin_plain(harness, "firing=single,gravity=0,obstacles=on,collisions=on");
    harness_press(harness, "sparks");
    harness_do(harness, "%s", spawns);
    harness_run(harness, 10);
    return harness_count_in(harness, write_dump, ",spark,");
}

static Finding sparks(Harness *harness) {
    const int ground = sparks_after(harness, "spawn 7 0.6 7 0 -0.1 0");
    const int ball = sparks_after(harness, "spawn -5 2.6 1.6 0 -0.1 0");
    const int bowl = sparks_after(harness, "spawn 0 0.3 3.3 0 0 -0.1");
    const int other = sparks_after(harness, "spawn -0.5 8 0 0.1 0 0,spawn 0.5 8 0 -0.1 0 0");
    const int none = sparks_after(harness, "spawn 0 8 0 0.1 0 0");
    return finding(ground > 0 && ball > 0 && bowl > 0 && other > 0 && none == 0,
                   "sparks: %d from the ground, %d from a ball, %d from the fountain, %d from "
                   "another particle, and %d in free flight",
                   ground, ball, bowl, other, none);
}

static Finding obstacles(Harness *harness) {
    harness_begin_plain(harness, "firing=single,gravity=0,friction=on");
    harness_press(harness, "obstacles");
    const Sphere ball = BALLS[0];
    const float reach = ball.radius + fountain_of(harness)->settings.particle_radius;
    // It is aimed to strike at 45 degrees, and would cross the whole ball in one step.
    const float speed = 5;
    harness_do(harness, "spawn %g %g %g 0 0 %g", (double)(ball.centre.x - reach * sqrtf(0.5f)),
               (double)ball.centre.y, (double)(ball.centre.z + 2.5f), (double)-speed);
    harness_run(harness, 1);
    const Particle *particle = harness_mover(harness, 1);
    const Vec3 leaving = particle == NULL ? (Vec3){0} : particle_velocity(particle);
    const float turn = vec3_degrees_between(leaving, (Vec3){0, 0, -1});
    const float kept = vec3_length(leaving) / speed;
    return finding(fabsf(turn - 90) < 0.5f && fabsf(kept - 0.9f) < 1e-3f,
                   "at %g lengths a step, a hit at 45 degrees turns it by %.1f, and leaves %.1f%% "
                   "of its velocity",
                   (double)speed, (double)turn, (double)(100 * kept));
}

static Finding variety(Harness *harness) {
    Span radii = EMPTY_SPAN;
    unsigned shapes = 0;
    unsigned behaviours = 0;
    int other_colours = 0;
    harness_begin_plain(harness, "warm-up=100");
    harness_press(harness, "variety");
    FOR_EACH_MOVER(particle, harness) {
        radii = span_with(radii, particle->radius);
        shapes |= 1u << particle->appearance->shape;
        behaviours |= 1u << particle->state;
        other_colours += colours_differ(particle->appearance->colour,
                                        harness_movers(harness)->head->appearance->colour);
    }
    const double odd = 100.0 * other_colours / (double)harness_movers(harness)->count;
    return finding(radii.max > 2 * radii.min && __builtin_popcount(shapes) >= 3 &&
                       __builtin_popcount(behaviours) >= 3 && odd > 70,
                   "radii from %.2f to %.2f, %d shapes and %d behaviours; %.0f%% differ in colour "
                   "from the first",
                   radii.min, radii.max, __builtin_popcount(shapes), __builtin_popcount(behaviours),
                   odd);
}

static Finding hole(Harness *harness) {
    const Vec3 middle = {0, 0, 5};
    harness_begin_plain(harness,
                        "firing=single,culling=off,eye-distance=5,eye-height=40,look-height=0");
    const bool was_ground = pixel_is_covered(harness, harness_take_picture(harness), middle);
    harness_press(harness, "hole");
    const bool is_cut =
        was_ground && !pixel_is_covered(harness, harness_take_picture(harness), middle);
    harness_do(harness, "spawn 1.6 2 6.6 0 0 0,spawn 1.8 2 5 0 0 0,spawn 0 2 6.8 0 0 0");
    harness_run(harness, 150);
    const bool is_sharp = harness_mover(harness, 1) == NULL && harness_movers(harness)->count == 2;
    return finding(is_cut && is_sharp,
                   "from above, %s through it; %d of 3 fall, of one just inside its corner and two "
                   "just outside its edges",
                   is_cut ? "the sky shows" : "nothing shows",
                   (int)fountain_of(harness)->counters.fell);
}

static Vec3 move_of(void *count, const Particle *particle) {
    (void)count;
    return particle_velocity(particle);
}

static bool count_pair(void *count, const SweepHit *hit) {
    (void)hit;
    ++*(int *)count;
    return false;
}

static int pairs_by_trying_all(const Harness *harness) {
    int pairs = 0;
    FOR_EACH_MOVER(a, harness) {
        for (const Particle *b = a->next; b != NULL && a->age >= a->solid_age; b = b->next) {
            pairs += b->age >= b->solid_age &&
                     time_of_impact(vec3_subtract(a->position, b->position),
                                    vec3_subtract(particle_velocity(a), particle_velocity(b)),
                                    a->radius + b->radius) <= 1;
        }
    }
    return pairs;
}

static Finding collisions(Harness *harness) {
    harness_begin_plain(harness, "firing=single,gravity=0,friction=on");
    harness_press(harness, "collisions");
    // They approach by three diameters in each step, and no step would end with them touching.
    harness_do(harness, "spawn -1 8 0 0.6 0 0,spawn 1 8 0 -0.2 0 0");
    harness_run(harness, 40);
    Span speeds = EMPTY_SPAN;
    FOR_EACH_MOVER(particle, harness) {
        speeds = span_with(speeds, particle_velocity(particle).x);
    }
    const double momentum = (speeds.max + speeds.min) / 0.4;
    const double parting = (speeds.max - speeds.min) / 0.8;

    harness_begin_plain(harness, "rate=600,warm-up=150");
    harness_press(harness, "collisions");
    int pairs = 0;
    sweep_visit(&fountain_of(harness)->grid, harness_movers(harness),
                (SweepHandler){&pairs, move_of, count_pair, NULL});
    const int all = pairs_by_trying_all(harness);
    return finding(fabs(momentum - 1) < 1e-3 && fabs(parting - 0.9) < 1e-3 && pairs == all &&
                       all > 0,
                   "head on, %.1f%% of the momentum and %.1f%% of the closing speed are left; the "
                   "grid finds %d pairs, and trying every pair %d",
                   100 * momentum, 100 * parting, pairs, all);
}

/// Returns the particles' mean x. `*momentum` is set to their mean angular momentum about y.
static double drift_with(Harness *harness, const char *actions, double *momentum) {
    double drift = 0;
    harness_begin_plain(harness, "rate=600");
    harness_do(harness, "%s", actions);
    harness_run(harness, 120);
    *momentum = 0;
    FOR_EACH_MOVER(particle, harness) {
        drift += (double)particle->position.x / (double)harness_movers(harness)->count;
        *momentum += (double)vec3_cross(particle->position, particle->direction).y /
                     (double)harness_movers(harness)->count;
    }
    return drift;
}

static Finding wind_and_vortex(Harness *harness) {
    double still_momentum = 0;
    double momentum = 0;
    const double still = drift_with(harness, "wind=off", &still_momentum);
    const double windy = drift_with(harness, "wind=on", &momentum);
    drift_with(harness, "vortex=on", &momentum);
    return finding(fabs(still) < 0.2 && windy > 0.6 && fabs(still_momentum) < 1e-3 &&
                       momentum > 0.02,
                   "wind moves the mean x from %.2f to %.2f, and the vortex the mean angular "
                   "momentum from %.3f to %.3f",
                   still, windy, fabs(still_momentum), momentum);
}

const Check FOUNTAIN_OPTION_CHECKS[] = {
    {"A10", trails, NEEDS_PIXELS},
    {"A11", explosions, 0},
    {"A12", spray, 0},
    {"A13", sparks, 0},
    {"A15", obstacles, 0},
    {"A18", variety, 0},
    {"A19", hole, NEEDS_PIXELS},
    {"A20", collisions, 0},
    {"A23", wind_and_vortex, 0},
    {0},
};
