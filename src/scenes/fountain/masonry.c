#include "scenes/fountain/masonry.h"

#include "render/solids.h"
#include "scenes/fountain/layout.h"

/// The water lies this far below a bowl's rim.
#define FREEBOARD 0.03f

static const Colour BRASS = RGB(0xFFC860);
static const Colour IRON = RGB(0x484458);

/// Adds a turned piece of stone. In `profile` a ring's colour is a grey, darker in the hollows.
static void add_stone(Mesh *mesh, const Theme *theme, const Ring *profile, size_t count,
                      int sides) {
    const size_t first = mesh->vertices.count;
    solid_add_lathe(mesh, (Vec3){0}, profile, count, sides);
    Vertex *vertices = mesh->vertices.items;
    for (size_t i = first; i < mesh->vertices.count; i++) {
        vertices[i].colour = colour_multiply(vertices[i].colour, theme->stone);
        vertices[i].u *= 4;
        vertices[i].v /= 2.4f;
    }
}

static Ring ring(float radius, float height, float brightness) {
    return (Ring){radius, height, colour_dim(colour_hex(0xFFFFFF), brightness)};
}

static void add_basin(Mesh *mesh, const Theme *theme, Tier basin, int sides) {
    const float r = basin.radius;
    const float top = basin.top;
    const Ring profile[] = {ring(0, 0.002f, 0.5f),
                            ring(r + 0.12f, 0.002f, 0.55f),
                            ring(r + 0.12f, 0.12f, 0.85f),
                            ring(r - 0.08f, 0.16f, 0.8f),
                            ring(r - 0.12f, top - 0.16f, 0.6f),
                            ring(r + 0.02f, top - 0.12f, 0.85f),
                            ring(r + 0.02f, top - 0.03f, 1),
                            ring(r - 0.04f, top, 1),
                            ring(basin.pool_radius, top, 0.95f),
                            ring(basin.pool_radius, top - 0.2f, 0.6f),
                            ring(0, top - 0.2f, 0.6f)};
    add_stone(mesh, theme, profile, COUNT_OF(profile), sides);
}

/// A bowl, on a stem of radius `stem` that rises from the water at height `floor`.
static void add_bowl(Mesh *mesh, const Theme *theme, Tier bowl, float stem, float floor,
                     int sides) {
    const float r = bowl.radius;
    const float rise = bowl.bottom - floor;
    const Ring profile[] = {ring(stem * 1.7f, floor - 0.25f, 0.7f),
                            ring(stem * 1.6f, floor + 0.08f, 0.95f),
                            ring(stem * 0.85f, floor + rise * 0.22f, 0.7f),
                            ring(stem * 1.15f, floor + rise * 0.45f, 1),
                            ring(stem * 0.7f, floor + rise * 0.8f, 0.6f),
                            ring(r * 0.5f, bowl.bottom - 0.02f, 0.55f),
                            ring(r * 0.88f, mix(bowl.bottom, bowl.top, 0.42f), 0.75f),
                            ring(r * 0.95f, bowl.top - 0.11f, 0.7f),
                            ring(r, bowl.top - 0.09f, 0.95f),
                            ring(r, bowl.top, 1),
                            ring(bowl.pool_radius, bowl.top, 0.95f),
                            ring(bowl.pool_radius, bowl.top - 0.12f, 0.6f),
                            ring(0, bowl.top - 0.12f, 0.6f)};
    add_stone(mesh, theme, profile, COUNT_OF(profile), sides);
}

void masonry_add_fountain(Mesh *stone, Mesh *metal, const Theme *theme, int jets, int sides) {
    add_basin(stone, theme, BOWLS[0], sides);
    add_bowl(stone, theme, BOWLS[1], 0.42f, BOWLS[0].top, sides);
    add_bowl(stone, theme, BOWLS[2], 0.26f, BOWLS[1].top, sides);
    for (int jet = 0; jet < jets; jet++) {
        const float length = jet == 0 ? NOZZLE_HEIGHT - BOWLS[2].top + 0.15f : 0.32f;
        const float r = jet == 0 ? 0.17f : 0.09f;
        const Ring profile[] = {{r * 1.3f, -length, colour_dim(BRASS, 0.5f)},
                                {r * 0.6f, -length * 0.55f, colour_dim(BRASS, 0.8f)},
                                {r, -length * 0.35f, BRASS},
                                {r * 0.5f, -length * 0.12f, colour_dim(BRASS, 0.7f)},
                                {r * 0.7f, 0, BRASS},
                                {0, 0, IRON}};
        solid_add_lathe(metal, layout_nozzle(jet, jets), profile, COUNT_OF(profile), 8);
    }
}

void masonry_add_pools(Mesh *pools, const Theme *theme, int sides) {
    for (const Tier *bowl = BOWLS; bowl < BOWLS + BOWL_COUNT; bowl++) {
        const float level = bowl->top - FREEBOARD;
        const Ring profile[] = {{bowl->pool_radius, level, theme->pool_edge},
                                {bowl->pool_radius * 0.6f, level, theme->pool},
                                {0, level, theme->pool}};
        solid_add_lathe(pools, (Vec3){0}, profile, COUNT_OF(profile), sides);
    }
    Vertex *vertices = pools->vertices.items;
    for (size_t i = 0; i < pools->vertices.count; i++) {
        vertices[i].u = vertices[i].position.x / 3;
        vertices[i].v = vertices[i].position.z / 3;
    }
}

void masonry_add_spills(Mesh *spills, const Theme *theme, int sides) {
    const Colour water = colour_mix(theme->pool, colour_hex(0xFFFFFF), 0.35f);
    for (int i = 1; i < BOWL_COUNT; i++) {
        const float r = BOWLS[i].radius;
        const float top = BOWLS[i].top - 0.01f;
        const float bottom = BOWLS[i - 1].top;
        const Ring profile[] = {{r + 0.27f, bottom, colour_fade(water, 0.5f)},
                                {r + 0.24f, mix(bottom, top, 0.2f), colour_fade(water, 0.22f)},
                                {r + 0.13f, mix(bottom, top, 0.75f), colour_fade(water, 0.3f)},
                                {r + 0.01f, top, colour_fade(water, 0.55f)}};
        solid_add_lathe(spills, (Vec3){0}, profile, COUNT_OF(profile), sides);
    }
    Vertex *vertices = spills->vertices.items;
    for (size_t i = 0; i < spills->vertices.count; i++) {
        vertices[i].u *= 5;
        vertices[i].v /= 9; // stretched, the pattern of the pools looks like falling streams
    }
}

/// A banner is a single polygon that faces across the ground. It has no back, so it shows what
/// culling does: with culling on, the two nearest the viewer vanish (v).
static void add_banner(Mesh *cloth, Vec3 foot) {
    static const Ring OUTLINE[] = {{0, 0.75f, RGB(0xFFC048)},
                                   {0.5f, 1.2f, RGB(0xF86838)},
                                   {0.5f, 2.7f, RGB(0xD02858)},
                                   {-0.5f, 2.7f, RGB(0xD02858)},
                                   {-0.5f, 1.2f, RGB(0xF86838)}};
    const Vec3 inward = {0, 0, foot.z > 0 ? -1 : 1};
    const Vec3 right = {inward.z, 0, -inward.x};
    Vertex corners[COUNT_OF(OUTLINE)];
    for (size_t i = 0; i < COUNT_OF(OUTLINE); i++) {
        const Vec3 at = vec3_along(vec3_along(foot, inward, 0.1f), right, OUTLINE[i].radius);
        corners[i] =
            (Vertex){.position = {at.x, OUTLINE[i].height, at.z}, .colour = OUTLINE[i].colour};
    }
    mesh_add_face(cloth, corners, COUNT_OF(corners));
}

void masonry_add_post(Mesh *metal, Mesh *glass, Mesh *cloth, const Theme *theme, Vec3 foot) {
    const float low = LANTERN_HEIGHT - 0.22f;
    const float high = LANTERN_HEIGHT + 0.22f;
    const Ring post[] = {{0, 0.002f, IRON},          {0.24f, 0.002f, IRON}, {0.2f, 0.14f, IRON},
                         {0.1f, 0.3f, IRON},         {0.11f, 0.6f, BRASS},  {0.06f, 0.7f, IRON},
                         {0.045f, low - 0.2f, IRON}, {0.15f, low, BRASS},   {0, low, IRON}};
    const Ring roof[] = {{0, high, IRON},
                         {0.29f, high, IRON},
                         {0.06f, high + 0.18f, IRON},
                         {0, high + 0.36f, BRASS}};
    const Colour pane = theme->lantern.a > 0 ? theme->lantern : colour_hex(0xB8C4D0);
    const Ring panes[] = {{0.12f, low, colour_mix(pane, colour_hex(0xFFFFFF), 0.7f)},
                          {0.21f, high, pane}};
    solid_add_lathe(metal, foot, post, COUNT_OF(post), 6);
    solid_add_lathe(metal, foot, roof, COUNT_OF(roof), 6);
    solid_add_lathe(glass, foot, panes, COUNT_OF(panes), 6);
    add_banner(cloth, foot);
}
