#include "core/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_standard_stream(const char *name) {
    return name != NULL && (strcmp(name, "-") == 0 || strcmp(name, "/dev/stdout") == 0);
}

void plug_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null",
                 stream == STDIN_FILENO ? O_WRONLY : O_RDONLY); // so using it still fails
        }
    }
}

static bool cannot_write(const char *name, Error *error) {
    return FAIL(error, "cannot write %s: %s", is_standard_stream(name) ? "standard output" : name,
                strerror(errno));
}

/// Whether `name` is something that a rename must not replace: a pipe, a device, a folder.
static bool is_special(const char *name) {
    struct stat status;
    return stat(name, &status) == 0 && !S_ISREG(status.st_mode);
}

/// The length of the folder part of `path`, with its final slash.
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? 0 : (int)(slash + 1 - path);
}

/// Writes the absolute path, free of links, of a file that need not exist yet.
static bool resolve(const char *name, char path[PATH_MAX]) {
    if (realpath(name, path) != NULL) {
        return true;
    }
    if (errno != ENOENT || name[0] == '\0') {
        return false;
    }
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(name), name);
    if (realpath(folder, path) == NULL) {
        return false;
    }
    const size_t used = strlen(path);
    const int added = snprintf(path + used, PATH_MAX - used, "/%s", name + folder_length(name));
    errno = ENAMETOOLONG;
    return used + (size_t)added < PATH_MAX;
}

bool file_identify(const char *name, char path[PATH_MAX]) {
    return !is_standard_stream(name) && !is_special(name) && resolve(name, path);
}

bool is_same_file(const char *a, const char *b) {
    char path_a[PATH_MAX];
    char path_b[PATH_MAX];
    return file_identify(a, path_a) && file_identify(b, path_b) && strcmp(path_a, path_b) == 0;
}

/// The permissions of the file at `path`, or those that a new file would get.
static mode_t permissions_for(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0) {
        return status.st_mode & 0777;
    }
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static FILE *open_temporary(Output *output) {
    char path[PATH_MAX];
    if (!resolve(output->name, path) || (access(path, W_OK) != 0 && errno != ENOENT)) {
        return NULL;
    }
    char pattern[PATH_MAX + 32];
    snprintf(pattern, sizeof pattern, "%.*s.fountain-XXXXXX", folder_length(path), path);
    output->target = strdup(path);
    output->temporary = strdup(pattern);
    const int descriptor =
        output->target != NULL && output->temporary != NULL ? mkstemp(output->temporary) : -1;
    if (descriptor < 0) {
        return NULL;
    }
    fchmod(descriptor, permissions_for(path));
    return fdopen(descriptor, "wb");
}

bool output_open(Output *output, const char *name, Error *error) {
    *output = (Output){.name = name};
    if (is_standard_stream(name)) {
        output->stream = stdout;
    } else {
        output->stream = is_special(name) ? fopen(name, "wb") : open_temporary(output);
    }
    if (output->stream == NULL) {
        cannot_write(name, error);
        output_abandon(output);
        return false;
    }
    return true;
}

bool output_check(const char *name, Error *error) {
    struct stat status;
    if (stat(name, &status) == 0 && S_ISFIFO(status.st_mode)) {
        // Opening and closing a pipe would tell its reader that the output had ended.
        return access(name, W_OK) == 0 || cannot_write(name, error);
    }
    Output output;
    const bool opened = output_open(&output, name, error);
    output_abandon(&output);
    return opened;
}

bool output_claim_numbered(const char *ending, Word *name, Error *error) {
    FILE *claim = NULL;
    for (int number = 1; claim == NULL; number++) {
        *name = word_format("fountain-%03d.%s", number, ending);
        claim = fopen(name->text, "wx");
        if (claim == NULL && errno != EEXIST) {
            return cannot_write(name->text, error);
        }
    }
    fclose(claim);
    return true;
}

bool output_is_sound(const Output *output, Error *error) {
    return !ferror(output->stream) || cannot_write(output->name, error);
}

bool output_commit(Output *output, Error *error) {
    bool written = fflush(output->stream) == 0 && !ferror(output->stream);
    if (written && output->temporary != NULL) {
        written =
            fsync(fileno(output->stream)) == 0 && rename(output->temporary, output->target) == 0;
    }
    if (written) {
        free(output->temporary);
        output->temporary = NULL;
    } else {
        cannot_write(output->name, error);
    }
    output_abandon(output);
    return written;
}

void output_abandon(Output *output) {
    if (output->stream != NULL && output->stream != stdout) {
        fclose(output->stream);
    }
    if (output->temporary != NULL) {
        unlink(output->temporary);
    }
    free(output->temporary);
    free(output->target);
    *output = (Output){0};
}
