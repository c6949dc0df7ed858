/* The entries of a list in game data, called cells, and whether together they are a book. */
#ifndef BINDER_IMPORT_STORED_LIST_ENTRY_H
#define BINDER_IMPORT_STORED_LIST_ENTRY_H

#include "base/text/span.h"
#include "spellings/legacy.h"

enum { UNNUMBERED = INT32_MIN };

/* From the weakest sign of a page to the strongest. */
typedef enum CellKind {
    CELL_BLANK,  /* paper, or a page with nothing on it */
    CELL_OTHER,  /* some other item */
    CELL_STRING, /* it may be a page's ID */
    CELL_SYMBOL, /* it is said to be one */
    CELL_PANEL,
} CellKind;

typedef struct Cell {
    Span id;
    const char *modifiers; /* the IDs of those inside this page, a line each; or NULL */
    int32_t number;        /* its slot or key, or UNNUMBERED */
    int32_t index;         /* as stored */
    CellKind kind;
    bool stack;        /* it is an item, which a chest could hold too */
    bool legacy_panel; /* only Legacy and its ports have this key for it */
    bool discovered;   /* the game added it */
} Cell;

typedef enum Verdict {
    VERDICT_NO,
    VERDICT_IF_CLAIMED, /* only if what holds it is called a book */
    VERDICT_BOOK,
    VERDICT_RECORD, /* what a Legacy Age became, beside the pages that were written */
} Verdict;

/* What the cells under this key are. */
Verdict cells_judge(Legacy *legacy, Span key, const Cell *cells, int32_t count);

/* What a holder with this key and ID says of the lists in it; VERDICT_IF_CLAIMED for nothing. */
Verdict cells_judge_holder(Span key, Span id);

/* Whether all under this key is a villager's wares, which nobody wrote. */
bool key_holds_trades(Span key);

/* Whether the text is the full ID of a page in the catalog. Quick for most that are not. */
bool cell_names_page(const Catalog *catalog, Span text);

#endif
