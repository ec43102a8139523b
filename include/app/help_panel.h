// The list of keys that F1 shows, with each option's value as it is now.
#pragma once

#include "app/settings.h"
#include "render/overlay.h"

/// The size of text, in pixels, at which the whole panel fits the window.
int help_panel_pixels(const Scene *scene, Size size);

void help_panel_draw(const Overlay *overlay, const Settings *settings);
