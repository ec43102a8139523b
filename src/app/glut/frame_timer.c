#include "app/glut/frame_timer.h"

#include "app/glut/driver_warm_up.h"
#include "app/glut/menu.h"
#include "app/glut/window.h"
#include "app/glut/window_events.h"
#include "core/clock.h"
#include "core/pacer.h"
#include "platform/window_system.h"

/// How long frames are counted for each reading of the frame rate.
#define FRAME_RATE_SECONDS 0.5

/// How long the loop sleeps while there is nothing to draw: no more ticks than one frame may take.
enum { IDLE_MILLISECONDS = 80 };

/// While a frame takes longer than this, fewer particles are drawn. The canvas's allowance for them
/// starts at this, and then changes by at most a factor of ALLOWANCE_RANGE to suit the machine.
#define SLOW_FRAME_SECONDS CANVAS_WINDOW_ALLOWANCE
#define ALLOWANCE_RANGE 3

static struct {
    Pacer pacer;
    Pixel window_origin; ///< when the refresh rate was last read
    bool is_idle;

    float allowance;
    bool has_tick; ///< whether a tick has begun in this frame
    double frame_began;
    int frames;          ///< since `counting_since`
    double busy_seconds; ///< spent on those
    double counting_since;
} timer;

void frame_timer_start(void) {
    timer.allowance = SLOW_FRAME_SECONDS;
    platform_request_vsync();
    timer.pacer.refresh_rate = platform_refresh_rate();
    timer.pacer.last_frame = timer.counting_since = clock_seconds();
}

static void take_missed_ticks(Run *run) {
    while (!run_is_over(run) && pacer_take_missed_tick(&timer.pacer)) {
        const double began = clock_seconds();
        run_tick_unseen(run);
        pacer_end_missed_tick(&timer.pacer, clock_seconds() - began);
    }
}

/// Time stands still for a warm-up. Returns whether there is one, after taking some of its steps.
static bool continue_warm_up(Session *session) {
    const bool is_warming_up = session->running.warm_up_left > 0;
    if (is_warming_up) {
        session_continue_warm_up(session);
        timer.pacer.ticks = 0;
    }
    return is_warming_up;
}

static bool take_own_tick(Run *run) {
    if (continue_warm_up(&run->session)) {
        return false;
    }
    take_missed_ticks(run);
    return !run_is_over(run) && pacer_take_tick(&timer.pacer);
}

static bool picture_is_changing(const Session *session) {
    const Messages *messages = &session->messages;
    return !session->running.settings.shared.pause || session->display.needs_repaint ||
           session->running.warm_up_left > 0 ||
           (messages->notice[0] != '\0' && messages->notice_ticks_left >= -PACER_MAX_TICKS);
}

bool frame_timer_needs_frame(Run *run) {
    const double now = clock_seconds();
    if (now < timer.pacer.next_frame) {
        return false;
    }
    const bool was_never_drawn = timer.pacer.ticks >= 1;
    pacer_begin_frame(&timer.pacer, now);
    const bool is_time_stopped = window_events_stop_time();
    if (is_time_stopped) {
        timer.pacer.ticks = 0;
    }
    timer.is_idle = !window_is_visible() || !picture_is_changing(&run->session);
    if ((timer.is_idle || was_never_drawn) && take_own_tick(run)) {
        run_tick_unseen(run);
    }
    return is_time_stopped || !timer.is_idle;
}

unsigned frame_timer_sleep_milliseconds(void) {
    const double wait = fmax(1, ceil(1000 * (timer.pacer.next_frame - clock_seconds())));
    return timer.is_idle && !menu_is_open() ? IDLE_MILLISECONDS : (unsigned)wait;
}

bool frame_timer_begin_frame(Run *run) {
    Session *session = &run->session;
    driver_warm_up(session);
    timer.has_tick = take_own_tick(run);
    timer.frame_began = clock_seconds();
    if (timer.has_tick && session_steps_before_drawing(session)) {
        run_tick_unseen(run);
        timer.has_tick = false;
    }
    session->display.needs_repaint = false;
    const bool step = timer.has_tick && run_begin_tick(run);
    session->running.tick_fraction =
        session->running.is_moving ? (float)fmin(timer.pacer.ticks, 1) : 0;
    session->display.canvas->allowance = timer.allowance;
    return step;
}

/// A window that has moved may be on a monitor with another rate.
static void follow_monitor(void) {
    const Pixel origin = platform_window_origin();
    if (origin.x != timer.window_origin.x || origin.y != timer.window_origin.y) {
        timer.window_origin = origin;
        timer.pacer.refresh_rate = platform_refresh_rate();
    }
}

static void count_frame(Session *session) {
    const bool is_paused = session->running.settings.shared.pause;
    const double elapsed = clock_seconds() - timer.counting_since;
    timer.busy_seconds += clock_seconds() - timer.frame_began;
    timer.frames++;
    if (is_paused || elapsed >= FRAME_RATE_SECONDS) {
        if (!is_paused) {
            session->display.frames_per_second = timer.frames / elapsed;
            session->display.frame_seconds = timer.busy_seconds / timer.frames;
            follow_monitor();
        }
        timer.busy_seconds = 0;
        timer.frames = 0;
        timer.counting_since += elapsed;
    }
}

/// It changes only when a frame is well off the mark, so that particles do not flicker in and out.
static void fit_allowance(const Canvas *canvas) {
    const float speed = SLOW_FRAME_SECONDS / (float)(clock_seconds() - timer.frame_began);
    if (speed < 0.7f || (speed > 1.4f && canvas->crowd.left_out > 0)) {
        timer.allowance =
            clamp(timer.allowance * clamp(speed, 0.7f, 1.2f), SLOW_FRAME_SECONDS / ALLOWANCE_RANGE,
                  SLOW_FRAME_SECONDS * ALLOWANCE_RANGE);
    }
}

void frame_timer_end_frame(Run *run, bool has_stepped) {
    Canvas *canvas = run->session.display.canvas;
    fit_allowance(canvas);
    // These two depend on real time, which must change no click and no output.
    canvas->allowance = 0;
    run->session.running.tick_fraction = 0;
    if (timer.has_tick) {
        run_end_tick(run, has_stepped);
    }
    count_frame(&run->session);
}
