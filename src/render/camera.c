#include "render/camera.h"

#include "render/gl.h"

/// A window narrower than this shape sees more above and below, and no less at the sides (i).
#define NARROWEST_ASPECT 1.6f

/// Sets the projection. Returns the pixels that a length 1 covers at distance 1.
static float project(float fov, float nearest, float farthest, Size size) {
    const float aspect = (float)size.width / (float)size.height;
    const float half_height = tanf(radians(fov) / 2) * fmaxf(1, NARROWEST_ASPECT / aspect);
    glViewport(0, 0, size.width, size.height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPerspective((double)(2 * atanf(half_height) / radians(1)), (double)aspect, (double)nearest,
                   (double)farthest);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    return (float)size.height / 2 / half_height;
}

/// Reads the camera's place and axes back out of the modelview matrix, which is a rigid motion.
static Camera camera_from_matrix(float pixels_per_unit) {
    float m[16];
    glGetFloatv(GL_MODELVIEW_MATRIX, m);
    Camera camera = {.right = {m[0], m[4], m[8]},
                     .up = {m[1], m[5], m[9]},
                     .forward = {-m[2], -m[6], -m[10]},
                     .pixels_per_unit = pixels_per_unit};
    camera.eye = vec3_scale(camera.right, -m[12]);
    camera.eye = vec3_along(camera.eye, camera.up, -m[13]);
    camera.eye = vec3_along(camera.eye, camera.forward, m[14]);
    return camera;
}

Camera camera_look(const Lens *lens, Vec3 angles, Size size) {
    // The clipping planes follow the eye, so that depth is as precise from afar as from near by.
    const float range = hypotf(lens->eye_distance, lens->eye_height);
    const float pixels_per_unit = project(lens->fov, range / 60, range * 4 + 400, size);
    gluLookAt(0, (double)lens->eye_height, (double)lens->eye_distance, // the eye
              0, (double)CAMERA_TARGET_HEIGHT, 0,                      // what it looks at
              0, 1, 0);                                                // which way is up
    glRotatef(angles.x, 1, 0, 0);
    glRotatef(angles.y, 0, 1, 0);
    glRotatef(angles.z, 0, 0, 1);
    return camera_from_matrix(pixels_per_unit);
}
