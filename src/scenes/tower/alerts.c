#include "scenes/tower/display.h"

#include "render/widgets.h"
#include "scenes/tower/angel.h"
#include "scenes/tower/devil.h"
#include "scenes/tower/waves.h"

enum { WARNING_STEPS = 150, BANNER_STEPS = 130 };

static const Colour ALARM = RGB(0xFF6050);

/// `distance` from `middle`, at `degrees` clockwise from straight up.
static Spot round_from(Spot middle, float degrees, float distance) {
    return (Spot){middle.x + distance * sinf(radians(degrees)),
                  middle.y - distance * cosf(radians(degrees))};
}

static void draw_tick(const Overlay *overlay, Spot middle, float degrees, float from, float to,
                      float half_width, Colour colour) {
    const Spot in = round_from(middle, degrees, from);
    const Spot out = round_from(middle, degrees, to);
    overlay_polygon(overlay,
                    (Spot[]){round_from(in, degrees - 90, half_width),
                             round_from(in, degrees + 90, half_width),
                             round_from(out, degrees + 90, half_width),
                             round_from(out, degrees - 90, half_width)},
                    4, colour);
}

/// It turns to a cross for a hit, and a red one for a kill.
static void draw_crosshair(const Drama *drama, const Overlay *overlay, Spot middle) {
    const float hit = drama_afterglow(drama, HAPPENED_DEVIL_HIT, 12);
    const Colour mark = drama_afterglow(drama, HAPPENED_KILL, 12) > 0 ? ALARM : INK_ACCENT;
    for (int i = 0; i < 4; i++) {
        draw_tick(overlay, middle, 90 * (float)i, 4, 12, 2, PANEL);
        draw_tick(overlay, middle, 90 * (float)i, 5, 11, 1, INK);
        draw_tick(overlay, middle, 90 * (float)i + 45, 8, 16, 1.3f, colour_fade(mark, 2 * hit));
    }
}

/// An arrowhead on a ring about `middle`, which is up for a place that is straight ahead.
static void point_at(const Siege *siege, const Overlay *overlay, Spot middle, Vec3 place,
                     float radius, Colour colour) {
    const float degrees =
        siege->angel.heading - bearing_of(vec3_subtract(place, siege->angel.position));
    const float spread = 14 / radius / radians(1);
    for (int side = -1; side <= 1; side += 2) {
        overlay_polygon(overlay,
                        (Spot[]){round_from(middle, degrees, radius + 20),
                                 round_from(middle, degrees + (float)side * spread, radius),
                                 round_from(middle, degrees, radius + 5)},
                        3, colour);
    }
}

/// Whether a blow on the tower is out of the picture, or behind a hill or the tower itself.
static bool is_unseen(const Siege *siege, const Camera *camera, Vec3 blow) {
    const Vec3 just_short = vec3_along(blow, vec3_toward(blow, camera->eye), 1);
    return !camera_sees(camera, blow, 0) ||
           isfinite(cuboid_entry(siege->tower, camera->eye, just_short)) ||
           terrain_meets(&siege->terrain, camera->eye, just_short, &(Vec3){0});
}

/// A bar over each devil that is hurt.
static void draw_wounds(const Siege *siege, const Overlay *overlay, const Camera *camera) {
    for (const Particle *particle = siege->devils.head; particle != NULL;
         particle = particle->next) {
        const Devil *devil = devil_of(particle);
        Spot spot;
        if (devil->health > 0 && devil->health < devil->might.health && devil->chase > 0 &&
            widget_find_spot(overlay, camera, vec3_add(particle->position, (Vec3){0, 1.7f, 0}),
                             &spot)) {
            overlay_box(overlay, (Box){spot.x - 13, spot.y - 5, 26, 5}, 0, PANEL);
            widget_bar(overlay, (Box){spot.x - 12, spot.y - 4, 24, 3},
                       devil->health / devil->might.health, ALARM);
        }
    }
}

void tower_draw_alerts(const Siege *siege, const Drama *drama, const Overlay *overlay,
                       const Camera *camera) {
    const Spot middle = {camera_middle(camera) / overlay->scale, overlay->height / 2};
    const Spot above = {middle.x, 0.2f * overlay->height};
    const float warning = drama_afterglow(drama, HAPPENED_TOWER_HIT, WARNING_STEPS);
    const float wave = drama_afterglow(drama, HAPPENED_WAVE, BANNER_STEPS);
    if (siege_is_lost(siege)) {
        return;
    }
    draw_wounds(siege, overlay, camera);
    callouts_draw(&drama->callouts, overlay, camera);
    if (siege->settings.camera == VIEWPOINT_PLAYER && camera->mount == 0) {
        draw_crosshair(drama, overlay, middle);
    }
    point_at(siege, overlay, middle, drama->last[HAPPENED_ANGEL_HIT].place, 60,
             colour_fade(ALARM, 1.5f * drama_afterglow(drama, HAPPENED_ANGEL_HIT, 45)));
    if (warning > 0 && is_unseen(siege, camera, drama->last[HAPPENED_TOWER_HIT].place)) {
        point_at(siege, overlay, middle, (Vec3){0}, 0.2f * overlay->height,
                 colour_fade(colour_hex(0x58A8FF), 4 * warning));
        widget_banner(overlay, WEIGHT_HEADING, above, colour_fade(ALARM, 4 * warning),
                      "The tower is under attack");
    } else if (wave > 0) {
        widget_banner(
            overlay, WEIGHT_HEADING, above, colour_fade(INK_ACCENT, 4 * wave),
            word_format("Level %d: %s", siege->level,
                        number_of(wave_size(&siege->settings, siege->level), "devil").text)
                .text);
    }
}
