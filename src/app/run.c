#include "app/run.h"

#include "app/frame.h"
#include "app/input.h"
#include "app/picture.h"
#include "app/stats.h"
#include "core/text_file.h"

#include <signal.h>

enum { HEADLESS_STEPS = 10 * STEPS_PER_SECOND };

static volatile sig_atomic_t interrupted;

static void note_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = 1;
}

/// Lets the run end in good order, with no half-written file. A second Ctrl-C ends it at once.
static void catch_signals(void) {
    const struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    // A closed pipe and a file-size limit become errors from the write, which can be reported.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool run_was_interrupted(void) {
    return interrupted != 0;
}

/// Whether the script saves a picture; with `to_standard_output`, one that goes there.
static bool script_takes_picture(const Script *script, bool to_standard_output) {
    const Cue *cues = script->cues.items;
    for (size_t i = 0; i < script->cues.count; i++) {
        if (cues[i].event.kind == EVENT_SCREENSHOT &&
            (!to_standard_output || is_standard_stream(cues[i].event.text))) {
            return true;
        }
    }
    return false;
}

static int64_t choose_last_step(const CommandLine *command_line, const Script *script) {
    if (command_line->steps >= 0 || !command_line->headless) {
        return command_line->steps;
    }
    const Cue *cues = script->cues.items;
    const int64_t last_cue = script->cues.count == 0 ? 0 : cues[script->cues.count - 1].step;
    return last_cue > HEADLESS_STEPS ? last_cue : HEADLESS_STEPS;
}

bool run_open(Run *run, const CommandLine *command_line, Error *error) {
    const char *const *paths = command_line->paths;
    *run = (Run){.command_line = command_line,
                 .session = {.seed = command_line->seed, .size = command_line->size}};
    if (paths[PATH_SCRIPT] != NULL &&
        !script_load(&run->script, paths[PATH_SCRIPT], command_line->settings.scene, error)) {
        return false;
    }
    bool uses_standard_stream = script_takes_picture(&run->script, true);
    for (Path path = 0; path < PATH_COUNT; path++) {
        if (path != PATH_SCRIPT && paths[path] != NULL && !output_check(paths[path], error)) {
            return false;
        }
        uses_standard_stream |= is_standard_stream(paths[path]);
    }
    run->session.terminal = uses_standard_stream ? stderr : stdout;
    run->last_step = choose_last_step(command_line, &run->script);
    catch_signals();
    return true;
}

/// What follows every tick, and the start: the events stamped with it, then its rows of the trace.
static bool play_tick(Run *run, Error *error) {
    Session *session = &run->session;
    const Cue *cues = run->script.cues.items;
    while (run->next_cue < run->script.cues.count && cues[run->next_cue].step == session->tick &&
           !session->wants_to_quit) {
        const Cue *cue = &cues[run->next_cue++];
        if (!input_apply(session, &cue->event, error)) {
            return FAIL(error, "%s:%d: %s", text_file_label(run->command_line->paths[PATH_SCRIPT]),
                        cue->line, error->message);
        }
    }
    if (run->trace.stream == NULL) {
        return true;
    }
    session->scene->write_rows(session->state, session->tick, run->trace.stream);
    return output_is_sound(&run->trace, error);
}

static bool open_csv(Output *output, const char *name, const Scene *scene, Error *error) {
    if (!output_open(output, name, error)) {
        return false;
    }
    fprintf(output->stream, "%s\n", scene->columns);
    return true;
}

bool run_start(Run *run, const Host *host, Error *error) {
    const char *const *paths = run->command_line->paths;
    Session *session = &run->session;
    session->host = host;
    const bool takes_picture =
        paths[PATH_SCREENSHOT] != NULL || script_takes_picture(&run->script, false);
    return (!takes_picture || picture_check(session, error)) &&
           session_launch(session, &run->command_line->settings, error) &&
           (paths[PATH_TRACE] == NULL ||
            open_csv(&run->trace, paths[PATH_TRACE], session->scene, error)) &&
           play_tick(run, error);
}

bool run_tick(Run *run, void (*swap_buffers)(void), Error *error) {
    Session *session = &run->session;
    const bool step = session_tick(session);
    if (swap_buffers != NULL) {
        frame_draw(session, step, swap_buffers);
    } else if (step) {
        session->scene->advance(session->state, NULL);
    }
    return play_tick(run, error);
}

bool run_is_over(const Run *run) {
    return run->session.tick == run->last_step || run->session.wants_to_quit ||
           run_was_interrupted();
}

static bool save_dump(const Session *session, const char *name, Error *error) {
    Output output;
    if (!open_csv(&output, name, session->scene, error)) {
        return false;
    }
    session->scene->write_rows(session->state, session->tick, output.stream);
    return output_commit(&output, error);
}

static bool save_stats(const Session *session, const char *name, Error *error) {
    Output output;
    if (!output_open(&output, name, error)) {
        return false;
    }
    stats_write(session, output.stream);
    return output_commit(&output, error);
}

bool run_finish(Run *run, Error *error) {
    const char *const *paths = run->command_line->paths;
    Session *session = &run->session;
    // One output that fails does not cost the user the others.
    bool saved = paths[PATH_TRACE] == NULL || output_commit(&run->trace, error);
    saved &= paths[PATH_DUMP] == NULL || save_dump(session, paths[PATH_DUMP], error);
    saved &= paths[PATH_STATS] == NULL || save_stats(session, paths[PATH_STATS], error);
    saved &= paths[PATH_SCREENSHOT] == NULL || picture_save(session, paths[PATH_SCREENSHOT], error);
    return saved;
}

void run_close(Run *run) {
    output_abandon(&run->trace);
    session_close(&run->session);
    script_free(&run->script);
}
