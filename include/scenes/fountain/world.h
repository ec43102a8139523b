// The scenery: the ground, the fountain in its middle, and a banner at each corner (A1).
#pragma once

#include "render/canvas.h"
#include "scenes/fountain/options.h"

/// All zeros is a world that has yet to be built.
typedef struct World {
    float ground_size; ///< that the meshes were built for
    Mesh ground;
    Mesh fountain;
    Mesh banners;
} World;

/// Draws the scenery, first building it if the settings have changed its shape.
void world_draw(World *world, const FountainSettings *settings, Canvas *canvas);

void world_free(World *world);
