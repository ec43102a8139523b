// The see-through things round the birds: markers, trails and feathers.

#include "scenes/flock/colours.h"
#include "scenes/flock/draw.h"

/// How long a ring shrinks onto a bird that has just been added, and how long a beacon's ring
/// grows.
#define WELCOME_STEPS 50.0f
enum { BEACON_STEPS = 70 };

static void add_round(const Quill *quill, SpriteImage image, Vec3 position, float radius,
                      Colour colour) {
    sprites_add(&quill->canvas->sprites, &quill->canvas->camera,
                (Sprite){.image = image,
                         .layer = LAYER_LOOSE,
                         .colour = colour,
                         .cover = 0.9f,
                         .position = position,
                         .radius = radius},
                0);
}

/// A ring round the leader, and a beacon at its destination (B3).
static void mark_leader(const Quill *quill, const Particle *leader) {
    Sprites *sprites = &quill->canvas->sprites;
    const Camera *camera = &quill->canvas->camera;
    const float radius = leader->radius;
    add_round(quill, SPRITE_RING, quill_place(quill, leader), 3 * radius,
              colour_fade(LEADER_COLOUR, 0.8f));

    const float spread =
        ((float)(quill->flock->steps % BEACON_STEPS) + quill->canvas->lead) / BEACON_STEPS;
    Sprite foot = {.image = SPRITE_RING,
                   .layer = LAYER_LOOSE,
                   .colour = colour_fade(LEADER_COLOUR, 1 - spread * spread),
                   .cover = 0.8f,
                   .position = vec3_add(quill_destination(quill), (Vec3){0, radius / 2, 0}),
                   .radius = radius * (1 + 5 * spread)};
    sprites_add_level(sprites, camera, foot, 1);
    foot = (Sprite){SPRITE_DISC, LAYER_LOOSE,   colour_fade(LEADER_COLOUR, 0.6f),
                    0.6f,        foot.position, radius / 4};
    Sprite top = foot;
    top.position = mind_of(leader)->destination;
    top.colour = colour_fade(LEADER_COLOUR, 0.2f);
    sprites_add_ribbon(sprites, camera, foot, top);
}

static void mark_newcomers(const Quill *quill) {
    for (const Particle *bird = quill->flock->birds.head; bird != NULL; bird = bird->next) {
        const float left = 1 - (float)bird->age / WELCOME_STEPS;
        if (left > 0 && mind_of(bird)->is_newcomer) {
            const Colour colour = colour_hex(mind_of(bird)->youth > 0 ? 0xFF70B0 : 0xFFFFFF);
            add_round(quill, SPRITE_RING, quill_place(quill, bird),
                      bird->radius * (2.2f + 4 * left * left), colour_fade(colour, 3 * left));
        }
    }
}

static void draw_dot(const Quill *quill, const Particle *dot) {
    const float left = 1 - effect_progress(dot);
    const float distance = camera_depth(&quill->canvas->camera, dot->position) / dot->radius;
    add_round(quill, SPRITE_DISC, dot->position, dot->radius * (0.6f + 0.4f * left),
              colour_fade(dot->looks->colour, smaller(1.4f * left, ease(20, 60, distance))));
}

static void draw_feather(const Quill *quill, const Particle *feather) {
    // It rocks as it sinks, each to its own beat.
    const float rock = sinf((float)feather->age * 0.17f + (float)(feather->id % 64));
    const float bearing = (float)(feather->id % 97);
    const Vec3 along = {cosf(bearing), 0.8f * rock, sinf(bearing)};
    sprites_add_stretched(
        &quill->canvas->sprites, &quill->canvas->camera,
        (Sprite){.image = SPRITE_DISC,
                 .layer = LAYER_LOOSE,
                 .colour =
                     colour_fade(feather->looks->colour, ease(1, 0.6f, effect_progress(feather))),
                 .cover = 1,
                 .position = vec3_along(quill_place(quill, feather), along, feather->radius * rock),
                 .radius = feather->radius},
        vec3_along(vec3_scale(along, 3 * feather->radius), feather->direction, -2));
}

static void draw_flash(const Quill *quill, const Particle *flash) {
    const float left = 1 - effect_progress(flash);
    add_round(quill, SPRITE_GLOW, flash->position, flash->radius * (1.2f - 0.6f * left),
              colour_fade(colour_hex(0xFFE8B0), left * left));
}

void quill_draw_marks(const Quill *quill, const Traces *traces) {
    static void (*const DRAW[TRACE_COUNT])(const Quill *, const Particle *) = {
        [TRACE_DOTS] = draw_dot, [TRACE_FEATHERS] = draw_feather, [TRACE_FLASHES] = draw_flash};
    const Flock *flock = quill->flock;
    for (TraceKind kind = flock->settings.trails ? TRACE_DOTS : TRACE_FEATHERS; kind < TRACE_COUNT;
         kind++) {
        for (const Particle *trace = traces->lists[kind].head; trace != NULL; trace = trace->next) {
            DRAW[kind](quill, trace);
        }
    }
    if (flock->settings.markers && flock->birds.head != NULL) {
        mark_leader(quill, flock->birds.head);
    }
    const Particle *hawk = flock->hawks.head;
    if (flock->settings.markers && hawk != NULL) {
        add_round(quill, SPRITE_RING, quill_place(quill, hawk), 2.8f * hawk->radius,
                  colour_fade(colour_hex(0xFF3020), 0.8f));
    }
    mark_newcomers(quill);
}
