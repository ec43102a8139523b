// Draws the drops as one liquid.
#pragma once

#include "render/blobs.h"
#include "render/canvas.h"
#include "render/lamps.h"
#include "sim/particle_list.h"

/// Call it after all that is solid. `blobs` is room to work in.
void liquid_draw(Blobs *blobs, const ParticleList *drops, const Lamps *lamps, Canvas *canvas);
