#include "scenes/flock/draw/movers.h"

#include "render/gl.h"
#include "render/solid_meshes.h"
#include "render/world/planar_shadows.h"
#include "scenes/flock/births.h"
#include "scenes/flock/draw/bird_mesh.h"
#include "scenes/flock/draw/themes.h"
#include "scenes/flock/pose.h"

enum { MAX_SHADOWED = 600 };

/// A bird whose radius on screen is under this many pixels is drawn with the low-detail mesh.
#define LOW_DETAIL_PIXELS 4.5f

/// The scale at which each kind of bird is drawn, relative to its body.
#define HAWK_SIZE 1.3f
#define HAWK_SIZE_AMONG_STARLINGS 2.4f
#define LEADER_SIZE 1.8f
#define CHICK_SIZE 0.5f

/// Shadows fall nearly straight down under any sun, so that they show where a bird is.
static const Vec3 SHADOW_SLANT = {0.12f, -1, -0.08f};

static void build_meshes(FlockMeshes *meshes) {
    static const Ring PIN[] = {
        {0, 0, RGB(0x909090)}, {0.7f, 2.2f, RGB(0xE0E0E0)}, {0, 2.9f, RGB(0xFFFFFF)}};
    for (int i = 0; i < WING_POSITIONS; i++) {
        bird_mesh_add(&meshes->full_detail[i], (float)i / WING_POSITIONS, false);
        bird_mesh_add(&meshes->low_detail[i], (float)i / WING_POSITIONS, true);
        mesh_find_edges(&meshes->full_detail[i]);
        mesh_find_edges(&meshes->low_detail[i]);
    }
    solid_add_lathe(&meshes->pin, (Vec3){0}, PIN, COUNT_OF(PIN), 6);
    mesh_find_edges(&meshes->pin);
}

void flock_meshes_free(FlockMeshes *meshes) {
    for (int i = 0; i < WING_POSITIONS; i++) {
        mesh_free(&meshes->full_detail[i]);
        mesh_free(&meshes->low_detail[i]);
    }
    mesh_free(&meshes->pin);
    mesh_free(&meshes->shadows);
}

FlockDrawContext flock_draw_begin(const Flock *flock, FlockMeshes *meshes, Canvas *canvas) {
    if (meshes->pin.faces.count == 0) {
        build_meshes(meshes);
    }
    mesh_clear(&meshes->shadows);
    const float radiance = flock->settings.state_colours ? 0.75f : 0.5f;
    canvas_begin_bodies(
        canvas, flock->birds.count,
        (Surface){"feathers", {.gloss = 0.12f, .shininess = 12, .radiance = radiance}});
    canvas_begin_crowd(canvas, flock->birds.count);
    glPointSize(2 * canvas->camera.point_size); // larger points show up against the ground
    const bool has_shadows = flock->settings.shadows && canvas->style.quality != QUALITY_LOW &&
                             canvas->style.draw == DRAW_SOLID;
    return (FlockDrawContext){.flock = flock,
                              .meshes = meshes,
                              .canvas = canvas,
                              .has_shadows = has_shadows,
                              .shadowed = subset_of(flock->birds.count, MAX_SHADOWED)};
}

/// Flattens the faces of `mesh` that face the sun onto the ground.
static void add_shadow(const FlockDrawContext *draw, const Body *body, const Axes *axes,
                       const Mesh *mesh) {
    const float ground = arena_floor(draw->flock->arena);
    const Vec3 down = axes_rotate_back(axes, SHADOW_SLANT);
    const Vertex *vertices = mesh->vertices.items;
    FOR_EACH(const Face, face, mesh->faces) {
        if (vec3_dot(face->normal, down) < 0) {
            Vertex corners[4] = {0};
            for (uint32_t i = 0; i < face->count; i++) {
                const Vec3 at =
                    vec3_along(body->position,
                               axes_rotate(axes, vertices[face->first + i].position), body->radius);
                corners[i].position = vec3_along(at, SHADOW_SLANT, at.y - ground);
            }
            mesh_add_face(&draw->meshes->shadows, corners, face->count);
        }
    }
}

static void draw_bird_model(const FlockDrawContext *draw, const Particle *bird, float size,
                            Colour colour, bool has_shadow) {
    Canvas *canvas = draw->canvas;
    const Pose *pose = &bird_data(bird)->pose;
    const Axes axes = pose_axes(pose);
    const Body body = {.position = flock_draw_position(draw, bird),
                       .angles = axes_to_angles(&axes),
                       .radius = bird->radius * size,
                       .colour = colour};
    const bool is_far = body.radius * canvas->camera.pixels_per_unit <
                        LOW_DETAIL_PIXELS * camera_depth(&canvas->camera, body.position);
    const int wings = (int)(pose->wingbeat * WING_POSITIONS) % WING_POSITIONS;
    const Mesh *mesh =
        is_far ? &draw->meshes->low_detail[wings] : &draw->meshes->full_detail[wings];
    if (bird->id != canvas->camera.followed_id) {
        canvas_draw_model(canvas, &body, mesh);
    } else if (canvas->style.draw != DRAW_POINTS) { // the camera looks over this bird's back
        Body in_front = body;
        in_front.position =
            vec3_along(vec3_along(body.position, canvas->camera.forward, 2.3f * body.radius),
                       canvas->camera.up, -1.05f * body.radius);
        canvas_draw_model(canvas, &in_front, &draw->meshes->full_detail[wings]);
    }
    if (draw->has_shadows && has_shadow) {
        add_shadow(draw, &body, &axes, mesh);
    }
}

/// Draws the leader and its pin (B3). With markers on, they use the nearer half of the depth range.
/// Almost everything else is in the farther half, so the swarm cannot hide them.
static void draw_leader(const FlockDrawContext *draw, const Particle *leader) {
    const FlockSettings *settings = &draw->flock->settings;
    const bool is_following = draw->canvas->camera.followed_id != 0;
    glDepthRange(0, settings->markers && !is_following ? 0.5 : 1);
    draw_bird_model(draw, leader, LEADER_SIZE, LEADER_COLOUR, true);
    if (settings->markers || settings->leader_range == RANGE_GROUND) {
        const Body pin = {.position = flock_draw_pin_position(draw),
                          .radius = settings->agent_radius * 1.2f,
                          .colour = LEADER_COLOUR};
        canvas_draw_model(draw->canvas, &pin, &draw->meshes->pin);
    }
    canvas_end_bodies(draw->canvas);
    glDepthRange(0, 1);
}

void flock_draw_bird(void *context, const Particle *bird) {
    const FlockDrawContext *draw = context;
    const Flock *flock = draw->flock;
    if (bird == flock->birds.head) {
        draw_leader(draw, bird);
    } else if (canvas_draws(draw->canvas, bird->id)) {
        const float size = lerp(1, CHICK_SIZE, (float)bird_data(bird)->chick_steps / CHICK_STEPS);
        draw_bird_model(draw, bird, size, flock_bird_colour(bird, &flock->settings),
                        subset_includes(draw->shadowed, bird->id));
    }
}

Vec3 flock_draw_pin_position(const FlockDrawContext *draw) {
    const Flock *flock = draw->flock;
    const Particle *leader = flock->birds.head;
    return vec3_subtract(bird_data(leader)->destination, (Vec3){0, leader->radius, 0});
}

void flock_draw_end(const FlockDrawContext *draw) {
    const Flock *flock = draw->flock;
    if (flock->hawks.head != NULL) {
        draw_bird_model(draw, flock->hawks.head,
                        flock->settings.plumage == PLUMAGE_GULL ? HAWK_SIZE
                                                                : HAWK_SIZE_AMONG_STARLINGS,
                        HAWK_COLOUR, true);
    }
    canvas_end_bodies(draw->canvas);
    planar_shadows_draw(&draw->meshes->shadows, flock_theme_for(flock->settings.sky)->shadow);
}
