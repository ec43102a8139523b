#include "app/frame.h"

#include "app/hud.h"

void frame_draw(Session *session, bool step, void (*swap_buffers)(void)) {
    const Scene *scene = session->scene;
    const SharedSettings *shared = &session->settings.shared;
    Canvas *canvas = session->canvas;

    // 1. Clear the colour and depth buffers.
    canvas_clear();

    // 2. Draw the world.
    const Camera camera = camera_look(&shared->lens, session->view.angles, session->size);
    canvas_begin_world(canvas, &shared->style, camera, session_lead(session));
    scene->draw_world(session->state, canvas);

    // 3. Walk the list once: update each particle, then unlink it or render it.
    canvas_begin_bodies(canvas);
    if (step) {
        scene->advance(session->state, canvas);
    } else {
        scene->repaint(session->state, canvas);
    }

    // 4. Draw the batches and the text, and show the result (vii).
    canvas_flush(canvas);
    hud_draw(session);
    swap_buffers();
}
