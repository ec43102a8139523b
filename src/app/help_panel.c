#include "app/help_panel.h"

#include "app/widgets.h"

#define COLUMN_WIDTH 208.0f
#define COLUMN_GAP 20.0f
#define KEYS_WIDTH 86.0f
#define LINE_HEIGHT 20.0f
#define INSET 18.0f
#define TITLE_HEIGHT 28.0f

enum { MAX_LINES = 128 };

/// A heading, an option with its keys, or a gesture.
typedef struct Line {
    const char *heading;
    const Option *option;
    const Gesture *gesture;
    int column, row;
} Line;

typedef struct Sheet {
    Line lines[MAX_LINES];
    int count;
    int columns, rows;
} Sheet;

static void add_line(Sheet *sheet, Line line) {
    if (sheet->count < MAX_LINES) {
        sheet->lines[sheet->count++] = line;
    }
}

static void collect(Sheet *sheet, const Scene *scene) {
    const char *heading = NULL;
    FOR_EACH_OPTION(option, scene) {
        heading = settings_starts_group(scene, option) ? option->group : heading;
        if (option->keys != NULL && heading != NULL) {
            add_line(sheet, (Line){.heading = heading});
            heading = NULL;
        }
        if (option->keys != NULL) {
            add_line(sheet, (Line){.option = option});
        }
    }
    add_line(sheet, (Line){.heading = "Mouse"});
    for (size_t i = 0; i < GESTURE_COUNT; i++) {
        add_line(sheet, (Line){.gesture = &GESTURES[i]});
    }
}

static int group_length(const Sheet *sheet, int start) {
    int end = start + 1;
    while (end < sheet->count && sheet->lines[end].heading == NULL) {
        end++;
    }
    return end - start;
}

/// Flows whole groups into columns of at most `most_rows`, with a blank row between groups.
static void flow(Sheet *sheet, int most_rows) {
    int row = 0;
    sheet->columns = 1;
    sheet->rows = 0;
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->lines[i].heading != NULL && row > 0) {
            const bool fits = row + 1 + group_length(sheet, i) <= most_rows;
            sheet->columns += !fits;
            row = fits ? row + 1 : 0;
        }
        sheet->lines[i].column = sheet->columns - 1;
        sheet->lines[i].row = row++;
        sheet->rows = row > sheet->rows ? row : sheet->rows;
    }
}

static void draw_option(const Overlay *overlay, const Settings *settings, const Option *option,
                        float x, float middle) {
    float key_x = x;
    for (int i = 0; i < words_count(option->keys); i++) {
        key_x = widget_key(overlay, key_x, middle, option_key_label(option, i).text) + 3;
    }
    const char *name = option->preset == NULL ? option->name : settings_preset_name(option);
    overlay_text(overlay, WEIGHT_REGULAR, x + KEYS_WIDTH, middle, INK, name);
    const Word value = settings_format(settings, option);
    widget_text_before(overlay, WEIGHT_BOLD, x + COLUMN_WIDTH, middle,
                       words_equal(value.text, "off") ? INK_DIM : INK_ACCENT, value.text);
}

static void draw_line(const Overlay *overlay, const Settings *settings, const Line *line, float x,
                      float middle) {
    if (line->heading != NULL) {
        const float end = overlay_text(overlay, WEIGHT_BOLD, x, middle, INK_DIM, line->heading) + 8;
        overlay_box(overlay, (Box){end, middle, x + COLUMN_WIDTH - end, 1}, 0,
                    colour_fade(INK_DIM, 0.25f));
    } else if (line->option != NULL) {
        draw_option(overlay, settings, line->option, x, middle);
    } else {
        overlay_text(overlay, WEIGHT_BOLD, x, middle, INK, line->gesture->name);
        overlay_text(overlay, WEIGHT_REGULAR, x + KEYS_WIDTH, middle, INK, line->gesture->help);
    }
}

void help_panel_draw(const Overlay *overlay, const Settings *settings) {
    Sheet sheet = {0};
    collect(&sheet, settings->scene);
    const float pitch = COLUMN_WIDTH + COLUMN_GAP;
    const int most_columns = (int)clamp((overlay->width - 2 * INSET + COLUMN_GAP) / pitch, 1, 4);
    int most_rows = sheet.count / most_columns;
    do {
        flow(&sheet, most_rows++);
    } while (sheet.columns > most_columns);

    Box box = {.width = (float)sheet.columns * pitch - COLUMN_GAP + 2 * INSET,
               .height = (float)sheet.rows * LINE_HEIGHT + TITLE_HEIGHT + 2 * INSET};
    box.x = fmaxf(0, (overlay->width - box.width) / 2);
    box.y = fmaxf(0, (overlay->height - box.height) / 2);
    overlay_box(overlay, box, 2 * CORNER_RADIUS, (Colour){PANEL.r, PANEL.g, PANEL.b, 0xEA});
    const float title_middle = box.y + INSET + 6;
    overlay_text(overlay, WEIGHT_BOLD, box.x + INSET, title_middle, INK_ACCENT, "Keys");
    widget_text_before(overlay, WEIGHT_REGULAR, box.x + box.width - INSET, title_middle, INK_DIM,
                       "Esc closes");
    for (const Line *line = sheet.lines; line < sheet.lines + sheet.count; line++) {
        draw_line(overlay, settings, line, box.x + INSET + (float)line->column * pitch,
                  box.y + INSET + TITLE_HEIGHT + ((float)line->row + 0.5f) * LINE_HEIGHT);
    }
}
