// What a user can change in the island game.
#pragma once

#include "core/option.h"

enum { MOST_GUYS = 100000, MOST_TREES = 150, MOST_DROPS = 500, TOP_LEVEL = 9 };

typedef enum Team { TEAM_GOOD, TEAM_BAD, TEAM_COUNT } Team;
typedef enum Daylight { DAYLIGHT_AUTO, DAYLIGHT_NOON, DAYLIGHT_EVENING, DAYLIGHT_WINTER } Daylight;

/// A change to any of these starts the game again.
typedef struct IslandSetup {
    int guys[TEAM_COUNT];
    int trees;
    int drops;
    int level;
    float sea_level;
    float relief;
} IslandSetup;

typedef struct IslandSettings {
    IslandSetup setup;
    float kill_radius;
    Daylight sky;
    bool fog;
    bool frustum_culling;
} IslandSettings;

extern const OptionTable ISLAND_OPTIONS;

/// Every option at its default.
IslandSettings island_default_settings(void);
