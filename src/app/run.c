#include "app/run.h"

#include "app/frame.h"
#include "app/input.h"
#include "app/picture.h"
#include "app/sound.h"
#include "app/stats.h"
#include "core/interrupt.h"
#include "core/text_file.h"

enum { HEADLESS_STEPS = 10 * STEPS_PER_SECOND };

/// Notes where the script's pictures go, and refuses one that would land on another file of the
/// run.
static bool check_script_pictures(Run *run, bool *uses_standard_stream, Error *error) {
    const char *const *paths = run->command_line->paths;
    const Cue *cues = run->script.cues.items;
    for (size_t i = 0; i < run->script.cues.count; i++) {
        if (cues[i].event.kind != EVENT_SCREENSHOT) {
            continue;
        }
        const char *name = cues[i].event.text;
        run->takes_picture = true;
        *uses_standard_stream |= is_standard_stream(name);
        for (Path path = 0; path < PATH_COUNT; path++) {
            if (outputs_clash(name, paths[path]) &&
                !(path == PATH_SCRIPT && is_standard_stream(name))) {
                return FAIL(error, "%s:%d: --%s also names %s", text_file_label(paths[PATH_SCRIPT]),
                            cues[i].line, FLAGS[path].name, name);
            }
        }
    }
    return true;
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
    bool uses_standard_stream = false;
    run->takes_picture = paths[PATH_SCREENSHOT] != NULL;
    if (!check_script_pictures(run, &uses_standard_stream, error)) {
        return false;
    }
    for (Path path = 0; path < PATH_COUNT; path++) {
        if (path != PATH_SCRIPT && paths[path] != NULL && !output_check(paths[path], error)) {
            return false;
        }
        uses_standard_stream |= is_standard_stream(paths[path]);
    }
    run->session.terminal = uses_standard_stream ? stderr : stdout;
    run->last_step = choose_last_step(command_line, &run->script);
    if (paths[PATH_AUDIO] != NULL && run->last_step > MOST_AUDIO_STEPS) {
        return FAIL(error, "--audio records at most %d steps, which is an hour", MOST_AUDIO_STEPS);
    }
    interrupt_catch();
    return true;
}

/// A `set` that is refused alone may be right with the ones that follow it in its step, as when
/// both of two limits are raised. Takes up the fewest of those that go together, if any do.
static bool set_together(Session *session, const Cue *first, const Cue *end) {
    Settings settings = session->settings;
    Error ignored;
    for (const Cue *cue = first;
         cue < end && cue->step == first->step && cue->event.kind == EVENT_OPTION &&
         cue->event.option->kind != OPTION_COMMAND;
         cue++) {
        settings_set(&settings, cue->event.option, cue->event.value);
        if (session_adopt(session, &settings, &ignored)) {
            return true;
        }
    }
    return false;
}

/// What follows every tick, and the start: the events stamped with it, then its rows of the trace.
static bool play_tick(Run *run, Error *error) {
    Session *session = &run->session;
    const Cue *cues = run->script.cues.items;
    while (run->next_cue < run->script.cues.count && cues[run->next_cue].step == session->tick &&
           !session->wants_to_quit) {
        const Cue *cue = &cues[run->next_cue++];
        if (!input_apply(session, &cue->event, error) &&
            !(set_together(session, cue, cues + run->script.cues.count) &&
              input_apply(session, &cue->event, error))) {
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
    if (paths[PATH_AUDIO] != NULL) {
        session->mixer = mixer_open(true, error);
        if (session->mixer == NULL) {
            return false;
        }
    }
    return (!run->takes_picture || picture_check(session, error)) &&
           session_launch(session, &run->command_line->settings, error) &&
           (paths[PATH_TRACE] == NULL ||
            open_csv(&run->trace, paths[PATH_TRACE], session->scene, error)) &&
           play_tick(run, error);
}

static bool end_tick(Run *run, bool has_stepped, Error *error) {
    session_follow_mount(&run->session, has_stepped);
    sound_tick(&run->session);
    return play_tick(run, error);
}

bool run_tick_and_draw(Run *run, void (*swap_buffers)(void), Error *error) {
    const bool step = session_tick(&run->session);
    frame_draw(&run->session, step, swap_buffers);
    return end_tick(run, step, error);
}

bool run_tick_unseen(Run *run, Error *error) {
    const bool step = session_tick(&run->session);
    if (step) {
        run->session.scene->advance(run->session.state);
    }
    return end_tick(run, step, error);
}

bool run_is_over(const Run *run) {
    return run->session.tick == run->last_step || run->session.wants_to_quit ||
           interrupt_has_arrived();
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

static bool save_audio(Session *session, const char *name, Error *error) {
    Output output;
    if (!output_open(&output, name, error)) {
        return false;
    }
    if (!mixer_save(session->mixer, output.stream, error)) {
        output_abandon(&output);
        return false;
    }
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
    saved &= paths[PATH_AUDIO] == NULL || save_audio(session, paths[PATH_AUDIO], error);
    return saved;
}

void run_close(Run *run) {
    output_abandon(&run->trace);
    mixer_close(run->session.mixer);
    session_close(&run->session);
    script_free(&run->script);
}
