#include "app/ui/hud.h"

#include "app/games/game_scores.h"
#include "app/tour/tour.h"
#include "app/ui/checklist_panel.h"
#include "app/ui/help_panel.h"
#include "app/ui/hints.h"
#include "app/ui/inspector_panel.h"
#include "app/ui/layout.h"
#include "app/ui/sliders_panel.h"
#include "app/ui/tour_caption.h"
#include "app/ui/tour_code.h"
#include "render/ui/widgets.h"

#define COUNTERS_WIDTH 142.0f
#define SWATCH 10.0f
#define MAX_NOTE_WIDTH 560.0f
#define MIN_NOTE_WIDTH 150.0f

#define NOTICE_FADE_TICKS 30

/// A name and a number. One whose colour has no alpha has no swatch.
typedef struct TableRow {
    const char *name;
    ShortText value;
    Colour colour;
} TableRow;

/// Draws a small table at `*corner`, if it has any rows, and moves `*corner` down past it.
static void draw_table(const Overlay *overlay, Vec2 *corner, const TableRow *rows, int count) {
    const Box box = {corner->x, corner->y, COUNTERS_WIDTH, (float)count * ROW_HEIGHT + 2 * HUD_GAP};
    if (count > 0) {
        overlay_box(overlay, box, CORNER_RADIUS, PANEL);
        corner->y += box.height + HUD_GAP;
    }
    for (int row = 0; row < count; row++) {
        const float middle = box.y + HUD_GAP + ((float)row + 0.5f) * ROW_HEIGHT;
        float left = box.x + PADDING;
        if (rows[row].colour.a > 0) {
            overlay_box(overlay, (Box){left, middle - SWATCH / 2, SWATCH, SWATCH}, 3,
                        rows[row].colour);
            left += SWATCH + HUD_GAP;
        }
        overlay_text(overlay, WEIGHT_REGULAR, left, middle, TEXT_DIM, rows[row].name);
        widget_text_before(overlay, WEIGHT_BOLD, box.x + box.width - PADDING, middle, TEXT_COLOUR,
                           rows[row].value.text);
    }
}

/// The counters, and under them the legend. Returns the y of what may come next.
static float draw_counters(const Session *session, const SceneStatus *status, Vec2 corner) {
    TableRow rows[COUNT_OF(status->counters) + COUNT_OF(status->legend)];
    int count = 0;
    for (const Counter *counter = status->counters;
         counter < END_OF(status->counters) && counter->name != NULL; counter++) {
        if (counter->shown) {
            rows[count++] =
                (TableRow){.name = counter->name, .value = number_format_count(counter->value)};
        }
    }
    const SharedSettings *shared = &session->running.settings.shared;
    if (session->running.scene->game != NULL && shared->frame_time) {
        const ShortText time = text_format("%.1f ms", 1000 * session->display.frame_seconds);
        rows[count++] = (TableRow){
            .name = "frame", .value = session->display.frame_seconds > 0 ? time : (ShortText){"-"}};
    }
    if (session->display.frames_per_second > 0 &&
        (session->running.scene->game == NULL || shared->frame_time)) {
        const ShortText rate = text_format("%.0f", session->display.frames_per_second);
        rows[count++] = (TableRow){.name = "fps", .value = shared->pause ? (ShortText){"-"} : rate};
    }
    draw_table(&session->display.overlay, &corner, rows, count);
    count = 0;
    for (const LegendEntry *swatch = status->legend;
         swatch < END_OF(status->legend) && swatch->name != NULL; swatch++) {
        rows[count++] =
            (TableRow){swatch->name, number_format_count(swatch->count), swatch->colour};
    }
    draw_table(&session->display.overlay, &corner, rows, count);
    return corner.y;
}

/// Draws `text` on a panel in the top right of `*room`, wrapped if need be, and takes that from it.
static void draw_label(const Overlay *overlay, Box *room, Colour colour, float opacity,
                       const char *text) {
    const float width = overlay_text_width(overlay, WEIGHT_BOLD, text) + 2 * PADDING;
    Box box = {0, room->y, smaller(width, smaller(room->width, MAX_NOTE_WIDTH)), HUD_BAR_HEIGHT};
    box.x = room->x + room->width - box.width;
    const Box lines = {box.x + PADDING, box.y + HUD_GAP, box.width - 2 * PADDING, 0};
    const bool is_wrapped = box.width < width;
    box.height = is_wrapped ? widget_paragraph(overlay, lines, (Colour){0}, text) + 2 * HUD_GAP
                            : HUD_BAR_HEIGHT;
    overlay_box(overlay, box, CORNER_RADIUS, colour_fade(PANEL, opacity));
    if (is_wrapped) {
        widget_paragraph(overlay, lines, colour_fade(colour, opacity), text);
    } else {
        overlay_text(overlay, WEIGHT_BOLD, lines.x, box.y + HUD_BAR_HEIGHT / 2,
                     colour_fade(colour, opacity), text);
    }
    room->y += box.height + HUD_GAP;
}

/// The last change, and whatever else is out of the ordinary.
static void draw_labels(const Session *session, const SceneStatus *status, Box room) {
    const Overlay *overlay = &session->display.overlay;
    const SharedSettings *shared = &session->running.settings.shared;
    if (session->running.warm_up_left > 0) {
        draw_label(overlay, &room, TEXT_COLOUR, 1,
                   text_format("Fast forward: %s steps to go",
                               number_format_count(session->running.warm_up_left).text)
                       .text);
    } else if (shared->pause && session->game.menu.shown != PAGE_PAUSE) {
        draw_label(overlay, &room, TEXT_COLOUR, 1, "Paused");
    } else if (shared->slow_motion) {
        draw_label(overlay, &room, TEXT_COLOUR, 1, "Slow motion");
    }
    if (session->display.canvas->crowd.left_out > 0) {
        const int64_t count = (int64_t)session->display.canvas->crowd.left_out;
        draw_label(overlay, &room, TEXT_COLOUR, 1,
                   text_format("Too slow to draw them all: %s are left out",
                               number_format_count(count).text)
                       .text);
    }
    const char *problem = game_scores_problem(&session->game);
    if (problem != NULL && session->game.menu.shown != PAGE_NONE) {
        draw_label(overlay, &room, TEXT_ALARM, 1, problem);
    }
    if (status->remark.text[0] != '\0') {
        draw_label(overlay, &room, TEXT_COLOUR, 1, status->remark.text);
    }
    const int64_t ticks_left = session->messages.notice_ticks_left;
    const bool is_duplicate = shared->pause && names_equal(session->messages.notice, "pause: on");
    if (session->messages.notice[0] != '\0' && ticks_left > 0 && !is_duplicate) {
        draw_label(overlay, &room, TEXT_ACCENT, (float)ticks_left / NOTICE_FADE_TICKS,
                   session->messages.notice);
    }
}

/// Draws a title and a paragraph at the bottom of `*room`, and takes that from it.
static void draw_note(const Overlay *overlay, Box *room, Colour colour, const char *title,
                      const char *words) {
    Box text = {.width = smaller(room->width, MAX_NOTE_WIDTH) - 2 * PADDING};
    if (text.width < MIN_NOTE_WIDTH) {
        return;
    }
    text.height = widget_paragraph(overlay, text, (Colour){0}, words);
    text.x = room->x + (room->width - text.width) / 2;
    text.y = room->y + room->height - text.height - HUD_GAP;
    const Box box = {text.x - PADDING, text.y - HUD_GAP - ROW_HEIGHT, text.width + 2 * PADDING,
                     text.height + ROW_HEIGHT + 2 * HUD_GAP};
    overlay_box(overlay, box, CORNER_RADIUS, colour);
    overlay_text(overlay, WEIGHT_BOLD, text.x, text.y - ROW_HEIGHT / 2, TEXT_ACCENT, title);
    widget_paragraph(overlay, text, TEXT_COLOUR, words);
    room->height -= box.height + HUD_GAP;
}

/// Draws the labels and notes in `room`. The counters end at `counters_bottom`.
static void draw_messages(Session *session, const SceneStatus *status, Box room,
                          float counters_bottom) {
    const float beside = room.width - COUNTERS_WIDTH - HUD_GAP;
    Box top = beside < MIN_NOTE_WIDTH ? (Box){room.x, counters_bottom, room.width, 0}
                                      : (Box){room.x + room.width - beside, room.y, beside, 0};
    if (tour_is_on(&session->tour) && session->running.settings.shared.tour.shows_code &&
        tour_shows(session) != SHOWS_KEYS) {
        top.y += tour_code_draw(session, top);
    }
    draw_labels(session, status, top);
    if (session->panels.open == PANEL_SLIDERS) {
        const Option *option = sliders_panel_selected(session);
        draw_note(&session->display.overlay, &room, PANEL, settings_label(option).text,
                  settings_overridden(session->running.scene, option).help);
    }
    if (status->lesson != NULL) {
        draw_note(&session->display.overlay, &room, PANEL_ALARM, "A mistake, on purpose",
                  status->lesson);
    }
}

/// Draws the tour's caption or the hints along the bottom of `room`. Returns the y of their top.
static float draw_bottom(const Session *session, Box room) {
    if (tour_is_on(&session->tour)) {
        tour_caption_draw(session);
        return tour_caption_box(session).y;
    }
    const float top = room.y + room.height - HUD_BAR_HEIGHT;
    const float left = hints_draw_featured(session, room.x, top);
    return session->controller->draw_hints(session, left, top);
}

static void draw_display(Session *session) {
    const SceneStatus status = running_scene_status(&session->running);
    Box room = layout_free_room(session);
    if (session->controller->draw_hud != NULL) {
        const float taken = session->controller->draw_hud(session, room);
        room.y += taken;
        room.height -= taken;
    }
    const float counters_bottom =
        tour_shows(session) == SHOWS_KEYS || session->game.menu.shown != PAGE_NONE
            ? room.y
            : draw_counters(session, &status, (Vec2){room.x, room.y});
    if (!session->panels.hides_messages) {
        room.height = draw_bottom(session, room) - HUD_GAP - room.y;
    }
    if (layout_shows_inspector(session)) {
        inspector_panel_draw(session);
    }
    if (!session->panels.hides_messages) {
        draw_messages(session, &status, layout_beside_inspector(session, room), counters_bottom);
    }
    if (session->panels.open == PANEL_CHECKLIST) {
        checklist_panel_draw(session);
    } else if (session->panels.open == PANEL_SLIDERS) {
        sliders_panel_draw(session);
    }
}

void hud_draw(Session *session) {
    const Size size = session->display.size;
    if (!session->running.settings.shared.hud) {
        return;
    }
    if (session->panels.open == PANEL_HELP) {
        help_panel_draw(session, (Box){0, 0, (float)size.width, (float)size.height});
        return;
    }
    if (tour_shows(session) == SHOWS_KEYS) {
        Box room = layout_free_room(session);
        room.height -= session->panels.hides_messages ? 0 : tour_caption_box(session).height;
        help_panel_draw(session, box_scale(room, (float)size.width / layout_window(session).width));
    }
    if (overlay_begin(&session->display.overlay, size, layout_font_pixels(session))) {
        draw_display(session);
        overlay_end();
    }
    if (session->controller->draw_menu != NULL) {
        session->controller->draw_menu(session);
    }
}
