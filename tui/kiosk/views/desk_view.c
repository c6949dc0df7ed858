#include "tui/kiosk/views/desk_view.h"

#include "tui/draw/prose.h"
#include "tui/layout/screen.h"
#include "tui/panes/book/book_pane.h"
#include "tui/panes/link_panel/link_panel.h"
#include "tui/panes/picker/picker_pane.h"

enum {
    /* Percentages of the width, and the columns past which they do not grow. */
    PICKER_SHARE = 27,
    BOOK_SHARE = 30,
    NARROWEST_BOOK = 28,
    WIDEST_PICKER = 36,
    WIDEST_BOOK = 48,

    ROOM_FOR_PANEL = 70, /* columns */
    WIDE_BOOK = 36,      /* it has room for its tooltip */
    LEAST_AGE_ROWS = 8,
};

/* The game's Binder shows no more of an Age than whether it would make the book. */
static void draw_output(App *app, Rect area)
{
    const bool refused = app->document.binding->reading->rejected;
    PaneFrame box = draw_box(&app->canvas, area, refused ? LOOK_FATAL : LOOK_FAINT, LOOK_STRONG);
    draw_edge_label(&box.top, box.title, "Output");
    const int32_t middle = MAXIMUM(box.inside.height - 2, 0) / 2;
    draw_centred(&app->canvas, rect_row(box.inside, middle), INKS[refused ? LOOK_FATAL : LOOK_GOOD],
                 refused ? "✖ Refused" : "▣ Your book is ready");
    draw_centred(&app->canvas, rect_row(box.inside, middle + 1), INKS[LOOK_FAINT],
                 refused ? "Look for the red page." : "Step through to see it.");
}

/* The picture is at most three quarters as high as wide, if the Age's traits can use the rest. */
static void draw_window(App *app, Rect area)
{
    const int32_t spare = area.height - area.width * 3 / 8 - 2;
    const bool helps = app_permits(app, PERMIT_HELP);
    if (helps && spare >= LEAST_AGE_ROWS)
        draw_pane(app, pane_at(app, PLACE_VIEW), rect_cut_bottom(&area, spare));
    if (helps)
        draw_pane(app, &LINK_PANEL_PANE, area);
    else
        draw_output(app, area);
    mark_action(app, area, "kiosk-step-through");
}

/* Until the picker shows its own box, this stands in its place, so that the list stays put. */
static void draw_picker(App *app, Rect area)
{
    static const TextBox EMPTY = {.text = ""};
    if (!picker_is_searching(app)) {
        Pen pen = pen_on_row(&app->canvas, rect_inset(rect_cut_top(&area, 1), 1, 0), 0);
        pen_write(&pen, LOOK_KEY, "› ");
        text_box_draw(&EMPTY, &pen, "type to search", true);
    }
    draw_pane(app, &PICKER_PANE, area);
}

void draw_desk_panes(App *app, Rect room)
{
    picker_draw_tabs(app, &room);
    const int32_t width = room.width;
    if (width < ROOM_FOR_PANEL) {
        draw_picker(app, rect_cut_left(&room, width * 2 / 5));
        draw_book_column(app, room);
        return;
    }
    draw_picker(app, rect_cut_left(&room, MINIMUM(width * PICKER_SHARE / 100, WIDEST_PICKER)));
    const Rect book =
        rect_cut_left(&room, CLAMPED(width * BOOK_SHARE / 100, NARROWEST_BOOK, WIDEST_BOOK));
    const Tooltip *tooltip = book_tooltip(app, false);
    if (book.width >= WIDE_BOOK) {
        draw_book_column(app, book);
    } else {
        draw_pane(app, &BOOK_PANE, book);
        /* A strip of picture would tell nothing. */
        const int32_t rows = tooltip->title ? tooltip_height(tooltip, room.width) : 0;
        if (rows > 0)
            draw_tooltip(app, tooltip,
                         rect_cut_bottom(&room, room.height - rows < 5 ? room.height : rows));
    }
    if (!rect_is_empty(room))
        draw_window(app, room);
}
