#include "app/glut/mouse.h"

#include "app/glut/game_mouse.h"
#include "app/glut/keyboard.h"
#include "app/glut/menu.h"
#include "app/glut/window_events.h"
#include "core/clock.h"
#include "platform/window_system.h"

#include <GL/freeglut.h>

/// A right button that is down for longer than this spins the scene, and opens no menu.
#define CLICK_SECONDS 0.25

/// So does one that slides further than this. It is generous, for touchpads.
enum { RIGHT_CLICK_SLACK_PIXELS = 20 };

/// A slider can take this long to change a crowd. A mouse may report 1,000 moves a second, so after
/// such a move only the last one before each frame is sent.
#define SLOW_MOVE_SECONDS 0.001

enum { GLUT_WHEEL_AWAY = 3, GLUT_WHEEL_TOWARD = 4 };

// GLUT's callbacks take no context, so what they share lives here.
static struct {
    const Session *session;
    bool right_is_undecided; ///< down, and not yet known to be a click or a hold
    double right_since;
    Pixel right_at;
    bool was_move_slow;
    bool has_unsent_move;
    Pixel move_to;
} mouse;

static void send_move(void) {
    if (mouse.has_unsent_move) {
        mouse.has_unsent_move = false;
        const double began = clock_seconds();
        window_events_send(&(Event){EVENT_MOVE, .at = mouse.move_to});
        mouse.was_move_slow = clock_seconds() - began > SLOW_MOVE_SECONDS;
    }
}

static void send_button(Button button, bool down, Pixel at) {
    window_events_send(&(Event){EVENT_BUTTON, .button = button, .down = down, .at = at});
}

static void click_right_button(void) {
    mouse.right_is_undecided = false;
    send_button(BUTTON_RIGHT, true, mouse.right_at);
    send_button(BUTTON_RIGHT, false, mouse.right_at);
}

static RightButton right_button_job(void) {
    return mouse.session->running.settings.shared.right_button;
}

/// The assignment wants the right button for the menu (viii) and for reverse spin (vi). A click is
/// the one and a hold the other, so nothing happens until it is clear which this is.
static void on_right_button(bool down, Pixel at) {
    if (down) {
        mouse.right_is_undecided = true;
        mouse.right_since = clock_seconds();
        mouse.right_at = at;
        if (right_button_job() == RIGHT_BUTTON_SPIN) {
            click_right_button();
        }
    } else if (mouse.right_is_undecided) {
        mouse.right_is_undecided = false;
        const bool has_slid =
            abs(at.x - mouse.right_at.x) + abs(at.y - mouse.right_at.y) > RIGHT_CLICK_SLACK_PIXELS;
        if (right_button_job() == RIGHT_BUTTON_BOTH && has_slid) {
            click_right_button();
        } else if (!mouse.session->input.drag.is_pressed && !mouse.session->panels.is_sliding) {
            // With the left button down, a menu would swallow its release.
            window_events_open_menu(at);
        }
    }
}

static void on_button(int button, int state, int x, int y) {
    const bool down = state == GLUT_DOWN;
    const Pixel at = {x, y};
    const bool is_game = mouse.session->running.scene->game != NULL;
    send_move();
    if (menu_is_open()) {
        return; // it is the end of a click on the menu
    }
    // Shift and Ctrl matter only to a click, so they are sent along with one.
    const bool has_ctrl = (glutGetModifiers() & GLUT_ACTIVE_CTRL) != 0;
    window_events_send(&(Event){EVENT_KEY, .key = KEY_SHIFT, .down = keyboard_click_has_shift()});
    window_events_send(&(Event){EVENT_KEY, .key = KEY_CTRL, .down = has_ctrl});
    game_mouse_forget_hover();
    if (button == GLUT_RIGHT_BUTTON && is_game) {
        game_mouse_right_button(mouse.session, down, at);
    } else if (button == GLUT_RIGHT_BUTTON) {
        on_right_button(down, at);
    } else if (button == GLUT_MIDDLE_BUTTON && is_game) {
        send_button(BUTTON_MIDDLE, down, at);
    } else if (button == GLUT_LEFT_BUTTON) {
        send_button(BUTTON_LEFT, down, at);
    } else if (down && (button == GLUT_WHEEL_AWAY || button == GLUT_WHEEL_TOWARD)) {
        window_events_send(&(Event){EVENT_WHEEL, .notches = button == GLUT_WHEEL_AWAY ? 1 : -1});
    }
}

static void on_drag(int x, int y) {
    mouse.move_to = (Pixel){x, y};
    mouse.has_unsent_move = !game_mouse_move(mouse.session, mouse.move_to);
    if (!mouse.was_move_slow) {
        send_move();
    }
}

static void on_hover(int x, int y) {
    game_mouse_hover(mouse.session, (Pixel){x, y});
}

static void on_entry(int state) {
    if (state == GLUT_LEFT && !game_mouse_is_caught() && !mouse.session->input.drag.is_pressed) {
        on_hover(-1, -1);
    }
}

void mouse_listen(const Session *session) {
    mouse.session = session;
    glutMouseFunc(on_button);
    glutMotionFunc(on_drag);
    glutPassiveMotionFunc(on_hover);
    glutEntryFunc(on_entry);
}

void mouse_poll(void) {
    send_move();
    game_mouse_poll(mouse.session);
    if (mouse.right_is_undecided && right_button_job() == RIGHT_BUTTON_BOTH &&
        clock_seconds() - mouse.right_since > CLICK_SECONDS && !platform_input_is_waiting()) {
        click_right_button();
    }
}
