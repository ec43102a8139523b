#include "core/csv.h"

#include <inttypes.h>

void csv_begin_row(FILE *file, int64_t step, int64_t id, const char *kind, const float *numbers,
                   size_t count) {
    fprintf(file, "%" PRId64 ",%" PRId64 ",%s", step, id, kind);
    for (size_t i = 0; i < count; i++) {
        fprintf(file, ",%.9g", (double)numbers[i]); // nine digits restore any float
    }
}
