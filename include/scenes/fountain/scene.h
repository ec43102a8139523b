// The particle fountain, as the program sees it. To read it, start at step.c.
#pragma once

#include "scenes/scene.h"

extern const Scene FOUNTAIN_SCENE;
