/* The picker's pane: the search box, the pages, and what the picked one would do to the book. */
#include "tui/panes/views.h"

#include "age/rewrite/insertion_cost.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/document/edits.h"

enum {
    LEAST_LIST_ROWS = 9,
    USUAL_DETAIL_ROWS = 11,
    ROOM_FOR_TAB_NAME = 26, /* columns */
};

/* How often the book has the page. */
static int32_t count_in_book(const Book *book, PageIndex page)
{
    int32_t count = 0;
    for (Slot slot = 0; slot < book->count; slot++)
        count += book->leaves[slot].page == page;
    return count;
}

static void draw_row(App *app, const PaneFrame *frame, Rect area, int32_t row)
{
    const Picker *picker = &app->picker;
    const PageIndex index = picker_pages(picker)[row];
    const Page *page = &app->catalog->pages[index];
    const bool picked = row == picker->list.cursor;
    Pen pen = pen_on_row(&app->canvas, area, 0);
    pen_write(&pen, LOOK_KEY, picked ? "▸ " : "  ");
    const int32_t copies = count_in_book(&app->document.book, index);
    if (copies > 0)
        pen_write_right(&pen, stage_look(ROLES[page->role].stage),
                        copies == 1 ? " ▪" : text_format(&app->scratch, " ×%d", copies));
    pen_write(&pen, picked ? LOOK_STRONG : LOOK_PLAIN, page->name);
    if (picker->searching && page->tab != NONE && area.width >= ROOM_FOR_TAB_NAME) {
        const char *tab = app->catalog->tabs[page->tab].title;
        if (unicode_width(tab) < pen.room.width)
            pen_write_right(&pen, LOOK_FAINT, tab);
    }
    if (picked && frame->focused)
        canvas_tint(&app->canvas, area, LOOK_CURSOR);
    mouse_mark(app, area, SPOT_PICK, row);
}

static void add_alternatives(App *app, PageIndex page, Prose *prose)
{
    const Document *document = &app->document;
    const Role role = app->catalog->pages[page].role;
    const Slot rival = edit_rival_of(document, page);
    const Slot place = ROLES[role].stage == STAGE_NONE
                           ? NONE
                           : reading_place_for(document->binding->reading, role);
    const Action placing = app->picker.searching ? ACTION_NEXT_PANE : ACTION_PLACE;
    if (rival != NONE && !app->picker.searching && document->book.leaves[rival].page != page)
        prose_add(
            prose, LOOK_ACCENT,
            text_format(&app->scratch, "%s replaces slot %d.", app_key(app, ACTION_CHANGE), rival));
    else if (rival == NONE && place != NONE && place != edit_slot_for(document, page))
        prose_add(prose, LOOK_ACCENT,
                  text_format(&app->scratch, "Press %s to add it in slot %d.",
                              app_key(app, placing), place));
}

/* Never red: nothing is wrong yet. */
static void add_forecast(App *app, PageIndex page, Prose *prose)
{
    const Document *document = &app->document;
    Error error;
    if (!edit_has_room(document, page, &error)) {
        prose_add(prose, LOOK_WARNING, "The book is full.");
        if (edit_rival_of(document, page) != NONE)
            add_alternatives(app, page, prose);
        return;
    }
    const Forecast forecast =
        forecast_insertion(document->binding, page, edit_slot_for(document, page), &app->scratch);
    if (forecast.fatal)
        prose_add(prose, LOOK_WARNING, "Here: fatal");
    else if (forecast.cost != 0)
        prose_add(prose, forecast.cost > 0 ? LOOK_WARNING : LOOK_GOOD,
                  text_format(&app->scratch, "Here: %+d", forecast.cost));
    else
        prose_add(prose, LOOK_GOOD, "Here: no cost");
    if (forecast.fatal || forecast.cost > 0)
        add_alternatives(app, page, prose);
    prose_add(prose, LOOK_PLAIN, forecast.reason);
}

static Prose describe_pick(App *app, int32_t list_width, Rect area)
{
    const Picker *picker = &app->picker;
    const PageIndex page = picker_page(picker);
    Prose prose = {0};
    if (page != NONE) {
        const Page *picked = &app->catalog->pages[page];
        add_forecast(app, page, &prose);
        if (unicode_width(picked->name) + 2 > list_width)
            prose_add(&prose, LOOK_STRONG, picked->name);
        if (prose_height(&prose, area.width) < area.height)
            prose_add(&prose, LOOK_FAINT, picked->description);
    } else if (picker->problem.message[0]) {
        prose_add(&prose, LOOK_PLAIN, picker->problem.message);
    } else if (picker->query.text[0]) {
        prose_add(&prose, LOOK_PLAIN, "No page matches.");
    } else {
        prose_add(&prose, LOOK_FAINT,
                  "Type part of a page's name, or a set such as [climate:snowy].");
    }
    return prose;
}

static void draw_search_box(App *app, const PaneFrame *frame, Rect row)
{
    Pen pen = pen_on_row(&app->canvas, row, 0);
    pen_write(&pen, LOOK_KEY, "/ ");
    text_box_draw(&app->picker.query, &pen, "", frame->focused);
}

void draw_picker(App *app, Rect area)
{
    Picker *picker = &app->picker;
    PaneFrame frame = draw_pane_frame(app, area, PANE_PICKER);
    draw_edge_label(app, &frame.top, frame.title,
                    picker->searching ? "Search" : app->catalog->tabs[picker->tab].title);
    if (picker->list.count > 0)
        draw_edge_note(
            app, &frame.bottom,
            text_format(&app->scratch, "%d of %d", picker->list.cursor + 1, picker->list.count));
    Rect list = frame.inside;
    if (picker->searching)
        draw_search_box(app, &frame, rect_cut_top(&list, 1));

    /* The split depends on the list alone, so that it stands still while the cursor moves. */
    const int32_t most_rows =
        MAXIMUM(list.height - USUAL_DETAIL_ROWS, MINIMUM(LEAST_LIST_ROWS, (list.height + 1) / 2));
    const int32_t wanted =
        picker->list.count > 0 ? MAXIMUM(picker->list.count, LEAST_LIST_ROWS) : 0;
    Rect detail = rect_cut_bottom(&list, list.height - MINIMUM(wanted, most_rows));
    const int32_t rows = scroller_fit(&picker->list, picker->list.count, list.height);
    for (int32_t i = 0; i < rows; i++)
        draw_row(app, &frame, rect_row(list, i), picker->list.top + i);
    draw_pane_scrollbar(app, &frame, &picker->list, list.y);

    draw_divider(app, &frame, rect_cut_top(&detail, 1).y);
    detail = rect_inset(detail, detail.width >= ROOM_FOR_TAB_NAME ? 1 : 0, 0);
    const Prose prose = describe_pick(app, list.width, detail);
    prose_draw(&prose, &app->canvas, detail);
}
