#include "scenes/effects/options.h"

#define FIELD(member) offsetof(EffectsSettings, member)

// clang-format off
static const Option ROWS[] = {
    {.name = "next-effect", .kind = OPTION_COMMAND,
     .keys = "n", .group = "Editing", .help = "Play the next of the shipped effects"},
    {.name = "previous-effect", .kind = OPTION_COMMAND,
     .keys = "v", .group = "Editing", .help = "Play the one before"},
    {.name = "overlay", .kind = OPTION_TOGGLE, .offset = FIELD(overlay),
     .initial = "off", .keys = "o", .group = "Editing",
     .help = "Show the emitters, forces and colliders; click a dot to tune it, or drag it"},
    {.name = "select-next", .label = "Tune the next section", .kind = OPTION_COMMAND,
     .keys = "t", .group = "Editing", .help = "Show the sliders of the file's next section"},
    {.name = "save-effect", .label = "Save as a new file", .kind = OPTION_COMMAND,
     .keys = "s", .group = "Editing", .help = "Save the effect as the first unused NAME-NNN.ini"},
    {.name = "max-particles", .kind = OPTION_NUMBER, .offset = FIELD(max_particles),
     .initial = "200000", .range = WHOLE(1, 2000000),
     .values = "1000,10000,50000,200000,500000,2000000", .group = "Editing",
     .help = "The most particles alive at once"},

    {.name = "rewind", .kind = OPTION_COMMAND,
     .keys = "space", .group = "Timeline", .help = "Go back to time 0, and keep any changes"},
    {.name = "step-back", .label = "Take one step back", .kind = OPTION_COMMAND,
     .keys = "backspace", .group = "Timeline", .help = "Pause, and go back one step; hold to go on"},
    {.name = "skip-back", .kind = OPTION_COMMAND,
     .keys = "j", .group = "Timeline", .help = "Go back one second"},
    {.name = "skip-forward", .kind = OPTION_COMMAND,
     .keys = "k", .group = "Timeline", .help = "Go forward one second"},
};
// clang-format on

const OptionTable EFFECTS_OPTIONS = {ROWS, COUNT_OF(ROWS)};
