// Pictures that the program made, and measurements of them.
#pragma once

#include "shell.h"

typedef struct Picture {
    int width, height;
    const uint8_t *rgb; ///< the top row first
} Picture;

Picture read_png(const char *name);
void save_png(const char *name, Picture picture);

/// Its red, green and blue. It must be in the picture.
const uint8_t *pixel_at(Picture picture, int x, int y);

/// Runs `script` headless with `flags`, and returns the last frame: 480x270 with no text, unless
/// the flags say otherwise.
Picture render(const char *flags, const char *script);

/// The pixels in which two pictures differ visibly, and the smallest box that holds them.
typedef struct Difference {
    int count;
    int left, top, right, bottom;
} Difference;

Difference compare(Picture a, Picture b);

/// A picture like `picture`, but all the colour of its top left pixel.
Picture background_of(Picture picture);
