/* The English that players write around the names of pages. */
#ifndef BINDER_IMPORT_TYPED_WORDS_H
#define BINDER_IMPORT_TYPED_WORDS_H

#include "base/table.h"

typedef enum WordClass {
    WORD_OTHER,
    WORD_JOINER, /* "and", "then": stands between two pages */
    WORD_OR,
    WORD_NEGATION,
    WORD_FILLER,   /* "the", "page": adds nothing to a name beside it */
    WORD_LABEL,    /* "biomes": may be a heading */
    WORD_LAPSE,    /* "forgot": a page stood here */
    WORD_TALK,     /* "I", "used": may lead up to a name */
    WORD_TROUBLE,  /* "why", "crash": is about the Age, and not what was written */
    WORD_GREETING, /* begins or ends a message */
} WordClass;

/* A zeroed one is ready. */
typedef struct Words {
    Table classes;
    Arena arena;
} Words;

/* Both take a key, as import/pages/vocabulary.h makes them. */
WordClass words_class(Words *words, const char *key);

/* 3 for "three", or NONE. */
int32_t words_number(const char *key);

void words_free(Words *words);

#endif
