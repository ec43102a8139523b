#include "app/platform.h"

#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/keysym.h>
#include <stdlib.h>

static Display *display; ///< GLUT's connection
static Display *own;     ///< a second one, whose events GLUT does not see
static Window window;
static Window click_catcher; ///< an invisible child that covers the window when it is mapped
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
    window_is_lost |= (event->resourceid == window || event->resourceid == click_catcher) &&
                      (event->error_code == BadWindow || event->error_code == BadDrawable);
    return window_is_lost ? 0 : usual_error_handler(source, event);
}

void platform_adopt_window(void) {
    display = glXGetCurrentDisplay();
    window = glXGetCurrentDrawable();
    usual_error_handler = XSetErrorHandler(on_x_error);
    // glutIgnoreKeyRepeat guesses from timing, and miscounts under load.
    XkbSetDetectableAutoRepeat(display, True, NULL);

    XSync(display, False); // so that the window exists for the other connection too
    XSelectInput(own, window, FocusChangeMask);
    click_catcher =
        XCreateWindow(own, window, 0, 0, INT16_MAX, INT16_MAX, 0, 0, InputOnly, CopyFromParent,
                      CWEventMask, &(XSetWindowAttributes){.event_mask = ButtonPressMask});
    XSync(own, False);
}

void platform_hide_window(void) {
    XWithdrawWindow(display, window, DefaultScreen(display));
    XSync(display, False);
}

bool platform_window_is_lost(void) {
    XWindowAttributes attributes;
    return window_is_lost || XGetWindowAttributes(display, window, &attributes) == 0;
}

bool platform_lost_focus(void) {
    bool is_lost = false;
    XEvent event;
    while (XCheckMaskEvent(own, FocusChangeMask, &event)) {
        is_lost |= event.type == FocusOut && event.xfocus.detail != NotifyPointer &&
                   event.xfocus.detail != NotifyInferior && event.xfocus.mode != NotifyGrab;
    }
    return is_lost;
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

bool platform_is_one_key(Key a, Key b) {
    return a == b ||
           XKeysymToKeycode(display, key_symbol(a)) == XKeysymToKeycode(display, key_symbol(b));
}

/// The `Key` that GLUT makes of `symbol`. It does not tell the keypad from the other keys.
static Key key_of(KeySym symbol) {
    if (symbol >= XK_KP_Home && symbol <= XK_KP_End) {
        symbol = symbol - XK_KP_Home + XK_Home;
    } else if ((symbol >= XK_KP_Multiply && symbol <= XK_KP_9) || symbol == XK_KP_Enter) {
        symbol -= XK_KP_Space;
    }
    for (Key key = KEY_NONE + 1; key < KEY_SHIFT; key++) {
        if (key_symbol(key) == symbol) {
            return key <= KEY_DELETE ? key_from_character((unsigned char)key) : key;
        }
    }
    return KEY_NONE;
}

bool platform_read_keyboard(bool down[KEY_COUNT]) {
    enum { CODES = 256, LAYOUTS = 4, SHIFT_LEVELS = 4 };
    char bits[CODES / 8];
    XQueryKeymap(display, bits);
    for (int code = 0; code < CODES; code++) {
        const bool is_down = ((unsigned char)bits[code / 8] >> (code % 8) & 1) != 0;
        for (int i = 0; is_down && i < LAYOUTS * SHIFT_LEVELS; i++) {
            down[key_of(XkbKeycodeToKeysym(display, (KeyCode)code, i / SHIFT_LEVELS,
                                           i % SHIFT_LEVELS))] = true;
        }
    }
    return XEventsQueued(display, QueuedAlready) == 0;
}

Pixel platform_pointer(void) {
    Pixel at = {0};
    XQueryPointer(own, DefaultRootWindow(own), &(Window){0}, &(Window){0}, &at.x, &at.y, &(int){0},
                  &(int){0}, &(unsigned){0});
    return at;
}

bool platform_catch_pointer(bool on) {
    if (!on) {
        XUngrabPointer(display, CurrentTime);
        XFlush(display);
        return false;
    }
    const Pixmap blank = XCreateBitmapFromData(display, window, "", 1, 1);
    const Cursor unseen =
        XCreatePixmapCursor(display, blank, blank, &(XColor){0}, &(XColor){0}, 0, 0);
    const int answer = XGrabPointer(display, window, False, ButtonPressMask | ButtonReleaseMask,
                                    GrabModeAsync, GrabModeAsync, window, unseen, CurrentTime);
    XFreeCursor(display, unseen);
    XFreePixmap(display, blank);
    return answer == GrabSuccess;
}

Pixel platform_take_motion(Size size) {
    Pixel at = {size.width / 2, size.height / 2};
    XQueryPointer(display, window, &(Window){0}, &(Window){0}, &(int){0}, &(int){0}, &at.x, &at.y,
                  &(unsigned){0});
    const Pixel motion = {at.x - size.width / 2, at.y - size.height / 2};
    if (motion.x != 0 || motion.y != 0) {
        // Back by that much, and not to the middle, so that any motion meanwhile is kept.
        XWarpPointer(display, None, None, 0, 0, 0, 0, -motion.x, -motion.y);
    }
    return motion;
}

void platform_catch_clicks(bool on) {
    if (on) {
        XMapWindow(own, click_catcher);
    } else {
        XUnmapWindow(own, click_catcher);
    }
    XSync(own, False);
    while (platform_caught_click()) {
    }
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
