/*
 * What the stages that read one typed list share. Each works on less than the one before:
 *   token.c     makes words, counts and punctuation of the lines
 *   tidy.c      mends the tokens by their neighbours
 *   sentence.c  sets headings and the message around the list aside, and cuts the rest into items
 *   phrase.c    finds the names in an item, by way of vocabulary.c
 *   item.c      turns those into pages, with their counts and notes
 */
#ifndef BINDER_IMPORT_TYPED_LIST_READER_H
#define BINDER_IMPORT_TYPED_LIST_READER_H

#include "import/typed/token.h"
#include "import/typed/typed.h"

enum { MOST_NAME_WORDS = 8 };

typedef struct ListReader {
    const Catalog *catalog;
    Vocabulary vocabulary;
    Tokens tokens;
    TypedList *list;
    bool mend;
    const char *label;     /* the key of the last word of the heading in force, or NULL */
    int32_t typo_searches; /* so far */
    Arena arena;
} ListReader;

/* Adds a note about the line on which the run starts. */
void list_note(ListReader *reader, Run run, const char *format, ...) PRINTF_LIKE(3, 4);

/* The run as typed, short enough for a note. */
const char *list_quote(ListReader *reader, Run run);

/* Drops numbering and remarks from the tokens, and joins items that a line end has split. */
void list_tidy(ListReader *reader);

/* Both append pages, and fail past the page limit. An item is what stands between separators. */
bool list_read_sentences(ListReader *reader, Error *error);
bool list_read_item(ListReader *reader, Run item, Error *error);

#endif
