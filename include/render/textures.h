// The PNG files in textures/, as mipmapped textures that repeat (A16). Each is loaded when it is
// first used. One that is missing or damaged is named once, and its surfaces go untextured.
#pragma once

#include "render/style.h"

enum { MAX_TEXTURES = 32 };

/// All zeros has none loaded.
typedef struct Textures {
    struct {
        const char *name;
        unsigned id; ///< 0 if it could not be loaded
        Quality filtered_for;
    } slots[MAX_TEXTURES];
    int count;
    bool has_warned_of_no_support;
} Textures;

/// Textures what is drawn next with textures/`name`.png, or with NULL, with nothing. `name` must
/// last as long as `textures`.
void textures_use(Textures *textures, const char *name, Quality quality);

void textures_free(Textures *textures);
