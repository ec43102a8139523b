#include "render/canvas.h"

#include "render/gl.h"
#include "render/solids.h"

#include <stdlib.h>

Canvas *canvas_create(void) {
    Canvas *canvas = calloc(1, sizeof *canvas);
    for (Shape shape = 0; canvas != NULL && shape < SHAPE_COUNT; shape++) {
        solid_add_shape(&canvas->shapes[shape], shape);
        mesh_find_edges(&canvas->shapes[shape]);
    }
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    for (Shape shape = 0; canvas != NULL && shape < SHAPE_COUNT; shape++) {
        mesh_free(&canvas->shapes[shape]);
    }
    free(canvas);
}

void canvas_clear(void) {
    glClearColor(0.04f, 0.05f, 0.1f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void set_enabled(GLenum feature, bool enabled) {
    if (enabled) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

static void place_lights(void) {
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, (float[]){0.5f, 0.5f, 0.58f, 1});
    glLightfv(GL_LIGHT0, GL_POSITION, (float[]){-0.5f, 0.7f, 0.5f, 0});
    glLightfv(GL_LIGHT0, GL_DIFFUSE, (float[]){0.8f, 0.72f, 0.6f, 1});
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_NORMALIZE); // glScalef would scale the normals too
}

void canvas_begin_world(Canvas *canvas, const Style *style, Camera camera, float lead) {
    canvas->style = *style;
    canvas->camera = camera;
    canvas->lead = lead;
    glEnable(GL_DEPTH_TEST);
    glShadeModel(style->shading == SHADING_FLAT ? GL_FLAT : GL_SMOOTH); // (iv)
    set_enabled(GL_CULL_FACE, style->culling);                          // (v)
    set_enabled(GL_LIGHTING, style->lighting);
    place_lights();
}

void canvas_begin_bodies(Canvas *canvas) {
    const Style *style = &canvas->style;
    canvas->batch.mode = style->draw;
    // A point or a line has no surface to light.
    set_enabled(GL_LIGHTING, style->lighting && style->draw == DRAW_SOLID);
    glPointSize(fmaxf(2, roundf(canvas->camera.pixels_per_unit / 330)));
}

void canvas_draw_body(Canvas *canvas, const Body *body) {
    const Mesh *mesh = &canvas->shapes[body->shape];
    if (canvas->style.renderer == RENDERER_LITERAL) {
        body_draw_literally(body, mesh, canvas->style.draw);
    } else {
        batch_add(&canvas->batch, body, mesh);
    }
}

void canvas_flush(Canvas *canvas) {
    batch_flush(&canvas->batch);
}
