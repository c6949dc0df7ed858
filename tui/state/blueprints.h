/* The blueprint picker, and the watch on the user's blueprint files. A fault changes no book. */
#ifndef BINDER_TUI_STATE_BLUEPRINTS_H
#define BINDER_TUI_STATE_BLUEPRINTS_H

#include "blueprint/library.h"
#include "tui/document/document.h"

typedef struct App App;

/* A zeroed Blueprints is empty and ready. */
typedef struct Blueprints {
    Library *library; /* NULL until it is first needed */
    StringList files;
    Stamp stamp;     /* of all the files together, when they were last read */
    int64_t look_at; /* when to look at them again */

    char *mastered; /* the name of the last blueprint, or NULL */
    int64_t seed;
    uint64_t revision; /* of the document that it made */
} Blueprints;

/* Opens it if need be, without the user's files if one is broken. NULL if even that fails. */
Library *blueprints_library(App *app);

/* Loads and watches one more file, and shows the picker. */
bool blueprints_add_file(App *app, const char *path, Error *error);

/* Whether the book is still just as a blueprint made it. */
bool blueprints_made_book(const App *app);

void blueprints_choose(App *app);
void blueprints_reroll(App *app);

/* Returns the milliseconds until it is due again, or NONE. */
int64_t blueprints_tick(App *app);

void blueprints_free(Blueprints *blueprints);

#endif
