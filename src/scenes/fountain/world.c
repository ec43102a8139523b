#include "scenes/fountain/world.h"

#include "render/solids.h"
#include "scenes/fountain/fountain.h"

/// Lighting is worked out at vertices, so the ground is cut into tiles to catch it.
enum { TILES_PER_EDGE = 16 };

#define GROUND_THICKNESS 0.5f

static Vertex tile_corner(int column, int row, float size, float brightness) {
    const float x = (float)column / TILES_PER_EDGE - 0.5f;
    const float z = (float)row / TILES_PER_EDGE - 0.5f;
    const Colour colour =
        colour_mix(colour_hex(0x6B7694), colour_hex(0x2C3350), 1.7f * hypotf(x, z));
    return (Vertex){.position = {x * size, 0, z * size}, .colour = colour_dim(colour, brightness)};
}

static void build_ground(Mesh *mesh, float size) {
    for (int row = 0; row < TILES_PER_EDGE; row++) {
        for (int column = 0; column < TILES_PER_EDGE; column++) {
            const float light = (row + column) % 2 == 0 ? 1 : 0.86f;
            const Vertex corners[] = {tile_corner(column, row, size, light),
                                      tile_corner(column, row + 1, size, light * 0.9f),
                                      tile_corner(column + 1, row + 1, size, light * 0.8f),
                                      tile_corner(column + 1, row, size, light * 0.9f)};
            mesh_add_face(mesh, corners, 4);
        }
    }
    const float corner = size / sqrtf(2);
    const Ring slab[] = {{0, -GROUND_THICKNESS, RGB(0x1B2036)},
                         {corner, -GROUND_THICKNESS, RGB(0x1B2036)},
                         {corner, 0, RGB(0x4A5378)}};
    solid_add_lathe(mesh, (Vec3){0}, slab, COUNT_OF(slab), 4);
}

static void build_fountain(Mesh *mesh) {
    const Ring profile[] = {{2.5f, 0, RGB(0x7A6558)},         {2.5f, 0.55f, RGB(0xD9C3A5)},
                            {2.2f, 0.55f, RGB(0xF2E2C6)},     {2.2f, 0.4f, RGB(0x1D6FA8)},
                            {0.6f, 0.4f, RGB(0x54D0F0)},      {0.6f, 0.45f, RGB(0x7A6558)},
                            {0.35f, 1.3f, RGB(0xC9B090)},     {1.4f, 1.8f, RGB(0x8F7866)},
                            {1.4f, 2, RGB(0xF2E2C6)},         {1.2f, 2, RGB(0xF2E2C6)},
                            {1.2f, 1.92f, RGB(0x1D6FA8)},     {0.3f, 1.92f, RGB(0x54D0F0)},
                            {0.3f, 1.97f, RGB(0x7A6558)},     {0.2f, 2.6f, RGB(0xC9B090)},
                            {0.7f, 2.9f, RGB(0x8F7866)},      {0.7f, 3.05f, RGB(0xF2E2C6)},
                            {0.2f, 3.05f, RGB(0xC9B090)},     {0.14f, NOZZLE_HEIGHT, RGB(0xFFD27A)},
                            {0, NOZZLE_HEIGHT, RGB(0xFFD27A)}};
    solid_add_lathe(mesh, (Vec3){0}, profile, COUNT_OF(profile), 12);
}

/// A banner is a single polygon that faces the fountain. It has no back, so it shows what culling
/// does: with culling on, the two nearest the viewer vanish (v).
static void add_banner(Mesh *mesh, Vec3 foot) {
    const Ring pole[] = {
        {0.06f, 0, RGB(0x3A3346)}, {0.04f, 3, RGB(0xC9A560)}, {0, 3.2f, RGB(0xFFD27A)}};
    solid_add_lathe(mesh, foot, pole, COUNT_OF(pole), 6);

    const Vec3 inward = vec3_normalise(vec3_scale(foot, -1));
    const Vec3 right = {inward.z, 0, -inward.x};
    const Ring outline[] = {{0, 1.1f, RGB(0xFFB03A)},
                            {0.45f, 1.5f, RGB(0xF0642E)},
                            {0.45f, 2.9f, RGB(0xB3214A)},
                            {-0.45f, 2.9f, RGB(0xB3214A)},
                            {-0.45f, 1.5f, RGB(0xF0642E)}};
    Vertex corners[COUNT_OF(outline)];
    for (size_t i = 0; i < COUNT_OF(outline); i++) {
        const Vec3 at = vec3_along(vec3_along(foot, inward, 0.08f), right, outline[i].radius);
        corners[i] =
            (Vertex){.position = {at.x, outline[i].height, at.z}, .colour = outline[i].colour};
    }
    mesh_add_face(mesh, corners, COUNT_OF(corners));
}

static void build(World *world, float ground_size) {
    world_free(world);
    world->ground_size = ground_size;
    build_ground(&world->ground, ground_size);
    build_fountain(&world->fountain);
    const float reach = ground_size * 0.46f;
    for (int corner = 0; corner < 4; corner++) {
        add_banner(&world->banners,
                   (Vec3){corner % 2 == 0 ? reach : -reach, 0, corner < 2 ? reach : -reach});
    }
}

void world_draw(World *world, const FountainSettings *settings, Canvas *canvas) {
    if (world->ground_size != settings->ground_size) {
        build(world, settings->ground_size);
    }
    (void)canvas;
    mesh_draw(&world->fountain);
    mesh_draw(&world->banners);
    mesh_draw(&world->ground);
}

void world_free(World *world) {
    mesh_free(&world->ground);
    mesh_free(&world->fountain);
    mesh_free(&world->banners);
    *world = (World){0};
}
