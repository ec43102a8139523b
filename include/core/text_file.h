// Reads a text file however its editor saved it: UTF-8 or UTF-16, with or without a byte-order
// mark, with any line ending, and with the odd spaces and quotes that word processors put in.
#pragma once

#include "core/error.h"

enum { TEXT_FILE_MAX_MEGABYTES = 32 };

/// Returns the file ("-" is standard input) as one UTF-8 string whose lines end in '\n', for the
/// caller to free. NULL on failure.
char *text_file_read(const char *name, Error *error);

/// What a message calls the file.
const char *text_file_label(const char *name);
