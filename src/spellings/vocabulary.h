/* Every way in which players spell a page, looked up by key: folded, without spaces or joints. */
#ifndef BINDER_SPELLINGS_VOCABULARY_H
#define BINDER_SPELLINGS_VOCABULARY_H

#include "base/text/spelling.h"
#include "spellings/legacy.h"

/* How a key fits its page. Of two meanings, the earlier fit wins. */
typedef enum Fit {
    FIT_NAME,   /* its name, an alias or its path */
    FIT_ENDING, /* the last part of its path, as a book file may have it */
    FIT_LEGACY, /* Legacy's name */
    FIT_LEGACY_ID,
    FIT_SHORT,  /* with or without a word such as Biome */
    FIT_NUMBER, /* singular for plural, or the reverse */
    FIT_LEGACY_SHORT,
} Fit;

typedef struct Referent {
    PageIndex page;             /* NONE for a Legacy symbol without one counterpart */
    const LegacySymbol *legacy; /* if the key is Legacy's */
} Referent;

typedef struct Term {
    Spelling key;
    Referent meaning;
    Referent rival; /* the next best, if `has_rival` */
    Fit fit;
    bool has_rival;
    bool vague; /* the rival fits as well */
    bool plain; /* it is a form of the page's own name, so reading it assumes nothing */
    bool is_id; /* it is one of Legacy's IDs and no name */
} Term;

typedef struct Vocabulary {
    const Catalog *catalog;
    Legacy *legacy;
    Term *terms;
    int32_t count, capacity;
    int32_t settled; /* the terms before this one take no more rivals */
    Table by_key;
    Table words; /* those that occur in names */
    Arena arena;
} Vocabulary;

void vocabulary_build(Vocabulary *vocabulary, Legacy *legacy);
void vocabulary_free(Vocabulary *vocabulary);

/* The key of any text, in the arena or in place. */
char *vocabulary_key(Arena *arena, const char *text) NEVER_NULL;
char *vocabulary_fold(char *text) NEVER_NULL;

/* NULL if there is none. */
const Term *vocabulary_find(const Vocabulary *vocabulary, const char *key);
bool vocabulary_has_word(const Vocabulary *vocabulary, const char *key);

/* The term of the one nearest meaning within `*distance` edits, which is updated; or NULL. */
const Term *vocabulary_nearest(const Vocabulary *vocabulary, const char *key, int32_t *distance);

const char *meaning_name(const Catalog *catalog, Referent meaning);

#endif
