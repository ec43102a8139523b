#include "core/assets.h"

#include "core/folders.h"
#include "core/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/// Writes the folder that the program is in or, for one still in build/MODE/, the project's, or for
/// one that is installed, its own under share/.
static void find_home(char home[PATH_MAX]) {
    if (realpath("/proc/self/exe", home) == NULL) {
        snprintf(home, PATH_MAX, "./fountain");
    }
    *strrchr(home, '/') = '\0';
    char *mode = strrchr(home, '/');
    const size_t length = strlen("/build");
    if (mode != NULL && mode >= home + length && strncmp(mode - length, "/build", length) == 0) {
        *(mode - length) = '\0';
    }
    char shared[PATH_MAX];
    char beside[PATH_MAX];
    Error ignored;
    if (folder_join(beside, home, "textures", &ignored) && access(beside, F_OK) != 0 &&
        folder_join(shared, home, "../share/fountain", &ignored) && access(shared, F_OK) == 0) {
        memcpy(home, shared, PATH_MAX);
    }
}

static bool find_under(const char *root, const char *folder, const char *name,
                       const char *extensions, char path[PATH_MAX]) {
    for (int i = 0; i < words_count(extensions); i++) {
        const int length = snprintf(path, PATH_MAX, "%s/%s/%s.%s", root, folder, name,
                                    words_at(extensions, i).text);
        if (length < PATH_MAX && access(path, F_OK) == 0) {
            return true;
        }
    }
    return false;
}

bool asset_find(const char *folder, const char *name, const char *extensions, char path[PATH_MAX]) {
    const char *own = getenv("FOUNTAIN_ASSETS");
    static bool has_warned;
    if (own != NULL && own[0] != '\0' && access(own, X_OK) != 0 && !has_warned) {
        has_warned = true;
        warn("FOUNTAIN_ASSETS is %s, which is not a folder that can be read", own);
    }
    char home[PATH_MAX];
    find_home(home);
    return (own != NULL && own[0] != '\0' && find_under(own, folder, name, extensions, path)) ||
           find_under(home, folder, name, extensions, path);
}
