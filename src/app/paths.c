#include "app/paths.h"

#include "app/command_line.h"
#include "app/video.h"
#include "core/output.h"

#include <string.h>

bool paths_check_png(const char *name, Error *error) {
    const char *dot = strrchr(name, '.');
    return dot == NULL || words_find("jpg,jpeg,gif,bmp,tif,tiff,webp,ppm,tga", dot + 1) < 0 ||
           FAIL(error, "a screenshot is a PNG file, so '%s' should end in .png", name);
}

bool paths_clash(const char *const paths[PATH_COUNT], Path path, const char *name) {
    if (paths[path] == NULL || name == NULL) {
        return false;
    }
    // Standard input is in no output's way.
    return is_standard_stream(paths[path]) ? path >= FIRST_OUTPUT && is_standard_stream(name)
                                           : is_same_file(paths[path], name);
}

bool paths_check(const char *const paths[PATH_COUNT], Error *error) {
    for (Path b = 0; b < FIRST_OUTPUT; b++) {
        for (Path a = 0; a < b; a++) {
            if (is_standard_stream(paths[a]) && is_standard_stream(paths[b])) {
                return FAIL(error, "--%s and --%s both name standard input", FLAGS[a].name,
                            FLAGS[b].name);
            }
        }
    }
    if (is_standard_stream(paths[PATH_MODEL])) {
        return FAIL(error, "--model must be a file, since its materials lie beside it");
    }
    const char *map = paths[PATH_HEIGHT_MAP];
    if (map != NULL && paths[PATH_RECORD] != NULL &&
        (is_standard_stream(map) || strpbrk(map, "\"\r\n") != NULL)) {
        return FAIL(error,
                    "a recording names its height map, so --heightmap must be a file, with no "
                    "double quote or line break in its name");
    }
    for (Path b = FIRST_OUTPUT; b < PATH_COUNT; b++) {
        for (Path a = 0; a < b; a++) {
            if (paths_clash(paths, a, paths[b])) {
                return FAIL(error, "--%s and --%s both name %s", FLAGS[a].name, FLAGS[b].name,
                            is_standard_stream(paths[b]) ? "standard output" : paths[b]);
            }
        }
    }
    return (paths[PATH_SCREENSHOT] == NULL || paths_check_png(paths[PATH_SCREENSHOT], error)) &&
           (paths[PATH_VIDEO] == NULL || video_check_name(paths[PATH_VIDEO], error));
}
