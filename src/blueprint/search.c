/* Set expressions as searches of the catalog. */
#include "base/bitset.h"
#include "base/text/unicode.h"
#include "blueprint/master.h"
#include "blueprint/runtime/notation.h"

typedef struct Selection {
    const char *at;
    uint64_t *seen;
    PageIndex *pages;
    int32_t count;
} Selection;

bool library_is_expression(const char *query)
{
    int32_t first = unicode_next(&query);
    while (unicode_is_space(first))
        first = unicode_next(&query);
    return first == '(' || first == '[' || first == '$';
}

static bool select_value(Evaluator *evaluator, Selection *selection, const Value *value)
{
    if (value->kind == VALUE_LIST) {
        bool selected = evaluator_spend(evaluator, selection->at, value->count);
        for (int32_t i = 0; i < value->count && selected; i++)
            selected = select_value(evaluator, selection, &value->items[i]);
        return selected;
    }
    if (value->kind != VALUE_REFERENCE)
        return BLAME(evaluator, selection->at, "a search must give pages, not %s",
                     notation_describe(value, evaluator->arena));
    const PageIndex page = value->blueprint->page;
    if (page != NONE && !bitset_has(selection->seen, page)) {
        bitset_add(selection->seen, page);
        selection->pages[selection->count++] = page;
    }
    return true;
}

int32_t library_select_pages(Library *library, const char *expression, PageIndex *pages,
                             Fault *fault)
{
    Evaluator evaluator = evaluator_begin(library, 0, fault);
    const int32_t words = bitset_words(library->catalog->page_count);
    Selection selection = {.seen = ARENA_NEW(evaluator.arena, uint64_t, words)};
    selection.pages = pages;
    Value value;
    const bool selected = master_expression(&evaluator, expression, &value, &selection.at) &&
                          select_value(&evaluator, &selection, &value);
    return selected ? selection.count : NONE;
}
