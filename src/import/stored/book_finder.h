/*
 * Finds books in one NBT document by their shape: an ordered list, a slot-numbered list or a
 * number-keyed compound of pages, at any depth. It hears each tag once, and keeps only what may
 * yet be part of a book.
 */
#ifndef BINDER_IMPORT_STORED_BOOK_FINDER_H
#define BINDER_IMPORT_STORED_BOOK_FINDER_H

#include "import/nbt/nbt.h"
#include "import/stored/list_entry.h"

/* What is kept for one input or document: far more than any server has, within 1 GiB. */
enum { MOST_BOOKS = 100000, MOST_CELLS = 2000000 };

/* A book as it is stored. It borrows from the document. */
typedef struct Sighting {
    Cell *cells; /* as stored; past the page limit, one more than that */
    int32_t count;
    const char *path; /* "Inventory[3].tag.Pages" */
    Span key;
    Span title;  /* empty if it has none */
    NbtTag seed; /* an integer or a string, if it has one */
    Verdict verdict;
    bool cut;   /* the game did not print all of it */
    bool owned; /* the search for its title, its seed and a claim on it is over */
} Sighting;

/* Ready once `legacy` is set. */
typedef struct Finder {
    Legacy *legacy;
    Sighting *sightings; /* those with VERDICT_BOOK are the books, once the root has closed */
    int32_t count;
    bool overfull; /* there was more than can be kept */
    bool hollow;   /* the game left out all that some compound or list held */

    int32_t capacity;
    struct Frame *frames;
    int32_t depth;
    Cell *cells; /* of the open frames */
    int32_t cell_count, cell_capacity, cells_kept;
    Arena arena;
} Finder;

/* Forgets the last document, whole or not, and returns the listener for the next. */
NbtListener finder_begin(Finder *finder);

void finder_free(Finder *finder);

#endif
