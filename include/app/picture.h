// Screenshots. They are drawn afresh off screen, so nothing that covers the window gets into them.
#pragma once

#include "app/session.h"

/// Whether a picture can be made at all: starts graphics, and checks for PNG support.
bool picture_check(Session *session, Error *error);

/// Saves the scene as it is now to the PNG file `name`.
bool picture_save(Session *session, const char *name, Error *error);

/// Saves it under the first name of the form fountain-001.png that no file has.
bool picture_save_numbered(Session *session, Error *error);
