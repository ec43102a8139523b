// What a scene draws on. It sets OpenGL's state from the user's style, and queues what must be
// drawn last. Every function needs a current OpenGL context. A frame makes these calls:
//
//     canvas_clear
//     canvas_light, then canvas_use_surface and canvas_draw_scenery    (the scene's draw_world)
//     canvas_begin_bodies, then canvas_draw_body for each particle     (the scene's draw_movers)
//     canvas_flush, and then canvas_finish
#pragma once

#include "render/debug_lines.h"
#include "render/frame_target.h"
#include "render/lighting.h"
#include "render/particles/body_renderer.h"
#include "render/particles/crowd_budget.h"
#include "render/particles/dust.h"
#include "render/particles/point_sprites.h"
#include "render/particles/sprites.h"
#include "render/textures.h"
#include "render/world/shadow_map.h"

/// The `allowance` that a window starts with, in seconds.
#define CANVAS_WINDOW_ALLOWANCE 0.1f

/// What something is made of.
typedef struct Surface {
    const char *texture; ///< its name in textures/, or NULL
    Material material;
} Surface;

typedef struct Canvas {
    // What this frame is drawn with.
    Style style; ///< its `quality` is never auto
    Camera camera;
    /// How much of the next step has passed, in slow motion or on a fast display. Movers are drawn
    /// that far ahead.
    float step_fraction;
    Lighting lighting;
    Filter filter;          ///< a scene may change it, for one frame
    bool has_wrong_winding; ///< a scene may set it, for one frame; see wrong_winding.h
    int64_t inspected;      ///< the id of the mover that the inspector follows, or 0

    /// How long the particles may take to draw, in seconds on a typical machine, or 0 for no limit.
    /// A window sets it, so that it goes on answering keys; see canvas_begin_crowd.
    float allowance;

    FrameTarget target;

    // What is kept from frame to frame.
    Mesh shapes[SHAPE_COUNT];
    Mesh low_poly_ball; ///< for a ball that is small on screen
    Textures textures;
    CrowdBudget crowd;
    ShadowMap shadows;

    // What is queued until canvas_flush.
    Sprites sprites;
    PointSprites point_sprites; ///< a scene that adds any must call point_sprites_flush itself
    Dust dust;
    DebugLines debug_lines, bold_debug_lines;
    BodyRenderer bodies;
} Canvas;

/// Returns NULL if memory ran out.
Canvas *canvas_create(void);
void canvas_destroy(Canvas *canvas);

/// Starts a frame: clears the colour and depth buffers, and sets the camera and the style.
void canvas_clear(Canvas *canvas, const Style *style, Camera camera, float step_fraction);

/// Lights the rest of the frame.
void canvas_light(Canvas *canvas, const Lighting *lighting);

/// Sets what the meshes that are drawn next are made of.
void canvas_use_surface(Canvas *canvas, Surface surface);

/// Draws the next meshes as points, lines or polygons. Set it back to DRAW_SOLID afterward.
void canvas_use_draw_mode(const Canvas *canvas, DrawMode mode);

/// Draws a mesh that does not move.
void canvas_draw_scenery(Canvas *canvas, const Mesh *mesh);

/// Draws such a mesh scaled, and then moved to `position`.
void canvas_draw_scenery_at(Canvas *canvas, const Mesh *mesh, Vec3 position, float scale);

/// Call this after drawing a mesh without the canvas. It shows the mesh's normals if the user asked
/// for them, and tells mesh_observer.
void canvas_report_mesh(Canvas *canvas, const Mesh *mesh);

/// Prepares for about `count` calls of canvas_draw_body, and sets what the bodies are made of.
void canvas_begin_bodies(Canvas *canvas, size_t count, Surface surface);

/// Prepares for about `count` calls of canvas_draws.
void canvas_begin_crowd(Canvas *canvas, size_t count);

/// Whether there is time to draw the mover with `id`, which there nearly always is. One that the
/// user is following is always drawn.
static inline bool canvas_draws(Canvas *canvas, int64_t id) {
    return crowd_budget_admits(&canvas->crowd, id) || id == canvas->inspected ||
           id == canvas->camera.followed_id;
}

/// Draws one particle now, or adds it to a batch, as the `renderer` option says.
void canvas_draw_body(Canvas *canvas, const Body *body);

/// The same for a body with the scene's own mesh, which need not be convex. Call mesh_find_edges on
/// the mesh first.
void canvas_draw_model(Canvas *canvas, const Body *body, const Mesh *mesh);

/// Draws the bodies that are still queued.
void canvas_end_bodies(Canvas *canvas);

/// Draws all that is queued: first the bodies, then the transparent sprites, dust and debug lines.
void canvas_flush(Canvas *canvas);

/// A `factor` below 1 multiplies all that has been drawn. One from 1 to 2 moves it toward white
/// instead, so that pale things keep their shading.
void canvas_brighten(float factor);

/// Ends the frame, which is then ready to be swapped or read.
void canvas_finish(Canvas *canvas);
