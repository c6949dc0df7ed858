/* What stands between two separators or cues of a sentence: talk, a core that names pages, talk. */
#ifndef BINDER_IMPORT_TICKET_ITEM_H
#define BINDER_IMPORT_TICKET_ITEM_H

#include "import/text/lexer.h"

/* A set of WordClass or of Role. */
typedef uint32_t Kinds;
#define KIND(member) (UINT32_C(1) << (member))

/* What a player can see in an Age, and so may name without having written it. */
#define VISIBLE_ROLES                                                                              \
    (KIND(ROLE_BIOME) | KIND(ROLE_FEATURE) | KIND(ROLE_STRUCTURE) | KIND(ROLE_MATERIAL) |          \
     KIND(ROLE_WEATHER) | KIND(ROLE_UNKNOWN))

typedef struct Item {
    const Lexeme *first, *core, *tail, *end;
    Kinds lead, inside, rest; /* the classes of the words before, in and after the core */
    Kinds roles;              /* of the names in the core */
    int32_t names;            /* those that are firm; but at least 1 if it has any */

    int32_t strays; /* strange words and placeholders in the core */
} Item;

/* The item that starts here. It ends at its sentence's stop at the latest. */
Item item_at(const Catalog *catalog, const Lexeme *first);

/* Where the next item starts. */
const Lexeme *item_next(const Item *item);

/* Whether the words before the core leave it an entry of a list: "and then I added". */
bool item_is_listed(const Item *item);

/* The lexeme after this one and any brackets that it opens. */
const Lexeme *lexeme_after(const Lexeme *lexeme);

/* As typed, on one line and cut to about `most` bytes. */
char *lexemes_text(Arena *arena, const Lexeme *first, const Lexeme *end, size_t most) NEVER_NULL;

#endif
