/* The English that players write around the names of pages, from symbols/tickets/words.json. */
#ifndef BINDER_IMPORT_TEXT_LEXICON_H
#define BINDER_IMPORT_TEXT_LEXICON_H

#include "base/table.h"

typedef enum WordClass {
    WORD_STRANGE,
    WORD_FILLER, /* "the" */
    WORD_PAGE,   /* "page", "symbols" */
    WORD_LABEL,  /* "biomes": may be a heading */
    WORD_SOME,   /* "several": a count that is not given */
    WORD_BINDER, /* "of": ties a material or modifier to the page before it */
    WORD_OR,
    WORD_JOINER, /* "and": stands between two pages */
    /* The rest are talk, which no item of a list consists of. */
    WORD_LEAD, /* "I", "maybe": may lead up to a page */
    WORD_TALK,
    WORD_ABOUT, /* "for", "near": a name after it is spoken of, and not listed */
    WORD_VERB,  /* "are", "spawn": so is a name before it */
    WORD_NEGATION,
    WORD_LAPSE,    /* "remember": a page is missing from the list */
    WORD_REVISION, /* "meant": the list is being corrected */
    /* The rest are cues, which say what the names after them are. */
    WORD_WROTE,
    WORD_WANTED,
    WORD_GOT,
    WORD_TURN,   /* "but": as WORD_GOT, but no verb */
    WORD_ASIDE,  /* "inventory", "screenshots" */
    WORD_ADVICE, /* "try": as WORD_ASIDE, even before WORD_WROTE */
    WORD_CLASS_COUNT,
} WordClass;

typedef enum ColumnKind {
    COLUMN_PAGE,
    COLUMN_NAME, /* the page's, where no column is called so */
    COLUMN_TIMES,
    COLUMN_SLOT,
    COLUMN_BOOK,
    COLUMN_COUNT
} ColumnKind;

/* Each table takes a key, as vocabulary_key makes them. Two words may be one key: "didyou". */
typedef struct Lexicon {
    Table classes; /* to WordClass */
    Table numbers; /* "three" to 3 */
    Table columns; /* the title of a table's column to its ColumnKind */
} Lexicon;

Lexicon lexicon_load(Arena *arena);

#endif
