#include "import/stored/list_entry.h"

#include "base/text/text.h"
#include "catalog/lookup.h"

#include <string.h>

enum { LONGEST_ID = 255 };

/* Parts of keys and IDs. Pages that are collected or known have no order that anyone wrote. */
static const char *const COLLECTIONS[] = {"portfolio", "collect",  "recipe",  "displayed",
                                          "known",     "unlocked", "learned", NULL};
static const char *const INVENTORIES[] = {"items",  "inventory", "container", "contents",
                                          "stacks", "entities",  NULL};
static const char *const WRITINGS[] = {"page", "writing", "folder", "symbol", NULL};
static const char *const HOLDERS[] = {"book", "writing", "folder", "binder", NULL};
static const char *const FURNITURE[] = {"shelf", "case", "stand", "desk", "recipe", NULL};
static const char *const TRADES[] = {"offers", "trades", NULL};

/* What a list is made of. Blanks say nothing. */
typedef struct Makeup {
    int32_t written, known, declared, foreign;
    bool stacks, slots;
    bool panel; /* a Link Panel leads it */
} Makeup;

static bool copy_id(Span id, char copy[LONGEST_ID + 1])
{
    if (id.length == 0 || id.length > LONGEST_ID)
        return false;
    memcpy(copy, id.start, id.length);
    copy[id.length] = '\0';
    return true;
}

bool cell_names_page(const Catalog *catalog, Span text)
{
    char id[LONGEST_ID + 1];
    return copy_id(text, id) && (strchr(id, '/') || id[0] == 'r') && lookup_id(catalog, id) != NONE;
}

/* Without a namespace, "Caves" could be anything, so it counts only where pages are `expected`. */
static bool is_known(Legacy *legacy, const Cell *cell, bool expected)
{
    char id[LONGEST_ID + 1];
    if (cell->kind == CELL_PANEL || cell_names_page(legacy->catalog, cell->id))
        return true;
    if (cell->kind == CELL_OTHER || !copy_id(cell->id, id))
        return false;
    if (!expected && cell->kind != CELL_SYMBOL)
        return legacy_is_id(id) && legacy_find_id(legacy, id);
    if (strchr(id, '/') && !strchr(id, ' '))
        return text_starts_with(id, "rivencraft:") || lookup_page(legacy->catalog, id) != NONE;
    return legacy_is_id(id) || legacy_find_id(legacy, id) || text_equal(id, "link_panel");
}

static Makeup take_makeup(Legacy *legacy, const Cell *cells, int32_t count, bool expected)
{
    Makeup makeup = {0};
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        if (cell->kind == CELL_BLANK)
            continue;
        makeup.written++;
        makeup.known += is_known(legacy, cell, expected);
        makeup.declared += cell->kind == CELL_SYMBOL;
        makeup.foreign += cell->kind == CELL_OTHER;
        makeup.stacks = makeup.stacks || cell->stack;
        makeup.slots = makeup.slots || cell->number != UNNUMBERED;
        if (cell->number == UNNUMBERED ? cell == cells : cell->number == 0)
            makeup.panel |= cell->kind == CELL_PANEL || span_has(cell->id, "link_panel");
    }
    return makeup;
}

/* In Legacy's agedata, this is what the Age became, and "Pages" is what was written. */
static bool is_filled_in(Span key)
{
    return span_is(key, "symbols") && key.start[0] == 'S';
}

Verdict cells_judge(Legacy *legacy, Span key, const Cell *cells, int32_t count)
{
    int32_t blanks = 0;
    while (blanks < count && cells[blanks].kind == CELL_BLANK)
        blanks++;
    if (blanks == count)
        return VERDICT_NO;
    const bool expected = span_has_any(span_after_namespace(key), WRITINGS);
    const Makeup makeup = take_makeup(legacy, cells, count, expected);
    if (makeup.known + (expected ? makeup.declared : 0) == 0 ||
        span_has_any(span_after_namespace(key), COLLECTIONS))
        return VERDICT_NO;
    if (expected)
        return is_filled_in(key) ? VERDICT_RECORD : VERDICT_BOOK;
    if (makeup.foreign > 0)
        return VERDICT_NO;
    if (!makeup.stacks)
        return makeup.panel || (makeup.known > 1 && 2 * makeup.known > makeup.written)
                   ? VERDICT_BOOK
                   : VERDICT_IF_CLAIMED;
    if (makeup.written == 1 && !makeup.panel)
        return VERDICT_NO;
    /* Items in slots may be an inventory under any key, unless a Link Panel leads them. */
    const bool loose = span_has_any(key, INVENTORIES) || (makeup.slots && !makeup.panel);
    return makeup.written > 1 && !loose ? VERDICT_BOOK : VERDICT_IF_CLAIMED;
}

bool key_holds_trades(Span key)
{
    return span_has_any(key, TRADES);
}

static bool claims_book(Span holder)
{
    return span_has_any(holder, HOLDERS) && !span_has_any(holder, FURNITURE);
}

Verdict cells_judge_holder(Span key, Span id)
{
    key = span_after_namespace(key);
    id = span_after_namespace(id);
    if (span_has(key, "portfolio") || span_has(id, "portfolio"))
        return VERDICT_NO;
    return claims_book(key) || claims_book(id) ? VERDICT_BOOK : VERDICT_IF_CLAIMED;
}
