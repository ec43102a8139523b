// Draws the fountain's particles and effects. In each frame, call fountain_draw_begin and
// fountain_draw_begin_dust, pass each particle to the right painter, and call
// fountain_draw_effects.
#pragma once

#include "render/canvas.h"
#include "scenes/fountain/draw/themes.h"
#include "scenes/fountain/effects.h"
#include "scenes/fountain/variety.h"

/// The colour of every shadow.
static const Colour SHADOW_COLOUR = RGB(0x0A0820);

/// The decorations that are switched on, and that the quality allows.
typedef struct Decorations {
    bool glow, mist, ripples, shadows, reflections;
} Decorations;

Decorations fountain_draw_decorations(const FountainSettings *settings, const Canvas *canvas);

/// What is needed to draw the particles, computed once for each frame.
typedef struct FountainDrawContext {
    const Fountain *fountain;
    Canvas *canvas;
    Sprites *sprites;     ///< points into the canvas
    const Camera *camera; ///< points into the canvas
    const Palette *palette;
    const FountainTheme *theme;
    Decorations decorations;
    Subset decorated;
    float smoke_length;
    float shades_per_step; ///< how fast dust changes colour
} FountainDrawContext;

/// Makes the canvas ready for particles.
FountainDrawContext fountain_draw_begin(const Fountain *fountain, Canvas *canvas);

/// Draws one particle. It is a `Painter`'s function, and `context` is a `FountainDrawContext`.
void fountain_draw_particle(void *context, const Particle *particle);

/// Makes the canvas ready for dust. Returns false if this frame's particles are not dust.
bool fountain_draw_begin_dust(FountainDrawContext *draw);

/// Like fountain_draw_particle, for a particle that is drawn as dust.
void fountain_draw_dust(void *context, const Particle *particle);

/// Where a particle or an effect is drawn. Between two steps, that is part of the way along its
/// move.
Vec3 fountain_draw_position(const FountainDrawContext *draw, const Particle *particle);

/// Draws every effect.
void fountain_draw_effects(FountainDrawContext *draw, const FountainEffects *effects);
