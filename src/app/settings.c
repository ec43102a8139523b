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

/// Reads pair number `index` of a preset's "name=value" pairs.
static bool read_pair(const Scene *scene, const char *preset, int index, const Option **option,
                      double *value, Error *error) {
    const Word pair = words_at(preset, index);
    const size_t length = strcspn(pair.text, "=");
    *option = settings_find(scene, word_format("%.*s", (int)length, pair.text).text);
    if (*option == NULL || pair.text[length] != '=') {
        return FAIL(error, "a preset has '%s', which sets no option", pair.text);
    }
    return option_parse(*option, pair.text + length + 1, value, error);
}

bool settings_apply_preset(Settings *settings, const Option *row, Error *error) {
    const Option *option = NULL;
    double value = 0;
    const char *last = settings->preset == NULL ? NULL : settings->preset->preset;
    for (int i = 0; i < words_count(last); i++) {
        if (read_pair(settings->scene, last, i, &option, &value, error) &&
            settings_is_shared(option)) {
            settings_set(settings, option, option_load(option, &settings->before_preset));
        }
    }
    option_table_store_defaults(settings->scene->options, settings->own);
    settings->preset = row;
    settings->before_preset = settings->shared;
    for (int i = 0; i < words_count(row->preset); i++) {
        if (!read_pair(settings->scene, row->preset, i, &option, &value, error)) {
            return false;
        }
        settings_set(settings, option, value);
    }
    return true;
}
