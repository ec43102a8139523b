// Writes models/tank.obj and its materials. Every piece of the tank is a stack of convex outlines.
// It is in metres, faces +z, and has the sizes that scenes/tanks/tank.h gives the rules.

#include "core/words.h"
#include "scenes/tanks/tank.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_CORNERS = 12 };

/// A flat, convex outline.
typedef struct Outline {
    Vec3 corners[MOST_CORNERS];
    int count;
} Outline;

typedef struct Writer {
    FILE *file;
    int vertices;
} Writer;

static Vec3 middle_of(const Vec3 *corners, int count) {
    Vec3 sum = {0};
    for (int i = 0; i < count; i++) {
        sum = vec3_add(sum, corners[i]);
    }
    return vec3_scale(sum, 1 / (float)count);
}

/// Writes a face so that it looks away from `inside`.
static void write_face(Writer *writer, const Vec3 *corners, int count, Vec3 inside) {
    const Vec3 normal =
        vec3_cross(vec3_subtract(corners[1], corners[0]), vec3_subtract(corners[2], corners[0]));
    const bool is_reversed = vec3_dot(normal, vec3_subtract(corners[0], inside)) < 0;
    for (int i = 0; i < count; i++) {
        const Vec3 at = corners[is_reversed ? count - 1 - i : i];
        // In whole millimetres, so that no machine writes a zero with a sign.
        fprintf(writer->file, "v %g %g %g\n", (double)lroundf(at.x * 1000) / 1000,
                (double)lroundf(at.y * 1000) / 1000, (double)lroundf(at.z * 1000) / 1000);
    }
    fputc('f', writer->file);
    for (int i = 0; i < count; i++) {
        fprintf(writer->file, " %d", ++writer->vertices);
    }
    fputc('\n', writer->file);
}

/// Joins each outline to the next, and closes both ends.
static void write_solid(Writer *writer, const Outline *outlines, int count) {
    const int sides = outlines[0].count;
    for (int i = 1; i < count; i++) {
        const Vec3 *a = outlines[i - 1].corners;
        const Vec3 *b = outlines[i].corners;
        const Vec3 inside = vec3_scale(vec3_add(middle_of(a, sides), middle_of(b, sides)), 0.5f);
        for (int side = 0; side < sides; side++) {
            const int next = (side + 1) % sides;
            write_face(writer, (Vec3[]){a[side], a[next], b[next], b[side]}, 4, inside);
        }
        if (i == 1) {
            write_face(writer, a, sides, inside);
        }
        if (i == count - 1) {
            write_face(writer, b, sides, inside);
        }
    }
}

/// A circle of a round piece: how far along its axis, and how wide.
typedef struct Hoop {
    float along, radius;
} Hoop;

static void write_round(Writer *writer, Vec3 from, Vec3 axis, int sides, const Hoop *hoops,
                        int count) {
    const Vec3 across = vec3_square_to(axis, axis.x == 0 ? (Vec3){1, 0, 0} : (Vec3){0, 1, 0});
    Outline outlines[6];
    for (int i = 0; i < count; i++) {
        outlines[i].count = sides;
        for (int side = 0; side < sides; side++) {
            const float angle = 2 * PI * (float)side / (float)sides;
            const Vec3 out =
                vec3_along(vec3_scale(across, cosf(angle)), vec3_cross(axis, across), sinf(angle));
            outlines[i].corners[side] =
                vec3_along(vec3_along(from, axis, hoops[i].along), out, hoops[i].radius);
        }
    }
    write_solid(writer, outlines, count);
}

/// A piece with the same `side` view, in y and z, from one x to another.
static void write_slab(Writer *writer, float from_x, float to_x, Outline side) {
    Outline ends[] = {side, side};
    for (int i = 0; i < side.count; i++) {
        ends[0].corners[i].x = from_x;
        ends[1].corners[i].x = to_x;
    }
    write_solid(writer, ends, 2);
}

static void write_box(Writer *writer, Vec3 a, Vec3 b) {
    write_slab(writer, a.x, b.x,
               (Outline){{{0, a.y, a.z}, {0, a.y, b.z}, {0, b.y, b.z}, {0, b.y, a.z}}, 4});
}

static void use(const Writer *writer, const char *material) {
    fprintf(writer->file, "usemtl %s\n", material);
}

static const Vec3 SIDEWAYS = {1, 0, 0};
static const Vec3 UPWARD = {0, 1, 0};
static const Vec3 FORWARD = {0, 0, 1};

// clang-format off
static const Outline TRACK = {{{0, 0, -1.9f}, {0, 0, 1.9f}, {0, 0.45f, 2.6f}, {0, 0.9f, 2.7f},
    {0, 1.2f, 2.35f}, {0, 1.2f, -2.35f}, {0, 0.9f, -2.7f}, {0, 0.45f, -2.6f}}, 8};
static const Outline FENDER = {{{0, 1.12f, -2.8f}, {0, 1.12f, 2.8f}, {0, 1.42f, 2.3f},
    {0, 1.42f, -2.55f}}, 4};
static const Outline BODY = {{{0, 0.45f, -2.2f}, {0, 0.45f, 2.1f}, {0, 1.05f, 2.7f},
    {0, 1.68f, 1.45f}, {0, 1.68f, -2.15f}, {0, 1.15f, -2.6f}}, 6};
// clang-format on

static void write_side(Writer *w, float sign) {
    use(w, "track");
    write_slab(w, sign * 1.15f, sign * 1.95f, TRACK);
    for (int i = 0; i < 4; i++) { // the engine's grille
        const float z = -2.05f + 0.2f * (float)i;
        write_box(w, (Vec3){sign * 0.15f, 1.6f, z}, (Vec3){sign * 1.05f, 1.72f, z + 0.11f});
    }
    use(w, "steel");
    for (int i = -2; i <= 2; i++) {
        const float radius = abs(i) == 2 ? 0.38f : 0.46f;
        const Vec3 hub = {sign * 1.9f, abs(i) == 2 ? 0.72f : 0.55f, 1.02f * (float)i};
        write_round(w, hub, vec3_scale(SIDEWAYS, sign), 8,
                    (Hoop[]){{0, radius}, {0.14f, 0.8f * radius}}, 2);
    }
    write_round(w, (Vec3){sign * 0.75f, 1.2f, -2.8f}, FORWARD, 6,
                (Hoop[]){{0, 0.2f}, {0.5f, 0.17f}}, 2);
    use(w, "lamp");
    write_box(w, (Vec3){sign * 1.4f, 1.35f, 2.1f}, (Vec3){sign * 1.75f, 1.6f, 2.4f});
    use(w, "paint");
    write_slab(w, sign * 1.1f, sign * 2.05f, FENDER);
    use(w, "trim");
    write_box(w, (Vec3){sign * 1.4f, 1.4f, -2.3f}, (Vec3){sign * 1.9f, 1.72f, -1.1f});
}

static void write_tank(Writer *w) {
    fputs("# Written by tools/make_models.c.\nmtllib tank.mtl\no hull\n", w->file);
    write_side(w, -1);
    write_side(w, 1);
    use(w, "paint");
    write_slab(w, -1.3f, 1.3f, BODY);

    fputs("o turret\n", w->file);
    use(w, "paint");
    write_round(w, (Vec3){0}, UPWARD, 12,
                (Hoop[]){{1.65f, 1.05f}, {1.9f, 1.35f}, {2.5f, 1.15f}, {2.78f, 0.8f}}, 4);
    use(w, "trim");
    write_round(w, (Vec3){0}, UPWARD, 12, (Hoop[]){{2.02f, 1.34f}, {2.32f, 1.24f}}, 2);
    write_round(w, (Vec3){0.22f, 0, -0.22f}, UPWARD, 8,
                (Hoop[]){{2.7f, 0.46f}, {2.98f, 0.46f}, {3.08f, 0.28f}}, 3);

    fputs("o gun\n", w->file);
    const Vec3 pivot = tank_gun(&(Tank){.up = UPWARD}).from;
    use(w, "paint");
    write_round(w, pivot, SIDEWAYS, 8, (Hoop[]){{-0.5f, 0.48f}, {0.5f, 0.48f}}, 2);
    use(w, "steel");
    write_round(w, pivot, FORWARD, 8,
                (Hoop[]){{0.3f, 0.3f},
                         {1.1f, 0.2f},
                         {GUN_LENGTH - 0.6f, 0.17f},
                         {GUN_LENGTH - 0.5f, 0.28f},
                         {GUN_LENGTH, 0.26f}},
                5);
    use(w, "track");
    write_round(w, pivot, FORWARD, 8,
                (Hoop[]){{GUN_LENGTH - 0.1f, 0.17f}, {GUN_LENGTH + 0.01f, 0.17f}}, 2);
}

static void write_materials(Writer *w) {
    fputs(
        "# The game multiplies paint by the colour of a tank's health, and trim by its player's.\n"
        "newmtl paint\nKd 1 1 1\nKe 0.2 0.2 0.2\nKs 0.25 0.25 0.25\nNs 24\n"
        "newmtl trim\nKd 1 1 1\nKe 0.25 0.25 0.25\n"
        "newmtl track\nKd 0.17 0.17 0.2\n"
        "newmtl steel\nKd 0.5 0.52 0.58\nKe 0.15 0.15 0.15\nKs 0.45 0.45 0.45\nNs 30\n"
        "newmtl lamp\nKd 1 0.94 0.7\nKe 0.7 0.7 0.7\n",
        w->file);
}

static bool save(const char *folder, const char *name, void (*write)(Writer *)) {
    const Word path = word_format("%s/%s", folder, name);
    Writer writer = {.file = fopen(path.text, "w")};
    if (writer.file != NULL) {
        write(&writer);
    }
    if (writer.file == NULL || fclose(writer.file) != 0) {
        perror(path.text);
        return false;
    }
    return true;
}

int main(int argc, char **argv) {
    const char *folder = argc > 1 ? argv[1] : "models";
    return save(folder, "tank.obj", write_tank) && save(folder, "tank.mtl", write_materials)
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
