// The water over a terrain: see-through waves, surf along the shore, and glass sides. The waves are
// only to look at. For the rules the sea is level, at height 0.
#pragma once

#include "render/canvas.h"
#include "sim/terrain.h"

typedef struct SeaColours {
    Colour shallow, deep; ///< with their opacities
    Colour sky;           ///< as the waves reflect it
} SeaColours;

/// All zeros has nothing to draw.
typedef struct Sea {
    Mesh surface;
    Mesh glass;
    SeaColours colours;
} Sea;

void sea_build(Sea *sea, const Terrain *terrain, SeaColours colours);

/// Call it after all that is solid. `time` is in steps.
void sea_draw(Sea *sea, const Terrain *terrain, Canvas *canvas, float time);

void sea_free(Sea *sea);
