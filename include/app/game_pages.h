// What the buttons of a game's menus do, and the commands that do the same.
#pragma once

#include "app/panels/panels.h"

/// The rows that every game has. Their commands take the `Session` as their owner.
extern const OptionTable GAME_OPTIONS;

/// How the options that every scene has differ in a game. There, only these have keys.
extern const Amendment GAME_AMENDMENTS[];

/// Those that do nothing in a game. It accepts them, and does not offer them.
#define IDLE_IN_GAMES "axis,right-button,renderer,checklist,tour"

/// Takes a game's Esc, and whatever is meant for the page that is showing.
Uptake game_pages_offer(Session *session, const Event *event, Error *error);

/// Whether a click at `at` is only the second half of a double click on a button.
bool game_pages_has_just_taken(const Session *session, Pixel at);

/// Draws the page that is showing, if one is.
void game_pages_draw(Session *session);
