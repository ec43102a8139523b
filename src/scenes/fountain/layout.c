#include "scenes/fountain/layout.h"

const Tier BOWLS[BOWL_COUNT] = {
    {.radius = 2.7f, .bottom = 0, .top = 0.6f, .pool_radius = 2.35f},
    {.radius = 1.5f, .bottom = 1.55f, .top = 1.95f, .pool_radius = 1.32f},
    {.radius = 0.8f, .bottom = 2.7f, .top = 3, .pool_radius = 0.68f},
};

/// The stems between the bowls, and the nozzle.
static const Tier STEMS[] = {{0.42f, 0.6f, 1.55f, 0}, {0.26f, 1.95f, 2.7f, 0}, {0.15f, 3, 3.4f, 0}};

/// They stand in the ring where the default stream comes down.
static const Sphere BALLS[] = {
    {{-5, 1, 1.6f}, 1},
    {{4.3f, 0.7f, 3.3f}, 0.7f},
    {{5, 1, -2.2f}, 1},
    {{-3.6f, 0.7f, -4.1f}, 0.7f},
};

Ground layout_ground(const FountainSettings *settings) {
    Ground ground = {.half_size = settings->ground_size / 2};
    if (settings->hole) {
        ground.hole_x = settings->hole_x;
        ground.hole_z = settings->hole_z;
        ground.hole_half_size = settings->hole_size / 2;
    }
    return ground;
}

Obstacles layout_obstacles(const FountainSettings *settings) {
    Obstacles obstacles = {0};
    if (!settings->obstacles) {
        return obstacles;
    }
    for (size_t i = 0; i < BOWL_COUNT; i++) {
        obstacles_add_tier(&obstacles, BOWLS[i]);
        obstacles_add_tier(&obstacles, STEMS[i]);
    }
    const Ground ground = layout_ground(settings);
    for (size_t i = 0; i < COUNT_OF(BALLS); i++) {
        if (ground_is_solid(&ground, BALLS[i].centre)) {
            obstacles_add_sphere(&obstacles, BALLS[i]);
        }
    }
    return obstacles;
}

Vec3 layout_nozzle(int jet, int jets) {
    if (jet == 0) {
        return (Vec3){0, NOZZLE_HEIGHT, 0};
    }
    const float angle = 2 * PI * ((float)jet - 0.5f) / (float)(jets - 1);
    const float rim = (BOWLS[0].radius + BOWLS[0].pool_radius) / 2;
    return (Vec3){rim * sinf(angle), BOWLS[0].top + 0.3f, rim * cosf(angle)};
}
