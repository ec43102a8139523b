// The list of keys that F1 shows, with each option's value as it is now.
#pragma once

#include "app/settings.h"
#include "render/overlay.h"

void help_panel_draw(const Overlay *overlay, const Settings *settings);
