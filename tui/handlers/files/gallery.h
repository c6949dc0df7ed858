/* The example books that the program carries. */
#ifndef BINDER_TUI_GALLERY_H
#define BINDER_TUI_GALLERY_H

#include "tui/state/app.h"

void show_gallery(App *app);

#endif
