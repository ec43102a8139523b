// The colours and small parts that the display and the help panel share.
#pragma once

#include "render/overlay.h"

static const Colour INK = RGB(0xF2F5FF);
static const Colour INK_DIM = RGB(0xAEB6D4);
static const Colour INK_ACCENT = RGB(0xFFCB74);
static const Colour PANEL = {0x0C, 0x0F, 0x22, 0xB8};

#define MARGIN 12.0f
#define PADDING 10.0f
#define ROW_HEIGHT 18.0f
#define CORNER_RADIUS 6.0f

/// The width that widget_key takes.
float widget_key_width(const Overlay *overlay, const char *label);

/// Draws a key's label on a key cap. Returns the x of its right edge.
float widget_key(const Overlay *overlay, float x, float middle, const char *label);

/// Draws `text` so that it ends at `right`.
void widget_text_before(const Overlay *overlay, Weight weight, float right, float middle,
                        Colour colour, const char *text);
