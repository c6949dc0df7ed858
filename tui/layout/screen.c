/* The layout: which part gets which cells. */
#include "tui/panes/views.h"

enum {
    /* At 80 columns, and then each pane's percentage of any more. */
    PICKER_WIDTH = 21,
    BOOK_WIDTH = 29,
    PICKER_SHARE = 22,
    BOOK_SHARE = 32,
    WIDEST_PICKER = 44,
    WIDEST_BOOK = 64,

    WIDE_BOOK = 40, /* a narrower one shares its tooltip's width with the side pane */
    HOVER_WIDTH = 54,
};

static void dock_tooltip(App *app, const Tooltip *tooltip, Rect *room)
{
    /* The rows must not shift under a button that is down. */
    if (app->pointer.held.kind != SPOT_SLOT)
        app->dock_height = tooltip->title ? tooltip_height(tooltip, room->width) : 0;
    const Rect dock = rect_cut_bottom(room, MINIMUM(app->dock_height, room->height / 2));
    if (tooltip->title)
        draw_tooltip(app, tooltip, dock);
}

/* The cursor's tooltip hides no page: it follows the last one, or takes rows from the pane. */
static void draw_wide_book(App *app, const Tooltip *tooltip, Rect area)
{
    Rect blank = rect_inset(area, 3, 1);
    rect_cut_top(&blank, app->document.book.count + !document_has_panel(&app->document));
    const int32_t height = tooltip_height(tooltip, blank.width);
    const bool follows = !app->grid && height <= blank.height;
    if (!follows)
        dock_tooltip(app, tooltip, &area);
    draw_book(app, area);
    if (follows && tooltip->title)
        draw_tooltip(app, tooltip, rect_cut_top(&blank, height));
}

/* The book, and the side pane in any room beyond the book's width. */
static void draw_book_and_side(App *app, Rect room, int32_t book_width)
{
    const Tooltip tooltip = tooltip_for(app, app->document.cursor, false);
    if (book_width >= WIDE_BOOK) {
        draw_wide_book(app, &tooltip, rect_cut_left(&room, book_width));
    } else {
        if (app->focus != PANE_SIDE) /* which needs its rows while it is being read */
            dock_tooltip(app, &tooltip, &room);
        draw_book(app, rect_cut_left(&room, book_width));
    }
    if (!rect_is_empty(room))
        draw_side(app, room);
}

static void draw_three_panes(App *app, Rect room)
{
    const int32_t spare = room.width - THREE_PANE_WIDTH;
    draw_picker(app, rect_cut_left(
                         &room, MINIMUM(PICKER_WIDTH + spare * PICKER_SHARE / 100, WIDEST_PICKER)));
    int32_t book_width = MINIMUM(BOOK_WIDTH + spare * BOOK_SHARE / 100, WIDEST_BOOK);
    if (app->grid && app->focus != PANE_SIDE && book_width < GRID_LEAST_WIDTH + 2)
        book_width =
            room.width > GRID_LEAST_WIDTH + 2 + BOOK_WIDTH ? GRID_LEAST_WIDTH + 2 : room.width;
    draw_book_and_side(app, room, book_width);
}

static void draw_one_pane(App *app, Rect room)
{
    if (app->focus == PANE_PICKER)
        draw_picker(app, room);
    else if (app->focus == PANE_BOOK)
        draw_book_and_side(app, room, room.width);
    else
        draw_side(app, room);
}

/* Below the page under the mouse, or above it where there is more room. */
static void draw_hover(App *app, Rect bounds)
{
    const Spot *spot = &app->pointer.hovered;
    const Tooltip tooltip = tooltip_for(app, spot->number, true);
    if (!tooltip.title)
        return;
    const int32_t width = MINIMUM(HOVER_WIDTH, bounds.width);
    const int32_t wanted = tooltip_height(&tooltip, width);
    const int32_t above = spot->area.y - bounds.y;
    const int32_t below = bounds.height - above - 1;
    const bool under = wanted <= below || below >= above;
    const int32_t height = MINIMUM(wanted, under ? below : above);
    draw_tooltip(app, &tooltip,
                 (Rect){MINIMUM(spot->area.x + 1, bounds.width - width),
                        spot->area.y + (under ? 1 : -height), width, height});
}

void draw_screen(App *app)
{
    arena_free(&app->scratch);
    canvas_clear(&app->canvas);
    app->pointer.count = 0;
    app->shows[VIEW_ODDS] = app->shows[VIEW_MAP] = app->shows[VIEW_AGE] = false;
    app->stale = false;

    const bool one_pane = app_shows_one_pane(app);
    Rect room = canvas_area(&app->canvas);
    draw_header(app, &room);
    draw_footer(app, &room);
    const Rect below_header = room;
    draw_book_notices(app, &room);
    if (!one_pane || app->focus == PANE_PICKER)
        draw_tabs(app, &room);
    if (one_pane)
        draw_one_pane(app, room);
    else
        draw_three_panes(app, room);
    if (app->dialog)
        draw_dialog(app, below_header);
    else if (app->pointer.hovering)
        draw_hover(app, room);
}
