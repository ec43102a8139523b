// The right-click GLUT menu, built from the option tables (viii): a submenu for each group, a row
// for each option with its value and key, and a submenu of values for each choice and number.
#pragma once

#include "app/settings.h"

typedef struct MenuListener {
    void (*deliver)(const Event *event); ///< is sent each pick
    /// Registers the key callbacks on the current window. Where the focus follows the pointer, keys
    /// go to the menu's own windows while it is open.
    void (*listen_for_keys)(void);
} MenuListener;

/// Opens the menu at `at` in the current window, showing `settings`.
void menu_open(const Settings *settings, Pixel at, MenuListener listener);

/// For the self-check. Builds the menu without opening it, and picks every row in turn. Returns how
/// many rows GLUT says that it has for options and commands.
int menu_rehearse(const Settings *settings, void (*deliver)(const Event *event));

bool menu_is_open(void);

/// Closes the menu with nothing picked.
void menu_dismiss(void);

/// Call between frames, to keep an open menu painted and to close it on a click elsewhere.
void menu_poll(void);
