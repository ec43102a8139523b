// Usage: benchmark [step|frames]

#include "bench.h"

#include <stdlib.h>
#include <string.h>

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}

int main(int argc, char **argv) {
    const char *only = argc > 1 ? argv[1] : "";
    const bool measured = (strcmp(only, "frames") == 0 || bench_step()) &&
                          (strcmp(only, "step") == 0 || bench_frames());
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
