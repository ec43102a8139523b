// The limits on the work in one step, which keep any crowd from freezing the window.
//
// Work is counted and not timed, so a run is the same on every machine. One unit takes about 2 ns.
#pragma once

/// The most work for one part of a step, such as its collisions: about a tenth of a second.
#define MAX_WORK 50000000

/// The most particles that may be born in one step.
#define MAX_BIRTHS 200000
