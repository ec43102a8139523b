#include "scenes/fountain/stats.h"

#include "core/csv.h"
#include "scenes/fountain/mistakes.h"
#include "scenes/fountain/scenery/layout.h"

#include <inttypes.h>

SceneStatus fountain_stats_status(const void *state) {
    const Fountain *fountain = state;
    const FountainCounters *counters = &fountain->counters;
    SceneStatus status = {.counters = {
                              {"alive", (int64_t)fountain->particles.count, true},
                              {"born", counters->born, true},
                              {"fell", counters->fell, true},
                              {"stopped", counters->stopped, true},
                              {"exploded", counters->exploded, counters->exploded > 0},
                              {"bounces", counters->bounces, true},
                              {"obstacle_hits", counters->obstacle_hits, false},
                              {"collisions", counters->collisions, counters->collisions > 0},
                          }};
    status.lesson = fountain_mistakes_lesson(&fountain->settings);
    if (fountain->settings.collisions && fountain->grid.subset_size > 0) {
        status.remark = text_format("Too crowded: only some of the particles collide");
    } else if (fountain->obstacle_work >= MAX_WORK || fountain->emitter.has_waited) {
        status.remark =
            text_format("Too crowded: some particles have passed through the obstacles");
    } else if (fountain->emitter.flow_limiter != NULL &&
               fountain->settings.firing != FIRING_SINGLE) {
        status.remark = text_format(
            "%s thins the stream to %s a second", fountain->emitter.flow_limiter,
            number_format_count((int64_t)ceil(fountain->emitter.flow * STEPS_PER_SECOND)).text);
    } else if (fountain->emitter.has_missed) {
        status.remark = text_format("max-particles was reached, so some were not fired");
    }
    return status;
}

void fountain_stats_write_rows(const ParticleList *list, const char *kind, int64_t step,
                               FILE *file) {
    for (const Particle *p = list->head; p != NULL; p = p->next) {
        const Vec3 angles = p->appearance->angles;
        const float numbers[] = {p->position.x,  p->position.y,  p->position.z, p->direction.x,
                                 p->direction.y, p->direction.z, p->speed,      angles.x,
                                 angles.y,       angles.z,       p->radius};
        csv_begin_row(file, step, p->id, kind, numbers, COUNT_OF(numbers));
        fprintf(file, ",%" PRIu32 "\n", p->age);
    }
}

void fountain_stats_write_obstacles(const void *state, Json *json) {
    const Fountain *fountain = state;
    json_open_array(json, "obstacles", JSON_LINE_EACH);
    for (size_t i = 0; i < BALL_COUNT; i++) {
        if (layout_has_ball(&fountain->settings, BALLS[i])) {
            json_open_object(json, NULL, JSON_ONE_LINE);
            json_add_float(json, "x", BALLS[i].centre.x);
            json_add_float(json, "y", BALLS[i].centre.y);
            json_add_float(json, "z", BALLS[i].centre.z);
            json_add_float(json, "radius", BALLS[i].radius);
            json_close(json);
        }
    }
    json_close(json);
}
