// What a scene draws on. It sets OpenGL's state from the user's style, and sends each particle to
// the renderer that they chose. Every function needs a current OpenGL context.
#pragma once

#include "render/body.h"

typedef struct Canvas {
    Style style;
    Camera camera;
    /// In slow motion, the share of the next step that has gone by. Movers are drawn that far on.
    float lead;
    Mesh shapes[SHAPE_COUNT];
    Batch batch;
} Canvas;

/// NULL if memory ran out.
Canvas *canvas_create(void);
void canvas_destroy(Canvas *canvas);

/// Clears the colour and depth buffers.
void canvas_clear(void);

/// Makes ready to draw the world.
void canvas_begin_world(Canvas *canvas, const Style *style, Camera camera, float lead);

/// Makes ready for canvas_draw_body.
void canvas_begin_bodies(Canvas *canvas);

/// Draws one particle now, or adds it to a batch, as the `renderer` option says.
void canvas_draw_body(Canvas *canvas, const Body *body);

/// Draws whatever still waits in a batch.
void canvas_flush(Canvas *canvas);
