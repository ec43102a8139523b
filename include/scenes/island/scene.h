// Island: drop supply crates where the good guys will reach them before the bad.
#pragma once

#include "scenes/scene.h"

extern const Scene ISLAND_SCENE;
