// The island's colours and light, for each value of `sky`.
#pragma once

#include "render/sea.h"
#include "render/sky.h"
#include "scenes/island/options.h"

typedef struct Climate {
    SkyColours sky;
    Lighting lighting;
    SeaColours sea;
    Colour tint; ///< of the light on what moves
    Colour bed, sand;
    Colour slopes[5]; ///< from just above the sand to the highest peak
    Colour cliff, soil, bedrock;
    Colour leaves[3][2]; ///< of three kinds of tree: in shade, and in the sun
    Colour bark;
} Climate;

const Climate *climate_for(const IslandSettings *settings);
