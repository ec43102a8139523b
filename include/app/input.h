// What each event does to a session, whether it came from the window or from a script.
#pragma once

#include "app/session.h"

/// A press and release this close together, in pixels, are a click and not a drag.
enum { CLICK_SLACK_PIXELS = 4 };

/// Whether the pointer has moved too far for a click.
bool input_is_drag(Pixel from, Pixel to);

/// Applies `event`. On failure the session carries on as it was.
bool input_apply(Session *session, const Event *event, Error *error);
