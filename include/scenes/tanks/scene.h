// Tanks: take turns to drive, aim and fire, until one is left.
#pragma once

#include "scenes/scene.h"
#include "scenes/tanks/battlefield.h"
#include "scenes/tanks/director.h"
#include "scenes/tanks/driver.h"
#include "scenes/tanks/gunner.h"

extern const Scene TANKS_SCENE;
extern const Game TANKS_GAME;
extern const Amendment TANKS_AMENDMENTS[];

/// The scene's state. The driver comes first, since the option table's commands are his.
typedef struct TanksScene {
    Driver driver;
    Battle battle;
    Gunner gunners[MOST_PLAYERS];
    bool is_autoplayed, is_idle; ///< in the next step
    bool was_by_hand;            ///< the last step

    Armour armour;
    Battlefield field;
    Director director;
    Spectacle show;
    int64_t told; ///< incidents
} TanksScene;
