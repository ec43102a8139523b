#include "app/platform.h"

#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/keysym.h>
#include <stdlib.h>

static Display *display; ///< GLUT's connection
static Display *own;     ///< a second one, whose events GLUT does not see
static Window window;
static bool window_is_lost;
static XErrorHandler usual_error_handler;

bool platform_open(Error *error) {
    const char *name = getenv("DISPLAY");
    if (name == NULL || name[0] == '\0') {
        return FAIL(error,
                    "no display: DISPLAY is not set; use --headless to run without a window");
    }
    own = XOpenDisplay(name);
    if (own == NULL) {
        return FAIL(error, "cannot open the display '%s'; use --headless to run without a window",
                    name);
    }
    int unused = 0;
    if (!XQueryExtension(own, "GLX", &unused, &unused, &unused)) {
        platform_close();
        return FAIL(error, "the display '%s' has no OpenGL; use --headless to run without it",
                    name);
    }
    return true;
}

void platform_close(void) {
    XCloseDisplay(own);
    own = NULL;
}

/// Xlib would exit at the first call on a destroyed window, before the outputs were written.
static int on_x_error(Display *source, XErrorEvent *event) {
    window_is_lost |= event->resourceid == window &&
                      (event->error_code == BadWindow || event->error_code == BadDrawable);
    return window_is_lost ? 0 : usual_error_handler(source, event);
}

void platform_adopt_window(void) {
    display = glXGetCurrentDisplay();
    window = glXGetCurrentDrawable();
    usual_error_handler = XSetErrorHandler(on_x_error);
    // glutIgnoreKeyRepeat guesses from timing, and miscounts under load.
    XkbSetDetectableAutoRepeat(display, True, NULL);
}

bool platform_window_is_lost(void) {
    XWindowAttributes attributes;
    return window_is_lost || XGetWindowAttributes(display, window, &attributes) == 0;
}

static KeySym key_symbol(Key key) {
    static const KeySym SYMBOLS[KEY_COUNT] = {
        [KEY_BACKSPACE] = XK_BackSpace,
        [KEY_TAB] = XK_Tab,
        [KEY_ENTER] = XK_Return,
        [KEY_ESCAPE] = XK_Escape,
        [KEY_DELETE] = XK_Delete,
        [KEY_LEFT] = XK_Left,
        [KEY_UP] = XK_Up,
        [KEY_RIGHT] = XK_Right,
        [KEY_DOWN] = XK_Down,
        [KEY_PAGE_UP] = XK_Prior,
        [KEY_PAGE_DOWN] = XK_Next,
        [KEY_HOME] = XK_Home,
        [KEY_END] = XK_End,
        [KEY_INSERT] = XK_Insert,
    };
    if (key >= KEY_F1 && key <= KEY_F12) {
        return (KeySym)(XK_F1 + key - KEY_F1);
    }
    // X numbers the printable ASCII characters as ASCII does.
    return SYMBOLS[key] != NoSymbol ? SYMBOLS[key] : (KeySym)key;
}

int platform_key_code(Key key) {
    return XKeysymToKeycode(display, key_symbol(key));
}

bool platform_read_keyboard(bool down[KEY_CODE_COUNT]) {
    char bits[KEY_CODE_COUNT / 8];
    XQueryKeymap(display, bits);
    for (int code = 0; code < KEY_CODE_COUNT; code++) {
        down[code] = ((unsigned char)bits[code / 8] >> (code % 8) & 1) != 0;
    }
    return XEventsQueued(display, QueuedAlready) == 0;
}

void platform_catch_clicks(bool on) {
    if (on) {
        XGrabButton(own, AnyButton, AnyModifier, window, False, ButtonPressMask, GrabModeAsync,
                    GrabModeAsync, None, None);
    } else {
        XUngrabButton(own, AnyButton, AnyModifier, window);
    }
    XSync(own, True);
}

bool platform_caught_click(void) {
    XEvent press;
    return XCheckTypedEvent(own, ButtonPress, &press);
}

void platform_press_right_button(Pixel at) {
    XEvent press = {.xbutton = {.type = ButtonPress,
                                .display = display,
                                .window = window,
                                .x = at.x,
                                .y = at.y,
                                .button = Button3,
                                .same_screen = True}};
    XPutBackEvent(display, &press);
}
