/* A search for books in game data: the books and the faults found so far. */
#ifndef BINDER_IMPORT_BOOK_SEARCH_H
#define BINDER_IMPORT_BOOK_SEARCH_H

#include "base/table.h"
#include "import/input.h"
#include "import/stored/biome_numbers.h"
#include "import/stored/stored_book.h"

/* It must not move once it is open. */
typedef struct Search {
    Finder finder;
    InputOptions options;
    Input *input;      /* gets the listing, and the only book that is kept */
    StringList faults; /* the first few, each with its place */
    int32_t fault_count;
    StringList excused; /* faults that matter only if no game data could be read at all */
    bool read_game_data;
    Table seen; /* the books' fingerprints */
    Arena arena;
    const char *hint;     /* why there may be no book, or NULL */
    char *plain_text;     /* the place of the first file that may be a typed list, or NULL */
    StringList age_files; /* those of the first few DIM_MYST folders seen */
    StringList promised_chunks, loose_chunks; /* the .mcc files that regions name, and those seen */
    BiomeNumbers biomes;
    double packed, unpacked; /* bytes read from disk, and those that came of them */
    double done, share; /* the parts of the input that are read, and that the current file is */
    bool stopped;       /* by the person, or at a limit; `stop` says which */
    Error stop;
} Search;

void search_open(Search *search, Legacy *legacy, const InputOptions *options, Input *input);

/* Lists the book, unless an identical one is listed. Returns whether it is the one to keep. */
bool search_list(Search *search, const Book *book, const char *place);

/* Records why a place, which may be "", could not be read. The search goes on. */
void search_fault(Search *search, const char *place, const char *reason);

/* Reports how much of the current file is read, from 0 to 1. False once the search has stopped. */
bool search_advance(Search *search, double part);

/* Notes the Age whose chunks lie at this path, if any, so that its agedata can be asked for. */
void search_note_dimension(Search *search, const char *path);

/* Searches one binary NBT document, unpacked. */
bool search_nbt(Search *search, const char *place, Span document, Error *error);

/* Searches all the SNBT in valid UTF-8. Faults are recorded. */
void search_text(Search *search, const char *place, const char *text);

/* Whether the text is a game's log or has SNBT in it. */
bool search_recognise_text(const char *text);

/* Whether the bytes speak of pages, so that a fault in them may hide a book. */
bool search_mentions_pages(Span bytes);

/* "OUTER: INNER", or the one that is not empty. The caller frees it. */
char *search_place(const char *outer, const char *inner) NEVER_NULL;

/*
 * Completes the input. Fails if the search stopped, or found faults and no
 * book. If it found neither, `absence` says what to ask the player for.
 */
bool search_finish(Search *search, Error *error);

void search_free(Search *search);

#endif
