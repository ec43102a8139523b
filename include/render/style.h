// How everything is drawn, whatever the scene.
#pragma once

#include "core/basics.h"

typedef enum DrawMode { DRAW_POINTS, DRAW_LINES, DRAW_SOLID } DrawMode;
typedef enum Shading { SHADING_FLAT, SHADING_GOURAUD } Shading;
typedef enum Renderer { RENDERER_BATCHED, RENDERER_LITERAL } Renderer;

typedef struct Style {
    DrawMode draw;
    Shading shading;
    Renderer renderer;
    bool culling;
    bool lighting;
} Style;
