// Tanks: take turns to drive, aim and fire, until one is left.
#pragma once

#include "scenes/scene.h"

extern const Scene TANKS_SCENE;
