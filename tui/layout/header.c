/* The rows above the panes: the book with its verdict, and the tabs. */
#include "tui/panes/views.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <inttypes.h>

enum {
    ROOM_FOR_KIND = 60, /* columns */
    TWO_TAB_ROWS = 22,  /* the height that can spare them */
    SHORTEST_PART = 6,
};

static void draw_verdict(App *app, Pen *pen)
{
    const Reading *reading = app->document.binding->reading;
    const char *verdict = reading->rejected ? "✖ rejected" : "✔ bindable";
    const char *kind = app->canvas.width < ROOM_FOR_KIND
                           ? " · "
                           : TEXT_JOIN(&app->scratch, " · ", KIND_NAMES[reading->kind], " · ");
    const char *score = text_format(&app->scratch, "instability %d", reading->instability);
    const int32_t width = unicode_width(verdict) + unicode_width(kind) + unicode_width(score);
    Pen end = {pen->canvas, rect_cut_right(&pen->room, width)};
    mouse_mark(app, end.room, SPOT_ACTION, ACTION_DIAGNOSTICS);
    pen_write(&end, reading->rejected ? LOOK_FATAL : LOOK_GOOD, verdict);
    pen_write(&end, LOOK_FAINT, kind);
    pen_write(&end, reading->instability > 0 ? LOOK_WARNING : LOOK_PLAIN, score);
    rect_cut_right(&pen->room, 1);
}

typedef struct Part {
    const char *text;
    Look look;
    Action action;
    int32_t width;
} Part;

/* Shortens the widest part until all fit, and then drops the last ones. Returns those left. */
static int32_t fit_parts(Part *parts, int32_t count, int32_t room)
{
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        parts[i].width = MINIMUM(unicode_width(parts[i].text), room);
        total += parts[i].width + (i > 0 ? 3 : 0);
    }
    for (; total > room; total--) {
        Part *widest = parts;
        for (Part *part = parts; part < parts + count; part++)
            widest = part->width >= widest->width ? part : widest;
        if (widest->width <= SHORTEST_PART)
            return count > 1 ? fit_parts(parts, count - 1, room) : 1;
        widest->width--;
    }
    return count;
}

void draw_header(App *app, Rect *room)
{
    const Document *document = &app->document;
    Pen pen = pen_on_row(&app->canvas, rect_inset(rect_cut_top(room, 1), 1, 0), 0);
    draw_verdict(app, &pen);
    Part parts[3] = {{book_title(&document->book), LOOK_STRONG, ACTION_NAME, 0}};
    int32_t count = 1;
    if (document->book.has_seed || pen.room.width > ROOM_FOR_KIND)
        parts[count++] =
            (Part){text_format(&app->scratch, "seed %" PRId64, document->binding->seed), LOOK_PLAIN,
                   ACTION_NAME, 0};
    if (document->path)
        parts[count++] = (Part){text_last_part(document->path), LOOK_PLAIN, ACTION_SAVE, 0};
    count = fit_parts(parts, count, MAXIMUM(pen.room.width - 1, 0));
    const int32_t starred =
        parts[count - 1].action == ACTION_SAVE ? count - 1 : 0; /* the file, or else the name */
    for (int32_t i = 0; i < count; i++) {
        pen_write(&pen, LOOK_FAINT, i > 0 ? " · " : "");
        mouse_mark(app, pen_write_column(&pen, parts[i].look, parts[i].text, parts[i].width),
                   SPOT_ACTION, parts[i].action);
        pen_write(&pen, LOOK_WARNING, document->unsaved && i == starred ? "*" : "");
    }
}

/* Flows the titles into rows, and returns the number of the last row. */
static int32_t flow_tabs(const Catalog *catalog, int32_t width, int32_t *rows)
{
    int32_t row = 0;
    for (int32_t tab = 0, used = 0; tab < catalog->tab_count; tab++) {
        const int32_t needed = unicode_width(catalog->tabs[tab].title) + 2;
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
    const bool current = tab == app->picker.tab && !app->picker.searching;
    const char *text = TEXT_JOIN(&app->scratch, current ? "[" : " ", app->catalog->tabs[tab].title,
                                 current ? "]" : " ");
    mouse_mark(app, pen_write(pen, current ? LOOK_CURSOR : LOOK_PLAIN, text), SPOT_TAB, tab);
}

void draw_tabs(App *app, Rect *room)
{
    const int32_t count = app->catalog->tab_count;
    int32_t *rows = ARENA_NEW(&app->scratch, int32_t, count);
    const int32_t last = flow_tabs(app->catalog, room->width - 2, rows);
    Rect area = rect_cut_top(room, last > 0 && app->canvas.height >= TWO_TAB_ROWS ? 2 : 1);
    const int32_t top = MAXIMUM(rows[app->picker.tab] - area.height + 1, 0);
    Pen before = pen_on_row(&app->canvas, rect_cut_left(&area, 1), 0);
    Pen after = pen_on_row(&app->canvas, rect_cut_right(&area, 1), area.height - 1);
    Pen pen = {0};
    for (int32_t tab = 0; tab < count; tab++) {
        if (tab == 0 || rows[tab] != rows[tab - 1])
            pen = pen_on_row(&app->canvas, area, rows[tab] - top);
        draw_tab(app, &pen, tab);
        if (rows[tab] == top - 1 && rows[tab + 1] == top)
            mouse_mark(app, pen_write(&before, LOOK_KEY, "‹"), SPOT_TAB, tab);
        if (rows[tab] == top + area.height)
            mouse_mark(app, pen_write(&after, LOOK_KEY, "›"), SPOT_TAB, tab);
    }
}
