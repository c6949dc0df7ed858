/* The way from one book to another, as a player would be told it. */
#ifndef BINDER_AGE_GOALS_CHANGE_H
#define BINDER_AGE_GOALS_CHANGE_H

#include "book/book.h"

typedef struct BookChange {
    StringList add, remove;   /* page IDs; a page that is moved is in both lists */
    const char *const *steps; /* in book order, without a capital or a stop: "add Villages" */
    int32_t step_count;
    const char *text; /* all of them: "use Plains instead of Jungle and add Villages" */
} BookChange;

/* In the arena. The words may quote the writer's text. */
BookChange change_between(const Catalog *catalog, const Book *before, const Book *after,
                          Arena *arena);

/* What a sentence calls the page in a slot. */
const char *page_in_words(const Catalog *catalog, const Book *book, Slot slot, Arena *arena);

/* "A, B and C", with `last` for " and ". A long list ends in "and 7 more". */
const char *list_in_words(const StringList *items, const char *last, Arena *arena);

#endif
