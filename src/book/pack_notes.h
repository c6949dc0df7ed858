/* What a book's reader should know about the loaded packs. None of it is a fault of the book. */
#ifndef BINDER_BOOK_PACK_NOTES_H
#define BINDER_BOOK_PACK_NOTES_H

#include "book/book.h"

/* Adds a sentence for each page that is only inferred, and each name that a pack's page shares. */
void book_pack_notes(const Catalog *catalog, const Book *book, StringList *notes);

#endif
