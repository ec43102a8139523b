// How the fountain's particles look on screen.
#pragma once

#include "scenes/fountain/fountain.h"
#include "scenes/fountain/world.h"

typedef struct Brush {
    const Fountain *fountain;
    Canvas *canvas;
} Brush;

/// Draws one particle. It is a `Painter`, whose context is a `Brush`.
void fountain_paint(void *brush, const Particle *particle);
