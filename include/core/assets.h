// Finds the files in textures/ and sounds/, from any working directory.
#pragma once

#include "core/basics.h"

#include <limits.h>

/// Writes the path of `folder`/`name` with one of the comma-separated `extensions`, and returns
/// whether there is such a file; if not, the path is where it should have been. It looks under
/// $FOUNTAIN_ASSETS first, so that a user can replace single files, and then beside the program,
/// or for one that is installed, in ../share/fountain.
bool asset_find(const char *folder, const char *name, const char *extensions, char path[PATH_MAX]);
