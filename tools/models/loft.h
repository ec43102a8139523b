// Writes smooth pieces that can take a texture.
#pragma once

#include "writer.h"

/// A cut through a loft: a rectangle with round corners, and so also a circle or a point.
typedef struct Level {
    float y;
    float half_x, half_z;
    float corner; ///< its radius; no more is used than fits
    float z;      ///< of its middle
} Level;

/// Where a loft stands, and how finely it is made.
typedef struct Stance {
    Vec3 foot;
    Vec3 angles; ///< as glRotatef takes them
    int arcs;    ///< in each corner
    float tile;  ///< its texture repeats after this length; 0 for none
} Stance;

/// Joins each level to the next. They go up the outside, and then inward and down.
void write_loft(Writer *writer, Stance stance, const Level *levels, int count);

#define WRITE_LOFT(writer, stance, ...)                                                            \
    write_loft(writer, stance, (Level[]){__VA_ARGS__}, (int)COUNT_OF(((Level[]){__VA_ARGS__})))

/// A level that is a circle.
#define CIRCLE(y, radius)                                                                          \
    { y, radius, radius, 1000, 0 }

/// A box about `stance.foot`, whose edges are all rounded.
void write_cushion(Writer *writer, Stance stance, Vec3 half, float rounding);

/// A ball that is stretched by `half`.
void write_egg(Writer *writer, Stance stance, float radius, float half_length);

/// A flat sheet, in cells of about 16, that faces `across` x `up`. With a `tile`, its texture is
/// fixed in space, so that it runs on into the next sheet; with 0 it covers the sheet once.
void write_panel(Writer *writer, Vec3 corner, Vec3 across, Vec3 up, float tile);
