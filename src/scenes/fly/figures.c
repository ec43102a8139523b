#include "scenes/fly/figures.h"

#include "core/assets.h"
#include "render/gl.h"
#include "scenes/fly/insect.h"
#include "scenes/fly/sprayer.h"
#include "sim/ballistics.h"

#define LIMB_NAMES "legs1,legs2,wing"
enum { LIMB_BODY = -1, LIMB_LEGS, LIMB_OTHER_LEGS, LIMB_WING };

static const Colour AS_IT_IS = RGB(0xFFFFFF);

static bool load(Model *model, const char *name, Error *error) {
    char path[PATH_MAX];
    asset_find("models", name, "obj", path);
    return model_read(model, path, LIMB_NAMES, error);
}

bool figures_load(Figures *figures, Error *error) {
    return load(&figures->fly, "fly", error) && load(&figures->sprayer, "sprayer", error);
}

void figures_free(Figures *figures) {
    model_free(&figures->fly);
    model_free(&figures->sprayer);
}

/// Pushes the matrix, and moves it to `place`, with its z along `facing` and its y toward `up`.
static void push_pose(Vec3 place, Vec3 facing, Vec3 up) {
    const Vec3 x = vec3_normalise(vec3_cross(up, facing));
    const Vec3 y = vec3_cross(facing, x);
    glPushMatrix();
    glMultMatrixf((float[]){x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, facing.x, facing.y, facing.z, 0,
                            place.x, place.y, place.z, 1});
}

static void draw_limb(const Model *model, int limb, Colour tint, Canvas *canvas) {
    const ModelPart *parts = model->parts.items;
    for (size_t i = 0; i < model->parts.count; i++) {
        if (parts[i].role == limb) {
            model_draw_part(model, &parts[i], tint, canvas);
        }
    }
}

/// `spread` goes from 0, folded, to 1.
static void draw_wings(const Model *model, float spread, float time, Canvas *canvas) {
    glPushAttrib(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    for (int side = -1; side <= 1; side += 2) {
        glPushMatrix();
        glScalef((float)side, 1, 1);
        glTranslatef(0.3f, 1.95f, 0.5f);
        glRotatef(-14 - spread * (45 + 15 * sinf(2.3f * time)), 0, 1, 0);
        glRotatef(4 + spread * (20 + 20 * cosf(2.3f * time)), 1, 0, 0);
        draw_limb(model, LIMB_WING, (Colour){0xFF, 0xFF, 0xFF, 0x98}, canvas);
        glPopMatrix();
    }
    glPopAttrib();
}

static void add_lying(Canvas *canvas, SpriteImage image, Vec3 place, float radius, Colour colour) {
    // The bowl curves up round it.
    const Vec3 up = insect_up(place);
    sprites_add_lying(&canvas->sprites, &canvas->camera,
                      (Sprite){image, LAYER_SKY, colour, 1,
                               vec3_along(place, up, 0.1f + radius * radius / 60), radius},
                      up);
}

void figures_add_ring(Canvas *canvas, Vec3 place, float radius, Colour colour) {
    add_lying(canvas, SPRITE_RING, place, radius, colour);
}

static void draw_fly(const Model *model, const Duel *duel, float time, Canvas *canvas) {
    const Fly *fly = &duel->fly;
    const Vec3 at =
        arena_place(vec3_along(fly->position, fly->velocity, canvas->lead * STEP_SECONDS));
    const bool has_ended = duel->bout == BOUT_AFTERMATH;
    const float over = has_ended && fly->life <= 0 ? ease(0, 22, (float)duel->bout_steps) : 0;
    const float stride = fly->life > 0 ? sinf(2.2f * fly->walked)
                                       : sinf(time / 2) * ease(140, 40, (float)duel->bout_steps);
    const float spread = fly->dart > 0 || (has_ended && fly->life > 0)
                             ? 1
                             : 0.25f * vec3_length(fly->velocity) / FLY_SPEED;
    push_pose(at, fly->facing, insect_up(at));
    glTranslatef(0, 1.1f + sinf(PI * over), 0); // he rolls on to his back
    glRotatef(180 * over, 0, 0, 1);
    glTranslatef(0, -1.1f, 0);
    draw_limb(model, LIMB_BODY, AS_IT_IS, canvas);
    for (int legs = LIMB_LEGS; legs <= LIMB_OTHER_LEGS; legs++) {
        const float swing = legs == LIMB_LEGS ? stride : -stride;
        glPushMatrix();
        glTranslatef(0, 0, 0.3f * swing);
        glRotatef(9 * swing, 0, 1, 0);
        draw_limb(model, legs, AS_IT_IS, canvas);
        glPopMatrix();
    }
    draw_wings(model, fly->life > 0 ? spread : 0.4f, fly->life > 0 ? time : 0, canvas);
    glPopMatrix();
    add_lying(canvas, SPRITE_GLOW, at, 3.6f, (Colour){0x10, 0x18, 0x28, 0x90});
}

static void draw_sugar(const Sugar *sugar, float time, Canvas *canvas) {
    const Vec3 up = insect_up(sugar->position);
    push_pose(vec3_along(sugar->position, up, 0.6f), vec3_square_to(up, (Vec3){1, 0, 0.6f}), up);
    glScalef(SUGAR_RADIUS * 1.2f, SUGAR_RADIUS * 1.2f, SUGAR_RADIUS * 1.2f);
    canvas_use_surface(canvas, (Surface){NULL, {0.4f, 30, 0}});
    mesh_draw_in_colour(&canvas->shapes[SHAPE_CUBE], colour_hex(0xE8A040));
    glPopMatrix();
    add_lying(canvas, SPRITE_GLOW, sugar->position, 2.2f, (Colour){0x40, 0x28, 0x10, 0x70});
    figures_add_ring(canvas, sugar->position, 2.4f + 0.3f * sinf(time / 8),
                     (Colour){0xF0, 0xA0, 0x30, 0xC0});
}

void figures_draw(const Figures *figures, const Duel *duel, float time, Canvas *canvas) {
    const Vec3 way = vec3_normalise(sprayer_velocity_to(&duel->settings, duel->sprayer.aim));
    const float kick = duel->sprayer.is_spraying ? 0.25f + 0.06f * sinf(2 * time) : 0;
    if (duel->steps > READY_STEPS / 2) {
        const float away = 25 * ease(READY_STEPS - 15, READY_STEPS / 2.0f,
                                     smaller((float)duel->steps, READY_STEPS));
        push_pose(vec3_add(vec3_along(NOZZLE, way, -kick), (Vec3){away, 0, away}), way,
                  (Vec3){-0.5f, 1, 0});
        draw_limb(&figures->sprayer, LIMB_BODY, AS_IT_IS, canvas);
        glPopMatrix();
    }
    if (duel->sugar.wait == 0) {
        draw_sugar(&duel->sugar, time, canvas);
    }
    draw_fly(&figures->fly, duel, time, canvas);
}
