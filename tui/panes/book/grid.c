#include "tui/panes/book/grid.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

enum { LABEL_WIDTH = 5, MOST_COLUMNS = 25, COLUMN_STEP = 5 };

static const char *const LETTERS[STAGE_COUNT] = {"?", "T", "B", "D", "W", "S",
                                                 "L", "K", "M", "C", "F"};

typedef struct GridShape {
    int32_t columns, rows;
    int32_t slots;
    int32_t cell; /* its width */
} GridShape;

static GridShape shape_for(const App *app, int32_t width)
{
    GridShape shape = {
        .slots = MAXIMUM(app->catalog->rules.costs.most_pages + 1, app->document.book.count)};
    const int32_t room = width - LABEL_WIDTH;
    shape.columns = CLAMPED(room / 2 / COLUMN_STEP * COLUMN_STEP, COLUMN_STEP, MOST_COLUMNS);
    shape.rows = (shape.slots + shape.columns - 1) / shape.columns;
    shape.cell = room >= 3 * shape.columns ? 3 : 2;
    return shape;
}

static const char *letter_of(const Entry *entry)
{
    if (entry->role == ROLE_LINK_PANEL)
        return "▣";
    return entry->role == ROLE_BLANK ? "_" : LETTERS[ROLES[entry->role].stage];
}

static void draw_cell(App *app, Rect cell, Slot slot)
{
    const Document *document = &app->document;
    Pen pen = {&app->canvas, cell};
    if (slot >= document->book.count) {
        pen_write(&pen, LOOK_FAINT, "·");
        return;
    }
    const Entry *entry = &document->binding->reading->entries[slot];
    const bool fatal = entry->worst == SEVERITY_FATAL;
    const bool marked = document_range_holds(document, slot);
    pen_write(&pen,
              entry->usable && !entry->active ? LOOK_FAINT : stage_look(ROLES[entry->role].stage),
              letter_of(entry));
    if (entry->worst != SEVERITY_NONE)
        pen_write(&pen, severity_look(entry->worst), severity_sign(entry->worst));
    if (fatal)
        canvas_tint(&app->canvas, cell, marked ? LOOK_FATAL_CURSOR : LOOK_FATAL);
    else if (marked)
        canvas_tint(&app->canvas, cell, slot == document->cursor ? LOOK_CURSOR : LOOK_SELECTED);
    mark_in_pane(app, cell, &BOOK_PANE, SPOT_SLOT, slot);
}

/* Returns the rows that it takes; an area without height only counts them. */
static int32_t draw_legend(Canvas *canvas, Rect area)
{
    int32_t row = 0;
    Pen pen = pen_on_row(canvas, area, row);
    for (int32_t stage = STAGE_TERRAIN, used = 0; stage < STAGE_COUNT; stage++) {
        const int32_t needed = unicode_width(STAGES[stage].name) + 2;
        if (used > 0 && used + needed > area.width) {
            pen = pen_on_row(canvas, area, ++row);
            used = 0;
        }
        used += needed + 2;
        pen_write_column(&pen, stage_look((Stage)stage), LETTERS[stage], 2);
        pen_write(&pen, LOOK_FAINT, STAGES[stage].name);
        pen_skip(&pen, 2);
    }
    return row + 1;
}

static int32_t legend_height(App *app, int32_t width)
{
    return draw_legend(&app->canvas, (Rect){.width = width - 2});
}

static void name_cursor(App *app, PaneFrame *frame)
{
    const Document *document = &app->document;
    if (document->cursor != NONE)
        draw_edge_note(&frame->bottom, text_format(&app->scratch, "slot %d · %s", document->cursor,
                                                   book_page_name(app->catalog, &document->book,
                                                                  document->cursor)));
}

int32_t draw_grid(App *app, PaneFrame *frame, Scroller *rows, Landing landing)
{
    Rect area = frame->inside;
    const GridShape shape = shape_for(app, area.width);
    const Rect cells = rect_cut_top(&area, shape.rows);
    rows->cursor = MAXIMUM(app->document.cursor, 0) / shape.columns;
    const int32_t shown = scroller_fit(rows, shape.rows, cells.height);
    for (int32_t i = 0; i < shown; i++) {
        const Slot first = (rows->top + i) * shape.columns;
        Pen pen = pen_on_row(&app->canvas, cells, i);
        pen_write_column(&pen, LOOK_FAINT, text_format(&app->scratch, "%4d", first), LABEL_WIDTH);
        for (Slot slot = first; slot < MINIMUM(first + shape.columns, shape.slots); slot++) {
            const Rect cell = rect_cut_left(&pen.room, 2);
            draw_cell(app, cell, slot);
            if (landing.shown && slot == MAXIMUM(landing.after, 0) && cell.width == 2)
                canvas_put(&app->canvas, cell.x + 1, cell.y, U'┃', INKS[LOOK_KEY]);
            pen_skip(&pen, shape.cell - 2);
        }
    }
    draw_scrollbar(frame, rows, cells.y);
    rect_cut_top(&area, area.height > legend_height(app, area.width) ? 1 : 0);
    draw_legend(&app->canvas, rect_inset(area, 1, 0));
    name_cursor(app, frame);
    return shape.columns;
}
