/* A dialog that asks for a path, lists the names that fit, and completes them as a shell does. */
#ifndef BINDER_TUI_HANDLERS_PATH_PROMPT_H
#define BINDER_TUI_HANDLERS_PATH_PROMPT_H

#include "tui/state/dialog.h"

Dialog *path_prompt(App *app, const char *title, const char *verb, const char *offer,
                    bool (*accept)(App *, Dialog *));

/* "~/a" becomes "/home/me/a". */
const char *path_expand_home(const char *path, Arena *arena);

/* The answer, with ~ expanded. NULL if there is none yet, as when Enter only went into a folder. */
const char *path_prompt_answer(Dialog *dialog);

#endif
