/* From a book as the game stores it to a Book. */
#ifndef BINDER_IMPORT_STORED_STORED_BOOK_H
#define BINDER_IMPORT_STORED_STORED_BOOK_H

#include "import/stored/book_finder.h"

/* What to tell a person whose data has "<...>" in it. */
extern const char CUT_REMEDY[];

typedef struct StoredBook {
    Book book;
    Book recorded; /* what Legacy made of it; or empty */
    StringList notes;
    bool from_legacy;
} StoredBook;

/* Puts the cells in order. Fails, with nothing to free, on a book cut short or too long. */
bool stored_read(Legacy *legacy, Sighting *sighting, StoredBook *stored, Error *error);

/* Reads a sighting with VERDICT_RECORD into `recorded`, after a Link Panel. */
void stored_read_record(Legacy *legacy, const Sighting *record, StoredBook *stored);

/* The same for books with the same pages, title and seed. */
uint64_t stored_fingerprint(const Catalog *catalog, const Book *book);

void stored_free(StoredBook *stored);

#endif
