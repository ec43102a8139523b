// The rows of --dump and --trace. Each starts with the step, an id and a kind.
#pragma once

#include "core/basics.h"

#include <stdio.h>

/// Writes those three and then the numbers, with enough digits to restore each, and no line's end.
void csv_begin_row(FILE *file, int64_t step, int64_t id, const char *kind, const float *numbers,
                   size_t count);

/// A whole row, with the numbers that follow `kind` as the last arguments.
#define CSV_ROW(file, step, id, kind, ...)                                                         \
    (csv_begin_row(file, step, id, kind, (float[]){__VA_ARGS__},                                   \
                   COUNT_OF(((float[]){__VA_ARGS__}))),                                            \
     fputc('\n', file))
