// The scenery: the sky, the ground, and all that stands on it.
#pragma once

#include "render/canvas.h"
#include "render/sky.h"
#include "scenes/fountain/fountain.h"

/// One mesh for each thing that scenery is made of.
typedef enum Part {
    PART_STONE,
    PART_MARBLE,
    PART_METAL,
    PART_CLOTH,
    PART_GLASS,
    STANDING_PARTS, ///< those above stand on the ground, and so have shadows and reflections
    PART_POOLS = STANDING_PARTS,
    PART_ROCK,
    PART_PAVING,
    PART_SPILLS,
    PART_REFLECTION,
    PART_COUNT
} Part;

/// Everything that the scenery's shape and colours depend on.
typedef struct Plan {
    Ground ground;
    SkyName sky;
    int balls;
    int jets;
    Quality quality;
} Plan;

enum { MOST_POSTS = 4 };

/// All zeros is a world that has yet to be built.
typedef struct World {
    Plan plan; ///< that it was built to
    Mesh parts[PART_COUNT];
    Vec3 posts[MOST_POSTS];
    int post_count;
    Sky sky;
} World;

/// Lights the frame and draws the solid scenery, first building it if the settings have changed it.
void world_draw(World *world, const Fountain *fountain, Canvas *canvas);

/// Draws the see-through scenery. It must come after everything solid, particles included.
void world_draw_spills(const World *world, const Fountain *fountain, Canvas *canvas);

void world_free(World *world);
