/* What the command line, the project and the loaded mods say about every book that it opens. */
#ifndef BINDER_BOOK_OVERRIDES_H
#define BINDER_BOOK_OVERRIDES_H

#include "book/book.h"

/* As typed, and borrowed. NULL leaves the book's own. */
typedef struct Overrides {
    const char *name;
    const char *seed;
    const char *mod_version;
    const StringList *mods;         /* added to the book's */
    const StringList *project_mods; /* likewise */
    const char *project_version;    /* only for a book that names none */
} Overrides;

/* Fails on a bad seed, a name that is not UTF-8, or any version from before plans. */
bool overrides_apply(const Overrides *overrides, const Catalog *catalog, Book *book, Error *error);

#endif
