/* Reading an input that is already in memory, for input.c and the fuzzers. */
#ifndef BINDER_IMPORT_SOURCE_H
#define BINDER_IMPORT_SOURCE_H

#include "import/book_search.h"

/* How a book file begins that input_format wrote. */
#define IMPORT_MARK "# Imported from "

/* It must not move once it is open. */
typedef struct Source {
    Legacy legacy;
    Search search;
    Input *input;
    bool typed;      /* it is a ticket, or the book that was imported from one */
    bool named_book; /* its name ends in .book */
    bool pasted;     /* into a book, so that it needs no Link Panel of its own */
} Source;

/* Zeroes the input. Loads nothing. */
void source_open(Source *source, const Catalog *catalog, const InputOptions *options, Input *input);

/* A plan, a book file, a ticket or a log, with a NUL after it. */
bool source_read_text(Source *source, Span text, Error *error);

/*
 * Reads valid UTF-8 as a ticket. If game data gave the input its books already, this only adds
 * what the ticket says about them. Fails past the page limit.
 */
bool source_read_ticket(Source *source, const char *ticket, Error *error);

/* Whether the text is a book file by its content alone. */
bool source_is_book_file(const Catalog *catalog, const char *text);

/* Completes the input if it was `read`, and else frees it. Returns `read`. */
bool source_close(Source *source, bool read);

#endif
