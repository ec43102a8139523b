// Tower: defend the crystal against waves of devils.
#pragma once

#include "scenes/scene.h"

extern const Scene TOWER_SCENE;
