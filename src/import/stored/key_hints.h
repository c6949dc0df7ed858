/* What the keys of game data say about their values. Namespaces and letter case are ignored. */
#ifndef BINDER_IMPORT_STORED_KEY_HINTS_H
#define BINDER_IMPORT_STORED_KEY_HINTS_H

#include "base/text/span.h"

#include <stdint.h>

typedef enum KeyKind {
    KEY_OTHER,
    KEY_ID,
    KEY_OF_STACK, /* only an item has it */
    KEY_SLOT,
    KEY_PAGE,
    KEY_SYMBOL,
    KEY_PANEL,
    KEY_MODIFIERS,
    KEY_DISCOVERED,
    KEY_SEED,
    KEY_NUMBER,       /* "7" */
    KEY_PAGE_NUMBER,  /* "Page7" */
    KEY_BIOME_NUMBER, /* "Biome7", whose value is a biome's number */
    /* The keys of a title, from the least fitting. */
    KEY_TEXT,
    KEY_NAME,
    KEY_AGE_NAME,
    KEY_TITLE,
} KeyKind;

typedef struct Key {
    Span text;
    KeyKind kind;
    int32_t number; /* of the three numbered kinds */
} Key;

Key key_read(Span text);

/* Whether the title and seed inside a compound with this key are those of what holds it. */
bool key_lends_headers(Key key);

#endif
