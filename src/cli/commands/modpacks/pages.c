#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"
#include "cli/frame/console.h"
#include "cli/shared/blueprint_library.h"

enum { WIDEST_COLUMN = 40, GAP = 2 };

typedef struct PageList {
    const Catalog *catalog;
    PageIndex *pages;
    int32_t count;
} PageList;

static const char *tab_title(const Catalog *catalog, const Page *page)
{
    return page->tab == NONE ? NULL : catalog->tabs[page->tab].title;
}

static void say_as_json(const PageList *listing)
{
    cJSON *array = json_new_array();
    for (int32_t i = 0; i < listing->count; i++) {
        const Page *page = &listing->catalog->pages[listing->pages[i]];
        cJSON *item = json_add_object(array, NULL);
        json_add_string(item, "id", page->id);
        json_add_string(item, "name", page->name);
        json_add_string(item, "tab", tab_title(listing->catalog, page));
        json_add_string(item, "role", page->role_name);
        json_add_string(item, "value", page->value_name);
        json_add_string(item, "description", page->description);
        json_add_bool(item, "inferred", page->inferred);
        if (page->local_name != page->name)
            json_add_string(item, "local_name", page->local_name);
    }
    say_json(array, true);
}

static int32_t widened(int32_t width, const char *text)
{
    const int32_t needed = unicode_width(text);
    return needed > WIDEST_COLUMN ? width : MAXIMUM(width, needed);
}

/* Rows `first` to `end`, with columns of their own widths. */
static void say_rows(const PageList *listing, int32_t first, int32_t end, const char *margin)
{
    const Catalog *catalog = listing->catalog;
    int32_t id_width = 0;
    int32_t name_width = 0;
    for (int32_t i = first; i < end; i++) {
        id_width = widened(id_width, lookup_short_id(catalog, listing->pages[i]));
        name_width = widened(name_width, catalog->pages[listing->pages[i]].local_name);
    }
    for (int32_t i = first; i < end; i++) {
        const Page *page = &catalog->pages[listing->pages[i]];
        fputs(margin, stdout);
        say_padded(stdout, STYLE_PLAIN, id_width, lookup_short_id(catalog, listing->pages[i]));
        printf("%*s", GAP, "");
        say_padded(stdout, STYLE_STRONG, name_width, page->local_name);
        say(stdout, STYLE_WARNING, "%*s%s", GAP, "", page->inferred ? "(inferred) " : "");
        say_line(stdout, STYLE_FAINT, "%s", page->description);
    }
}

static void say_by_tab(const PageList *listing)
{
    const Page *pages = listing->catalog->pages;
    for (int32_t first = 0, end = 0; first < listing->count; first = end) {
        const Page *page = &pages[listing->pages[first]];
        while (end < listing->count && pages[listing->pages[end]].tab == page->tab)
            end++;
        const char *title = tab_title(listing->catalog, page);
        fputs(first > 0 ? "\n" : "", stdout);
        say_line(stdout, STYLE_NOTE, "%s", title ? title : "In no tab");
        say_rows(listing, first, end, "  ");
    }
}

static Status say_listing(const Invocation *call, const PageList *listing, const char *query)
{
    if (option_flag(call, "json"))
        say_as_json(listing);
    else if (*query)
        say_rows(listing, 0, listing->count, "");
    else
        say_by_tab(listing);
    if (listing->count > 0)
        return STATUS_DONE;
    const char *why = lookup_pageless(listing->catalog, query, call->arena);
    report("no page matches \"%s\"%s%s", query, why ? ". " : "", why ? why : "");
    return STATUS_NO;
}

/* False after reporting a fault in the expression. */
static bool select_pages(const Invocation *call, const char *expression, PageList *listing)
{
    Library *library = open_library(call);
    Fault fault;
    listing->count =
        library ? library_select_pages(library, expression, listing->pages, &fault) : NONE;
    if (library && listing->count == NONE)
        report_fault(&fault);
    library_free(library);
    return listing->count != NONE;
}

static Status run(const Invocation *call)
{
    const char *query = text_list(call->arena, call->operands, call->operand_count, " ", " ");
    PageList listing = {call->catalog, ARENA_NEW(call->arena, PageIndex, call->catalog->page_count),
                        0};
    if (!library_is_expression(query))
        listing.count = search_pages(call->catalog, query, listing.pages);
    else if (!select_pages(call, query, &listing))
        return STATUS_TROUBLE;
    return say_listing(call, &listing, query);
}

const Command PAGES_COMMAND = {
    .name = "pages",
    .operands = "[QUERY]",
    .most_operands = ANY_NUMBER,
    .summary = "list or search the pages",
    .description =
        "Lists the catalog tab by tab, or the pages that match a query, best first. A "
        "query may also be a set expression, as in blueprints. With no match the status is 1.",
    .example = "binder pages '(& [role:biome] [hosts:villages])'",
    .options =
        (const Option[]){
            {"json", 0, NULL, "print a JSON array"},
            BLUEPRINTS_OPTION,
            {0},
        },
    .run = run,
};
