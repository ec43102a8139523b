// Ctrl-C and other requests to stop. They are noted, so that a run can end in good order with no
// half-written file. A second Ctrl-C ends the process at once.
#pragma once

#include <stdbool.h>

/// Starts noting them. It also makes a closed pipe or a file-size limit an error from the write,
/// which can be reported, and not a signal.
void interrupt_catch(void);

bool interrupt_has_arrived(void);
