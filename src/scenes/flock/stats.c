#include "scenes/flock/stats.h"

#include "core/csv.h"
#include "core/hash.h"
#include "scenes/flock/draw/themes.h"
#include "scenes/flock/mistakes.h"
#include "scenes/flock/murmuration.h"

const char *const STATE_NAMES[] = {[STATE_EXPLORING] = "exploring", [STATE_FOLLOWING] = "following",
                                   [STATE_TOO_CLOSE] = "too-close", [STATE_TOO_FAR] = "too-far",
                                   [STATE_AVOIDING] = "avoiding",   [STATE_FLEEING] = "fleeing"};
ASSERT_ROWS(STATE_NAMES, STATE_COUNT);

_Static_assert(STATE_COUNT + 1 <= COUNT_OF(((SceneStatus *)0)->legend),
               "the legend needs room for every state and the leader: enlarge it in scene.h");

/// Lists each state's colour, and how many birds are in that state (B10).
static void fill_legend(LegendEntry *legend, const Flock *flock) {
    const Particle *leader = flock->birds.head;
    for (BirdState state = 0; state < STATE_COUNT; state++) {
        legend[state] = (LegendEntry){STATE_NAMES[state], STATE_COLOURS[state], 0};
    }
    legend[STATE_COUNT] = (LegendEntry){"leader", LEADER_COLOUR, leader != NULL};
    for (const Particle *bird = leader; bird != NULL; bird = bird->next) {
        legend[bird->state].count += bird != leader;
    }
}

/// The label of key number `index` of the flock's option `name`.
static ShortText key_of(const char *name, int index) {
    const Option *row = FLOCK_OPTIONS.rows;
    while (!names_equal(row->name, name)) {
        row++;
    }
    return option_key_label(row, index);
}

static ShortText remark_on(const Flock *flock) {
    const FlockSettings *settings = &flock->settings;
    if (flock->birds.count == 0) {
        return text_format("No birds: %s adds one", key_of("add-agent", 0).text);
    }
    if (flock->waited > 0) {
        return text_format("Too crowded: the birds take turns to move");
    }
    if (settings->explode && !settings->lifespan && !settings->predator) {
        return text_format("Nothing can die: %s switches lifespan on", key_of("lifespan", 0).text);
    }
    if (settings->mode == MODE_EXPLORE && flock_has_new_limits(flock)) {
        return text_format("Only a swarm keeps to D1 and D2: %s starts one",
                           key_of("mode", MODE_SWARM).text);
    }
    if (settings->mode == MODE_EXPLORE && murmuration_is_on(settings)) {
        return text_format("Only a swarm has alignment and cohesion: %s starts one",
                           key_of("mode", MODE_SWARM).text);
    }
    if (settings->mode == MODE_SWARM && settings->d1 < 2 * settings->agent_radius) {
        return text_format("Birds will bump: d1 is under twice agent-radius");
    }
    if (settings->mating && flock->birds.count >= (size_t)settings->mating_cap) {
        return text_format("No more chicks: mating-cap is %s",
                           number_format_count(settings->mating_cap).text);
    }
    return (ShortText){""};
}

SceneStatus flock_status(const void *state) {
    const Flock *flock = state;
    const FlockCounters *counters = &flock->counters;
    SceneStatus status = {.counters =
                              {
                                  {"alive", (int64_t)flock->birds.count, true},
                                  {"born", counters->born, true},
                                  {"hatched", counters->hatched, counters->hatched > 0},
                                  {"died", counters->died, true},
                                  {"caught", counters->caught, counters->caught > 0},
                                  {"arrivals", counters->arrivals, false},
                              },
                          .remark = remark_on(flock),
                          .lesson = flock_mistake_lesson(&flock->settings)};
    if (flock->settings.state_colours) {
        fill_legend(status.legend, flock);
    }
    return status;
}

static void write_row(const Particle *bird, const char *kind, int64_t step, FILE *file) {
    const Vec3 at = bird->position;
    const Vec3 way = bird->direction;
    CSV_ROW(file, step, bird->id, text_format("%s,%s", kind, STATE_NAMES[bird->state]).text, at.x,
            at.y, at.z, way.x, way.y, way.z, bird->speed, bird->radius);
}

void flock_write_rows(const void *state, int64_t step, FILE *file) {
    const Flock *flock = state;
    for (const Particle *bird = flock->birds.head; bird != NULL; bird = bird->next) {
        write_row(bird, bird == flock->birds.head ? "leader" : "agent", step, file);
    }
    if (flock->hawks.head != NULL) {
        write_row(flock->hawks.head, "predator", step, file);
    }
}

uint64_t flock_hash(const void *state) {
    const Flock *flock = state;
    const uint64_t hash = hash_add(HASH_START, &flock->random, sizeof flock->random);
    return particle_list_hash(&flock->hawks, particle_list_hash(&flock->birds, hash));
}
