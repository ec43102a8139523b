#include "scenes/fountain/draw/movers.h"

/// How many particles may have a glow, a shadow and a reflection at once.
enum { MAX_DECORATED = 900 };

/// A particle's shadow and reflection fade to nothing at this height. Faint ones are not drawn.
#define FADED_HEIGHT 5.0f
#define MIN_NEARNESS 0.3f

/// A particle shrinks to nothing over this last fraction of its fall to the kill depth.
#define VANISHING_FRACTION 0.2f

/// The length of the line that shows a particle's spin, in radii of the particle.
#define SPIN_AXIS_LENGTH 4.5f

Decorations fountain_draw_decorations(const FountainSettings *settings, const Canvas *canvas) {
    if (canvas->style.quality == QUALITY_LOW) {
        return (Decorations){0};
    }
    return (Decorations){settings->glow, settings->mist, settings->ripples, settings->shadows,
                         settings->reflections};
}

FountainDrawContext fountain_draw_begin(const Fountain *fountain, Canvas *canvas) {
    const Palette *palette = variety_palette(&fountain->settings);
    canvas_begin_bodies(
        canvas, fountain->particles.count,
        (Surface){palette->glow < 1 ? "particle" : NULL,
                  {.gloss = 0.9f, .shininess = 28, .radiance = lerp(0.3f, 1, palette->glow)}});
    canvas_begin_crowd(canvas, fountain->particles.count);
    return (FountainDrawContext){.fountain = fountain,
                                 .canvas = canvas,
                                 .sprites = &canvas->sprites,
                                 .camera = &canvas->camera,
                                 .palette = palette,
                                 .theme = fountain_theme(fountain->settings.sky),
                                 .decorations =
                                     fountain_draw_decorations(&fountain->settings, canvas),
                                 .decorated = subset_of(fountain->particles.count, MAX_DECORATED)};
}

Vec3 fountain_draw_position(const FountainDrawContext *draw, const Particle *particle) {
    if (draw->canvas->step_fraction == 0) {
        return particle->position;
    }
    Vec3 position =
        vec3_along(particle->position, particle_velocity(particle), draw->canvas->step_fraction);
    if (particle->position.y >= particle->radius &&
        ground_is_solid(&draw->fountain->ground, position)) {
        position.y = fmaxf(position.y, particle->radius);
    }
    return position;
}

/// Draws the reflection of a light at `position` as a streak on the wet ground.
static void draw_reflection(const FountainDrawContext *draw, Vec3 position, float radius,
                            Colour colour) {
    const Camera *camera = draw->camera;
    if (camera->eye.y <= 0 || position.y <= 0) {
        return;
    }
    // It is seen where the line from the eye to its mirror image crosses the ground.
    const float fraction = camera->eye.y / (camera->eye.y + position.y);
    const Vec3 spot = {lerp(camera->eye.x, position.x, fraction), 0,
                       lerp(camera->eye.z, position.z, fraction)};
    if (ground_is_solid(&draw->fountain->ground, spot)) {
        const float slant = vec3_distance(spot, camera->eye) / camera->eye.y;
        Sprite streak = sprite_glow(LAYER_FLOOR, spot, radius * fraction, colour);
        streak.cover = 0.5f;
        sprites_add_level(draw->sprites, camera, streak, 1.5f * fminf(slant, 6));
    }
}

/// Draws the glow around a particle, and its shadow and reflection on the ground.
static void decorate(const FountainDrawContext *draw, const Particle *particle, const Body *body) {
    const float height = body->position.y;
    const float nearness = height > 0 ? 1 - height / FADED_HEIGHT : 0;
    if (draw->decorations.glow && draw->palette->glow > 0) {
        const Sprite glow =
            sprite_glow(LAYER_UNSORTED, body->position, body->radius * (1.6f + draw->palette->glow),
                        colour_fade(body->colour, draw->palette->glow * 0.62f));
        sprites_add_stretched(draw->sprites, draw->camera, glow,
                              vec3_scale(particle_velocity(particle), -1.5f));
    }
    if (nearness < MIN_NEARNESS) {
        return;
    }
    const bool blocks_light =
        draw->palette->glow < 1 && draw->fountain->settings.shape != PARTICLE_SHAPE_DROP;
    if (draw->decorations.shadows && blocks_light &&
        ground_is_solid(&draw->fountain->ground, body->position)) {
        const Sprite shadow =
            sprite_shadow(body->position, body->radius * (2.2f - nearness),
                          colour_fade(SHADOW_COLOUR, 0.55f * nearness * nearness));
        sprites_add_level(draw->sprites, draw->camera, shadow, 1);
    }
    if (draw->decorations.reflections) {
        draw_reflection(draw, body->position, body->radius * 1.4f,
                        colour_fade(body->colour, 0.6f * nearness * nearness));
    }
}

/// A small solid covers too few pixels for its spin to be seen. So this draws a line through it,
/// along its own y axis (A7).
static void draw_spin_axis(const FountainDrawContext *draw, const Body *body) {
    const Axes axes = axes_from_angles(body->angles);
    const Vec3 half = axes_rotate(&axes, (Vec3){0, SPIN_AXIS_LENGTH * body->radius / 2, 0});
    const Colour colour = colour_lerp(body->colour, colour_hex(0xFFFFFF), 0.7f);
    const float radius = body->radius * 0.3f;
    sprites_add_ribbon(draw->sprites, draw->camera,
                       sprite_dot(vec3_add(body->position, half), radius, colour, 1),
                       sprite_dot(vec3_subtract(body->position, half), radius, colour, 1));
}

/// Draws a drop or a flake as a sprite. Returns false for any other shape.
static bool draw_as_sprite(const FountainDrawContext *draw, const Particle *particle,
                           const Body *body) {
    const FountainSettings *settings = &draw->fountain->settings;
    if ((settings->shape != PARTICLE_SHAPE_DROP && settings->shape != PARTICLE_SHAPE_FLAKE) ||
        settings->variety) {
        return false;
    }
    const float pixels_before = draw->sprites->pixels_left;
    if (settings->shape == PARTICLE_SHAPE_DROP) {
        const Sprite drop =
            sprite_dot(body->position, body->radius, colour_fade(body->colour, 0.62f), 0.8f);
        sprites_add_stretched(draw->sprites, draw->camera, drop,
                              vec3_scale(particle_velocity(particle), -2.2f));
    } else {
        const float size = (float)(particle->id % 7) / 6; // vary the flakes' sizes
        sprites_add(draw->sprites, draw->camera,
                    (Sprite){.image = SPRITE_FLAKE,
                             .layer = LAYER_UNSORTED,
                             .colour = colour_fade(body->colour, 0.3f + 0.55f * size),
                             .cover = 0.8f,
                             .position = body->position,
                             .radius = body->radius * (0.6f + 1.7f * size * size)},
                    body->angles.z);
    }
    crowd_budget_charge_sprite(&draw->canvas->crowd, pixels_before - draw->sprites->pixels_left);
    return true;
}

/// A particle shrinks as it nears the kill depth or a following camera, so that it does not vanish
/// suddenly.
static float drawn_radius(const FountainDrawContext *draw, const Particle *particle) {
    const Camera *camera = draw->camera;
    float fraction =
        (1 + particle->position.y / draw->fountain->settings.kill_depth) / VANISHING_FRACTION;
    if (camera->followed_id != 0) {
        const float distance = vec3_distance(particle->position, camera->eye);
        fraction = smaller(fraction, smoothstep(3, 9, distance / particle->radius));
    }
    return particle->radius * clamp(fraction, 0.01f, 1);
}

void fountain_draw_particle(void *context, const Particle *particle) {
    const FountainDrawContext *draw = context;
    const FountainSettings *settings = &draw->fountain->settings;
    Canvas *canvas = draw->canvas;
    if (particle->id == canvas->camera.followed_id || !canvas_draws(canvas, particle->id)) {
        return;
    }
    const Appearance *appearance = particle->appearance;

    // New particles are pale, so that the jet stands out from those that bounce around it.
    const float maturity = (float)particle->age / draw->palette->fade_steps;
    const Body body = {.shape = appearance->shape,
                       .position = fountain_draw_position(draw, particle),
                       .angles = vec3_along(appearance->angles, appearance->spin,
                                            settings->spin ? canvas->step_fraction : 0),
                       .radius = drawn_radius(draw, particle),
                       .colour = colour_lerp(draw->palette->newborn, appearance->colour, maturity)};
    // Points and lines are drawn with no decorations (iii).
    const bool is_solid = canvas->style.draw == DRAW_SOLID;
    const bool is_decorated = is_solid && subset_includes(draw->decorated, particle->id);
    if (!is_solid || !draw_as_sprite(draw, particle, &body)) {
        canvas_draw_body(canvas, &body);
        if (settings->spin && is_decorated && particle->radius < CLEARLY_VISIBLE_RADIUS) {
            draw_spin_axis(draw, &body);
        }
    }
    if (is_decorated) {
        decorate(draw, particle, &body);
    }
}
