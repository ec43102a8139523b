// Where the scene is seen from: an eye above the positive z axis with the scene turning before it,
// or an eye that rides a particle.
#pragma once

#include "core/numbers.h"
#include "core/vec4.h"
#include "sim/rider.h"

/// The parameters of gluPerspective and gluLookAt that a user can change (ii).
typedef struct Lens {
    float fov; ///< degrees, from the bottom of the window to its top
    float eye_distance;
    float eye_height;
    float look_height; ///< of the point above the origin that the eye looks at
} Lens;

/// The camera as it stands for one frame.
typedef struct Camera {
    // What OpenGL is told.
    Size size;
    float fov;
    float nearest, farthest;
    Vec3 look_from, look_at;
    Vec3 angles; ///< of the scene

    // The same, in the scene's own coordinates.
    Vec3 eye;
    Vec3 right, up, forward;
    float pixels_per_unit; ///< the size on screen of a length 1 that is 1 from the eye
    Vec4 edges[3];         ///< x, y and z of the outward normals of the view's four sides
    Vec3 ear;              ///< where sounds are heard from
    int64_t mount;         ///< the particle that the eye is inside, or 0
} Camera;

/// The usual view, with the scene turned by `angles` about x, y and z (vi). It calls no OpenGL.
Camera camera_orbit(const Lens *lens, Vec3 angles, Size size);

/// The view from a particle (A17), `lead` of a step further on. It calls no OpenGL.
Camera camera_ride(const Lens *lens, const Rider *rider, float lead, Size size);

/// Sets OpenGL's viewport and both matrices.
void camera_apply(const Camera *camera);

/// How far in front of the eye `position` is.
static inline float camera_depth(const Camera *camera, Vec3 position) {
    return vec3_dot(vec3_subtract(position, camera->eye), camera->forward);
}

/// False only if all of a ball is beyond one of the window's four edges.
static inline bool camera_sees(const Camera *camera, Vec3 centre, float radius) {
    const Vec3 offset = vec3_subtract(centre, camera->eye);
    const Vec4 *edges = camera->edges;
    return !int4_any(edges[X] * offset.x + edges[Y] * offset.y + edges[Z] * offset.z > radius);
}
