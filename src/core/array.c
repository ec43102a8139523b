#include "core/array.h"

#include <stdlib.h>

void *array_extend(Array *array, size_t count, size_t item_size) {
    const size_t needed = array->count + count;
    if (needed > array->capacity) {
        const size_t capacity = needed * 2;
        void *items = realloc(array->items, capacity * item_size);
        if (items == NULL) {
            return NULL;
        }
        array->items = items;
        array->capacity = capacity;
    }
    void *first = (char *)array->items + array->count * item_size;
    array->count = needed;
    return first;
}

void array_free(Array *array) {
    free(array->items);
    *array = (Array){0};
}
