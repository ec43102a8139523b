// The fly game: a jet of water against a fly, in a washbasin. docs/fly.md has its rules.
#pragma once

#include "scenes/scene.h"

extern const Scene FLY_SCENE;
