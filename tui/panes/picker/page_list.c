#include "tui/state/picker.h"

#include <stdlib.h>

void picker_init(Picker *picker, const Catalog *catalog)
{
    *picker = (Picker){
        .catalog = catalog,
        .tab_cursors = NEW(int32_t, catalog->tab_count),
        .matches = NEW(PageIndex, catalog->page_count),
    };
    const PageIndex terrain = catalog_writer(catalog, ROLE_TERRAIN, 0);
    picker_show_tab(picker, terrain == NONE ? 0 : catalog->pages[terrain].tab);
}

void picker_free(Picker *picker)
{
    free(picker->tab_cursors);
    free(picker->matches);
}

const PageIndex *picker_pages(const Picker *picker)
{
    return picker->searching ? picker->matches : picker->catalog->tabs[picker->tab].pages;
}

PageIndex picker_page(const Picker *picker)
{
    return picker->list.count > 0 ? picker_pages(picker)[picker->list.cursor] : NONE;
}

static void leave_list(Picker *picker)
{
    const PageIndex page = picker_page(picker);
    if (page == NONE || picker->catalog->pages[page].tab == NONE)
        return;
    picker->tab = picker->catalog->pages[page].tab;
    const Tab *tab = &picker->catalog->tabs[picker->tab];
    for (int32_t row = 0; row < tab->count; row++)
        if (tab->pages[row] == page)
            picker->tab_cursors[picker->tab] = row;
}

static void enter_tab(Picker *picker)
{
    picker->searching = false;
    scroller_reset(&picker->list, picker->catalog->tabs[picker->tab].count,
                   picker->tab_cursors[picker->tab]);
}

void picker_show_tab(Picker *picker, int32_t tab)
{
    leave_list(picker);
    picker->tab = (tab + picker->catalog->tab_count) % picker->catalog->tab_count;
    enter_tab(picker);
}

void picker_begin_search(Picker *picker)
{
    leave_list(picker);
    picker->searching = true;
    picker->problem.message[0] = '\0';
    text_box_set(&picker->query, "");
    scroller_reset(&picker->list, 0, 0);
}

void picker_end_search(Picker *picker)
{
    leave_list(picker);
    enter_tab(picker);
}
