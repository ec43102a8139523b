// How each kind of the show's stuff is drawn.

#include "scenes/tanks/spectacle.h"

#include "sim/effect.h"

static void draw_flame(Canvas *canvas, const Particle *flame, Vec3 at) {
    const float progress = effect_progress(flame);
    const Colour ramp[] = {RGB(0xFFF0C0), flame->looks->colour, RGB(0xC03810), RGB(0x401818)};
    const Colour colour =
        colour_fade(colour_ramp(ramp, COUNT_OF(ramp), progress), ease(1, 0.55f, progress));
    const bool is_flash = flame->lifespan < 10;
    sprites_add(&canvas->sprites, &canvas->camera,
                (Sprite){is_flash ? SPRITE_GLOW : SPRITE_PUFF, LAYER_LOOSE, colour,
                         is_flash ? 0 : 0.6f, at, flame->radius * (0.5f + 0.8f * sqrtf(progress))},
                (float)flame->id);
}

static void draw(Canvas *canvas, Stuff stuff, const Particle *member) {
    const float progress = effect_progress(member);
    const Vec3 at = vec3_along(member->position, member->direction, canvas->lead);
    const Colour colour = member->looks->colour;
    Sprites *sprites = &canvas->sprites;
    switch (stuff) {
    case STUFF_CLODS:
        beads_add(&canvas->beads, at, member->radius * ease(1, 0.75f, progress), colour);
        break;
    case STUFF_SPRAY:
        if (at.y > 0) {
            sprites_add_stretched(sprites, &canvas->camera,
                                  (Sprite){SPRITE_GLOW, LAYER_LOOSE,
                                           colour_fade(colour, ease(1, 0.6f, progress)), 0.8f, at,
                                           member->radius},
                                  vec3_scale(member->direction, -5));
        }
        break;
    case STUFF_SPARKS:
        sprites_add_stretched(sprites, &canvas->camera,
                              (Sprite){SPRITE_GLOW, LAYER_LOOSE,
                                       colour_fade(colour, ease(1, 0.5f, progress)), 0.5f, at,
                                       member->radius},
                              vec3_scale(member->direction, -5));
        break;
    case STUFF_SMOKE:
        sprites_add(
            sprites, &canvas->camera,
            (Sprite){SPRITE_PUFF, LAYER_SORTED,
                     colour_fade(colour, ease(1, 0.2f, progress) * ease(-1, 4, (float)member->age)),
                     1, at, member->radius * (0.8f + 1.5f * sqrtf(progress))},
            (float)member->id + 40 * progress);
        break;
    case STUFF_FLAMES:
        draw_flame(canvas, member, at);
        break;
    default:
        sprites_add_lying(sprites, &canvas->camera,
                          (Sprite){SPRITE_RING,
                                   LAYER_LOOSE,
                                   colour_fade(colour, 1 - progress),
                                   0.6f,
                                   {at.x, 0.1f, at.z},
                                   member->radius * sqrtf(progress)},
                          (Vec3){0, 1, 0});
    }
}

void spectacle_draw(const Spectacle *show, Canvas *canvas) {
    for (Stuff stuff = 0; stuff < STUFF_COUNT; stuff++) {
        for (const Particle *member = show->stuff[stuff].head; member != NULL;
             member = member->next) {
            draw(canvas, stuff, member);
        }
    }
}
