// The GLUT window and its main loop.
#pragma once

#include "app/run.h"

/// Opens the window, and returns when the run is over and its outputs are written.
bool window_run(Run *run, Error *error);

/// Makes the very window that a run would, but never shows it: for the self-check to examine, and
/// to draw with. It fails if there is no display.
bool window_open_unseen(Size size, Error *error);

void window_close_unseen(void);
