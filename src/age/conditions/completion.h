/* What may come next in a condition that is being typed. */
#ifndef BINDER_AGE_CONDITIONS_COMPLETION_H
#define BINDER_AGE_CONDITIONS_COMPLETION_H

#include "catalog/catalog.h"

/* Each item replaces the text from byte `from` on: "weather=", "storm", "and ". */
typedef struct Completions {
    int32_t from;
    const char *const *items; /* those that begin with what was typed, then those that hold it */
    int32_t count;
} Completions;

/* `text` is all that stands before the cursor. The result is in the arena. */
Completions condition_complete(const Catalog *catalog, const char *text, Arena *arena);

#endif
