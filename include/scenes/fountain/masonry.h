// What stands on the ground, as meshes: the tiered fountain (A1), its water, and the lamp posts.
#pragma once

#include "render/mesh.h"
#include "scenes/fountain/themes.h"

/// Where a post's lantern is, above its foot.
#define LANTERN_HEIGHT 3.25f

/// Adds the stonework to `stone`, and a nozzle for each of `jets` to `metal`.
void masonry_add_fountain(Mesh *stone, Mesh *metal, const Theme *theme, int jets, int sides);

/// Adds the water in each bowl.
void masonry_add_pools(Mesh *pools, const Theme *theme, int sides);

/// Adds the see-through sheets that spill from the upper bowls.
void masonry_add_spills(Mesh *spills, const Theme *theme, int sides);

/// Adds a post to `metal`, its lantern's panes to `glass`, and its banner to `cloth`.
void masonry_add_post(Mesh *metal, Mesh *glass, Mesh *cloth, const Theme *theme, Vec3 foot);
