// The options and keys that every game has, beside those of controls.h.
#pragma once

#include "scenes/scene.h"

/// The rows that every game has. Their commands take the `Session` as their owner.
extern const OptionTable GAME_OPTIONS;

/// How the options that every scene has differ in a game. There, only these have keys.
extern const Amendment GAME_AMENDMENTS[];

/// Those that do nothing in a game. It accepts them, and does not offer them.
#define IDLE_IN_GAMES "axis,right-button,renderer,checklist,tour"
