/* The layout: which part gets which cells. */
#include "tui/views.h"

enum {
    /* At 80 columns, and then each pane's percentage of any more. */
    PICKER_WIDTH = 21,
    BOOK_WIDTH = 29,
    PICKER_SHARE = 22,
    BOOK_SHARE = 32,
    WIDEST_PICKER = 44,
    WIDEST_BOOK = 64,

    ROOM_TO_FLOAT =
        46, /* a book this wide holds its tooltip under the page; a narrower one docks it */
    HOVER_WIDTH = 54,
};

/* Where the last frame drew the slot in the book's own pane; empty if it is out of view. */
static Rect find_slot(const App *app, Slot slot)
{
    for (int32_t i = 0; i < app->pointer.count; i++)
        if (app->pointer.spots[i].kind == SPOT_SLOT && app->pointer.spots[i].number == slot)
            return app->pointer.spots[i].area;
    return (Rect){0};
}

static void dock_tooltip(App *app, const Tooltip *tooltip, Rect *room)
{
    /* The rows must not shift under a button that is down. */
    if (app->pointer.held.kind != SPOT_SLOT)
        app->dock_height = tooltip->title ? tooltip_height(tooltip, room->width) : 0;
    const Rect dock = rect_cut_bottom(room, MINIMUM(app->dock_height, room->height / 2));
    if (tooltip->title)
        draw_tooltip(app, tooltip, dock);
}

/* The book, and the side pane in any room beyond the book's width. */
static void draw_book_and_side(App *app, Rect room, int32_t book_width)
{
    const Tooltip tooltip = tooltip_for(app, app->document.cursor, false);
    const bool floats = book_width >= ROOM_TO_FLOAT && !app->grid;
    if (!floats)
        dock_tooltip(app, &tooltip, &room);
    const Rect book = rect_cut_left(&room, book_width);
    draw_book(app, book);
    if (!rect_is_empty(room))
        draw_side(app, room);
    const bool busy = app->pointer.dragged || app->pointer.hovering || app->document.anchor != NONE;
    if (floats && !busy)
        draw_tooltip_by(app, &tooltip, rect_inset(find_slot(app, app->document.cursor), 2, 0),
                        rect_inset(book, 1, 1));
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

static void draw_hover(App *app, Rect bounds)
{
    const Spot *spot = &app->pointer.hovered;
    const Tooltip tooltip = tooltip_for(app, spot->number, true);
    Rect row = {spot->area.x + 2, spot->area.y, MINIMUM(HOVER_WIDTH, bounds.width), 1};
    row.x = MINIMUM(row.x, bounds.width - row.width);
    draw_tooltip_by(app, &tooltip, row, bounds);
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
