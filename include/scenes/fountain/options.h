// What a user can change about the fountain. options.c gives each field its name, key and meaning.
#pragma once

#include "core/option.h"

typedef enum Firing { FIRING_STREAM, FIRING_MANUAL, FIRING_SINGLE } Firing;

typedef struct FountainSettings {
    Firing firing;
    float rate;
    int max_particles;
    float particle_radius;

    float gravity;
    bool friction;
    bool random_speed;
    float max_speed;
    bool spin;

    float ground_size;
    float kill_depth;
} FountainSettings;

/// Its commands take the `Fountain` as their owner.
extern const OptionTable FOUNTAIN_OPTIONS;

/// Every option at its default.
FountainSettings fountain_default_settings(void);
