/* A list of pages as a player types it into a forum, a chat or an e-mail. */
#ifndef BINDER_IMPORT_TYPED_TYPED_H
#define BINDER_IMPORT_TYPED_TYPED_H

#include "import/pages/legacy.h"

typedef struct TypedList {
    Book book;        /* in the order typed; what cannot be resolved is an unknown page */
    StringList notes; /* a line for each assumption, and for each other possible reading */
    bool recognised;  /* something in it is surely meant as a page, known or not */
    bool mendable;    /* it has a typo that was not corrected */
    bool from_legacy; /* it has Legacy's IDs */
} TypedList;

/*
 * Reads valid UTF-8, and corrects typos if `mend` is set. Fails, with nothing to free, on a bad
 * header and past the page limit.
 */
bool typed_read(Legacy *legacy, const char *text, bool mend, TypedList *list, Error *error);

void typed_free(TypedList *list);

#endif
