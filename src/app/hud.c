#include "app/hud.h"

#include "app/help_panel.h"
#include "app/widgets.h"

#define BAR_HEIGHT 28.0f
#define COUNTERS_WIDTH 142.0f
#define GAP 6.0f
#define SWATCH 10.0f

enum { NOTICE_FADE_TICKS = 30 };

static void draw_counter(const Overlay *overlay, int row, const char *name, const char *value) {
    const float middle = MARGIN + GAP + ((float)row + 0.5f) * ROW_HEIGHT;
    overlay_text(overlay, WEIGHT_REGULAR, MARGIN + PADDING, middle, INK_DIM, name);
    widget_text_before(overlay, WEIGHT_BOLD, MARGIN + COUNTERS_WIDTH - PADDING, middle, INK, value);
}

/// Draws the legend below `top`, if the scene has one.
static void draw_legend(const Overlay *overlay, const Swatch *legend, float top) {
    int rows = 0;
    while (legend[rows].name != NULL) {
        rows++;
    }
    if (rows > 0) {
        overlay_box(overlay, (Box){MARGIN, top, COUNTERS_WIDTH, (float)rows * ROW_HEIGHT + 2 * GAP},
                    CORNER_RADIUS, PANEL);
    }
    for (int row = 0; row < rows; row++) {
        const float middle = top + GAP + ((float)row + 0.5f) * ROW_HEIGHT;
        const float left = MARGIN + PADDING;
        overlay_box(overlay, (Box){left, middle - SWATCH / 2, SWATCH, SWATCH}, 3,
                    legend[row].colour);
        overlay_text(overlay, WEIGHT_REGULAR, left + SWATCH + GAP, middle, INK_DIM,
                     legend[row].name);
        widget_text_before(overlay, WEIGHT_BOLD, MARGIN + COUNTERS_WIDTH - PADDING, middle, INK,
                           number_format_count(legend[row].count).text);
    }
}

static void draw_counters(const Session *session, const SceneStatus *status) {
    const Overlay *overlay = &session->overlay;
    const bool has_frame_rate = session->frames_per_second > 0;
    int rows = has_frame_rate;
    for (const Counter *counter = status->counters; counter->name != NULL; counter++) {
        rows += counter->shown;
    }
    const float height = (float)rows * ROW_HEIGHT + 2 * GAP;
    overlay_box(overlay, (Box){MARGIN, MARGIN, COUNTERS_WIDTH, height}, CORNER_RADIUS, PANEL);
    draw_legend(overlay, status->legend, MARGIN + height + GAP);
    int row = 0;
    for (const Counter *counter = status->counters; counter->name != NULL; counter++) {
        if (counter->shown) {
            draw_counter(overlay, row++, counter->name, number_format_count(counter->value).text);
        }
    }
    if (has_frame_rate) {
        const Word rate = word_format("%.0f", session->frames_per_second);
        draw_counter(overlay, row, "fps", session->settings.shared.pause ? "-" : rate.text);
    }
}

/// Draws a line of text on a panel in the top right corner, below `*y`, and moves `*y` down.
static void draw_label(const Overlay *overlay, float *y, Colour ink, float opacity,
                       const char *text) {
    const float width = overlay_text_width(overlay, WEIGHT_BOLD, text) + 2 * PADDING;
    const Box box = {overlay->width - MARGIN - width, *y, width, BAR_HEIGHT};
    overlay_box(overlay, box, CORNER_RADIUS, colour_fade(PANEL, opacity));
    overlay_text(overlay, WEIGHT_BOLD, box.x + PADDING, *y + BAR_HEIGHT / 2,
                 colour_fade(ink, opacity), text);
    *y += BAR_HEIGHT + GAP;
}

/// The last change, and whatever else is out of the ordinary.
static void draw_labels(const Session *session, const SceneStatus *status) {
    const Overlay *overlay = &session->overlay;
    const SharedSettings *shared = &session->settings.shared;
    float y = MARGIN;
    if (shared->pause) {
        draw_label(overlay, &y, INK, 1, "Paused");
    } else if (shared->slow_motion) {
        draw_label(overlay, &y, INK, 1, "Slow motion");
    }
    if (status->remark.text[0] != '\0') {
        draw_label(overlay, &y, INK, 1, status->remark.text);
    }
    const int64_t ticks_left = session->notice_tick + NOTICE_TICKS - session->tick;
    if (session->notice.text[0] != '\0' && ticks_left > 0) {
        draw_label(overlay, &y, INK_ACCENT, (float)ticks_left / NOTICE_FADE_TICKS,
                   session->notice.text);
    }
}

static float choice_width(const Overlay *overlay, const Option *option, int index) {
    return widget_key_width(overlay, option_key_label(option, index).text) + GAP +
           overlay_text_width(overlay, WEIGHT_BOLD, option_format(option, index).text) + 2 * GAP;
}

/// The scene's featured choice, each value with its key. Returns the x of its right edge.
static float draw_featured(const Session *session, float top) {
    const Overlay *overlay = &session->overlay;
    const Option *option = settings_find(session->scene, session->scene->featured);
    const float inset = 3;
    const float middle = top + BAR_HEIGHT / 2;
    float width = 2 * inset;
    for (int i = 0; i < option_stop_count(option); i++) {
        width += choice_width(overlay, option, i);
    }
    overlay_box(overlay, (Box){MARGIN, top, width, BAR_HEIGHT}, CORNER_RADIUS, PANEL);
    float x = MARGIN + inset;
    for (int i = 0; i < option_stop_count(option); i++) {
        const Box cell = {x, top + inset, choice_width(overlay, option, i), BAR_HEIGHT - 2 * inset};
        const bool is_chosen = settings_get(&session->settings, option) == i;
        if (is_chosen) {
            overlay_box(overlay, cell, CORNER_RADIUS - 2, colour_fade(INK_ACCENT, 0.2f));
        }
        const float key_end = widget_key(overlay, x + 4, middle, option_key_label(option, i).text);
        overlay_text(overlay, WEIGHT_BOLD, key_end + GAP, middle, is_chosen ? INK_ACCENT : INK_DIM,
                     option_format(option, i).text);
        x += cell.width;
    }
    return MARGIN + width;
}

/// Hints along the bottom, to the right of `left`, or stacked above it in a narrow window.
static void draw_hints(const Session *session, float left, float top) {
    const Overlay *overlay = &session->overlay;
    const RightButton right_button = session->settings.shared.right_button;
    const char *const separator = "      ";
    const Word first = word_format("F1: keys%s%s%sClick: spin", separator,
                                   right_button == RIGHT_BUTTON_SPIN ? "" : "Right click: menu",
                                   right_button == RIGHT_BUTTON_SPIN ? "" : separator);
    const char *second = controls_right_button_hint(right_button);
    const float first_width = overlay_text_width(overlay, WEIGHT_REGULAR, first.text);
    const float second_width = overlay_text_width(overlay, WEIGHT_REGULAR, second);
    const float second_x = first_width + overlay_text_width(overlay, WEIGHT_REGULAR, separator);

    Box box = {0, top, second_x + second_width + 2 * PADDING, BAR_HEIGHT};
    box.x = overlay->width - MARGIN - box.width;
    const bool is_stacked = box.x < left + GAP;
    if (is_stacked) {
        box = (Box){MARGIN, top - GAP - BAR_HEIGHT - ROW_HEIGHT,
                    fmaxf(first_width, second_width) + 2 * PADDING, BAR_HEIGHT + ROW_HEIGHT};
    }
    const float x = box.x + PADDING;
    const float middle = box.y + BAR_HEIGHT / 2;
    overlay_box(overlay, box, CORNER_RADIUS, PANEL);
    overlay_text(overlay, WEIGHT_REGULAR, x, middle, INK_DIM, first.text);
    overlay_text(overlay, WEIGHT_REGULAR, is_stacked ? x : x + second_x,
                 is_stacked ? middle + ROW_HEIGHT : middle, INK_DIM, second);
}

void hud_draw(Session *session) {
    const int pixels = session->help_is_open ? help_panel_pixels(session->scene, session->size)
                                             : overlay_usual_pixels(session->size);
    if (!session->settings.shared.hud || !overlay_begin(&session->overlay, session->size, pixels)) {
        return;
    }
    if (session->help_is_open) {
        help_panel_draw(&session->overlay, &session->settings);
    } else {
        const SceneStatus status = session->scene->status(session->state);
        const float bar_top = session->overlay.height - MARGIN - BAR_HEIGHT;
        draw_counters(session, &status);
        draw_hints(session, draw_featured(session, bar_top), bar_top);
        draw_labels(session, &status);
    }
    overlay_end();
}
