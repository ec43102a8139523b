// An array that grows. Its owner knows the type of the items and passes their size.
#pragma once

#include "core/basics.h"

/// All zeros is an empty array.
typedef struct Array {
    void *items;
    size_t count;
    size_t capacity;
} Array;

/// Adds `count` uninitialised items at the end, and returns the first, or NULL if memory ran out.
/// Earlier items may move.
void *array_extend(Array *array, size_t count, size_t item_size);

/// Makes room for `count` more items, so that adding that many cannot fail.
bool array_reserve(Array *array, size_t count, size_t item_size);

/// Frees the items and leaves the array empty.
void array_free(Array *array);
