// The flock, as the program sees it.
#pragma once

#include "scenes/scene.h"

extern const Scene FLOCK_SCENE;

/// Items B1 to B20.
extern const Checklist FLOCK_CHECKLIST;
