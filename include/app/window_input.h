// Turns GLUT's keyboard and mouse callbacks into events, with exactly one press and one release for
// each time that a key is really pressed.
#pragma once

#include "app/session.h"

/// Registers the callbacks on the current window. They send events to `session`.
void window_input_attach(Session *session);

/// Call between frames. It notices what no callback reports: a key released while another window
/// had the focus, and a right button held long enough to spin.
void window_input_poll(void);
