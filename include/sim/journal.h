// The last few things that a game's rules have noted, for several readers who each go at their own
// pace. The entries are the game's own, in an array of JOURNAL_ENTRIES that is used as a ring.
#pragma once

#include "core/basics.h"

enum { JOURNAL_ENTRIES = 64 };

/// The place for the next entry. `*written` counts them all.
static inline int journal_add(int64_t *written) {
    return (int)((*written)++ % JOURNAL_ENTRIES);
}

/// The place of the oldest entry that is kept and that a reader has not `*seen`, or -1.
static inline int journal_next(int64_t written, int64_t *seen) {
    *seen = *seen < written - JOURNAL_ENTRIES ? written - JOURNAL_ENTRIES : *seen;
    return *seen == written ? -1 : journal_add(seen);
}
