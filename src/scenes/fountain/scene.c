#include "scenes/fountain/scene.h"

#include "scenes/fountain/draw.h"
#include "scenes/fountain/emitter.h"
#include "scenes/fountain/step.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(FountainSettings) <= SCENE_SETTINGS_BYTES, "the settings must fit");

/// The rules come first, so a pointer to this is also a pointer to the `Fountain`.
typedef struct FountainScene {
    Fountain fountain;
    World world;
} FountainScene;

static void *create(void) {
    return calloc(1, sizeof(FountainScene));
}

static void destroy(void *state) {
    FountainScene *scene = state;
    fountain_free(&scene->fountain);
    world_free(&scene->world);
    free(scene);
}

static bool configure(void *state, const void *values, Error *error) {
    FountainSettings settings;
    memcpy(&settings, values, sizeof settings);
    return fountain_configure(state, &settings, error);
}

static void reset(void *state, uint64_t seed) {
    fountain_reset(state, seed);
}

/// The option table has already switched the firing mode; F and Space also fire (A6).
static void input(void *state, const Event *event) {
    if (event->kind == EVENT_SPAWN) {
        fountain_spawn(state, event->spawn);
    } else if (event->kind == EVENT_KEY && event->key == 'f') {
        emitter_hold_trigger(state, event->down);
    } else if (event->kind == EVENT_KEY && event->key == KEY_SPACE && event->down) {
        emitter_shoot(state);
    }
}

static void draw_world(void *state, Canvas *canvas) {
    FountainScene *scene = state;
    world_draw(&scene->world, &scene->fountain.settings, canvas);
}

static void advance(void *state, Canvas *canvas) {
    Brush brush = {state, canvas};
    fountain_step(state, canvas == NULL ? NULL : &(Painter){fountain_paint, &brush});
}

static void repaint(void *state, Canvas *canvas) {
    const Fountain *fountain = state;
    Brush brush = {fountain, canvas};
    particle_list_paint(&fountain->particles, &(Painter){fountain_paint, &brush});
}

static SceneStatus status(const void *state) {
    const Fountain *fountain = state;
    const FountainCounters *counters = &fountain->counters;
    SceneStatus result = {.counters = {
                              {"alive", (int64_t)fountain->particles.count, true},
                              {"born", counters->born, true},
                              {"fell", counters->fell, true},
                              {"stopped", counters->stopped, true},
                              {"exploded", counters->exploded, counters->exploded > 0},
                              {"bounces", counters->bounces, true},
                              {"obstacle_hits", counters->obstacle_hits, false},
                              {"collisions", counters->collisions, counters->collisions > 0},
                          }};
    if (fountain->emitter.is_thinned) {
        result.remark = word_format("max-particles thins the stream to %.0f a second",
                                    ceil(fountain->emitter.flow * STEPS_PER_SECOND));
    }
    return result;
}

static uint64_t hash(const void *state) {
    return fountain_hash(state);
}

static void write_rows(const void *state, int64_t step, FILE *file) {
    const Fountain *fountain = state;
    for (const Particle *p = fountain->particles.head; p != NULL; p = p->next) {
        const Vec3 angles = p->looks->angles;
        const float numbers[] = {p->position.x,  p->position.y,  p->position.z, p->direction.x,
                                 p->direction.y, p->direction.z, p->speed,      angles.x,
                                 angles.y,       angles.z,       p->radius};
        fprintf(file, "%" PRId64 ",%" PRId64 ",particle", step, p->id);
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            fprintf(file, ",%.9g", (double)numbers[i]); // nine digits restore any float
        }
        fprintf(file, ",%" PRIu32 "\n", p->age);
    }
}

const Scene FOUNTAIN_SCENE = {
    .name = "fountain",
    .summary = "particles under gravity, bounce and friction",
    .options = &FOUNTAIN_OPTIONS,
    .featured = "firing",
    .columns = "step,id,kind,x,y,z,dx,dy,dz,speed,ax,ay,az,radius,age",
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .reset = reset,
    .input = input,
    .draw_world = draw_world,
    .advance = advance,
    .repaint = repaint,
    .status = status,
    .hash = hash,
    .write_rows = write_rows,
};
