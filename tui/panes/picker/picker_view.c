/* Draws the picker: its tabs, the search box, the pages, and the words below them. */
#include "tui/panes/picker/pick_list.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "preview/looks/looks.h"
#include "spellings/leaves.h"
#include "tui/panes/goals/goals_pane.h"
#include "tui/panes/picker/advice.h"

enum {
    LEAST_LIST_ROWS = 9,
    USUAL_DETAIL_ROWS = 11,
    ROOM_FOR_TAB_NAME = 26, /* columns */
    TWO_TAB_ROWS = 22,      /* the height that can spare them */
};

static void draw_row(App *app, const PaneFrame *frame, Rect area, int32_t row)
{
    const Picker *picker = picker_of(app);
    const PageIndex index = picker->pages[row];
    const Page *page = &app->catalog->pages[index];
    const bool picked = row == picker->rows.cursor;
    Pen pen = pen_on_row(&app->canvas, area, 0);
    pen_write(&pen, LOOK_KEY, picked ? "▸ " : "  ");
    const int32_t copies = leaves_count(&app->document.book, index);
    if (copies > 0)
        pen_write_right(&pen, stage_look(ROLES[page->role].stage),
                        copies == 1 ? " ▪" : text_format(&app->scratch, " ×%d", copies));
    Error unused;
    const bool colored = page->role == ROLE_BIOME && page->value != NONE &&
                         app->canvas.display.colors >= PALETTE_COLORS;
    const Atlas *atlas = colored ? atlas_open(&unused) : NULL;
    const Rect swatch = rect_cut_left(&pen.room, atlas ? 2 : 0);
    if (page->inferred)
        pen_write_right(&pen, LOOK_NOTE, area.width >= ROOM_FOR_TAB_NAME ? " inferred" : " ?");
    pen_write(&pen, picked ? LOOK_STRONG : LOOK_PLAIN, page->name);
    if (picker->searching && page->tab != NONE && area.width >= ROOM_FOR_TAB_NAME) {
        const char *tab = app->catalog->tabs[page->tab].title;
        if (unicode_width(tab) < pen.room.width)
            pen_write_right(&pen, LOOK_FAINT, tab);
    }
    if (picked && frame->focused)
        canvas_tint(&app->canvas, area, LOOK_CURSOR);
    if (swatch.width > 0) /* in the map's colour, which the cursor must not tint */
        canvas_put(
            &app->canvas, swatch.x, swatch.y, U'█',
            (Ink){HUE_RGB | (Hue)atlas_biome(atlas, &app->catalog->biomes[page->value]).color,
                  HUE_DEFAULT, 0});
    mark_in_pane(app, area, &PICKER_PANE, SPOT_PICK, row);
}

static Prose describe_pick(App *app, int32_t list_width, Rect area)
{
    const Picker *picker = picker_of(app);
    const PageIndex page = picker_page(app);
    Prose prose = {0};
    if (page != NONE) {
        const Page *picked = &app->catalog->pages[page];
        goals_add_effects(app, &prose, list_width - 2);
        for (int32_t i = 0; i < picker->advice.count; i++)
            prose_add(&prose, picker->advice.paragraphs[i].look, picker->advice.paragraphs[i].text);
        if (picker->copies > 1)
            prose_add(&prose, LOOK_STRONG,
                      text_format(&app->scratch, "%d copies go in.", picker->copies));
        if (unicode_width(picked->name) + 2 > list_width)
            prose_add(&prose, LOOK_STRONG, picked->name);
        prose_add(&prose, LOOK_NOTE, describe_page_origin(app->catalog, page, &app->scratch));
        if (prose_height(&prose, area.width) < area.height)
            prose_add(&prose, LOOK_FAINT, picked->description);
    } else if (picker->problem.message[0]) {
        prose_add(&prose, LOOK_PLAIN, picker->problem.message);
    } else if (!picker->searching) {
        prose_add(&prose, LOOK_FAINT, "No page of this tab is at hand.");
    } else if (picker->query.text[0]) {
        prose_add(&prose, LOOK_PLAIN, "No page matches.");
    } else {
        prose_add(&prose, LOOK_FAINT,
                  app_permits(app, PERMIT_HOST)
                      ? "Type part of a page's name, or a set such as [climate:snowy]."
                      : "Type part of a page's name.");
    }
    return prose;
}

static void draw_search_box(App *app, const PaneFrame *frame, const TextBox *query, Rect row)
{
    Pen pen = pen_on_row(&app->canvas, row, 0);
    pen_write(&pen, LOOK_KEY, "/ ");
    text_box_draw(query, &pen, "", frame->focused);
}

/* The tab has the mod's name for it; the frame under it has the trait's, where the two differ. */
static const char *title_of(const Catalog *catalog, const Tab *tab)
{
    const bool distributions = tab->count > 0 &&
                               catalog->pages[tab->pages[0]].role == ROLE_CONTROLLER &&
                               catalog->pages[tab->pages[0]].built_in;
    return distributions ? choice_of(ROLE_CONTROLLER)->title : tab->title;
}

void picker_draw(App *app, PaneFrame *frame)
{
    Picker *picker = picker_of(app);
    draw_edge_label(&frame->top, frame->title,
                    picker->searching ? "Search"
                                      : title_of(app->catalog, &app->catalog->tabs[picker->tab]));
    if (picker->rows.count > 0)
        draw_edge_note(&frame->bottom, text_format(&app->scratch, "%d of %d",
                                                   picker->rows.cursor + 1, picker->rows.count));
    Rect list = frame->inside;
    if (picker->searching)
        draw_search_box(app, frame, &picker->query, rect_cut_top(&list, 1));

    /* The split depends on the list alone, so that it stands still while the cursor moves. */
    const int32_t most_rows =
        MAXIMUM(list.height - USUAL_DETAIL_ROWS, MINIMUM(LEAST_LIST_ROWS, (list.height + 1) / 2));
    const int32_t wanted =
        picker->rows.count > 0 ? MAXIMUM(picker->rows.count, LEAST_LIST_ROWS) : 0;
    Rect detail = rect_cut_bottom(&list, list.height - MINIMUM(wanted, most_rows));
    const int32_t rows = scroller_fit(&picker->rows, picker->rows.count, list.height);
    for (int32_t i = 0; i < rows; i++)
        draw_row(app, frame, rect_row(list, i), picker->rows.top + i);
    draw_scrollbar(frame, &picker->rows, list.y);

    draw_divider(frame, rect_cut_top(&detail, 1).y);
    detail = rect_inset(detail, detail.width >= ROOM_FOR_TAB_NAME ? 1 : 0, 0);
    const Prose prose = describe_pick(app, list.width, detail);
    prose_draw(&prose, &app->canvas, detail);
}

/* Flows the titles into rows, and returns the number of the last row. */
static int32_t flow_tabs(const Catalog *catalog, const bool *listed, int32_t width, int32_t *rows)
{
    int32_t row = 0;
    for (int32_t tab = 0, used = 0; tab < catalog->tab_count; tab++) {
        const int32_t needed = listed[tab] ? unicode_width(catalog->tabs[tab].title) + 2 : 0;
        if (used > 0 && used + needed > width) {
            row++;
            used = 0;
        }
        used += needed;
        rows[tab] = row;
    }
    return row;
}

static void draw_tab(App *app, Pen *pen, int32_t tab)
{
    const bool current = tab == picker_of(app)->tab && !picker_is_searching(app);
    const char *text = TEXT_JOIN(&app->scratch, current ? "[" : " ", app->catalog->tabs[tab].title,
                                 current ? "]" : " ");
    mark_in_pane(app, pen_write(pen, current ? LOOK_CURSOR : LOOK_PLAIN, text), &PICKER_PANE,
                 SPOT_TAB, tab);
}

void picker_draw_tabs(App *app, Rect *room)
{
    const int32_t count = app->catalog->tab_count;
    int32_t *rows = ARENA_NEW(&app->scratch, int32_t, count);
    bool *listed = ARENA_NEW(&app->scratch, bool, count);
    for (int32_t tab = 0; tab < count; tab++)
        listed[tab] = picker_has_tab(app, tab);
    const int32_t last = flow_tabs(app->catalog, listed, room->width - 2, rows);
    Rect area = rect_cut_top(room, last > 0 && app->canvas.height >= TWO_TAB_ROWS ? 2 : 1);
    const int32_t top = MAXIMUM(rows[picker_of(app)->tab] - area.height + 1, 0);
    Pen before = pen_on_row(&app->canvas, rect_cut_left(&area, 1), 0);
    Pen after = pen_on_row(&app->canvas, rect_cut_right(&area, 1), area.height - 1);
    Pen pen = {0};
    for (int32_t tab = 0; tab < count; tab++) {
        if (tab == 0 || rows[tab] != rows[tab - 1])
            pen = pen_on_row(&app->canvas, area, rows[tab] - top);
        if (!listed[tab])
            continue;
        draw_tab(app, &pen, tab);
        if (rows[tab] == top - 1) /* the last such tab lies on top */
            mark_in_pane(app, pen_write(&(Pen){before.canvas, before.room}, LOOK_KEY, "‹"),
                         &PICKER_PANE, SPOT_TAB, tab);
        if (rows[tab] == top + area.height)
            mark_in_pane(app, pen_write(&after, LOOK_KEY, "›"), &PICKER_PANE, SPOT_TAB, tab);
    }
}
