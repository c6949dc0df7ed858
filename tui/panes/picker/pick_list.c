#include "tui/panes/picker/pick_list.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"
#include "tui/state/dispatch.h"

#include <stdlib.h>
#include <string.h>

void pick_list_init(PickList *list, App *app)
{
    const Catalog *catalog = app->catalog;
    const PageIndex terrain = catalog_writer(catalog, ROLE_TERRAIN, 0);
    *list = (PickList){
        .app = app,
        .tab = terrain == NONE ? 0 : catalog->pages[terrain].tab,
        .left_on = NEW(PageIndex, catalog->tab_count),
        .pages = NEW(PageIndex, catalog->page_count),
    };
    for (int32_t tab = 0; tab < catalog->tab_count; tab++)
        list->left_on[tab] = NONE;
    pick_list_refresh(list);
}

void pick_list_free(PickList *list)
{
    free(list->left_on);
    free(list->pages);
}

PageIndex pick_list_picked(const PickList *list)
{
    return list->rows.count > 0 ? list->pages[list->rows.cursor] : NONE;
}

/* The length of the "x" or "×" that the text starts with, or 0. */
static size_t times_sign(const char *text)
{
    return *text == 'x' || *text == 'X' ? 1 : text_starts_with(text, "×") ? strlen("×") : 0;
}

/* Takes the count off "villages x3" or "3x villages", and returns the name. */
static const char *take_copies(PickList *list, char *query)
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
    list->copies = (int32_t)MINIMUM(strtol(number, NULL, 10), INT32_MAX);
    return name;
}

static int32_t find_matches(PickList *list)
{
    const char *query =
        take_copies(list, unicode_trim(text_copy(&list->app->scratch, list->query.text)));
    if (!query[strspn(query, " ")] || list->copies == 0)
        return 0;
    if (!library_is_expression(query))
        return search_pages(list->app->catalog, query, list->pages);
    Library *library = blueprints_library(list->app);
    if (!library)
        return 0;
    Fault fault;
    const int32_t count = library_select_pages(library, query, list->pages, &fault);
    /* The box shows where the expression is, so the message does without its place. */
    const char *cause = count == NONE ? strstr(fault.error.message, ": ") : NULL;
    if (count == NONE)
        error_set(&list->problem, "Not a set yet: %s.", cause ? cause + 2 : fault.error.message);
    return MAXIMUM(count, 0);
}

void pick_list_refresh(PickList *list)
{
    const App *app = list->app;
    const Tab *tab = &app->catalog->tabs[list->tab];
    list->problem.message[0] = '\0';
    list->copies = 1;
    const int32_t found = list->searching ? find_matches(list) : tab->count;
    const PageIndex *pages = list->searching ? list->pages : tab->pages;
    int32_t count = 0;
    int32_t cursor = 0;
    for (int32_t i = 0; i < found; i++) {
        if (!app_offers(app, pages[i]))
            continue;
        if (!list->searching && pages[i] == list->left_on[list->tab])
            cursor = count;
        list->pages[count++] = pages[i];
    }
    scroller_reset(&list->rows, count, cursor);
    if (list->searching || list->reported)
        app_note_search(list->app, list->searching ? list->query.text : "", count);
    list->reported = list->searching;
}

static void leave(PickList *list)
{
    const PageIndex page = pick_list_picked(list);
    if (page == NONE || list->app->catalog->pages[page].tab == NONE)
        return;
    list->tab = list->app->catalog->pages[page].tab;
    list->left_on[list->tab] = page;
}

void pick_list_show_tab(PickList *list, int32_t tab)
{
    leave(list);
    list->tab = tab;
    list->searching = false;
    pick_list_refresh(list);
}

bool pick_list_has_tab(const PickList *list, int32_t tab)
{
    const Tab *listed = &list->app->catalog->tabs[tab];
    for (int32_t i = 0; i < listed->count; i++)
        if (app_offers(list->app, listed->pages[i]))
            return true;
    return false;
}

void pick_list_turn_tab(PickList *list, int32_t direction)
{
    const int32_t count = list->app->catalog->tab_count;
    int32_t tab = list->tab;
    do
        tab = (tab + direction + count) % count;
    while (tab != list->tab && !pick_list_has_tab(list, tab));
    pick_list_show_tab(list, tab);
}

void pick_list_begin_search(PickList *list)
{
    leave(list);
    list->searching = true;
    text_box_set(&list->query, "");
    pick_list_refresh(list);
}

void pick_list_end_search(PickList *list)
{
    leave(list);
    pick_list_show_tab(list, list->tab);
}
