/* What all the readers do with the pages of a book. */
#ifndef BINDER_SPELLINGS_LEAVES_H
#define BINDER_SPELLINGS_LEAVES_H

#include "base/limits.h"
#include "book/account.h"
#include "spellings/legacy.h"

/* What is kept of the text of an unknown page, in bytes. */
enum { LONGEST_LEAF_TEXT = 1000 };

/* Fails, naming the limit, if these are too many pages for one book. */
bool leaves_fit(int64_t count, Error *error);

/* How many slots hold the page, or with NONE an unknown one. */
int32_t leaves_count(const Book *book, PageIndex page);

/* The names of the pages from `first` on, between commas. The caller frees it. */
char *leaves_names(const Catalog *catalog, const Book *book, Slot first) NEVER_NULL;

/*
 * Gives each unknown page that has no explanation yet the one that its text shows, if any. Remarks
 * on merged biomes, and on what meant something else in Legacy. In a `typed` book, an unknown
 * page that is not Legacy's is a doubt.
 */
void leaves_explain(Legacy *legacy, Book *book, Account *account, bool typed);

#endif
