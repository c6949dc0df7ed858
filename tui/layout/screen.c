/* The layout: which part gets which cells. */
#include "tui/layout/screen.h"

#include "tui/panes/book/book_pane.h"
#include "tui/panes/book/grid.h"
#include "tui/panes/picker/picker_pane.h"

enum {
    /* At 80 columns, and then each pane's percentage of any more. */
    PICKER_WIDTH = 21,
    BOOK_WIDTH = 29,
    PICKER_SHARE = 18,
    BOOK_SHARE = 20,
    WIDEST_PICKER = 32,
    WIDEST_BOOK = 46,

    WIDE_BOOK = 36, /* a narrower one shares its tooltip's width with the side pane */
    HOVER_WIDTH = 54,
    ROWS_AROUND_PANES = 5,
    WINDOW_SHARE = 58, /* percent of the rest, at most, unless that leaves the view more than: */
    VIEW_ROWS = 18,
    LEAST_BOOK_ROWS = 3, /* above a pane that is in focus */
    WINDOW_SHAPE = 28,   /* rows for 100 columns: 16 by 9 in cells */
};

static void dock_tooltip(App *app, const Tooltip *tooltip, Rect *room)
{
    /* The rows must not shift under a button that is down. */
    if (!app->pointer.held.pane)
        app->pointer.dock_height = tooltip->title ? tooltip_height(tooltip, room->width) : 0;
    const Rect dock = rect_cut_bottom(room, MINIMUM(app->pointer.dock_height, room->height / 2));
    if (tooltip->title)
        draw_tooltip(app, tooltip, dock);
}

static void draw_under_book(App *app, Rect *area)
{
    for (const LivePane *live = app->panes; live->pane; live++) {
        const Pane *pane = live->pane;
        const int32_t rows = pane->height ? pane->height(app, area->width - 2) : 0;
        const int32_t most = pane == app->focus ? area->height - LEAST_BOOK_ROWS : area->height / 2;
        if (rows > 0 && !app->full_screen)
            draw_pane(app, pane, rect_cut_bottom(area, MINIMUM(rows + 2, most)));
    }
}

/* The window's size follows the screen's alone, so that it and the tabs below it stand still. */
static void draw_side(App *app, Rect area)
{
    const Pane *window = pane_at(app, PLACE_WINDOW);
    if (window && app_has_window(app)) {
        const int32_t rows = app->canvas.height - ROWS_AROUND_PANES;
        const int32_t most = MAXIMUM(rows * WINDOW_SHARE / 100, rows - VIEW_ROWS);
        const int32_t shaped = (area.width - 2) * WINDOW_SHAPE / 100 + 2;
        draw_pane(app, window, rect_cut_top(&area, MINIMUM(shaped, most)));
    }
    draw_view(app, area);
}

/* The cursor's tooltip hides no page: it follows the last one, or takes rows from the pane. */
void draw_book_column(App *app, Rect area)
{
    const Tooltip *tooltip = book_tooltip(app, false);
    draw_under_book(app, &area);
    Rect blank = rect_inset(area, 3, 1);
    rect_cut_top(&blank, app->document.book.count + !document_has_panel(&app->document));
    const int32_t height = tooltip_height(tooltip, blank.width);
    const bool follows = !app->grid && height <= blank.height;
    if (!follows)
        dock_tooltip(app, tooltip, &area);
    draw_pane(app, &BOOK_PANE, area);
    if (follows && tooltip->title)
        draw_tooltip(app, tooltip, rect_cut_top(&blank, height));
}

/* The book, and the side pane in any room beyond the book's width. */
static void draw_book_and_side(App *app, Rect room, int32_t book_width)
{
    if (book_width >= WIDE_BOOK) {
        draw_book_column(app, rect_cut_left(&room, book_width));
    } else {
        if (app->focus->place <= PLACE_BOOK) /* which needs its rows while it is being read */
            dock_tooltip(app, book_tooltip(app, false), &room);
        Rect book = rect_cut_left(&room, book_width);
        draw_under_book(app, &book);
        draw_pane(app, &BOOK_PANE, book);
    }
    if (!rect_is_empty(room))
        draw_side(app, room);
}

static void draw_three_panes(App *app, Rect room)
{
    const int32_t spare = room.width - THREE_PANE_WIDTH;
    draw_pane(
        app, &PICKER_PANE,
        rect_cut_left(&room, MINIMUM(PICKER_WIDTH + spare * PICKER_SHARE / 100, WIDEST_PICKER)));
    int32_t book_width = MINIMUM(BOOK_WIDTH + spare * BOOK_SHARE / 100, WIDEST_BOOK);
    /* The grid takes the right column's room, but never the window's. */
    if (app->grid && room.width > GRID_LEAST_WIDTH + 2 + BOOK_WIDTH)
        book_width = GRID_LEAST_WIDTH + 2;
    else if (app->grid && app->focus->place <= PLACE_UNDER_BOOK && !app_has_window(app))
        book_width = room.width;
    draw_book_and_side(app, room, book_width);
}

/* Below the page under the mouse, or above it where there is more room. */
static void draw_hover(App *app, Rect bounds)
{
    const Spot *spot = &app->pointer.hovered;
    const Tooltip *tooltip = book_tooltip(app, true);
    if (!tooltip->title)
        return;
    const int32_t width = MINIMUM(HOVER_WIDTH, bounds.width);
    const int32_t wanted = tooltip_height(tooltip, width);
    const int32_t above = spot->area.y - bounds.y;
    const int32_t below = bounds.height - above - 1;
    const bool under = wanted <= below || below >= above;
    const int32_t height = MINIMUM(wanted, under ? below : above);
    draw_tooltip(app, tooltip,
                 (Rect){MINIMUM(spot->area.x + 1, bounds.width - width),
                        spot->area.y + (under ? 1 : -height), width, height});
}

void draw_workbench(App *app, Rect room)
{
    const bool one_pane = app_shows_one_pane(app);
    draw_book_notices(app, &room);
    if (!one_pane || app->focus == &PICKER_PANE)
        picker_draw_tabs(app, &room);
    if (!one_pane)
        draw_three_panes(app, room);
    else if (app->focus == &BOOK_PANE)
        draw_book_and_side(app, room, room.width);
    else if (app->focus == app->view)
        draw_view(app, room);
    else
        draw_pane(app, app->focus, room);
}

void draw_screen(App *app)
{
    arena_free(&app->scratch);
    canvas_clear(&app->canvas);
    app->pointer.spots.count = 0;
    for (LivePane *live = app->panes; live->pane; live++)
        live->shown = false;
    app->stale = false;

    Rect room = canvas_area(&app->canvas);
    if (app->mode && app->mode->draw) {
        app->mode->draw(app);
        room = rect_inset(room, 0, 1);
    } else {
        draw_header(app, &room);
        draw_footer(app, &room);
        draw_workbench(app, room);
    }
    if (app->dialog)
        draw_dialog(app, room);
    else
        draw_hover(app, room);
}
