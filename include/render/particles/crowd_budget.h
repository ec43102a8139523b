// Thins a crowd that would take too long to draw, so that the window goes on answering keys.
//
// In each frame, call crowd_budget_begin. Ask crowd_budget_admits about each mover, and pass each
// body that is drawn to crowd_budget_charge. What a mover cost in one frame sets how many the next
// frame admits, so they are left out evenly. If the cost jumps, one frame stops early instead.
//
// A cost is an estimate, in nanoseconds on a typical machine.
#pragma once

#include "render/camera.h"
#include "render/mesh.h"
#include "render/particles/body.h"
#include "render/style.h"
#include "sim/subset.h"

/// A frame stops early only when it has cost this many times its allowance.
#define CROWD_OVERRUN 1.5f

/// A zeroed struct has no limit.
typedef struct CrowdBudget {
    double limit; ///< on the cost of this frame's movers, or 0 for none
    double spent;
    size_t admitted;
    size_t left_out;
    Subset chosen;
    double mean_cost; ///< of a mover, in the last frame that had a limit

    float mover_cost; ///< of any mover, before what it is drawn as
    float sprite_cost;
    float face_cost;
    float pixel_cost;
} CrowdBudget;

/// The cost of filling one pixel.
float crowd_budget_pixel_cost(const Style *style, bool has_gpu);

/// Starts on a crowd of about `count`. `allowance` is in seconds, or 0 for no limit.
void crowd_budget_begin(CrowdBudget *budget, size_t count, float allowance, const Style *style,
                        bool has_gpu);

/// Whether there is time to draw the mover with `id`.
static inline bool crowd_budget_admits(CrowdBudget *budget, int64_t id) {
    if (budget->limit == 0) {
        return true;
    }
    if (!subset_includes(budget->chosen, id)) {
        return false;
    }
    if (budget->spent > budget->limit) {
        budget->left_out++;
        return false;
    }
    budget->spent += (double)budget->mover_cost;
    budget->admitted++;
    return true;
}

/// Charges for a mover that is drawn as a sprite, and covers `pixels`.
static inline void crowd_budget_charge_sprite(CrowdBudget *budget, float pixels) {
    budget->spent += (double)(budget->sprite_cost + budget->pixel_cost * pixels);
}

void crowd_budget_charge(CrowdBudget *budget, const Body *body, const Mesh *mesh,
                         const Camera *camera);
