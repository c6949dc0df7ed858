/* From a book as the game stores it to a Book. */
#ifndef BINDER_IMPORT_STORED_STORED_BOOK_H
#define BINDER_IMPORT_STORED_STORED_BOOK_H

#include "import/stored/book_finder.h"

/* What to tell a person whose data has "<...>" in it. */
#define CUT_REMEDY                                                                                 \
    "/data get prints <...> after 128 entries or 64 levels. To get it whole, ask the player to "   \
    "hold the book and run /tellraw @s {\"nbt\":\"SelectedItem\",\"entity\":\"@s\"}, or to send "  \
    "their file from playerdata/"

typedef struct StoredBook {
    Book book;
    StringList notes;
    bool from_legacy;
} StoredBook;

/* Puts the cells in order. Fails, with nothing to free, on a book cut short or too long. */
bool stored_read(Legacy *legacy, Sighting *sighting, StoredBook *stored, Error *error);

/* Replaces `recorded` with a VERDICT_RECORD's pages, after a Link Panel and the book's headers. */
void stored_read_record(Legacy *legacy, const Sighting *record, const Book *written,
                        Book *recorded);

void stored_free(StoredBook *stored);

#endif
