#include "app/headless.h"

#include "app/offscreen.h"
#include "core/interrupt.h"
#include "core/progress.h"

#include <inttypes.h>

bool headless_run(Run *run, Error *error) {
    static const Host HOST = {.start_graphics = offscreen_start};
    bool succeeded = run_start(run, &HOST, error);
    Progress progress = progress_begin("steps");
    while (succeeded && !run_is_over(run)) {
        progress_update(&progress, run->session.tick, run->last_step);
        succeeded = run_tick_unseen(run, error);
    }
    progress_clear();
    if (succeeded && interrupt_has_arrived()) {
        succeeded = FAIL(error, "interrupted at step %" PRId64 "; no output file was replaced",
                         run->session.tick);
    }
    succeeded = succeeded && run_finish(run, error);
    session_stop_graphics(&run->session);
    offscreen_stop();
    return succeeded;
}
