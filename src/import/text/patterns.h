/*
 * What has a fixed form in a ticket, found by symbols/tickets/patterns.json: decoration, logs,
 * links, the frame of a chat, and facts such as the mod's version.
 */
#ifndef BINDER_IMPORT_TEXT_PATTERNS_H
#define BINDER_IMPORT_TEXT_PATTERNS_H

#include "catalog/catalog.h"

typedef enum Clue {
    CLUE_NAME,
    CLUE_SEED,
    CLUE_VERSION,
    CLUE_LOOSE_VERSION, /* looks like the mod's, but is not called so */
    CLUE_MODS,          /* one or a list, by ID or name */
    CLUE_SCORE,
    CLUE_WISH,     /* a condition */
    CLUE_QUESTION, /* for the player */
    CLUE_LONE_PANEL,
    CLUE_ATTACHMENT,
    CLUE_COUNT,
} Clue;

/*
 * Takes valid UTF-8. Returns the words that are left, on the lines where they stood,
 * with ASCII punctuation; a form feed starts a numbered book, and a vertical tab a column. The
 * first few different clues of each kind are kept, and what was left out gets a note. Free the
 * result with g_free.
 */
char *patterns_apply(const Catalog *catalog, const char *ticket, StringList clues[CLUE_COUNT],
                     StringList *notes) NEVER_NULL;

#endif
