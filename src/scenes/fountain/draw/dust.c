// Draws the particles with shape=dust: as points of light, so small that a million can be seen.

#include "scenes/fountain/draw/movers.h"

/// This many shades at the start fade from the palette's `newborn` colour.
#define COOLING_SHADES 24.0f

/// Dust goes through all its colours during one flight, or in this many steps if that is sooner.
#define LONGEST_FLIGHT 600.0f

/// A particle with a smaller radius is always drawn as dust, because a solid would be invisible.
#define MIN_SOLID_RADIUS 0.01f

bool fountain_draw_begin_dust(FountainDrawContext *draw) {
    const FountainSettings *settings = &draw->fountain->settings;
    const bool is_dust = (settings->shape == PARTICLE_SHAPE_DUST && !settings->variety) ||
                         settings->particle_radius < MIN_SOLID_RADIUS;
    if (!is_dust || draw->canvas->style.draw != DRAW_SOLID) {
        return false;
    }
    draw->canvas->crowd.left_out = 0; // dust is quick enough to draw all of it
    // Colour depends on age. With random colours, the many points in one pixel would add up to
    // grey.
    const Palette *palette = draw->palette;
    Colour shades[SHADES];
    for (int i = 0; i < SHADES; i++) {
        const Colour colour =
            colour_ramp(palette->colours, COUNT_OF(palette->colours), (float)i / SHADES);
        shades[i] = colour_lerp(palette->newborn, colour, (float)i / COOLING_SHADES);
    }
    const float flight = 2 * settings->power / larger(settings->gravity, 1e-9f);
    draw->shades_per_step = SHADES / clamp(flight, 1, LONGEST_FLIGHT);
    dust_begin(&draw->canvas->dust, draw->fountain->particles.count, shades, draw->camera,
               draw->sprites);
    return true;
}

void fountain_draw_dust(void *context, const Particle *particle) {
    const FountainDrawContext *draw = context;
    Canvas *canvas = draw->canvas;
    particle_list_prefetch(particle); // a million records do not fit in the cache
    const float shade = smaller((float)particle->age * draw->shades_per_step, SHADES - 1);
    const Vec3 position = vec3_along(particle->position, particle->direction,
                                     particle->speed * canvas->step_fraction);
    dust_add(&canvas->dust, position, particle->radius, (int32_t)shade);
}
