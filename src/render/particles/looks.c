#include "render/particles/looks.h"

#include "formats/effects/effect_pictures.h"
#include "sim/effects/curves.h"

#include <stdlib.h>

/// One frame's sprites may cover the picture this many times over. More would take minutes with no
/// GPU.
#define MAX_OVERDRAW 300.0f
#define THINNEST_BAND_PIXELS 8.0f

/// A ball has many faces. After this many in one frame, the rest are drawn as beads.
enum { MAX_BALLS = 10000 };

/// A flat sprite is raised by this, so that a floor at its height does not hide it.
#define FLAT_LIFT 0.02f

/// A particle of a ribbon, which is joined to the one before it that has the same `strand`.
typedef struct RibbonPoint {
    uint64_t strand;
    int64_t id;
    Sprite sprite;
} RibbonPoint;

LooksDrawContext looks_begin(const ParticleSystem *system, Canvas *canvas) {
    canvas_begin_crowd(canvas, system->particles.count);
    const Size size = canvas->camera.size;
    return (LooksDrawContext){system, canvas,
                              .pixels_left = MAX_OVERDRAW * (float)size.width * (float)size.height};
}

Vec3 looks_angles(const EmitterSpec *spec, const ParticleData *data, float age) {
    const float angle = particle_angle(spec, data, age);
    // The three differ, so that a solid tumbles.
    return vec3_turn((Vec3){0},
                     (Vec3){fmodf(0.7f * angle, 360), fmodf(angle, 360), fmodf(0.3f * angle, 360)});
}

static void draw_solid(LooksDrawContext *draw, const EmitterSpec *spec, Vec3 angles,
                       Sprite sprite) {
    Canvas *canvas = draw->canvas;
    const float radius = sprite.radius * (float)sprite.colour.a / 255;
    sprite.colour.a = 0xFF;
    if (spec->look == LOOK_BEAD || (spec->look == LOOK_BALL && ++draw->balls > MAX_BALLS)) {
        point_sprites_add(&canvas->point_sprites, sprite.position, radius, sprite.colour);
        return;
    }
    const Shape shape = look_is_solid(spec->look) ? (Shape)(spec->look - LOOK_GEM) : SHAPE_GEM;
    canvas_draw_body(canvas, &(Body){shape, sprite.position, angles, radius, sprite.colour});
}

/// The part of its emitter's image that a particle shows now.
static SpritePicture find_frame(Canvas *canvas, const EmitterSpec *spec, const ParticleData *data,
                                float age) {
    const int columns = spec->frames[0];
    const int rows = spec->frames[1];
    const int frame = spec->frame_rate > 0
                          ? (int)(age / MILLISTEPS_PER_SECOND * spec->frame_rate) % (columns * rows)
                          : min_int((int)(particle_progress(data, age) * (float)(columns * rows)),
                                    columns * rows - 1);
    const int row = rows - 1 - frame / columns; // a texture's rows go up
    const Image *image = &spec->picture->image;
    return (SpritePicture){
        .texture = textures_for_sprites(&canvas->textures, spec->picture->hash, image),
        .left = (float)(frame % columns) / (float)columns,
        .bottom = (float)row / (float)rows,
        .width = 1 / (float)columns,
        .height = 1 / (float)rows,
        .aspect = (float)(image->size.width * rows) / (float)(image->size.height * columns)};
}

static void draw_sprite(Canvas *canvas, const EmitterSpec *spec, const Particle *particle,
                        float age, Sprite sprite) {
    const ParticleData *data = particle_data(particle);
    Sprites *sprites = &canvas->sprites;
    if (spec->look == LOOK_STREAK) { // it reaches no farther back than where it was born
        const float steps = smaller(spec->length * STEPS_PER_SECOND, age / MILLISTEPS);
        sprites_add_stretched(sprites, &canvas->camera, sprite,
                              vec3_scale(particle->direction, -steps));
        return;
    }
    if (spec->look == LOOK_IMAGE) {
        sprites->picture = find_frame(canvas, spec, data, age);
    }
    const bool is_round = spec->look == LOOK_GLOW || spec->look == LOOK_DOT;
    const float degrees = is_round ? 0 : particle_angle(spec, data, age);
    if (spec->is_flat) {
        sprite.position.y += FLAT_LIFT;
        sprites_add_flat(sprites, &canvas->camera, sprite, degrees);
    } else {
        sprites_add(sprites, &canvas->camera, sprite, degrees);
    }
    sprites->picture = (SpritePicture){0};
}

static Sprite sprite_for(const LooksDrawContext *draw, const Particle *particle, float age) {
    static const SpriteImage IMAGES[LOOK_IMAGE + 1] = {[LOOK_SMOKE] = SPRITE_PUFF,
                                                       [LOOK_DOT] = SPRITE_DISC,
                                                       [LOOK_RING] = SPRITE_RING,
                                                       [LOOK_FLAKE] = SPRITE_FLAKE};
    const EmitterSpec *spec = particle_system_spec(draw->system, particle);
    const bool is_sorted = spec->cover > 0 || spec->look == LOOK_IMAGE;
    return (Sprite){
        IMAGES[spec->look],
        is_sorted ? LAYER_SORTED : LAYER_UNSORTED,
        particle_colour(draw->system, particle, age),
        spec->cover,
        vec3_along(particle->position, particle->direction, draw->canvas->step_fraction),
        particle->radius};
}

/// Roughly how many pixels a sprite covers.
static float pixels_of(const Camera *camera, float radius, float extent, float depth) {
    const float scale = 2 * camera->pixels_per_unit / larger(depth, camera->near_plane);
    // However thin it is, a long sprite touches a band of pixels.
    return smaller(larger(radius * scale, THINNEST_BAND_PIXELS) * extent * scale,
                   (float)camera->size.width * (float)camera->size.height);
}

/// Counts `pixels` against MAX_OVERDRAW. Returns whether they fit.
static bool spend_pixels(LooksDrawContext *draw, float pixels) {
    draw->pixels_left -= pixels;
    return draw->pixels_left >= 0;
}

static bool is_behind_plaza(const LooksDrawContext *draw, const Sprite *sprite) {
    const Vec3 eye = draw->canvas->camera.eye;
    const float top = sprite->position.y + sprite->radius;
    if (!draw->system->effect.stage.has_ground || top >= 0 || eye.y <= 0) {
        return false;
    }
    const Vec3 crossing = vec3_lerp(eye, sprite->position, eye.y / (eye.y - top));
    return larger(fabsf(crossing.x), fabsf(crossing.z)) < PLAZA_WIDTH / 2;
}

void looks_paint(void *context, const Particle *particle) {
    LooksDrawContext *draw = context;
    Canvas *canvas = draw->canvas;
    const Camera *camera = &canvas->camera;
    const ParticleData *data = particle_data(particle);
    const bool is_drawn = canvas_draws(canvas, particle->id);
    if (!is_drawn && (draw->is_in_view == NULL || draw->is_in_view[data->emitter])) {
        return;
    }
    const EmitterSpec *spec = particle_system_spec(draw->system, particle);
    const float age =
        (float)particle_system_age(draw->system, particle) + canvas->step_fraction * MILLISTEPS;
    const Sprite sprite = sprite_for(draw, particle, age);
    const float extent =
        sprite.radius + (spec->look == LOOK_STREAK
                             ? vec3_length(particle->direction) * spec->length * STEPS_PER_SECOND
                             : 0);
    const float depth = camera_depth(camera, sprite.position);
    const bool is_in_view = camera_sees(camera, sprite.position, 1.5f * extent) &&
                            depth < camera->far_plane && particle->id != camera->followed_id;
    if (is_in_view && draw->is_in_view != NULL && !is_behind_plaza(draw, &sprite)) {
        draw->is_in_view[data->emitter] = true;
    }
    const float pixels = is_in_view ? pixels_of(camera, sprite.radius, extent, depth) : 0;
    if (!is_drawn || (is_in_view && !spend_pixels(draw, pixels))) {
        return;
    }
    crowd_budget_charge_sprite(&canvas->crowd, pixels);
    if (look_is_solid(spec->look) || draw->draws_all_as_solids) {
        if (is_in_view && sprite.radius > 0 && sprite.colour.a > 0) {
            draw_solid(draw, spec, looks_angles(spec, data, age), sprite);
        }
    } else if (spec->look == LOOK_RIBBON) { // a piece may be in view when its ends are not
        const RibbonPoint point = {(uint64_t)data->emitter << 32 | data->parent, particle->id,
                                   sprite};
        array_append(&draw->ribbon_points, &point, sizeof point);
    } else if (is_in_view && sprite.radius > 0) {
        draw_sprite(canvas, spec, particle, age, sprite);
    }
}

static int compare_ribbon_points(const void *first, const void *second) {
    const RibbonPoint *a = first;
    const RibbonPoint *b = second;
    if (a->strand != b->strand) {
        return a->strand < b->strand ? -1 : 1;
    }
    return (a->id > b->id) - (a->id < b->id);
}

void looks_end(LooksDrawContext *draw) {
    Canvas *canvas = draw->canvas;
    RibbonPoint *points = draw->ribbon_points.items;
    const size_t count = draw->ribbon_points.count;
    if (count > 0) {
        qsort(points, count, sizeof *points, compare_ribbon_points);
    }
    for (size_t i = 1; i < count; i++) {
        const Sprite *head = &points[i].sprite;
        const float length = vec3_distance(head->position, points[i - 1].sprite.position);
        if (points[i].strand == points[i - 1].strand &&
            camera_sees(&canvas->camera, head->position, length + head->radius) &&
            spend_pixels(draw, pixels_of(&canvas->camera, head->radius, length,
                                         camera_depth(&canvas->camera, head->position)))) {
            // Each end points along the line through its two neighbours, so that the pieces meet.
            const size_t before = i - 1 - (i >= 2 && points[i - 2].strand == points[i].strand);
            const size_t after = i + (i + 1 < count && points[i + 1].strand == points[i].strand);
            sprites_add_bent_ribbon(
                &canvas->sprites, &canvas->camera, points[i].sprite, points[i - 1].sprite,
                vec3_subtract(points[i - 1].sprite.position, points[after].sprite.position),
                vec3_subtract(points[before].sprite.position, points[i].sprite.position));
        }
    }
    array_free(&draw->ribbon_points);
    canvas_end_bodies(canvas);
    point_sprites_flush(&canvas->point_sprites, &canvas->camera, &canvas->style);
}
