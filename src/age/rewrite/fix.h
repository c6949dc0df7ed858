/* Rewrites a whole book without its avoidable instability, and keeps its Age. */
#ifndef BINDER_AGE_REWRITE_FIX_H
#define BINDER_AGE_REWRITE_FIX_H

#include "grammar/parser.h"

/* What becomes of fatal pages that no order would cure. */
typedef enum FixMode {
    FIX_ORDER,         /* they make it fail */
    FIX_DROP_REJECTED, /* they become comments, with the modifiers that they took in Legacy */
    FIX_KEEP_FEATURES, /* the same, but first a terrain that clashes with features gives way */
} FixMode;

/*
 * Writes into the zeroed `fixed` a Link Panel and then the active pages in repaired order, with the
 * book's headers and comments. Adds a sentence to `changes` for each kind of change.
 */
bool fix_book(const Catalog *catalog, const Book *book, FixMode mode, Book *fixed,
              StringList *changes, Error *error);

/* Adds only those of the sentences that tell how the Age changes, for a player. */
void fix_consequences(const Catalog *catalog, const Book *book, FixMode mode,
                      StringList *sentences);

/* Whether FIX_KEEP_FEATURES would keep other pages than FIX_DROP_REJECTED. */
bool fix_has_clash(const Reading *reading);

#endif
