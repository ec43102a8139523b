// OpenGL and GLU, with the prototypes of the few calls that came after OpenGL 1.1.
#pragma once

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
