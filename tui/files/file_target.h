/* The one way in which the UI writes a file: past the guard, and asking before anything is lost. */
#ifndef BINDER_TUI_FILE_TARGET_H
#define BINDER_TUI_FILE_TARGET_H

#include "base/io/guard.h"
#include "tui/state/app.h"

#define PLAN_ENDING ".plan.json"

struct FileTarget {
    const char *title, *verb; /* of the prompt */
    const char *failure;      /* what a message about a fault starts with: "Not saved" */
    FileKind kind;

    /* Called once the path is cleared, so it gives guard_write `force`. It reports a success. */
    bool (*write)(App *app, const char *path, Error *error);
};

/* The book's file with another ending, or else a file named after the book. */
const char *suggest_file_name(App *app, const char *ending);

/* Asks for the path, and then again if it would replace a file that this run did not write. */
void ask_to_write(App *app, const FileTarget *target, const char *offer);

/*
 * For a path that the user named earlier: asks only where a command would need --force, or if the
 * book's own file has changed on disk. False, with a message, if it failed at once.
 */
bool write_named_file(App *app, const FileTarget *target, const char *path);

#endif
