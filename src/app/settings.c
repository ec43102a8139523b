#include "app/settings.h"

#include <string.h>

Settings settings_default(const Scene *scene) {
    Settings settings = {.scene = scene};
    option_table_store_defaults(&SHARED_OPTIONS, &settings.shared);
    option_table_store_defaults(scene->options, settings.own);
    return settings;
}

static const Option *last_row(const OptionTable *table) {
    return &table->rows[table->count - 1];
}

const Option *settings_next(const Scene *scene, const Option *previous) {
    if (previous == NULL) {
        return scene->options->rows;
    }
    if (previous == last_row(scene->options)) {
        return SHARED_OPTIONS.rows;
    }
    return previous == last_row(&SHARED_OPTIONS) ? NULL : previous + 1;
}

bool settings_starts_group(const Scene *scene, const Option *option) {
    return option == scene->options->rows || option == SHARED_OPTIONS.rows ||
           strcmp(option->group, option[-1].group) != 0;
}

bool settings_is_shared(const Option *option) {
    for (size_t i = 0; i < SHARED_OPTIONS.count; i++) {
        if (option == &SHARED_OPTIONS.rows[i]) {
            return true;
        }
    }
    return false;
}

const Option *settings_find(const Scene *scene, const char *name) {
    FOR_EACH_OPTION(option, scene) {
        if (words_equal(option->name, name)) {
            return option;
        }
    }
    return NULL;
}

double settings_get(const Settings *settings, const Option *option) {
    return settings_is_shared(option) ? option_load(option, &settings->shared)
                                      : option_load(option, settings->own);
}

void settings_set(Settings *settings, const Option *option, double value) {
    if (settings_is_shared(option)) {
        option_store(option, &settings->shared, value);
    } else {
        option_store(option, settings->own, value);
    }
}

Word settings_format(const Settings *settings, const Option *option) {
    return option->kind == OPTION_COMMAND ? (Word){""}
                                          : option_format(option, settings_get(settings, option));
}

const char *settings_preset_name(const Option *row) {
    return row->name + strlen("preset-");
}

/// Sets each option that `preset` names: to the preset's value, or with `undo` to its default.
static bool assign(Settings *settings, const char *preset, bool undo, Error *error) {
    for (int i = 0; i < words_count(preset); i++) {
        Word name = words_at(preset, i);
        char *equals = strchr(name.text, '=');
        const Option *option = NULL;
        if (equals != NULL) {
            *equals = '\0';
            option = settings_find(settings->scene, name.text);
        }
        if (option == NULL) {
            return FAIL(error, "a preset sets '%s', which is not an option", name.text);
        }
        double value = 0;
        if (!option_parse(option, undo ? option->initial : equals + 1, &value, error)) {
            return false;
        }
        settings_set(settings, option, value);
    }
    return true;
}

bool settings_apply_preset(Settings *settings, const Option *row, Error *error) {
    option_table_store_defaults(settings->scene->options, settings->own);
    FOR_EACH_OPTION(other, settings->scene) {
        if (!assign(settings, other->preset, true, error)) {
            return false;
        }
    }
    return assign(settings, row->preset, false, error);
}
