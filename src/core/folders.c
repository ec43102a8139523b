#include "core/folders.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool folder_join(char path[PATH_MAX], const char *folder, const char *name, Error *error) {
    return snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX ||
           FAIL(error, "the name of the folder %.60s... is too long", folder);
}

bool folder_make(const char *name, Error *error) {
    char path[PATH_MAX];
    if (!folder_join(path, name, "", error)) {
        return false;
    }
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        struct stat status;
        *slash = '\0';
        if (stat(path, &status) == 0 && !S_ISDIR(status.st_mode)) {
            return FAIL(error, "cannot make the folder %s: %s is a file", name, path);
        }
        if (mkdir(path, 0777) != 0 && errno != EEXIST) {
            return FAIL(error, "cannot make the folder %s: %s", name, strerror(errno));
        }
        *slash = '/';
    }
    return true;
}

static bool folder_for(const char *variable, const char *under_home, char path[PATH_MAX]) {
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    Error ignored;
    if (base != NULL && base[0] == '/') { // the rules say to ignore one that is relative
        return folder_join(path, base, "fountain", &ignored);
    }
    return home != NULL && home[0] != '\0' && folder_join(path, home, under_home, &ignored);
}

bool folder_for_settings(char path[PATH_MAX]) {
    return folder_for("XDG_CONFIG_HOME", ".config/fountain", path);
}

bool folder_for_data(char path[PATH_MAX]) {
    return folder_for("XDG_DATA_HOME", ".local/share/fountain", path);
}
