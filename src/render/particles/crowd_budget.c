#include "render/particles/crowd_budget.h"

/// A frame stops early only when it has cost this many times its allowance.
#define OVERRUN 1.5

void crowd_budget_begin(CrowdBudget *budget, size_t count, float allowance, const Style *style,
                        float pixel_cost) {
    const bool is_literal = style->renderer == RENDERER_LITERAL;
    CrowdBudget next = {.limit = OVERRUN * 1e9 * (double)allowance,
                        .mean_cost = budget->admitted > 0 ? budget->spent / (double)budget->admitted
                                                          : budget->mean_cost,
                        .mover_cost = is_literal ? 1000 : 90};
    if (style->draw != DRAW_POINTS) {
        next.mover_cost += 600; // about what a sprite costs
        next.face_cost = is_literal ? 400 : style->draw == DRAW_LINES ? 110 : 40;
        next.pixel_cost = pixel_cost;
    }
    const double affordable =
        1e9 * (double)allowance / fmax(next.mean_cost, (double)next.mover_cost);
    next.left_out = allowance > 0 && (double)count > affordable ? count - (size_t)affordable : 0;
    next.chosen = subset_of(count, count - next.left_out);
    *budget = next;
}

void crowd_budget_charge(CrowdBudget *budget, const Body *body, const Mesh *mesh,
                         const Camera *camera) {
    if (budget->limit == 0 || budget->face_cost == 0) {
        return;
    }
    float cost = budget->face_cost * (float)mesh->faces.count;
    const float radius = body->radius * mesh->radius;
    if (camera_sees(camera, body->position, radius)) {
        const float depth = larger(camera_depth(camera, body->position), camera->near_plane);
        const float side = 2 * radius * camera->pixels_per_unit / depth;
        cost += budget->pixel_cost *
                smaller(side * side, (float)camera->size.width * (float)camera->size.height);
    }
    budget->spent += (double)cost;
}
