// Smooth random patterns, for rock, hills, clouds and textures. They repeat, so a texture tiles.
#pragma once

#include "core/basics.h"

/// A value in [0, 1) that depends on nothing but its arguments.
float noise_cell(uint64_t seed, int x, int y);

/// Value noise in [0, 1), with `octaves` layers of ever finer detail. It has `cells` bumps across
/// each unit of `x` and `y`, and repeats every unit.
float noise_fractal(uint64_t seed, float x, float y, int cells, int octaves);
