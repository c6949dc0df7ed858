/* Rewrites a whole book without its avoidable instability, and keeps its Age. */
#ifndef BINDER_AGE_REWRITE_FIX_H
#define BINDER_AGE_REWRITE_FIX_H

#include "book/book.h"

/*
 * Writes into the zeroed `fixed` a Link Panel and then the active pages in repaired order, with the
 * book's headers and comments. Adds a sentence to `changes` for each kind of change. Fails on fatal
 * pages that no order would cure, unless `drop_rejected` turns them into comments.
 */
bool fix_book(const Catalog *catalog, const Book *book, bool drop_rejected, Book *fixed,
              StringList *changes, Error *error);

#endif
