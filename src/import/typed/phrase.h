/* Splits words that only spaces separate into names, counts and the rest. */
#ifndef BINDER_IMPORT_TYPED_PHRASE_H
#define BINDER_IMPORT_TYPED_PHRASE_H

#include "import/typed/list_reader.h"

typedef enum PhraseKind {
    PHRASE_NAME,
    PHRASE_COUNT,
    PHRASE_FILLER,
    PHRASE_STRAY, /* a word of no known name */
    PHRASE_DOUBT, /* clearly one page, but not clearly which */
} PhraseKind;

typedef struct Phrase {
    PhraseKind kind;
    Run run;
    Term term; /* of a name */
    bool misspelled;
    int32_t repeats; /* NONE until a count is given to it */
} Phrase;

/* The caller frees `items`. */
typedef struct Phrases {
    Phrase *items;
    int32_t count;
} Phrases;

/* As few phrases as cover the run; of equally few, those with the longest name first. */
Phrases phrases_split(ListReader *reader, Run run, bool with_typos);

/* Whether the name would hardly be there by chance, as "Dark" or "Large" might. */
bool phrase_is_firm(const Catalog *catalog, const Phrase *phrase);

#endif
