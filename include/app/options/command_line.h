// Parses the command line, `fountain [SCENE] [FLAG...]`, into a CommandLine.
#pragma once

#include "app/options/file_name_checks.h"
#include "app/options/option_values.h"
#include "render/models/model.h"

typedef enum Request {
    REQUEST_RUN,
    REQUEST_HELP,
    REQUEST_VERSION,
    REQUEST_LIST_OPTIONS,
    REQUEST_CHECKLIST,
    REQUEST_SELF_CHECK, ///< with a report, if `report_folder` is set
    REQUEST_BENCH
} Request;

/// What --bench=PART may name.
#define BENCH_PARTS "footprint,frames,step,effects,collisions,flock,island,inputs,drawing,crowds"

/// The latest step that a run or a script may name: over half a year.
enum { MAX_STEPS = 1000000000 };

typedef struct CommandLine {
    Request request;
    Settings settings;
    bool is_flagged[MAX_OPTIONS]; ///< for each row, whether a flag set it
    uint64_t seed;
    Size size;
    bool fullscreen;
    bool has_seed, has_preset, has_size, has_fullscreen; ///< whether a flag gave each
    bool headless;
    bool starts_tour;
    const char *tour_item;         ///< the id of the item that the tour starts at, or NULL
    int video_fps;                 ///< 0 if not given
    int64_t steps;                 ///< -1 if not given
    const char *paths[PATH_COUNT]; ///< each NULL if not given
    UpAxis model_up;
    const char *report_folder; ///< or NULL
    const char *bench_part;    ///< NULL for all of them
} CommandLine;

/// Reads and checks every argument. The result points into `argv`.
bool command_line_parse(CommandLine *line, int argc, char **argv, Error *error);

/// Whether a flag gave the value of `option`.
bool command_line_sets(const CommandLine *line, const Option *option);

/// The values that may follow the name of a scene, such as "GOOD BAD TREES DROPS", or else empty.
ShortText command_line_argument_names(const Scene *scene);

/// Whether `scene` is to differ from run to run, as a game in a window does if there is no --seed.
bool command_line_wants_fresh_seed(const CommandLine *line, const Scene *scene);

/// Whether `name` is one of BENCH_PARTS.
bool command_line_check_bench_part(const char *name, Error *error);
