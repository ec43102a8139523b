#include "render/particles/sprites.h"

#include "render/gl.h"
#include "render/world/floor_stencil.h"

#include <stdlib.h>

/// A thinner sprite would flicker between pixels. It is drawn this wide, and fainter to match.
#define THINNEST_PIXELS 1.1f

typedef struct SpriteVertex {
    Vec3 position;
    float u, v;
    Colour colour;
    float depth;      ///< of the sprite, for sorting
    unsigned texture; ///< of the sprite's picture, or 0
} SpriteVertex;

typedef struct Quad {
    SpriteVertex corners[4];
} Quad;

/// With premultiplied alpha, one blend function can both cover and add.
static Colour premultiplied(const Sprite *sprite) {
    const Colour colour = colour_dim(sprite->colour, (float)sprite->colour.a / 255);
    return colour_fade(colour, sprite->cover);
}

/// Widens `sprite` if it is thin enough to flicker. Returns its depth, or 0 if it is invisible.
static float adjust_for_distance(Sprite *sprite, const Camera *camera) {
    const float depth = camera_depth(camera, sprite->position);
    const float thinnest = THINNEST_PIXELS * depth / camera->pixels_per_unit;
    if (sprite->radius < thinnest) {
        sprite->colour = colour_fade(sprite->colour, sprite->radius / thinnest);
        sprite->radius = thinnest;
    }
    // A sprite that is very near the eye fades out, so that it does not fill the screen.
    if (depth < 5 * sprite->radius && sprite->layer != LAYER_FLOOR) {
        sprite->colour = colour_fade(sprite->colour, smoothstep(1, 5, depth / sprite->radius));
    }
    return depth > 0 && sprite->colour.a > 1 ? depth : 0;
}

/// Counts a sprite's pixels against the frame's limit. Returns whether it fits.
static bool spend_pixels(Sprites *sprites, const Camera *camera, float area, float depth) {
    const float scale = camera->pixels_per_unit / depth;
    sprites->pixels_left -=
        smaller(area * scale * scale, (float)camera->size.width * (float)camera->size.height);
    return sprites->pixels_left >= 0;
}

/// Adds the quad `centre` +- `across` +- `along`. Returns it, or NULL if there is no room.
static Quad *add_quad(Sprites *sprites, const Camera *camera, const Sprite *sprite, float depth,
                      Vec3 centre, Vec3 across, Vec3 along) {
    const float half_length = larger(vec3_length(along), sprite->radius);
    if (!spend_pixels(sprites, camera, 4 * sprite->radius * half_length, depth)) {
        return NULL;
    }
    SpritePicture part = sprites->picture;
    if (part.texture == 0) {
        part =
            (SpritePicture){0, 0, (float)sprite->image / SPRITE_CELLS, 1, 1.0f / SPRITE_CELLS, 1};
    } else { // the picture's longer side spans the sprite
        across = vec3_scale(across, smaller(part.aspect, 1));
        along = vec3_scale(along, smaller(1 / part.aspect, 1));
    }
    Quad *quad = array_extend(&sprites->layers[sprite->layer], 1, sizeof *quad);
    const Colour colour = premultiplied(sprite);
    for (int i = 0; quad != NULL && i < 4; i++) {
        const float u = i == 1 || i == 2 ? 1 : 0;
        const float v = i >= 2 ? 1 : 0;
        quad->corners[i] =
            (SpriteVertex){vec3_along(vec3_along(centre, across, 2 * u - 1), along, 2 * v - 1),
                           part.left + u * part.width,
                           part.bottom + v * part.height,
                           colour,
                           depth,
                           part.texture};
    }
    return quad;
}

/// Adds a sprite in the plane of the unit vectors `right` and `up`.
static void add_turned(Sprites *sprites, const Camera *camera, Sprite sprite, float degrees,
                       Vec3 right, Vec3 up) {
    const float depth = adjust_for_distance(&sprite, camera);
    if (depth > 0) {
        const float c =
            degrees == 0 ? sprite.radius : sprite.radius * portable_cos(radians(degrees));
        const float s = degrees == 0 ? 0 : sprite.radius * portable_sin(radians(degrees));
        add_quad(sprites, camera, &sprite, depth, sprite.position,
                 vec3_along(vec3_scale(right, c), up, s), vec3_along(vec3_scale(up, c), right, -s));
    }
}

void sprites_add(Sprites *sprites, const Camera *camera, Sprite sprite, float degrees) {
    add_turned(sprites, camera, sprite, degrees, camera->right, camera->up);
}

void sprites_add_flat(Sprites *sprites, const Camera *camera, Sprite sprite, float degrees) {
    add_turned(sprites, camera, sprite, degrees, (Vec3){1, 0, 0}, (Vec3){0, 0, -1});
}

/// A unit vector that is perpendicular to both `line` and the line of sight to `position`.
static Vec3 sideways(const Camera *camera, Vec3 position, Vec3 line) {
    const Vec3 side = vec3_cross(line, vec3_subtract(position, camera->eye));
    return vec3_length_squared(side) > 1e-12f ? vec3_normalise(side) : camera->right;
}

void sprites_add_stretched(Sprites *sprites, const Camera *camera, Sprite sprite, Vec3 tail) {
    // Fade it near the eye, as adjust_for_distance does. A long sprite must fade from farther away.
    const float length = vec3_length(tail);
    if (camera->followed_id != 0 && length > sprite.radius && sprite.layer != LAYER_SKY) {
        sprite.colour = colour_fade(
            sprite.colour, smoothstep(2, 7, camera_depth(camera, sprite.position) / length));
    }
    const float depth = adjust_for_distance(&sprite, camera);
    if (depth > 0) {
        const Vec3 side = sideways(camera, sprite.position, tail);
        const Vec3 on_screen =
            vec3_normalise(vec3_cross(vec3_subtract(sprite.position, camera->eye), side));
        add_quad(sprites, camera, &sprite, depth, vec3_along(sprite.position, tail, 0.5f),
                 vec3_scale(side, sprite.radius),
                 vec3_along(vec3_scale(tail, 0.5f), on_screen, sprite.radius));
    }
}

void sprites_add_level(Sprites *sprites, const Camera *camera, Sprite sprite, float length) {
    const float depth = adjust_for_distance(&sprite, camera);
    if (depth > 0) {
        const Vec3 side = sideways(camera, sprite.position, (Vec3){0, 1, 0});
        add_quad(sprites, camera, &sprite, depth, sprite.position, vec3_scale(side, sprite.radius),
                 vec3_scale((Vec3){side.z, 0, -side.x}, sprite.radius * length));
    }
}

void sprites_add_lying(Sprites *sprites, const Camera *camera, Sprite sprite, Vec3 normal) {
    const float depth = adjust_for_distance(&sprite, camera);
    if (depth > 0) {
        const Vec3 side = vec3_scale(vec3_perpendicular(normal, (Vec3){1, 0, 0}), sprite.radius);
        add_quad(sprites, camera, &sprite, depth, sprite.position, side, vec3_cross(normal, side));
    }
}

/// Each side is a unit vector across its end of the piece.
static void add_ribbon(Sprites *sprites, const Camera *camera, Sprite head, Sprite tail,
                       Vec3 head_side, Vec3 tail_side) {
    const float depth = adjust_for_distance(&head, camera);
    adjust_for_distance(&tail, camera);
    Quad *quad = depth > 0 ? add_quad(sprites, camera, &head, depth, head.position,
                                      vec3_scale(head_side, head.radius), (Vec3){0})
                           : NULL;
    if (quad != NULL) {
        quad->corners[2].position = vec3_along(tail.position, tail_side, tail.radius);
        quad->corners[3].position = vec3_along(tail.position, tail_side, -tail.radius);
        quad->corners[2].colour = quad->corners[3].colour = premultiplied(&tail);
        const float middle = (quad->corners[0].v + quad->corners[3].v) / 2;
        for (int i = 0; i < 4; i++) {
            quad->corners[i].v = middle; // the image's middle row, all the way along
        }
    }
}

void sprites_add_ribbon(Sprites *sprites, const Camera *camera, Sprite head, Sprite tail) {
    const Vec3 side = sideways(camera, head.position, vec3_subtract(tail.position, head.position));
    add_ribbon(sprites, camera, head, tail, side, side);
}

void sprites_add_bent_ribbon(Sprites *sprites, const Camera *camera, Sprite head, Sprite tail,
                             Vec3 head_direction, Vec3 tail_direction) {
    add_ribbon(sprites, camera, head, tail, sideways(camera, head.position, head_direction),
               sideways(camera, tail.position, tail_direction));
}

static int farther_first(const void *a, const void *b) {
    const float depth_a = ((const Quad *)a)->corners[0].depth;
    const float depth_b = ((const Quad *)b)->corners[0].depth;
    return (depth_a < depth_b) - (depth_a > depth_b);
}

/// Draws each run of quads that have the same texture with one call.
static void draw_layer(Array *layer, unsigned usual_texture) {
    const SpriteVertex *corners = layer->items;
    if (layer->count > 0) {
        glVertexPointer(3, GL_FLOAT, sizeof *corners, &corners->position);
        glTexCoordPointer(2, GL_FLOAT, sizeof *corners, &corners->u);
        glColorPointer(4, GL_UNSIGNED_BYTE, sizeof *corners, &corners->colour);
    }
    for (size_t first = 0, end = 0; first < 4 * layer->count; first = end) {
        const unsigned texture = corners[first].texture;
        while (end < 4 * layer->count && corners[end].texture == texture) {
            end += 4;
        }
        glBindTexture(GL_TEXTURE_2D, texture == 0 ? usual_texture : texture);
        glDrawArrays(GL_QUADS, (GLint)first, (GLsizei)(end - first));
    }
    layer->count = 0;
}

void sprites_flush(Sprites *sprites, Quality quality) {
    Array *layers = sprites->layers;
    size_t count = 0;
    for (SpriteLayer layer = 0; layer < LAYER_COUNT; layer++) {
        count += layers[layer].count;
    }
    if (count == 0) {
        return;
    }
    glPushAttrib(GL_ENABLE_BIT | GL_DEPTH_BUFFER_BIT | GL_LIGHTING_BIT);
    if (sprites->texture == 0) {
        sprites->texture = sprite_images_upload();
    }
    // The images are soft and detailed enough to need no interpolation, which is slow with no GPU.
    const GLint filter = quality == QUALITY_HIGH ? GL_LINEAR : GL_NEAREST;
    glBindTexture(GL_TEXTURE_2D, sprites->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glEnable(GL_TEXTURE_2D);
    glDisable(GL_LIGHTING);
    glDisable(GL_FOG);
    glDisable(GL_CULL_FACE);
    glShadeModel(GL_SMOOTH);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glDisableClientState(GL_NORMAL_ARRAY);

    draw_layer(&layers[LAYER_SKY], sprites->texture);
    floor_stencil_begin_decals();
    draw_layer(&layers[LAYER_FLOOR], sprites->texture);
    floor_stencil_end();
    if (layers[LAYER_SORTED].count > 0) {
        qsort(layers[LAYER_SORTED].items, layers[LAYER_SORTED].count, sizeof(Quad), farther_first);
    }
    draw_layer(&layers[LAYER_SORTED], sprites->texture);
    draw_layer(&layers[LAYER_UNSORTED], sprites->texture);
    glPopAttrib();
}

void sprites_free(Sprites *sprites) {
    glDeleteTextures(1, &sprites->texture);
    for (SpriteLayer layer = 0; layer < LAYER_COUNT; layer++) {
        array_free(&sprites->layers[layer]);
    }
}
