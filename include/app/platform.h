// The little that GLUT cannot do by itself. platform_x11.c is the only file that calls X11, so a
// port to another window system replaces only that file.
#pragma once

#include "core/event.h"

/// Connects to the display, if it has OpenGL. Call it first: glutInit would exit the process.
bool platform_open(Error *error);

void platform_close(void);

/// Call once GLUT's window exists. From then on a held key repeats its press but not its release.
void platform_adopt_window(void);

/// Whether something else has destroyed the window, so that it can no longer be drawn in.
bool platform_window_is_lost(void);

enum { KEY_CODE_COUNT = 256 };

/// The number of the physical key that gives `key`: the same for '?' as for '/'.
int platform_key_code(Key key);

/// Reads which physical keys are down. Returns false if input is waiting, since the answer would
/// then be newer than events that the program has yet to see.
bool platform_read_keyboard(bool down[KEY_CODE_COUNT]);

/// While this is on, clicks in the window never reach GLUT.
void platform_catch_clicks(bool on);

/// Whether a click has been caught since the last call.
bool platform_caught_click(void);

/// Makes GLUT's next event a press of the right button at `at`.
void platform_press_right_button(Pixel at);
