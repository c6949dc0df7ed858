#include "tui/panes/book/book_list.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/document/edits.h"

#include <stdlib.h>

enum {
    ROOM_FOR_STAGE = 42 /* columns */
};

static const char *sign_of(const Entry *entry)
{
    if (entry->role == ROLE_LINK_PANEL)
        return " ▣ ";
    if (entry->role == ROLE_BLANK)
        return " · ";
    return entry->active ? " ▪ " : " ▫ ";
}

static const char *marker_of(App *app, const Entry *entry)
{
    if (entry->worst == SEVERITY_NONE ||
        (entry->worst != SEVERITY_FATAL && !app_permits(app, PERMIT_HELP)))
        return "";
    if (entry->worst == SEVERITY_FATAL || entry->cost == 0)
        return TEXT_JOIN(&app->scratch, " ", severity_sign(entry->worst));
    return TEXT_JOIN(&app->scratch, " ! +", text_decimal(&app->scratch, entry->cost));
}

/* For a page without a diagnostic of its own. */
static const char *pointer_of(App *app, Slot slot)
{
    if (app_permits(app, PERMIT_HELP) && edit_is_culprit(&app->document, slot))
        return " ↓ early";
    return book_has_hint(app, slot) ? " hint" : "";
}

static int32_t name_width(const App *app, Slot slot)
{
    return unicode_width(book_page_name(app->catalog, &app->document.book, slot));
}

/* A bracket joins a material to its feature, across any blanks. */
static void draw_name(App *app, Pen *pen, Slot slot, Look look)
{
    const Reading *reading = app->document.binding->reading;
    Slot end = slot;
    while (end > 0 && reading->entries[end].role == ROLE_BLANK)
        end--;
    const Slot partner = reading->entries[end].partner;
    const char *name = book_page_name(app->catalog, &app->document.book, slot);
    if (partner == NONE || (end != slot && partner < slot)) {
        pen_write(pen, look, name);
        return;
    }
    const int32_t pair = MAXIMUM(name_width(app, end), name_width(app, partner));
    const int32_t width =
        abs(partner - end) > 1
            ? MAXIMUM(pair, unicode_width(app->catalog->pages[app->catalog->blank].name))
            : pair;
    pen_write_column(pen, look, name, MINIMUM(width, pen->room.width - 2));
    pen_write(pen, stage_look(STAGE_FEATURE), end != slot ? " │" : partner > slot ? " ╮" : " ╯");
}

static void draw_page(App *app, Pen *pen, Slot slot, int32_t digits)
{
    const Entry *entry = &app->document.binding->reading->entries[slot];
    const Stage stage = ROLES[entry->role].stage;
    const bool idle = entry->role == ROLE_BLANK || (entry->usable && !entry->active);
    const bool roomy = pen->room.width >= ROOM_FOR_STAGE;
    pen_write_right(&(Pen){pen->canvas, rect_cut_left(&pen->room, digits)}, LOOK_FAINT,
                    text_decimal(&app->scratch, slot));
    pen_write(pen, idle ? LOOK_FAINT : stage_look(stage), sign_of(entry));
    rect_cut_right(&pen->room, roomy ? 1 : 0);
    pen_write_right(pen, severity_look(entry->worst), marker_of(app, entry));
    const char *pointer = entry->worst == SEVERITY_NONE ? pointer_of(app, slot) : "";
    pen_write_right(pen, LOOK_NOTE, pointer);
    draw_name(app, pen, slot, idle ? LOOK_FAINT : LOOK_PLAIN);
    if (!roomy || entry->worst != SEVERITY_NONE || stage == STAGE_NONE || *pointer)
        return;
    const char *remark = idle                             ? "overridden"
                         : entry->role == ROLE_CONTROLLER ? STAGES[stage].name
                                                          : ROLES[entry->role].name;
    if (unicode_width(remark) < pen->room.width)
        pen_write_right(pen, LOOK_FAINT, remark);
}

/* A book without any page is valid, so only then is the empty place not red. */
static bool is_fatal(const Document *document, Slot slot)
{
    return slot == NONE ? document->book.count > 0
                        : document->binding->reading->entries[slot].worst == SEVERITY_FATAL;
}

static void draw_row(App *app, const PaneFrame *frame, Rect area, Slot slot, int32_t digits)
{
    const Document *document = &app->document;

    const bool fatal = is_fatal(document, slot);
    Pen pen = pen_on_row(&app->canvas, area, 0);
    pen_write(&pen, LOOK_KEY, slot == document->cursor ? "▸" : " ");
    if (slot != NONE) {
        draw_page(app, &pen, slot, digits);
    } else {
        pen_skip(&pen, digits);
        pen_write_right(&pen, LOOK_PLAIN, fatal ? " ✖" : "");
        pen_write(&pen, LOOK_FAINT, " □ (no Link Panel)");
    }
    const bool selected = document->anchor != NONE && document_range_holds(document, slot);
    const bool current = slot == document->cursor && frame->focused;
    if (fatal)
        canvas_tint(&app->canvas, area, current || selected ? LOOK_FATAL_CURSOR : LOOK_FATAL);
    else if (current || selected)
        canvas_tint(&app->canvas, area, current ? LOOK_CURSOR : LOOK_SELECTED);
}

void draw_book_list(App *app, const PaneFrame *frame, Scroller *list, Landing landing)
{
    const Document *document = &app->document;
    const int32_t offset = document_has_panel(document) ? 0 : 1;
    const int32_t digits =
        unicode_width(text_decimal(&app->scratch, MAXIMUM(document->book.count - 1, 10)));
    list->cursor = document->cursor + offset;
    const int32_t rows = scroller_fit(list, document->book.count + offset, frame->inside.height);
    /* The line pushes the later rows down, but not their spots: the pointer must not chase them. */
    const int32_t line =
        landing.shown ? CLAMPED(landing.after + 1 + offset - list->top, 0, rows) : rows;
    for (int32_t i = 0; i < rows; i++) {
        const Slot slot = list->top + i - offset;
        draw_row(app, frame, rect_row(frame->inside, i + (i >= line)), slot, digits);
        mark_in_pane(app, rect_row(frame->inside, i), &BOOK_PANE, SPOT_SLOT, slot);
    }
    if (landing.shown) {
        const Rect row = {frame->inside.x, frame->inside.y + line, frame->inside.width, 1};
        canvas_fill(&app->canvas, row, U'━', INKS[LOOK_KEY]);
        canvas_put(&app->canvas, row.x, row.y, U'▸', INKS[LOOK_KEY]);
    }
    draw_scrollbar(frame, list, frame->inside.y);
    if (document->book.count > 1 || document->history.past.count > 0)
        return;
    Rect rest = rect_inset(frame->inside, 1, 0);
    rect_cut_top(&rest, rows + 1);
    static const char *const STARTS[][2] = {{"add", " adds a page."},
                                            {"search", " finds any page."},
                                            {"tour", " shows a tour."},
                                            {"tutorial", " starts a tutorial."}};
    Prose advice = {0};
    for (int32_t i = 0; i < COUNT_OF(STARTS); i++)
        if (app_has_key(app, STARTS[i][0]))
            prose_add(&advice, LOOK_FAINT,
                      TEXT_JOIN(&app->scratch, app_key(app, STARTS[i][0]), STARTS[i][1]));
    prose_draw(&advice, &app->canvas, rest);
}
