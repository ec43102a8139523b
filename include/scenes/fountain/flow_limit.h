// Limits the stream to the rate that the `max-particles` option can sustain, and at which
// a step has time to test every particle against the obstacles.
//
// Firing at the full rate until the list is full would make the stream pulse: nothing could be born
// until those particles died, and then many would be born together.
#pragma once

#include "scenes/fountain/state.h"

/// Sets the emitter's flow from the settings. Call it whenever they change.
void flow_limit_update(Fountain *fountain);
