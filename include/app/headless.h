// A run with no window and no waiting. OpenGL starts only if a picture is asked for.
#pragma once

#include "app/run.h"

bool headless_run(Run *run, Error *error);
