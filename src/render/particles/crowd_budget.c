#include "render/particles/crowd_budget.h"

/// At least this many movers are chosen, so that their cost is measured again.
#define MIN_CHOSEN 16

/// The estimate falls gradually, so that one large mover does not make the others flicker.
static double next_mean_cost(const CrowdBudget *budget) {
    return budget->admitted == 0
               ? budget->mean_cost
               : fmax(budget->spent / (double)budget->admitted, 0.7 * budget->mean_cost);
}

float crowd_budget_pixel_cost(const Style *style, bool has_gpu) {
    if (has_gpu) {
        return 0.05f;
    }
    return style->quality == QUALITY_HIGH ? 9 : 3;
}

void crowd_budget_begin(CrowdBudget *budget, size_t count, float allowance, const Style *style,
                        bool has_gpu) {
    // The cost of a point or a face. Without a GPU, high quality's smooth edges make it greater.
    static const float COSTS[][2] = {
        [DRAW_POINTS] = {0, 800}, [DRAW_LINES] = {300, 750}, [DRAW_SOLID] = {130, 450}};
    const float cost_of_part = COSTS[style->draw][!has_gpu && style->quality == QUALITY_HIGH];
    const bool is_literal = style->renderer == RENDERER_LITERAL;
    CrowdBudget next = {.limit = 1e9 * (double)(CROWD_OVERRUN * allowance),
                        .mean_cost = next_mean_cost(budget),
                        .mover_cost = is_literal ? 1000 : 90};
    if (style->draw == DRAW_POINTS) {
        next.mover_cost += cost_of_part;
    } else {
        next.sprite_cost = 600;
        next.face_cost = cost_of_part + (is_literal ? 400.0f : 0);
        next.pixel_cost = crowd_budget_pixel_cost(style, has_gpu);
    }
    const double cost = fmax(next.mean_cost, (double)next.mover_cost);
    const double affordable = fmax(1e9 * (double)allowance / cost, MIN_CHOSEN);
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
