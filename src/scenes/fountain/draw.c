#include "scenes/fountain/draw.h"

/// A newborn is white, and takes this many steps to reach its own colour. That keeps the jet
/// distinct from the particles that bounce around it.
#define STEPS_TO_FULL_COLOUR 110.0f

void fountain_paint(void *brush, const Particle *particle) {
    const Fountain *fountain = ((Brush *)brush)->fountain;
    Canvas *canvas = ((Brush *)brush)->canvas;
    const Looks *looks = particle->looks;
    Body body = {.shape = looks->shape,
                 .position = particle->position,
                 .angles = looks->angles,
                 .radius = particle->radius,
                 .colour = colour_mix(colour_hex(0xFFFFFF), looks->colour,
                                      (float)particle->age / STEPS_TO_FULL_COLOUR)};
    if (canvas->lead > 0) {
        body.position = vec3_along(body.position, particle_velocity(particle), canvas->lead);
        if (particle->position.y >= particle->radius) {
            body.position.y = fmaxf(body.position.y, particle->radius);
        }
        if (fountain->settings.spin) {
            body.angles = vec3_along(body.angles, looks->spin, canvas->lead);
        }
    }
    canvas_draw_body(canvas, &body);
}
