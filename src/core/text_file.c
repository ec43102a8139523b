#include "core/text_file.h"

#include "core/array.h"
#include "core/output.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

static const struct {
    const char *found;
    const char *meant; ///< never longer than `found`
} RESPELLINGS[] = {
    {"\r\n", "\n"},   {"\r", "\n"},     {"\uFEFF", ""}, // the byte-order mark
    {"\u00A0", " "},                                    // the no-break space
    {"\u201C", "\""}, {"\u201D", "\""},                 // curly quotes
    {"\u2018", "'"},  {"\u2019", "'"},                  // and single ones
    {"\u2212", "-"},                                    // the typographer's minus
    {"\x1A", ""},                                       // the DOS end-of-file mark
};

const char *text_file_label(const char *name) {
    return is_standard_stream(name) ? "standard input" : name;
}

/// Reads to the end of `stream`, and leaves room for one more byte. Returns what went wrong, if
/// anything did.
static const char *read_all(FILE *stream, Array *bytes) {
    enum { CHUNK = 1 << 16 };
    size_t got = CHUNK;
    while (got == CHUNK) {
        char *space = array_extend(bytes, CHUNK, 1);
        if (space == NULL) {
            return strerror(ENOMEM);
        }
        got = fread(space, 1, CHUNK, stream);
        bytes->count -= CHUNK - got;
        if (bytes->count > (size_t)TEXT_FILE_MAX_MEGABYTES << 20) {
            return "it is over the limit of 32 MB";
        }
    }
    return ferror(stream) ? strerror(errno) : NULL;
}

/// The kind of UTF-16 that `bytes` starts as, by its mark or by the zero in an ASCII letter.
static const char *utf16_encoding(const Array *bytes) {
    const unsigned char *start = bytes->items;
    if (bytes->count < 2) {
        return NULL;
    }
    if ((start[0] == 0xFF && start[1] == 0xFE) || (start[0] != 0 && start[1] == 0)) {
        return "UTF-16LE";
    }
    if ((start[0] == 0xFE && start[1] == 0xFF) || (start[0] == 0 && start[1] != 0)) {
        return "UTF-16BE";
    }
    return NULL;
}

static bool convert_to_utf8(Array *bytes, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    Array converted = {0};
    char *from = bytes->items;
    size_t from_left = bytes->count;
    size_t to_left = bytes->count * 2;
    char *to = array_extend(&converted, to_left, 1);
    const bool done = to != NULL && iconv(converter, &from, &from_left, &to, &to_left) == 0;
    iconv_close(converter);
    converted.count -= to_left;
    array_free(bytes);
    *bytes = converted;
    return done;
}

/// Which respelling `text` starts with, or -1.
static int find_respelling(const char *text) {
    const bool is_plain = *text >= ' ' && *text <= '~';
    for (int i = 0; !is_plain && i < (int)COUNT_OF(RESPELLINGS); i++) {
        if (strncmp(text, RESPELLINGS[i].found, strlen(RESPELLINGS[i].found)) == 0) {
            return i;
        }
    }
    return -1;
}

static void respell(char *text) {
    char *to = text;
    while (*text != '\0') {
        const int i = find_respelling(text);
        if (i < 0) {
            *to++ = *text++;
            continue;
        }
        text += strlen(RESPELLINGS[i].found);
        for (const char *c = RESPELLINGS[i].meant; *c != '\0'; c++) {
            *to++ = *c;
        }
    }
    *to = '\0';
}

static const char *read_text(FILE *stream, Array *bytes) {
    const char *problem = read_all(stream, bytes);
    if (problem != NULL) {
        return problem;
    }
    const char *encoding = utf16_encoding(bytes);
    if ((encoding != NULL && !convert_to_utf8(bytes, encoding)) ||
        memchr(bytes->items, '\0', bytes->count) != NULL) {
        return "it is not UTF-8 or UTF-16 text";
    }
    ((char *)bytes->items)[bytes->count] = '\0';
    respell(bytes->items);
    return NULL;
}

char *text_file_read(const char *name, Error *error) {
    Array bytes = {0};
    FILE *stream = is_standard_stream(name) ? stdin : fopen(name, "rb");
    const char *problem = stream == NULL ? strerror(errno) : read_text(stream, &bytes);
    if (stream != NULL && stream != stdin) {
        fclose(stream);
    }
    if (problem != NULL) {
        error_write(error, "cannot read %s: %s", text_file_label(name), problem);
        array_free(&bytes);
    }
    return bytes.items;
}
