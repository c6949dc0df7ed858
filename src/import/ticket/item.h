/* What stands between two separators or cues of a sentence: talk, a core that names pages, talk. */
#ifndef BINDER_IMPORT_TICKET_ITEM_H
#define BINDER_IMPORT_TICKET_ITEM_H

#include "base/text/span.h"
#include "import/text/lexer.h"

/* A set of WordClass or of Role. */
typedef uint32_t Kinds;
#define KIND(member) (UINT32_C(1) << (member))
#define PROSE_WORDS (~(KIND(WORD_TALK) - 1)) /* talk that is more than a lead */

typedef struct Item {
    const Token *first, *core, *tail, *end, *next; /* the last is where the next item starts */
    Kinds lead, inside, rest; /* the classes of the words before, in and after the core */
    Kinds roles;              /* of the names in the core */
    int32_t names;            /* those that are firm; but at least 1 if it has any */
    bool deliberate; /* it surely names a page that cannot be seen in an Age, but only written */
    int32_t strays;  /* strange words and placeholders in the core */
} Item;

/* The item that starts here. It ends at its sentence's stop at the latest. */
Item item_at(const Catalog *catalog, const Token *first);

/* Whether the words before the core leave it an entry of a list: "and then I added". */
bool item_is_listed(const Item *item);

/* The token after this one and any brackets that it opens. */
const Token *token_after(const Token *token);

Span tokens_span(const Token *first, const Token *end);

/* On one line, and cut to about `most` bytes. */
char *span_quote(Arena *arena, Span typed, size_t most) NEVER_NULL;

#endif
