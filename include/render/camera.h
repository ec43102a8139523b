// Where the scene is seen from: an eye above the positive z axis, and a scene that turns before it.
#pragma once

#include "core/numbers.h"
#include "core/vec3.h"

/// The parameters of gluPerspective and gluLookAt that a user can change (ii).
typedef struct Lens {
    float fov; ///< degrees, from the bottom of the window to its top
    float eye_distance;
    float eye_height;
} Lens;

/// The height above the origin that the eye looks at. It centres the ground and what stands on it.
#define CAMERA_TARGET_HEIGHT 2.0f

/// The camera as it stands for one frame, in the scene's own coordinates.
typedef struct Camera {
    Vec3 eye;
    Vec3 right, up, forward;
    float pixels_per_unit; ///< the size on screen of a length 1 that is 1 from the eye
} Camera;

/// Sets the viewport and both matrices, with the scene turned by `angles` about x, y and z (vi).
Camera camera_look(const Lens *lens, Vec3 angles, Size size);

/// How many pixels a length covers at `position`.
static inline float camera_pixels(const Camera *camera, Vec3 position, float length) {
    const float depth = vec3_dot(vec3_subtract(position, camera->eye), camera->forward);
    return length * camera->pixels_per_unit / fmaxf(depth, 0.01f);
}
