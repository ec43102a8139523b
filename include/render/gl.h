// OpenGL and GLU, with the prototypes of the few calls that came after OpenGL 1.1.
#pragma once

#include "core/axes.h"
#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <GL/glu.h>
#include <stdbool.h>
#include <string.h>

static inline void gl_set_enabled(GLenum feature, bool enabled) {
    if (enabled) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

/// Whether one of the driver's strings, such as GL_EXTENSIONS, has `part` in it.
static inline bool gl_string_has(GLenum name, const char *part) {
    const char *text = (const char *)glGetString(name);
    return text != NULL && strstr(text, part) != NULL;
}

/// Multiplies the matrix, so that what is drawn next stands at `place` and is turned to `axes`.
static inline void gl_move_to(Vec3 place, Axes axes) {
    // clang-format off
    glMultMatrixf((float[]){axes.x.x, axes.x.y, axes.x.z, 0,
                            axes.y.x, axes.y.y, axes.y.z, 0,
                            axes.z.x, axes.z.y, axes.z.z, 0,
                            place.x,  place.y,  place.z,  1});
    // clang-format on
}
