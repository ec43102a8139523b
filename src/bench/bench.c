#include "bench/bench.h"

#include "app/options/command_line.h"

#include <errno.h>
#include <string.h>

/// In the order of BENCH_PARTS. The footprint is measured first, because memory that another part
/// had freed would be reused, and so would not be counted.
static bool (*const PARTS[])(const Bench *bench, Error *error) = {
    bench_footprint, bench_frames, bench_step,   bench_effects, bench_collisions,
    bench_flock,     bench_island, bench_inputs, bench_drawing, bench_crowds};

bool bench_run(const Bench *bench, const char *part, Error *error) {
    if (comma_list_count(BENCH_PARTS) != (int)COUNT_OF(PARTS)) {
        return FAIL(error, "BENCH_PARTS must name each row of PARTS");
    }
    if (part != NULL && !command_line_check_bench_part(part, error)) {
        return false;
    }
    fputs("Each figure is a median. In brackets is the range of the middle 80%.\n", bench->out);
    for (int i = 0; i < (int)COUNT_OF(PARTS); i++) {
        if ((part == NULL || comma_list_find(BENCH_PARTS, part) == i) && !PARTS[i](bench, error)) {
            return false;
        }
        if (fflush(bench->out) != 0 || ferror(bench->out)) {
            return FAIL(error, "cannot write the results: %s", strerror(errno));
        }
    }
    return true;
}
