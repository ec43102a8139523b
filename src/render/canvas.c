#include "render/canvas.h"

#include "render/gl.h"
#include "render/mesh_observer.h"
#include "render/solid_meshes.h"
#include "render/wrong_winding.h"

#include <stdlib.h>

/// A ball with a smaller radius on screen, in pixels, is drawn with fewer faces.
#define LOW_POLY_BALL_PIXELS 5.0f

/// With no allowance, sprites may cover the picture this many times over.
#define MAX_OVERDRAW 300.0f

/// A brightness of 2 moves each colour this fraction of the way to white.
#define LIFT 0.25f

MeshObserver mesh_observer;

Canvas *canvas_create(void) {
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (canvas == NULL) {
        return NULL;
    }
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        solid_add_shape(&canvas->shapes[shape], shape, false);
    }
    solid_add_shape(&canvas->low_poly_ball, SHAPE_BALL, true);
    gl_driver_load();
    canvas->target = frame_target_create();
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (canvas == NULL) {
        return;
    }
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        mesh_free(&canvas->shapes[shape]);
    }
    mesh_free(&canvas->low_poly_ball);
    textures_free(&canvas->textures);
    sprites_free(&canvas->sprites);
    point_sprites_free(&canvas->point_sprites);
    shadow_map_free(&canvas->shadows);
    array_free(&canvas->debug_lines.ends);
    array_free(&canvas->bold_debug_lines.ends);
    coverage_mask_free(&canvas->bodies.occlusion.coverage);
    light_buffer_free(&canvas->dust.light_buffer);
    framebuffer_destroy(&canvas->target.multisampled);
    free(canvas);
}

/// How many pixels the sprites may cover.
static float sprite_pixels(const Canvas *canvas) {
    const Size size = canvas->camera.size;
    const float pixel_cost = crowd_budget_pixel_cost(&canvas->style, canvas->target.has_gpu);
    return canvas->allowance > 0 ? 1e9f * CROWD_OVERRUN * canvas->allowance / pixel_cost
                                 : MAX_OVERDRAW * (float)size.width * (float)size.height;
}

void canvas_clear(Canvas *canvas, const Style *style, Camera camera, float step_fraction) {
    canvas->style = *style;
    canvas->style.quality = frame_target_quality(&canvas->target, style->quality);
    canvas->filter = (Filter){.quality = canvas->style.quality};
    canvas->camera = camera;
    canvas->step_fraction = step_fraction;
    canvas->has_wrong_winding = false;
    canvas->crowd.left_out = 0;
    canvas->sprites.pixels_left = sprite_pixels(canvas);
    frame_target_begin(&canvas->target, camera.size, canvas->style.quality);

    glClearColor(0.04f, 0.05f, 0.1f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    camera_apply(&camera);
    glEnable(GL_DEPTH_TEST);

    glShadeModel(style->shading == SHADING_FLAT ? GL_FLAT : GL_SMOOTH); // (iv)
    gl_set_enabled(GL_CULL_FACE, style->culling);                       // (v)
}

void canvas_light(Canvas *canvas, const Lighting *lighting) {
    canvas->lighting = *lighting;
    lighting_apply(lighting, &canvas->camera);
}

void canvas_use_surface(Canvas *canvas, Surface surface) {
    // A fully emissive surface is not lit as well, because that would only make it paler.
    gl_set_enabled(GL_LIGHTING, canvas->style.lighting && surface.material.radiance < 1);
    lighting_use_material(&canvas->lighting, surface.material);
    textures_use(&canvas->textures, canvas->style.textures ? surface.texture : NULL, NULL,
                 canvas->filter);
}

void canvas_use_draw_mode(const Canvas *canvas, DrawMode mode) {
    static const GLenum MODES[] = {
        [DRAW_POINTS] = GL_POINT, [DRAW_LINES] = GL_LINE, [DRAW_SOLID] = GL_FILL};
    glPolygonMode(GL_FRONT_AND_BACK, MODES[mode]);
    glPointSize(canvas->camera.point_size);
}

/// This is called for every mesh that is drawn.
static inline void report_mesh(Canvas *canvas, const Mesh *mesh, const Body *body) {
    if (canvas->style.show_normals) {
        debug_lines_add_normals(&canvas->debug_lines, &canvas->camera, mesh, body);
    }
    if (mesh_observer.see != NULL) {
        mesh_observer.see(mesh_observer.context, mesh, body);
    }
}

static void draw_scenery(Canvas *canvas, const Mesh *mesh, Vec3 position, float scale) {
    if (canvas->has_wrong_winding) {
        wrong_winding_draw(mesh);
    } else {
        mesh_draw(mesh);
    }
    report_mesh(canvas, mesh, &(Body){.position = position, .radius = scale});
}

void canvas_draw_scenery(Canvas *canvas, const Mesh *mesh) {
    draw_scenery(canvas, mesh, (Vec3){0}, 1);
}

void canvas_draw_scenery_at(Canvas *canvas, const Mesh *mesh, Vec3 position, float scale) {
    glPushMatrix();
    glTranslatef(position.x, position.y, position.z);
    glScalef(scale, scale, scale);
    draw_scenery(canvas, mesh, position, scale);
    glPopMatrix();
}

void canvas_report_mesh(Canvas *canvas, const Mesh *mesh) {
    report_mesh(canvas, mesh, &(Body){.radius = 1});
}

void canvas_begin_bodies(Canvas *canvas, size_t count, Surface surface) {
    glFlush(); // so that OpenGL draws the scenery while the particles are updated
    // Occlusion culling saves time only without a GPU. It counts whole pixels, so it cannot be used
    // with multisampling.
    const FrameTarget *target = &canvas->target;
    body_renderer_begin(&canvas->bodies, &canvas->style, count,
                        !target->has_gpu && frame_target_current(target)->samples == 0);
    canvas_use_surface(canvas, surface);
    if (canvas->style.draw != DRAW_SOLID) { // a point or a line has no surface
        glDisable(GL_LIGHTING);
        glDisable(GL_TEXTURE_2D);
    }
    glPointSize(canvas->camera.point_size);
}

static const Mesh *mesh_for(const Canvas *canvas, const Body *body) {
    const Camera *camera = &canvas->camera;
    const float limit =
        canvas->style.quality == QUALITY_HIGH ? LOW_POLY_BALL_PIXELS / 2 : LOW_POLY_BALL_PIXELS;
    if (body->shape == SHAPE_BALL &&
        body->radius * camera->pixels_per_unit < limit * camera_depth(camera, body->position)) {
        return &canvas->low_poly_ball;
    }
    return &canvas->shapes[body->shape];
}

void canvas_begin_crowd(Canvas *canvas, size_t count) {
    canvas->sprites.pixels_left = sprite_pixels(canvas); // the sky's sprites do not count
    crowd_budget_begin(&canvas->crowd, count, canvas->allowance, &canvas->style,
                       canvas->target.has_gpu);
}

void canvas_draw_body(Canvas *canvas, const Body *body) {
    const Mesh *mesh = mesh_for(canvas, body);
    report_mesh(canvas, mesh, body);
    crowd_budget_charge(&canvas->crowd, body, mesh, &canvas->camera);
    body_renderer_draw(&canvas->bodies, body, mesh, true, &canvas->camera);
}

void canvas_draw_model(Canvas *canvas, const Body *body, const Mesh *mesh) {
    report_mesh(canvas, mesh, body);
    crowd_budget_charge(&canvas->crowd, body, mesh, &canvas->camera);
    body_renderer_draw(&canvas->bodies, body, mesh, false, &canvas->camera);
}

void canvas_end_bodies(Canvas *canvas) {
    body_renderer_flush(&canvas->bodies, &canvas->camera);
}

void canvas_flush(Canvas *canvas) {
    canvas_end_bodies(canvas);
    dust_project(&canvas->dust);
    sprites_flush(&canvas->sprites, canvas->style.quality);
    light_buffer_flush(&canvas->dust.light_buffer, canvas->dust.palette, &canvas->camera,
                       frame_target_current(&canvas->target));
    debug_lines_flush(&canvas->debug_lines, &canvas->camera, false);
    debug_lines_flush(&canvas->bold_debug_lines, &canvas->camera, true);
}

void canvas_brighten(float factor) {
    if (factor == 1) {
        return;
    }
    glPushAttrib(GL_ENABLE_BIT | GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_LIGHTING);
    glDisable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    const float grey = factor < 1 ? factor : LIFT * (factor - 1);
    if (factor < 1) {
        glBlendFunc(GL_DST_COLOR, GL_ZERO);
    } else {
        glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE);
    }
    glColor3f(grey, grey, grey);
    glPushMatrix();
    glLoadIdentity();
    glMatrixMode(GL_PROJECTION);
    glPushMatrix();
    glLoadIdentity();
    glRectf(-1, -1, 1, 1);
    glPopMatrix();
    glMatrixMode(GL_MODELVIEW);
    glPopMatrix();
    glPopAttrib();
}

void canvas_finish(Canvas *canvas) {
    frame_target_end(&canvas->target);
}
