#include "scenes/fountain/options.h"

#include "scenes/fountain/emitter.h"

static bool shoot(void *fountain, Error *error) {
    (void)error;
    emitter_shoot(fountain);
    return true;
}

#define FIELD(member) offsetof(FountainSettings, member)

// clang-format off
static const Option ROWS[] = {
    {.name = "firing", .kind = OPTION_CHOICE, .offset = FIELD(firing),
     .initial = "stream", .values = "stream,manual,single", .keys = "c,f,space",
     .item = "A6", .group = "Firing",
     .help = "A constant stream, fire while F is held, or one for each Space"},
    {.name = "shoot", .kind = OPTION_COMMAND, .run = shoot, .group = "Firing",
     .help = "Fire one particle, in any mode"},
    {.name = "rate", .kind = OPTION_NUMBER, .offset = FIELD(rate),
     .initial = "120", .range = {0, 1e8}, .keys = "minus,plus",
     .values = "5,15,30,60,120,250,500,1000,2500,10000", .item = "A2", .group = "Firing",
     .help = "Particles a second"},
    {.name = "max-particles", .kind = OPTION_NUMBER, .offset = FIELD(max_particles),
     .initial = "200000", .range = {1, 5000000, .whole = true},
     .values = "100,1000,10000,50000,200000,1000000,5000000", .group = "Firing",
     .help = "The most alive at once; the stream thins to stay within it"},

    {.name = "gravity", .kind = OPTION_NUMBER, .offset = FIELD(gravity),
     .initial = "0.003", .range = {0, 1}, .keys = ";,'",
     .values = "0.001,0.002,0.003,0.004,0.006,0.01", .item = "A2", .group = "Physics",
     .help = "What each step takes from a particle's upward direction"},
    {.name = "friction", .kind = OPTION_TOGGLE, .offset = FIELD(friction),
     .initial = "on", .keys = "k", .item = "A8", .group = "Physics",
     .help = "Lose a tenth of the velocity at each impact, and vanish at rest"},
    {.name = "random-speed", .kind = OPTION_TOGGLE, .offset = FIELD(random_speed),
     .initial = "off", .keys = "s", .item = "A3", .group = "Physics",
     .help = "Give each particle a speed from 1 to max-speed"},
    {.name = "max-speed", .kind = OPTION_NUMBER, .offset = FIELD(max_speed),
     .initial = "1.7", .range = {1, 100}, .values = "1.2,1.5,1.7,2,3,5", .group = "Physics",
     .help = "The highest random speed"},
    {.name = "spin", .kind = OPTION_TOGGLE, .offset = FIELD(spin),
     .initial = "off", .keys = "a", .item = "A7", .group = "Physics",
     .help = "Tumble each particle at its own random rate"},

    {.name = "particle-radius", .kind = OPTION_NUMBER, .offset = FIELD(particle_radius),
     .initial = "0.13", .range = {0.001, 5}, .values = "0.03,0.06,0.13,0.2,0.3,0.5",
     .group = "World", .help = "The size of a particle"},
    {.name = "ground-size", .kind = OPTION_NUMBER, .offset = FIELD(ground_size),
     .initial = "20", .range = {1, 10000}, .values = "10,14,20,28,40", .group = "World",
     .help = "The length of the ground's edge"},
    {.name = "kill-depth", .kind = OPTION_NUMBER, .offset = FIELD(kill_depth),
     .initial = "16", .range = {0.1, 10000}, .values = "2,4,8,16,32", .group = "World",
     .help = "How far below the ground a falling particle dies"},

    {.name = "preset-plain", .kind = OPTION_COMMAND, .keys = "2", .group = "Presets",
     .help = "The bare assignment",
     .preset = "friction=off,lighting=off"},
};
// clang-format on

const OptionTable FOUNTAIN_OPTIONS = {ROWS, COUNT_OF(ROWS)};

FountainSettings fountain_default_settings(void) {
    FountainSettings settings = {0};
    option_table_store_defaults(&FOUNTAIN_OPTIONS, &settings);
    return settings;
}
