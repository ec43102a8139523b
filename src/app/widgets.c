#include "app/widgets.h"

#include <math.h>

#define KEY_HEIGHT 16.0f

float widget_key_width(const Overlay *overlay, const char *label) {
    return fmaxf(KEY_HEIGHT, overlay_text_width(overlay, WEIGHT_BOLD, label) + 8);
}

float widget_key(const Overlay *overlay, float x, float middle, const char *label) {
    const float width = widget_key_width(overlay, label);
    overlay_box(overlay, (Box){x, middle - KEY_HEIGHT / 2, width, KEY_HEIGHT}, 3,
                colour_fade(INK, 0.17f));
    const float inset = (width - overlay_text_width(overlay, WEIGHT_BOLD, label)) / 2;
    overlay_text(overlay, WEIGHT_BOLD, x + inset, middle, INK, label);
    return x + width;
}

void widget_text_before(const Overlay *overlay, Weight weight, float right, float middle,
                        Colour colour, const char *text) {
    overlay_text(overlay, weight, right - overlay_text_width(overlay, weight, text), middle, colour,
                 text);
}
