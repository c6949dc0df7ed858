#include "tui/panes/picker/pick_list.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"
#include "tui/state/dispatch.h"

#include <stdlib.h>
#include <string.h>

PageIndex picker_page(const App *app)
{
    const Picker *picker = picker_of(app);
    return picker->rows.count > 0 ? picker->pages[picker->rows.cursor] : NONE;
}

bool picker_is_searching(const App *app)
{
    return picker_of(app)->searching;
}

const char *picker_query(const App *app)
{
    return picker_of(app)->query.text;
}

/* The length of the "x" or "×" that the text starts with, or 0. */
static size_t times_sign(const char *text)
{
    return *text == 'x' || *text == 'X' ? 1 : text_starts_with(text, "×") ? strlen("×") : 0;
}

/* Takes the count off "villages x3" or "3x villages", and returns the name. */
static const char *take_copies(Picker *picker, char *query)
{
    static const char DIGITS[] = "0123456789";
    char *last = strrchr(query, ' ');
    const char *number = last && times_sign(last + 1) ? last + 1 + times_sign(last + 1) : "";
    const char *sign = query + strspn(query, DIGITS);
    const char *name = query;
    if (*number && !number[strspn(number, DIGITS)]) {
        *last = '\0';
    } else if (sign > query && times_sign(sign) && sign[times_sign(sign)] == ' ') {
        number = query;
        name = sign + times_sign(sign);
    } else {
        return query;
    }
    picker->copies = (int32_t)MINIMUM(strtol(number, NULL, 10), INT32_MAX);
    return name;
}

static int32_t find_matches(App *app, Picker *picker)
{
    const char *query =
        take_copies(picker, unicode_trim(text_copy(&app->scratch, picker->query.text)));
    if (!query[strspn(query, " ")] || picker->copies == 0)
        return 0;
    if (!library_is_expression(query))
        return search_pages(app->catalog, query, picker->pages);
    Library *library = blueprints_library(app);
    if (!library)
        return 0;
    Fault fault;
    const int32_t count = library_select_pages(library, query, picker->pages, &fault);
    /* The box shows where the expression is, so the message does without its place. */
    const char *cause = count == NONE ? strstr(fault.error.message, ": ") : NULL;
    if (count == NONE)
        error_set(&picker->problem, "Not a set yet: %s.", cause ? cause + 2 : fault.error.message);
    return MAXIMUM(count, 0);
}

static void list_pages(App *app)
{
    Picker *picker = picker_of(app);
    const Tab *tab = &app->catalog->tabs[picker->tab];
    picker->problem.message[0] = '\0';
    picker->copies = 1;
    const int32_t found = picker->searching ? find_matches(app, picker) : tab->count;
    const PageIndex *pages = picker->searching ? picker->pages : tab->pages;
    int32_t count = 0;
    int32_t cursor = 0;
    for (int32_t i = 0; i < found; i++) {
        if (!app_offers(app, pages[i]))
            continue;
        if (!picker->searching && pages[i] == picker->left_on[picker->tab])
            cursor = count;
        picker->pages[count++] = pages[i];
    }
    scroller_reset(&picker->rows, count, cursor);
    if (picker->searching || picker->reported)
        app_note_search(app, picker->searching ? picker->query.text : "", count);
    picker->reported = picker->searching;
}

void picker_init(App *app)
{
    const Catalog *catalog = app->catalog;
    const PageIndex terrain = catalog_writer(catalog, ROLE_TERRAIN, 0);
    Picker *picker = picker_of(app);
    picker->tab = terrain == NONE ? 0 : catalog->pages[terrain].tab;
    picker->left_on = NEW(PageIndex, catalog->tab_count);
    picker->pages = NEW(PageIndex, catalog->page_count);
    for (int32_t tab = 0; tab < catalog->tab_count; tab++)
        picker->left_on[tab] = NONE;
    list_pages(app);
}

static void leave(App *app)
{
    Picker *picker = picker_of(app);
    const PageIndex page = picker_page(app);
    if (page == NONE || app->catalog->pages[page].tab == NONE)
        return;
    picker->tab = app->catalog->pages[page].tab;
    picker->left_on[picker->tab] = page;
}

void picker_show_tab(App *app, int32_t tab)
{
    leave(app);
    picker_of(app)->tab = tab;
    picker_of(app)->searching = false;
    list_pages(app);
}

bool picker_has_tab(const App *app, int32_t tab)
{
    const Tab *listed = &app->catalog->tabs[tab];
    for (int32_t i = 0; i < listed->count; i++)
        if (app_offers(app, listed->pages[i]))
            return true;
    return false;
}

void picker_turn_tab(App *app, int32_t direction)
{
    const int32_t count = app->catalog->tab_count;
    int32_t tab = picker_of(app)->tab;
    do
        tab = (tab + direction + count) % count;
    while (tab != picker_of(app)->tab && !picker_has_tab(app, tab));
    picker_show_tab(app, tab);
}

void picker_refresh(App *app)
{
    const Picker *picker = picker_of(app);
    if (picker->searching)
        list_pages(app);
    else if (picker_has_tab(app, picker->tab))
        picker_show_tab(app, picker->tab);
    else
        picker_turn_tab(app, 1);
}

void picker_begin_search(App *app)
{
    leave(app);
    picker_of(app)->searching = true;
    text_box_set(&picker_of(app)->query, "");
    list_pages(app);
}

void picker_end_search(App *app)
{
    leave(app);
    picker_show_tab(app, picker_of(app)->tab);
}
