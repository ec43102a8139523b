// Times whole frames of each preset at each quality: the step, the drawing and the display's text,
// with the scene spinning, at 960x540 off screen.

#include "bench.h"

#include "app/frame.h"
#include "app/offscreen.h"
#include "core/clock.h"
#include "render/gl.h"

enum { WARM_UP_STEPS = 1200, UNTIMED_FRAMES = 10, TIMED_FRAMES = 120 };

/// Returns the median frames a second, or 0 on failure.
static double time_frames(Session *session, const Settings *settings, Error *error) {
    if (!session_launch(session, settings, error)) {
        return 0;
    }
    session->view.spin.y = 360.0f / TIMED_FRAMES;
    double seconds[UNTIMED_FRAMES + TIMED_FRAMES];
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        const double began = clock_seconds();
        frame_draw(session, session_tick(session), glFinish);
        seconds[i] = clock_seconds() - began;
    }
    return 1 / median(seconds + UNTIMED_FRAMES, TIMED_FRAMES);
}

static bool time_preset(Session *session, const Option *preset, Error *error) {
    Settings settings = settings_default(SCENES[0]);
    if (!settings_apply_preset(&settings, preset, error)) {
        return false;
    }
    settings.shared.warm_up = WARM_UP_STEPS;
    printf("  %-10s", settings_preset_name(preset));
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        settings.shared.style.quality = quality;
        const double rate = time_frames(session, &settings, error);
        if (rate == 0) {
            return false;
        }
        printf(" %7.0f", rate);
        fflush(stdout);
    }
    puts("");
    return true;
}

bool bench_frames(void) {
    static const Host HOST = {.start_graphics = offscreen_start};
    Session session = {.host = &HOST, .terminal = stdout, .seed = 1, .size = {960, 540}};
    Error error = {"OpenGL cannot draw off screen"};
    bool measured = session_start_graphics(&session, &error) &&
                    target_create(&session.canvas->destination, session.size, 0);
    if (measured) {
        printf(
            "Frames a second at 960x540 on %s (the target is 30 at medium):\n  %-10s %7s %7s %7s\n",
            glGetString(GL_RENDERER), "", "low", "medium", "high");
    }
    FOR_EACH_OPTION(row, SCENES[0]) {
        measured = measured && (row->preset == NULL || time_preset(&session, row, &error));
    }
    if (!measured) {
        warn("%s", error.message);
    }
    session_close(&session);
    session_stop_graphics(&session);
    offscreen_stop();
    return measured;
}
