// What each event does to a session, whether it came from the window or from a script.
#pragma once

#include "app/session.h"

/// Applies `event`. On failure the session carries on as it was.
bool input_apply(Session *session, const Event *event, Error *error);

/// The same for an event that the program stages: no panel takes it, and no key counts as held.
bool input_act(Session *session, const Event *event, Error *error);

/// Slides the eye along its line of sight, as that many notches of the wheel do.
bool input_zoom(Session *session, int notches, Error *error);
