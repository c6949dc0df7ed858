/* Pages from the clipboard. */
#ifndef BINDER_IMPORT_PASTE_H
#define BINDER_IMPORT_PASTE_H

#include "book/book.h"

/*
 * Reads `size` bytes that have a NUL after them into a zeroed book, as input_load reads text, but
 * adds no Link Panel. Each assumption adds a line to `notes`. Fails, leaving the book zeroed, on
 * binary or oversized text, on text without a page, and on text with several books.
 */
bool paste_read(const Catalog *catalog, const char *text, size_t size, Book *book,
                StringList *notes, Error *error);

#endif
