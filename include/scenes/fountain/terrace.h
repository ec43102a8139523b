// The ground as meshes: its paved top, and the slab or crag that it lies on (A1). The hole is
// really cut, through both (A19).
#pragma once

#include "render/mesh.h"
#include "scenes/fountain/themes.h"
#include "sim/ground.h"

/// Adds the top to `paving`, and the edges, the hole's walls and the underside to `rock`. Together
/// they are closed. Without `is_crag` the underside is flat.
void terrace_build(Mesh *paving, Mesh *rock, const Ground *ground, const Theme *theme,
                   bool is_crag);
