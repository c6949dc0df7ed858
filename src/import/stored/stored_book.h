/* From a book as the game stores it to a Book. */
#ifndef BINDER_IMPORT_STORED_STORED_BOOK_H
#define BINDER_IMPORT_STORED_STORED_BOOK_H

#include "import/stored/book_finder.h"

/* What to tell a person whose data has "<...>" in it. */
extern const char CUT_REMEDY[];

typedef struct StoredBook {
    Book book;
    StringList notes;
    bool from_legacy;
} StoredBook;

/* Puts the cells in order. Fails, with nothing to free, on a book cut short or too long. */
bool stored_read(Legacy *legacy, Sighting *sighting, StoredBook *stored, Error *error);

void stored_free(StoredBook *stored);

#endif
