// One particle as it is to be drawn, and the two ways to draw it. They give the same picture.
#pragma once

#include "render/camera.h"
#include "render/mesh.h"
#include "render/style.h"
#include "sim/particle.h"

typedef struct Body {
    Shape shape;
    Vec3 position;
    Vec3 angles; ///< degrees about x, y and z
    float radius;
    Colour colour;
} Body;

/// The literal renderer: draws `body` now, with its own matrix and glBegin calls (iii).
void body_draw_literally(const Body *body, const Mesh *mesh, DrawMode mode);

enum { BATCH_VERTICES = 1 << 14, BATCH_INDICES = 3 * BATCH_VERTICES };

/// The batched renderer: many bodies, already moved into place, that one call will draw.
typedef struct Batch {
    DrawMode mode;
    uint32_t vertex_count;
    uint32_t index_count;
    Vertex vertices[BATCH_VERTICES];
    uint32_t indices[BATCH_INDICES];
} Batch;

/// Adds `body` to the batch, first drawing the batch if it is full.
void batch_add(Batch *batch, const Body *body, const Mesh *mesh);

/// Draws the batch and empties it.
void batch_flush(Batch *batch);
