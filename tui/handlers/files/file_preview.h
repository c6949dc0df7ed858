/* Gives a path prompt the verdict of each book that it lists, and a picture of the one in hand. */
#ifndef BINDER_TUI_FILE_PREVIEW_H
#define BINDER_TUI_FILE_PREVIEW_H

#include "tui/state/dialog.h"

void preview_files_in(Dialog *dialog);

#endif
