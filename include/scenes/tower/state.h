// The tower scene's state, which scene.c and game.c share.
#pragma once

#include "kit/game.h"
#include "scenes/scene.h"
#include "scenes/tower/cast.h"
#include "scenes/tower/drama.h"
#include "scenes/tower/guardian.h"
#include "scenes/tower/helm.h"
#include "scenes/tower/keep.h"
#include "scenes/tower/valley.h"

extern const Game TOWER_GAME;
extern const Amendment TOWER_AMENDMENTS[];

typedef struct TowerScene {
    Siege siege;
    HeightMap usual_map;
    Helm helm;
    Guardian guardian;
    Control control;
    int told; ///< of the last step's tidings

    Cast cast;
    Valley valley;
    Keep keep;
    Drama drama;
    Sieve sieve; ///< of the last frame
} TowerScene;

static inline float tower_time(const TowerScene *scene, float lead) {
    return animation_time(scene->drama.steps) + lead;
}
