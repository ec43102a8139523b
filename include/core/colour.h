// Colours as four bytes, the form in which OpenGL reads them fastest.
#pragma once

#include "core/basics.h"

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

/// An initialiser for the opaque colour written 0xRRGGBB.
#define RGB(hex)                                                                                   \
    { (hex) >> 16, ((hex) >> 8) & 0xFF, (hex)&0xFF, 0xFF }

/// The opaque colour written 0xRRGGBB.
static inline Colour colour_hex(uint32_t hex) {
    return (Colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 0xFF};
}

/// `from` when `share` is 0 or less, `to` when it is 1 or more.
static inline Colour colour_mix(Colour from, Colour to, float share) {
    const int of_to = (int)(clamp(share, 0, 1) * 256);
    const int of_from = 256 - of_to;
    return (Colour){(uint8_t)((from.r * of_from + to.r * of_to) >> 8),
                    (uint8_t)((from.g * of_from + to.g * of_to) >> 8),
                    (uint8_t)((from.b * of_from + to.b * of_to) >> 8),
                    (uint8_t)((from.a * of_from + to.a * of_to) >> 8)};
}

/// The colour `share` of the way along `count` evenly spaced ones.
static inline Colour colour_ramp(const Colour *colours, int count, float share) {
    const float place = clamp(share, 0, 1) * (float)(count - 1);
    const int below = (int)place < count - 1 ? (int)place : count - 2;
    return colour_mix(colours[below], colours[below + 1], place - (float)below);
}

/// One colour seen through another: white changes nothing.
static inline Colour colour_multiply(Colour a, Colour b) {
    return (Colour){(uint8_t)((a.r * (b.r + 1)) >> 8), (uint8_t)((a.g * (b.g + 1)) >> 8),
                    (uint8_t)((a.b * (b.b + 1)) >> 8), (uint8_t)((a.a * (b.a + 1)) >> 8)};
}

/// `colour` at `brightness`, from 0 (black) to 1 (unchanged).
static inline Colour colour_dim(Colour colour, float brightness) {
    return colour_mix((Colour){0, 0, 0, colour.a}, colour, brightness);
}

/// `colour` at `opacity`, from 0 (invisible) to 1 (unchanged).
static inline Colour colour_fade(Colour colour, float opacity) {
    colour.a = (uint8_t)((float)colour.a * clamp(opacity, 0, 1));
    return colour;
}
