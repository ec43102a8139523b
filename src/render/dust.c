#include "render/dust.h"

/// A mote with a larger radius than this, in cells, is drawn as a sprite.
#define LARGEST_MOTE 1.0f

void dust_begin(Dust *dust, const Colour shades[SHADES], const Camera *camera, Sprites *sprites) {
    dust->camera = camera;
    dust->sprites = sprites;
    memcpy(dust->shades, shades, sizeof dust->shades);
    exposure_begin(&dust->exposure, camera->size);
}

NOT_INLINED static void add_as_sprite(Dust *dust, size_t i) {
    const Handful *handful = &dust->handful;
    sprites_add(dust->sprites, dust->camera,
                (Sprite){.image = SPRITE_GLOW,
                         .layer = LAYER_LOOSE,
                         .colour = dust->shades[handful->shade[i]],
                         .position = {handful->x[i], handful->y[i], handful->z[i]},
                         .radius = 2.5f * handful->radius[i]},
                0);
}

/// Where four motes are seen.
typedef struct Landing {
    Int4 cell; ///< or -1, outside the window
    Vec4 depth;
    Vec4 radius; ///< in cells
} Landing;

static Landing project_four(const Dust *dust, size_t first) {
    const Handful *handful = &dust->handful;
    const Camera *camera = dust->camera;
    const Turn *view = &camera->view;
    const Size size = dust->exposure.size;
    const Vec4 x = vec4_load(&handful->x[first]) - camera->eye.x;
    const Vec4 y = vec4_load(&handful->y[first]) - camera->eye.y;
    const Vec4 z = vec4_load(&handful->z[first]) - camera->eye.z;
    const Vec4 depth = x * view->x[Z] + y * view->y[Z] + z * view->z[Z];
    const Vec4 scale = 1 / (depth * (float)dust->exposure.cell_side);
    const Vec4 across = (x * view->x[X] + y * view->y[X] + z * view->z[X]) * scale;
    const Vec4 up = (x * view->x[Y] + y * view->y[Y] + z * view->z[Y]) * scale;
    const Int4 is_inside = (depth > camera->nearest) & (across >= 0) & (up >= 0) &
                           (across < (float)size.width) & (up < (float)size.height);
    const Vec4 none = {0};
    return (Landing){vec4_truncate(vec4_choose(is_inside, up, none)) * size.width +
                         vec4_truncate(vec4_choose(is_inside, across, none - 1)),
                     depth, vec4_load(&handful->radius[first]) * scale * camera->pixels_per_unit};
}

void dust_project(Dust *dust) {
    const size_t count = dust->handful.count;
    dust->handful.count = 0;
    Array *specks = &dust->exposure.specks;
    Speck *speck = count == 0 ? NULL : array_extend(specks, count, sizeof *speck);
    if (speck == NULL) {
        return;
    }
    Landing landings[DUST_HANDFUL / 4];
    for (size_t i = 0; i < count; i += 4) {
        landings[i / 4] = project_four(dust, i);
    }
    for (size_t i = 0; i < count; i++) {
        const Landing *four = &landings[i / 4];
        const float radius = four->radius[i % 4];
        if (UNLIKELY(radius > LARGEST_MOTE)) {
            add_as_sprite(dust, i);
        } else if (LIKELY(four->cell[i % 4] >= 0)) {
            *speck++ = (Speck){(uint32_t)four->cell[i % 4] * SHADES + dust->handful.shade[i],
                               four->depth[i % 4], PI * radius * radius};
        }
    }
    specks->count = (size_t)(speck - (Speck *)specks->items);
}
