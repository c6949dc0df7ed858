/* The .book format, which docs/formats.md describes. */
#ifndef BINDER_BOOK_BOOK_TEXT_H
#define BINDER_BOOK_BOOK_TEXT_H

#include "book/book.h"

/*
 * Reads `size` bytes that have a NUL after them into a zeroed book. Fails, leaving it zeroed, on
 * text that is empty or not UTF-8, on a bad header and past the page limit. A line that names no
 * page is no failure: it becomes an unknown page.
 */
bool book_parse(const Catalog *catalog, const char *text, size_t size, Book *book, Error *error);

/* Text that book_parse reads back to the same slots and Age. The caller frees it. */
char *book_format(const Catalog *catalog, const Book *book) NEVER_NULL;

#endif
