#include "app/menu.h"

#include "app/platform.h"
#include "kit/game.h"

#include <GL/freeglut.h>

enum { MAX_MENUS = MOST_OPTIONS, MAX_PICKS = 1024, NO_PICK = -1, REPAINTS = 10 };

// GLUT's callbacks take no context, so the one menu lives here.
static struct {
    const Settings *settings;
    const Scene *scene; ///< whose rows it has; a script may change the scene while it is open
    MenuListener listener;
    int main_window;
    bool is_open;
    Pixel pointer;
    int repaints_left;

    // Each GLUT menu is a window, and slow to make, so they are emptied and filled again each time.
    int ids[MAX_MENUS];
    int made;
    int filled;
    Event picks[MAX_PICKS]; ///< a row's value is its place here
    int pick_count;
    int groups[MAX_MENUS]; ///< the submenus that hold the rows of the option tables
    int group_count;
} menu;

static void on_pick(int pick) {
    if (pick == NO_PICK || menu.scene != menu.settings->scene) {
        return;
    }
    Event event = menu.picks[pick];
    // A key may have flipped a toggle since the menu opened.
    if (event.kind == EVENT_OPTION && event.option->kind == OPTION_TOGGLE) {
        event.value = settings_get(menu.settings, event.option) == 0;
    }
    menu.listener.deliver(&event);
}

static void on_status(int status, int x, int y) {
    (void)x;
    (void)y;
    menu.is_open = status == GLUT_MENU_IN_USE;
    // freeglut compares a click's place in the window with the menu's place on the screen, and so
    // takes some clicks outside the menu to be on it. We close the menu for it instead.
    platform_catch_clicks(menu.is_open);
    if (!menu.is_open) {
        // An attached menu would swallow the right button, which also spins the scene.
        glutDetachMenu(GLUT_RIGHT_BUTTON);
    }
}

/// The window of the menu that was made `order`th, from 1. GLUT numbers them after the main one.
static int window_of_menu(int order) {
    return menu.main_window + order;
}

/// An empty menu, which becomes the current one.
static int start_menu(void) {
    if (menu.filled == menu.made && menu.made < MAX_MENUS) {
        menu.ids[menu.made++] = glutCreateMenu(on_pick);
        if (menu.listener.listen_for_keys != NULL) {
            glutSetWindow(window_of_menu(menu.made));
            menu.listener.listen_for_keys();
        }
    }
    const int id = menu.ids[menu.filled < MAX_MENUS ? menu.filled++ : MAX_MENUS - 1];
    glutSetMenu(id);
    while (glutGet(GLUT_MENU_NUM_ITEMS) > 0) {
        glutRemoveMenuItem(1);
    }
    return id;
}

static void add_pick(Word label, Event event) {
    if (menu.pick_count < MAX_PICKS) {
        menu.picks[menu.pick_count] = event;
        glutAddMenuEntry(label.text, menu.pick_count++);
    }
}

static void add_row(Word label, const Option *option, double value) {
    add_pick(label, (Event){EVENT_OPTION, .option = option, .value = value});
}

static Word with_keys(Word label, Word keys) {
    return keys.text[0] == '\0' ? label : word_format("%s   (%s)", label.text, keys.text);
}

/// GLUT's labels are not UTF-8. Two spaces are about as wide as the x.
static Word with_tick(bool is_ticked, const char *text) {
    return word_format("[%s] %s", is_ticked ? "x" : "  ", text);
}

static int build_values(const Option *option, const Option *amended, double current) {
    const int id = start_menu();
    for (int i = 0; i < option_stop_count(option); i++) {
        const double value = option_stop(option, i);
        const Word label = with_tick(value == current, option_format(option, value).text);
        const Word key =
            option_has_key_per_value(amended) ? option_key_label(amended, i) : (Word){""};
        add_row(with_keys(label, key), option, value);
    }
    return id;
}

static void add_option(int group, const Settings *settings, const Option *option) {
    const Option amended = settings_amended(settings->scene, option);
    const Word keys = option_key_labels(&amended);
    glutSetMenu(group);
    if (option->kind == OPTION_COMMAND) {
        add_row(with_keys(word_format("%s", settings_row_label(option)), keys), option, 0);
        return;
    }
    const double value = settings_get(settings, option);
    if (option->kind == OPTION_TOGGLE) {
        add_row(with_keys(with_tick(value != 0, option->name), keys), option, 0);
        return;
    }
    const int values = build_values(option, &amended, value);
    const Word label = word_format("%s: %s", option->name, option_format(option, value).text);
    glutSetMenu(group);
    glutAddSubMenu(word_format("%s  ", with_keys(label, keys).text).text, values);
}

static int build_scenes(const Scene *current) {
    const int id = start_menu();
    for (size_t i = 0; i < SCENE_COUNT; i++) {
        // A submenu that is much wider than this can open off the screen.
        const Word label =
            word_format("%s%s", SCENES[i]->name, SCENES[i]->game == NULL ? "" : ", a game");
        add_pick(with_tick(SCENES[i] == current, label.text),
                 (Event){EVENT_SCENE, .text = SCENES[i]->name});
    }
    return id;
}

static int build(const Settings *settings) {
    menu.scene = settings->scene;
    menu.filled = 0;
    menu.pick_count = menu.group_count = 0;
    const int root = start_menu();
    // The first row lies under the pointer as the menu opens, so it does nothing.
    const Game *game = settings->scene->game;
    glutAddMenuEntry(game != NULL ? game->title
                                  : controls_right_button_hint(settings->shared.right_button),
                     NO_PICK);
    const int scenes = build_scenes(settings->scene);
    glutSetMenu(root);
    glutAddSubMenu(word_format("Scene: %s  ", settings->scene->name).text, scenes);
    int group = root;
    FOR_EACH_OPTION(option, settings->scene) {
        if (settings_starts_group(settings->scene, option)) {
            group = menu.groups[menu.group_count++] = start_menu();
            glutSetMenu(root);
            glutAddSubMenu(option->group, group);
        }
        if (settings_is_on_menu(settings->scene, option)) {
            add_option(group, settings, option);
        }
    }
    return root;
}

void menu_open(const Settings *settings, Pixel at, MenuListener listener) {
    // freeglut exits if a menu is changed while open, and opens none from outside the window.
    if (menu.is_open || at.x <= 0 || at.y <= 0 || at.x >= glutGet(GLUT_WINDOW_WIDTH) ||
        at.y >= glutGet(GLUT_WINDOW_HEIGHT)) {
        return;
    }
    menu.settings = settings;
    menu.listener = listener;
    menu.repaints_left = REPAINTS;
    menu.main_window = glutGetWindow();
    const int root = build(settings);
    glutSetWindow(menu.main_window);
    glutSetMenu(root);
    glutMenuStatusFunc(on_status);
    glutAttachMenu(GLUT_RIGHT_BUTTON);
    platform_press_right_button(at);
}

int menu_rehearse(const Settings *settings, void (*deliver)(const Event *event)) {
    menu.settings = settings;
    menu.listener = (MenuListener){deliver, NULL};
    menu.main_window = glutGetWindow();
    build(settings);
    int rows = 0;
    for (int i = 0; i < menu.group_count; i++) {
        glutSetMenu(menu.groups[i]);
        rows += glutGet(GLUT_MENU_NUM_ITEMS);
    }
    glutSetWindow(menu.main_window);
    for (int pick = 0; pick < menu.pick_count; pick++) {
        on_pick(pick);
    }
    return rows;
}

bool menu_is_open(void) {
    return menu.is_open;
}

void menu_dismiss(void) {
    // GLUT has no call for this, but a press that is far from any menu closes it.
    platform_press_right_button((Pixel){-30000, -30000});
}

void menu_poll(void) {
    if (!menu.is_open) {
        return;
    }
    if (platform_caught_click()) {
        menu_dismiss();
    }
    // A submenu's first drawing can be lost, which leaves it black. Only a move can open one.
    const Pixel pointer = platform_pointer();
    const bool has_moved = pointer.x != menu.pointer.x || pointer.y != menu.pointer.y;
    menu.pointer = pointer;
    menu.repaints_left = has_moved ? REPAINTS : menu.repaints_left - (menu.repaints_left > 0);
    for (int order = 1; menu.repaints_left > 0 && order <= menu.made; order++) {
        glutPostWindowRedisplay(window_of_menu(order));
    }
}
