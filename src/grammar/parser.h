/* The grammar: what a book's pages mean, and what is wrong with them. It reads no seed. */
#ifndef BINDER_GRAMMAR_PARSER_H
#define BINDER_GRAMMAR_PARSER_H

#include "grammar/diagnostic.h"

typedef enum BookKind { KIND_RANDOM, KIND_PARTIAL, KIND_COMPLETE } BookKind;
enum { KIND_COUNT = KIND_COMPLETE + 1 };
extern const char *const KIND_NAMES[KIND_COUNT];

/* The meaning of one slot. */
typedef struct Entry {
    Role role;
    int32_t value; /* as in Page */
    bool usable;   /* a symbol page that nothing rules out when taken alone */
    bool active;   /* usable, and not overridden or ignored */
    Slot partner;  /* a material's feature or a feature's material, or NONE */

    /* Its diagnostics, which are neighbours in Reading.diagnostics. */
    int32_t first_diagnostic, diagnostic_count;
    Severity worst;
    int32_t cost;
} Entry;

/* A few pages that stand too early and make more pages than themselves pay, and where they belong.
 */
typedef struct OneMove {
    Slot first;
    int32_t count;
    Slot after;    /* the last page that they skipped */
    int32_t mends; /* the pages that pay; 0 if no one move puts the book in order */
} OneMove;

typedef struct Reading {
    const Catalog *catalog;
    const Book *book;
    Entry *entries; /* one for each slot */
    int32_t count;
    Diagnostic *diagnostics; /* by slot, those without one last */
    int32_t diagnostic_count;
    Slot *order; /* the active slots in repaired order */
    int32_t order_count;
    Slot last[ROLE_COUNT]; /* the last usable page of each role, which wins a single choice */
    OneMove one_move;
    int32_t active_biomes;
    GroundSet grounds; /* those that suit every feature, structure and unpaired material */
    bool vegetation;
    bool strict; /* an older version of the mod, which repairs nothing and charges nothing */
    BookKind kind;
    bool rejected;
    int32_t instability;
} Reading;

/* The reading lives in the arena, and borrows the book: any edit invalidates it. */
Reading *grammar_parse(const Catalog *catalog, const Book *book, Arena *arena) NEVER_NULL;

/* Adds a biome-override for each structure page that an Age which meets only `met` cannot host. */
void grammar_add_overrides(Reading *reading, Needs met, Arena *arena);

/* The value of the page that wins a single choice, or NONE if none is written. */
int32_t reading_choice(const Reading *reading, Role role);

/* The rule of the active controller, or NULL. Native's minimum is 0 and Single's is 1. */
const Rule *reading_controller(const Reading *reading);

/* What the book's version of the mod charges for something that nominally costs this. */
int32_t reading_charge(const Reading *reading, int32_t cost);

/* The nearest slot before (step -1) or after (step 1) this one that is not blank, or NONE. */
Slot reading_neighbour(const Reading *reading, Slot slot, int32_t step);

/* Whether a slot, which may be NONE, holds a page that a material before it attaches to. */
static inline bool reading_attracts_material(const Reading *reading, Slot slot)
{
    const Entry *entry = slot == NONE ? NULL : &reading->entries[slot];
    return entry && entry->usable && (entry->role == ROLE_FEATURE || entry->role == ROLE_STRUCTURE);
}

/* Whether a slot, which may be NONE, holds a usable material without a feature. */
bool reading_is_unpaired(const Reading *reading, Slot slot);

/* The grounds that suit a usable feature, structure or unpaired material. */
GroundSet reading_grounds_for(const Reading *reading, Slot slot);

/* The page with which this book could write a value, or NONE. */
PageIndex reading_writer(const Reading *reading, Role role, int32_t value);

/* Whether the seed could give this book a profile, if it writes no terrain. */
bool reading_allows_profile(const Reading *reading, const Profile *profile);

/* The slot in which a new page of the role puts nothing out of order. */
Slot reading_place_for(const Reading *reading, Role role);

/* Whether a slot, or with NONE the book as a whole, has a diagnostic of this code. */
bool reading_has(const Reading *reading, Slot slot, Code code);

/* NULL unless the book is rejected. */
const Diagnostic *reading_first_fatal(const Reading *reading);

/* The unread pages of a book that is rejected for nothing else, so that its verdict is open; or 0.
 */
int32_t reading_unread(const Reading *reading);

/* The pages that count against the limit: all but a Link Panel in slot 0. */
int32_t reading_page_count(const Reading *reading);

/* How many more pages, besides a missing Link Panel, the book can take. Negative if oversized. */
int32_t reading_room(const Reading *reading);

#endif
