#include "scenes/tanks/armour.h"

#include "render/gl.h"
#include "scenes/tanks/report.h"
#include "sim/cuboid.h"

#include <strings.h>

#define TALLEST 3.6f

static Joint joint_of(const Mounting *mounting, const ModelPart *part) {
    if (!mounting->is_jointed || part->role < 0 ||
        part->role == words_find(ARMOUR_ROLES, "machine")) {
        return JOINT_HULL;
    }
    return part->role == words_find(ARMOUR_ROLES, "turret") ? JOINT_TURRET : JOINT_GUN;
}

/// Of the joints from `first` to `last`, as they are fitted so far.
static Cuboid measure(const Mounting *mounting, Joint first, Joint last) {
    const Axes turn = axes_from_angles((Vec3){0, mounting->turn, 0});
    const ModelPart *parts = mounting->model->parts.items;
    Cuboid b = CUBOID_EMPTY;
    for (size_t i = 0; i < mounting->model->parts.count; i++) {
        const Joint joint = joint_of(mounting, &parts[i]);
        const Vertex *vertices = parts[i].mesh.vertices.items;
        for (size_t v = 0; joint >= first && joint <= last && v < parts[i].mesh.vertices.count;
             v++) {
            const Vec3 at =
                vec3_scale(axes_rotate(&turn, vec3_subtract(vertices[v].position, mounting->foot)),
                           mounting->scale);
            b = cuboid_include(b, at);
        }
    }
    return b;
}

static bool is_empty(Cuboid bounds) {
    return bounds.low.x > bounds.high.x;
}

static Vec3 size_of(Cuboid bounds) {
    return vec3_subtract(bounds.high, bounds.low);
}

/// A gun shows which way is forward. Without one, the longer side is taken to run front to back.
static float find_turn(const Mounting *mounting, Cuboid hull) {
    const Cuboid gun = measure(mounting, JOINT_GUN, JOINT_GUN);
    if (is_empty(gun)) {
        return size_of(hull).x > size_of(hull).z ? -90 : 0;
    }
    return -90 * roundf(bearing_of(vec3_subtract(cuboid_centre(gun), cuboid_centre(hull))) / 90);
}

static void find_pivots(Mounting *mounting) {
    const Cuboid turret = measure(mounting, JOINT_TURRET, JOINT_TURRET);
    const Cuboid gun = measure(mounting, JOINT_GUN, JOINT_GUN);
    Vec3 *pivots = mounting->pivots;
    if (!is_empty(gun)) { // about the middle of its breech
        pivots[JOINT_TURRET] = pivots[JOINT_GUN] = cuboid_centre(gun);
        pivots[JOINT_TURRET].z = pivots[JOINT_GUN].z = gun.low.z + size_of(gun).y / 2;
    }
    if (!is_empty(turret)) { // which has the barrel in it, if there is no gun
        pivots[JOINT_TURRET] = cuboid_centre(turret);
        pivots[JOINT_TURRET].z =
            is_empty(gun) ? turret.low.z + size_of(turret).x / 2 : cuboid_centre(turret).z;
    }
}

static Mounting fit(const Model *model) {
    Mounting mounting = {model, .is_jointed = true, .scale = 1};
    mounting.is_jointed = !is_empty(measure(&mounting, JOINT_HULL, JOINT_HULL)) &&
                          !is_empty(measure(&mounting, JOINT_TURRET, JOINT_GUN));
    const Cuboid hull = measure(&mounting, JOINT_HULL, JOINT_HULL);
    mounting.turn = find_turn(&mounting, hull);
    mounting.foot = (Vec3){cuboid_centre(hull).x, hull.low.y, cuboid_centre(hull).z};
    const Vec3 size = size_of(measure(&mounting, JOINT_HULL, JOINT_HULL));
    const float excess =
        larger(larger(size.z / TANK_LENGTH, size.x / TANK_WIDTH), size.y / TALLEST);
    mounting.scale = 1 / larger(excess, 1e-12f);
    mounting.height = size.y * mounting.scale;
    find_pivots(&mounting);
    return mounting;
}

/// No less than the way from the hull's middle to the turret's pivot, then to the gun's, and then
/// to the furthest corner.
static float reach_of(const Mounting *mounting) {
    const Cuboid all = measure(mounting, JOINT_HULL, JOINT_GUN);
    const Vec3 turret = mounting->pivots[JOINT_TURRET];
    const Vec3 gun = mounting->pivots[JOINT_GUN];
    return vec3_distance((Vec3){0, mounting->height, 0}, turret) + vec3_distance(turret, gun) +
           vec3_distance(gun, cuboid_centre(all)) + vec3_length(size_of(all)) / 2;
}

bool armour_load(Armour *armour, const Model *users, Error *error) {
    if (!model_read_asset(&armour->stock, "tank", ARMOUR_ROLES, error)) {
        return false;
    }
    armour->spare = fit(&armour->stock);
    armour->body = users->parts.count > 0 ? fit(users) : armour->spare;
    armour->reach = larger(reach_of(&armour->body), reach_of(&armour->spare)) + TALLEST / 2;
    return true;
}

void armour_free(Armour *armour) {
    model_free(&armour->stock);
}

/// The colours that a tank's materials are multiplied by.
typedef struct Livery {
    Colour paint, trim, other;
} Livery;

/// Exporters often add a number to a material's name.
static bool is_made_of(const ModelPart *part, const char *material) {
    return strncasecmp(part->material_name.text, material, strlen(material)) == 0;
}

static bool has_paint(const Model *model) {
    const ModelPart *parts = model->parts.items;
    for (size_t i = 0; i < model->parts.count; i++) {
        if (is_made_of(&parts[i], "paint")) {
            return true;
        }
    }
    return false;
}

/// A model with no paint shows its health all over, and more faintly.
static Livery livery_for(const Model *model, const Tank *tank, Colour player) {
    const Colour white = colour_hex(0xFFFFFF);
    const Colour soot = colour_hex(0x484040);
    const Colour health = tanks_health_colour(tank->health);
    if (!tank_is_alive(tank)) {
        return (Livery){soot, colour_mix(soot, player, 0.2f), colour_mix(soot, white, 0.2f)};
    }
    const float stain = has_paint(model) ? 0 : mix(0.85f, 0.3f, tank->health / FULL_HEALTH);
    return (Livery){health, player, colour_mix(white, health, stain)};
}

static void draw_joint(const Mounting *mounting, Joint joint, Livery livery, Canvas *canvas) {
    glPushMatrix();
    glScalef(mounting->scale, mounting->scale, mounting->scale);
    glRotatef(mounting->turn, 0, 1, 0);
    glTranslatef(-mounting->foot.x, -mounting->foot.y, -mounting->foot.z);
    FOR_EACH(const ModelPart, part, mounting->model->parts) {
        if (joint_of(mounting, part) != joint) {
            continue;
        }
        if (canvas == NULL) {
            mesh_draw(&part->mesh);
            continue;
        }
        const Colour rest = is_made_of(part, "trim") ? livery.trim : livery.other;
        model_draw_part(mounting->model, part, is_made_of(part, "paint") ? livery.paint : rest,
                        canvas);
    }
    glPopMatrix();
}

static void swing(Vec3 pivot, float degrees, Vec3 axis) {
    glTranslatef(pivot.x, pivot.y, pivot.z);
    glRotatef(degrees, axis.x, axis.y, axis.z);
    glTranslatef(-pivot.x, -pivot.y, -pivot.z);
}

void armour_draw(const Armour *armour, const Tank *tank, Colour colour, float recoil,
                 Canvas *canvas) {
    const Mounting *top = armour->body.is_jointed ? &armour->body : &armour->spare;
    const Livery livery = livery_for(top->model, tank, colour);
    glPushAttrib(GL_ENABLE_BIT);
    // A user's model may be mirrored, or have faces that are meant to show both ways.
    if (armour->body.model != &armour->stock) {
        glDisable(GL_CULL_FACE);
    }
    glPushMatrix();
    gl_move_to(tank->position, tank_axes(tank));
    draw_joint(&armour->body, JOINT_HULL, livery_for(armour->body.model, tank, colour), canvas);

    glTranslatef(0, armour->body.height - top->height, 0);
    swing(top->pivots[JOINT_TURRET], tank->turret, (Vec3){0, 1, 0});
    draw_joint(top, JOINT_TURRET, livery, canvas);

    swing(top->pivots[JOINT_GUN], -tank->tilt, (Vec3){1, 0, 0});
    glTranslatef(0, 0, -recoil);
    draw_joint(top, JOINT_GUN, livery, canvas);
    glPopMatrix();
    glPopAttrib();
}
