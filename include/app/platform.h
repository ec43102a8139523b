// The little that GLUT cannot do by itself. platform_x11.c is the only file that calls X11, so a
// port to another window system replaces only that file.
#pragma once

#include "core/event.h"

/// Connects to the display, if it has OpenGL. Call it first: glutInit would exit the process.
bool platform_open(Error *error);

void platform_close(void);

/// Call once GLUT's window exists. From then on a held key repeats its press but not its release.
void platform_adopt_window(void);

/// Takes the window off the screen at once. GLUT would wait for its main loop.
void platform_hide_window(void);

/// Whether something else has destroyed the window, so that it can no longer be drawn in.
bool platform_window_is_lost(void);

/// Whether the window has lost the keyboard since the last call.
bool platform_lost_focus(void);

/// Whether one physical key gives both, as one gives '/' and '?'.
bool platform_is_one_key(Key a, Key b);

/// Marks every `Key` that a physical key which is now down could give. Returns false if input is
/// waiting, since the answer would then be newer than events that the program has yet to see.
bool platform_read_keyboard(bool down[KEY_COUNT]);

/// Where the pointer is on the screen.
Pixel platform_pointer(void);

/// Hides the pointer and keeps it in the window, or frees it. Returns whether it is now caught,
/// which it cannot be while another program has it.
bool platform_catch_pointer(bool on);

/// How far a caught pointer has moved since the last call. It is kept in the middle of a window of
/// this size, so that it never meets an edge.
Pixel platform_take_motion(Size size);

/// While this is on, clicks in the window never reach GLUT.
void platform_catch_clicks(bool on);

/// Whether a click has been caught since the last call.
bool platform_caught_click(void);

/// Makes GLUT's next event a press of the right button at `at`.
void platform_press_right_button(Pixel at);
