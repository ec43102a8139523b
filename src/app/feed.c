#include "app/feed.h"

#include "app/input.h"
#include "app/tour.h"
#include "core/text_file.h"

static bool apply(Run *run, const Event *event, Error *error) {
    recorder_note_size(&run->outputs.recorder, &run->session);
    if (!input_apply(&run->session, event, error)) {
        return false;
    }
    recorder_note(&run->outputs.recorder, &run->session, event);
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

/// Sets each option in which `after` differs from `before`, just as a script's lines would. With
/// `keep` a reset comes back to the new values.
static bool set_changes(Run *run, const Settings *before, const Settings *after, bool keep,
                        Error *error) {
    Cue cues[MOST_OPTIONS];
    Cue *end = cues;
    Settings result = run->session.settings;
    FOR_EACH_OPTION(option, after->scene) {
        if (settings_differ(before, after, option)) {
            const double value = settings_get(after, option);
            *end++ = (Cue){.event = {EVENT_OPTION, .option = option, .value = value}};
            settings_set(&result, option, value);
        }
    }
    bool is_set = settings_check(&result, error);
    for (const Cue *cue = cues; is_set && cue < end; cue++) {
        is_set = apply(run, &cue->event, error) ||
                 (set_together(&run->session, cue, end) && apply(run, &cue->event, error));
    }
    for (const Cue *cue = cues; is_set && keep && cue < end; cue++) {
        is_set = apply(run, &(Event){EVENT_KEEP, .option = cue->event.option}, error);
    }
    return is_set;
}

/// A scene that has just been changed to starts from its own section of the settings file.
static bool start_from_config(Run *run, Error *error) {
    const Settings before = run->session.settings;
    Settings after = before;
    return config_apply(&run->config, &after, error) &&
           set_changes(run, &before, &after, false, error) &&
           apply(run, &(Event){.kind = EVENT_START}, error);
}

bool feed_event(Run *run, const Event *event, Error *error) {
    return apply(run, event, error) &&
           (event->kind != EVENT_SCENE || run->config.entries.count == 0 ||
            start_from_config(run, error));
}

bool feed_script(Run *run, Error *error) {
    Session *session = &run->session;
    const Cue *cues = run->script.cues.items;
    while (run->next_cue < run->script.cues.count && cues[run->next_cue].step == session->tick &&
           !session->wants_to_quit) {
        const Cue *cue = &cues[run->next_cue++];
        if (!feed_event(run, &cue->event, error) &&
            !(set_together(session, cue, cues + run->script.cues.count) &&
              feed_event(run, &cue->event, error))) {
            return FAIL(error, "%s:%d: %s", text_file_label(run->command_line->paths[PATH_SCRIPT]),
                        cue->line, error->message);
        }
    }
    return true;
}

bool feed_opening(Run *run, Error *error) {
    const Event tour = {EVENT_OPTION, .option = settings_find(run->session.scene, "tour")};
    session_echo_lesson(&run->session);
    return (!run->command_line->starts_tour || feed_event(run, &tour, error)) &&
           feed_script(run, error);
}

bool feed_config_changes(Run *run, Error *error) {
    if (tour_is_on(&run->session) || !config_has_changed(&run->config)) {
        return true;
    }
    const Scene *scene = run->session.scene;
    const Settings *flags = &run->command_line->settings;
    Settings before = scene == flags->scene ? *flags : settings_default(scene);
    Settings after = before;
    Config edited;
    Error ignored;
    config_apply(&run->config, &before, &ignored);
    if (!config_load(&edited, run->command_line, error) || !config_apply(&edited, &after, error) ||
        !set_changes(run, &before, &after, true, error)) {
        config_free(&edited);
        return FAIL(error, "%s; the last good values stay", error->message);
    }
    config_free(&run->config);
    run->config = edited;
    return true;
}
