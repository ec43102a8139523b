// OpenGL and GLU, with the prototypes of the few calls that came after OpenGL 1.1.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <GL/glu.h>
