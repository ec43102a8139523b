#include "bench/recorded_spheres.h"

#include "core/random.h"
#include "sim/collision_response.h"
#include "sim/spatial/overlaps.h"
#include "sim/spatial/sweep.h"

#include <stdlib.h>

enum { RECORDED_FRAMES = 16, UNRECORDED_STEPS = 30 };

/// The fraction of the box's volume that the spheres fill.
#define FILL 0.05f
#define RADIUS 0.5f
/// The highest speed along each axis, in lengths a step.
#define MAX_SPEED 0.1f

/// The spheres, as the program's own list and grid hold them.
typedef struct Spheres {
    ParticleList list;
    SweepGrid grid;
    size_t pairs;
} Spheres;

static void destroy(void *state) {
    Spheres *spheres = state;
    particle_list_free(&spheres->list);
    sweep_grid_free(&spheres->grid);
    free(spheres);
}

static void *create(const SphereBox *box) {
    Spheres *spheres = calloc(1, sizeof *spheres);
    Error error;
    if (spheres != NULL && !(particle_list_set_limit(&spheres->list, box->count, &error) &&
                             sweep_grid_reserve(&spheres->grid, box->count, &error))) {
        destroy(spheres);
        return NULL;
    }
    Random random = {1};
    for (size_t i = 0; spheres != NULL && i < box->count; i++) {
        Particle *sphere = particle_list_append(&spheres->list);
        sphere->position =
            vec3_along(random_in_cube(&random, box->edge / 2), (Vec3){1, 1, 1}, box->edge / 2);
        sphere->direction = random_in_cube(&random, MAX_SPEED);
        sphere->speed = 1;
        sphere->radius = box->radius;
    }
    return spheres;
}

static void move_to(Spheres *spheres, const Centre *centres) {
    for (Particle *sphere = spheres->list.head; sphere != NULL; sphere = sphere->next, centres++) {
        particle_list_prefetch(sphere);
        sphere->position = (Vec3){centres->x, centres->y, centres->z};
    }
}

static Vec3 move_of(void *spheres, const Particle *sphere) {
    (void)spheres;
    return particle_velocity(sphere);
}

/// Bounces every pair that will touch in the step, but counts only those that overlap at its start,
/// because the peers look only for those.
static bool on_hit(void *spheres, const SweepHit *hit) {
    ((Spheres *)spheres)->pairs += hit->when == 0 && hit->round == 0;
    return collision_resolve(hit->a, hit->b, hit->normal, 1);
}

static size_t collide(void *state, const Centre *centres) {
    Spheres *spheres = state;
    move_to(spheres, centres);
    spheres->pairs = 0;
    sweep_visit(&spheres->grid, &spheres->list, (SweepHandler){spheres, move_of, on_hit, NULL});
    return spheres->pairs;
}

const CollisionPeer OUR_GRID = {"Fountain", NULL, create, collide, destroy};

static float move_between_walls(float place, float *direction, float edge) {
    if (place + *direction < 0 || place + *direction > edge) {
        *direction = -*direction;
    }
    return place + *direction;
}

/// While they are recorded, spheres bounce only after they overlap, so that there are overlaps to
/// find.
static void bounce_pair(void *context, Particle *a, Particle *b) {
    (void)context;
    collision_resolve(a, b, vec3_toward(b->position, a->position), 1);
}

bool recorded_spheres_record(RecordedSpheres *recording, size_t count, Error *error) {
    const float edge = RADIUS * portable_cbrt((float)count * 4 * PI / 3 / FILL);
    recording->frames = calloc(RECORDED_FRAMES * count, sizeof *recording->frames);
    recording->box = (SphereBox){count, RADIUS, edge, recording->frames};
    Grid grid = {0};
    Spheres *spheres = recording->frames != NULL && grid_reserve(&grid, count, error)
                           ? create(&recording->box)
                           : NULL;
    if (spheres == NULL) {
        grid_free(&grid);
        return FAIL(error, "not enough memory for %zu spheres", count);
    }
    for (int step = -UNRECORDED_STEPS; step < RECORDED_FRAMES; step++) {
        Centre *frame = recording->frames + (step < 0 ? 0 : (size_t)step * count);
        Centre *centre = frame;
        for (Particle *p = spheres->list.head; p != NULL; p = p->next) {
            *centre++ = (Centre){move_between_walls(p->position.x, &p->direction.x, edge),
                                 move_between_walls(p->position.y, &p->direction.y, edge),
                                 move_between_walls(p->position.z, &p->direction.z, edge)};
        }
        move_to(spheres, frame);
        overlaps_visit(&grid, &spheres->list, bounce_pair, NULL);
    }
    grid_free(&grid);
    destroy(spheres);
    return true;
}

const Centre *recorded_spheres_at(const RecordedSpheres *recording, size_t step) {
    const size_t last = RECORDED_FRAMES - 1;
    const size_t phase = step % (2 * last);
    return recording->frames + (phase <= last ? phase : 2 * last - phase) * recording->box.count;
}

void recorded_spheres_free(RecordedSpheres *recording) {
    free(recording->frames);
    *recording = (RecordedSpheres){0};
}
