#include "scenes/island/scene.h"

#include "render/widgets.h"
#include "scenes/island/display.h"
#include "scenes/island/drops.h"
#include "scenes/island/pilot.h"
#include "scenes/island/report.h"
#include "scenes/island/step.h"
#include "scenes/island/world.h"

#include <stdlib.h>

_Static_assert(sizeof(IslandSettings) <= SCENE_SETTINGS_BYTES, "the settings must fit");

/// The rules come first, so a pointer to this is also a pointer to the `Island`.
typedef struct IslandScene {
    Island island;
    Pilot pilot;
    int64_t piloted_step; ///< the last step before which the computer played
    Scenery scenery;
    Show show;
    int64_t told; ///< happenings
} IslandScene;

static void destroy(void *state) {
    IslandScene *scene = state;
    island_free(&scene->island);
    scenery_free(&scene->scenery);
    show_free(&scene->show);
    free(scene);
}

static void *create(void) {
    IslandScene *scene = calloc(1, sizeof *scene);
    Error error;
    if (scene != NULL && !show_create(&scene->show, &error)) {
        destroy(scene);
        return NULL;
    }
    return scene;
}

static bool configure(void *state, const void *values, Error *error) {
    IslandSettings settings;
    memcpy(&settings, values, sizeof settings);
    return island_configure(state, &settings, error);
}

static void reset(void *state, uint64_t seed) {
    IslandScene *scene = state;
    island_reset(&scene->island, seed);
    scene->pilot = pilot_start(seed);
    scene->told = scene->island.happened;
    show_reset(&scene->show, &scene->island);
}

/// A script's `spawn` adds a good guy, or with a y below 0 a bad one.
static void input(void *state, const Event *event) {
    if (event->kind == EVENT_SPAWN && island_result(state) == NULL) {
        const Vec3 place = event->spawn.position;
        island_add_guy(state, place.y < 0 ? TEAM_BAD : TEAM_GOOD, place);
    }
}

static void take_step(IslandScene *scene, const Painter *painter) {
    island_step(&scene->island, painter); // the walk
    show_step(&scene->show, &scene->island);
}

static void advance(void *state) {
    take_step(state, NULL);
}

/// In steps. It goes round now and then, or a float could not hold it.
static float time_of(const Island *island, const Canvas *canvas) {
    return (float)(island->steps % 432000) + canvas->lead;
}

static void draw_world(void *state, Canvas *canvas) {
    IslandScene *scene = state;
    scenery_draw(&scene->scenery, &scene->island, canvas, time_of(&scene->island, canvas));
}

/// Finds what a crate would do where the player, or the computer, is aiming.
static bool foresee(const IslandScene *scene, const Canvas *canvas, Happening *drop) {
    const Island *island = &scene->island;
    Vec3 place;
    const bool is_aiming =
        canvas->is_aiming
            ? drop_aim(island, camera_ray(&canvas->camera, canvas->pointer), &place)
            : scene->piloted_step + 1 >= island->steps && pilot_is_aiming(&scene->pilot, &place);
    if (!is_aiming || island->tally.drops_left == 0) {
        return false;
    }
    *drop = drop_foresee(island, place);
    return drop->fate != FATE_OFF_BOARD && !show_is_busy_at(&scene->show, island, place);
}

static void draw_movers(void *state, Canvas *canvas, bool step) {
    IslandScene *scene = state;
    const Island *island = &scene->island;
    Troupe troupe = troupe_begin(island, canvas);
    const Painter painter = {troupe_draw_guy, &troupe};
    if (step) {
        take_step(scene, &painter);
    } else {
        particle_list_paint(&island->guys, &painter);
    }
    particle_list_paint(&island->bodies, &(Painter){troupe_draw_body, &troupe});
    for (const Particle *crate = island->crates.head; crate != NULL; crate = crate->next) {
        troupe_draw_crate(&troupe, crate->position, (float)crate->age + canvas->lead,
                          37 * (float)crate->id);
        display_draw_beacon(&troupe, crate);
    }
    show_draw(&scene->show, &troupe);
    beads_flush(&canvas->beads, &canvas->camera, &canvas->style);
    sea_draw(&scene->scenery.sea, canvas, time_of(island, canvas));
    Happening drop;
    if (foresee(scene, canvas, &drop)) {
        display_draw_marker(&troupe, &drop);
    }
}

static void play(void *state, Mixer *mixer) {
    IslandScene *scene = state;
    show_play(&scene->show, &scene->island, mixer);
}

static const ParticleList *movers(const void *state) {
    return &((const Island *)state)->guys;
}

static float cell_width(const void *state) {
    return grid_width_for_touching(movers(state));
}

static SceneStatus status(const void *state) {
    return island_status(state);
}

static uint64_t hash(const void *state) {
    return island_hash(state);
}

static void write_rows(const void *state, int64_t step, FILE *file) {
    island_write_rows(state, step, file);
}

static void use_height_map(void *state, const HeightMap *map) {
    ((Island *)state)->map = map;
}

static void click(void *state, Ray ray) {
    Vec3 place;
    drop_crate(state, drop_aim(state, ray, &place) ? place : (Vec3){BOARD_SIZE, 0, BOARD_SIZE});
}

static void autoplay(void *state) {
    IslandScene *scene = state;
    scene->piloted_step = scene->island.steps;
    pilot_play(&scene->pilot, &scene->island);
}

static const char *result(const void *state) {
    return island_result(state);
}

static Outcome outcome(const void *state) {
    return island_outcome(state);
}

static Word contest(const void *state) {
    return island_contest(state);
}

static bool next_news(void *state, Word *news) {
    IslandScene *scene = state;
    for (const Happening *next; (next = island_next_happening(state, &scene->told)) != NULL;) {
        *news = island_news(next);
        if (news->text[0] != '\0') {
            return true;
        }
    }
    return false;
}

static float draw_display(const void *state, const Overlay *overlay, Box room,
                          const Canvas *canvas) {
    const IslandScene *scene = state;
    Happening drop;
    return display_draw_text(&scene->island, &scene->show,
                             foresee(scene, canvas, &drop) ? &drop : NULL, overlay, room,
                             &canvas->camera);
}

static const Gesture GESTURES[] = {
    {"Left click", "drop a crate"},
    {"Drag", "orbit"},
    {"Wheel", "zoom"},
    {"Right click", "open the menu"},
    {"Ctrl+click", "inspect a guy"},
    {0},
};

static const Game GAME = {
    .title = "Island",
    .story = "The good guys are hungry, and the bad guys are greedy. Drop the supplies where the "
             "right ones get there first.",
    .advice =
        {
            {RGB(0x58B4FF), "Feed the good guys, in blue",
             "Click to drop a crate. Everyone runs for it, and the first there scores for his "
             "team. When the crates are gone, the higher score wins."},
            {RGB(0xFF6058), "Keep it from the bad guys, in red",
             "Water and hills slow both teams, and trunks are in the way. At each level the bad "
             "guys are faster, and more of them shadow the good."},
            {RGB(0xFFE070), "Dare a long run",
             "The further a crate is from every good guy, the more points it is worth. A streak "
             "doubles that, and then trebles it. Win with enough points to reach the next level."},
            {RGB(0xC8F098), "Mind where it lands",
             "The sea swallows a crate, and a tree catches it. Off the board costs nothing. The "
             "marker tells you what a click will do."},
            {RGB(0xAEB6D4), "It is heavy",
             "It kills everyone in the marker's ring, and is wasted. A good guy costs 50 points. "
             "G widens the ring, for when the bad guys bunch up."},
        },
    .gestures = GESTURES,
    .hint = "Click: drop a crate" HINT_SEPARATOR "Drag: orbit" HINT_SEPARATOR "G: kill radius",
    .bearing = 18,
    .zoom = BETWEEN(14, 120),
    .use_height_map = use_height_map,
    .click = click,
    .autoplay = autoplay,
    .result = result,
    .outcome = outcome,
    .contest = contest,
    .next_news = next_news,
    .draw_display = draw_display,
};

static const Amendment AMENDMENTS[] = {
    {"draw", .keys = "f3",
     .help = "Draw the ground as points, lines or solid; guys as dots or solid"},
    {"quality", .keys = "f4"},
    {"reset-view", .keys = "home"},
    {"turn-left", .keys = "left"},
    {"turn-right", .keys = "right"},
    {"fov", .initial = "34"},
    {"eye-distance", .initial = "44.5", .keys = "pageup,pagedown"},
    {"eye-height", .initial = "29", .keys = "down,up"},
    {"look-height", .initial = "-4.2"},
    {"slow-motion", .keys = "tab"},
    {"hud", .keys = "f7"},
    {0},
};

const Scene ISLAND_SCENE = {
    .name = "island",
    .summary = "a game: drop supplies where the good guys get there first",
    .options = &ISLAND_OPTIONS,
    .columns = ISLAND_COLUMNS,
    .amendments = AMENDMENTS,
    .game = &GAME,
    .arguments = "good,bad,trees,drops",
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .reset = reset,
    .input = input,
    .advance = advance,
    .draw_world = draw_world,
    .draw_movers = draw_movers,
    .play = play,
    .movers = movers,
    .cell_width = cell_width,
    .status = status,
    .hash = hash,
    .write_rows = write_rows,
};
