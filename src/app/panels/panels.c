#include "app/panels/panels.h"

#include "app/panels/caption.h"
#include "app/panels/checklist.h"
#include "app/panels/record.h"
#include "app/panels/roster.h"
#include "app/panels/sliders.h"
#include "app/tour.h"
#include "app/widgets.h"

Box panels_window(const Session *session) {
    return overlay_extent(session->size, overlay_usual_pixels(session->size));
}

Box panels_free_room(const Session *session) {
    const Box window = panels_window(session);
    const Panel open = session->panels.open;
    const float left =
        MARGIN + (open == PANEL_CHECKLIST || open == PANEL_SLIDERS ? ROSTER_WIDTH + MARGIN : 0);
    return (Box){left, MARGIN, window.width - left - MARGIN, window.height - 2 * MARGIN};
}

Camera panels_make_room(const Session *session, Camera camera) {
    if (!session->settings.shared.hud || session->panels.open == PANEL_HELP) {
        return camera;
    }
    const Box window = panels_window(session);
    const float pixels = (float)session->size.width / window.width;
    const float right = session->inspector.id == 0 ? window.width : record_box(session).x;
    return camera_make_room(camera, (panels_free_room(session).x - MARGIN) * pixels,
                            (window.width - right) * pixels);
}

Box panels_point(const Session *session, Pixel at) {
    const float units = panels_window(session).width / (float)session->size.width;
    return (Box){.x = ((float)at.x + 0.5f) * units, .y = ((float)at.y + 0.5f) * units};
}

bool panels_hit(const Session *session, Box box, Pixel at) {
    const Box point = panels_point(session, at);
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

void panels_toggle(Session *session, Panel panel) {
    Panels *panels = &session->panels;
    // An item that was picked from the checklist goes when the checklist does.
    if (panel == PANEL_CHECKLIST && panels->open == panel && session->tour.stays) {
        tour_leave(session);
    }
    panels->open = panels->open == panel ? PANEL_NONE : panel;
    panels->is_sliding = false;
    panels->held_ticks = 0;
}

/// Closes the uppermost thing that is open. Returns whether there was one.
static bool close_one(Session *session) {
    if (session->panels.open != PANEL_NONE) {
        panels_toggle(session, session->panels.open);
    } else if (tour_is_on(session)) {
        tour_leave(session);
    } else if (session->inspector.id != 0) {
        session->inspector = (Inspector){0};
    } else {
        return false;
    }
    return true;
}

Uptake panels_offer(Session *session, const Event *event, Error *error) {
    session->panels.is_sliding &= !(event->kind == EVENT_BUTTON && event->button == BUTTON_LEFT);
    if (is_key_press(event, KEY_ESCAPE)) {
        return close_one(session) ? UPTAKE_TAKEN : UPTAKE_IGNORED;
    }
    const Panel open = session->panels.open;
    if (!session->settings.shared.hud || open == PANEL_HELP) {
        return UPTAKE_IGNORED; // what cannot be seen takes nothing
    }
    Uptake uptake = UPTAKE_IGNORED;
    if (open == PANEL_CHECKLIST) {
        uptake = checklist_offer(session, event, error);
    } else if (open == PANEL_SLIDERS) {
        uptake = sliders_offer(session, event);
    }
    if (uptake == UPTAKE_IGNORED && tour_is_on(session)) {
        uptake = caption_offer(session, event, error);
    }
    if (uptake == UPTAKE_IGNORED && session->inspector.id != 0 && is_left_press(event) &&
        panels_hit(session, record_box(session), event->at)) {
        uptake = UPTAKE_TAKEN;
    }
    return uptake;
}
