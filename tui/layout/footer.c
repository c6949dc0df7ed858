/* The rows below the panes: diagnostics without a slot, and the keys or a message. */
#include "tui/layout/screen.h"

#include "age/plan/describe.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "grammar/wording.h"
#include "tui/draw/prose.h"
#include "tui/panes/book/book_pane.h"
#include "tui/panes/picker/picker_pane.h"
#include "tui/state/dispatch.h"

enum {
    BUTTON_GAP = 2,
    ROOM_FOR_FIXED_BUTTONS = 60, /* columns */
};

/* 0 for an action that has no key, or is withheld. */
static int32_t button_width(App *app, const char *action, const char *label)
{
    if (!app_has_key(app, action))
        return 0;
    return unicode_width(app_key(app, action)) + 1 +
           unicode_width(label ? label : app_action(app, action)->label);
}

static void draw_button(App *app, Rect area, const char *action, const char *label)
{
    Pen pen = pen_on_row(&app->canvas, area, 0);
    mark_action(app, area, action);
    pen_write(&pen, LOOK_KEY, app_key(app, action));
    pen_skip(&pen, 1);
    pen_write(&pen, LOOK_PLAIN, label ? label : app_action(app, action)->label);
}

/* No edit moves a button: those that a pane names follow only its focus, and the last never move.
 */
static void draw_buttons(App *app, Rect row)
{
    static const char *const FIXED[] = {"help", "undo", "fix"};
    KeyHints hints = {0};
    if (app_shows_one_pane(app) && !app->full_screen && !picker_is_searching(app))
        HINT(&hints, "next-pane");
    if (app->focus->hints)
        app->focus->hints(app, &hints);
    const int32_t fixed = row.width >= ROOM_FOR_FIXED_BUTTONS ? COUNT_OF(FIXED) : 1;
    for (int32_t i = 0; i < fixed && !hints.typing; i++) {
        const int32_t width = button_width(app, FIXED[i], NULL);
        draw_button(app, rect_cut_right(&row, width), FIXED[i], NULL);
        rect_cut_right(&row, width > 0 ? BUTTON_GAP : 0);
    }
    if (!hints.typing)
        HINT(&hints, "reroll", "save", "quit", "write-plan", "name", "open", "blueprints", "tour",
             "tutorial");
    for (int32_t i = 0; i < hints.count; i++) {
        const int32_t width = button_width(app, hints.items[i].action, hints.items[i].label);
        if (width > row.width)
            break;
        draw_button(app, rect_cut_left(&row, width), hints.items[i].action, hints.items[i].label);
        rect_cut_left(&row, width > 0 ? BUTTON_GAP : 0);
    }
}

void draw_message(App *app, Rect *room)
{
    const int32_t rows =
        MINIMUM(paragraph_height(app->message, room->width - 2), MAXIMUM(room->height / 3, 1));
    draw_paragraph(&app->canvas, rect_inset(rect_cut_bottom(room, rows), 1, 0), app->message_look,
                   app->message);
}

void draw_footer(App *app, Rect *room)
{
    const Rect row = rect_inset(rect_cut_bottom(room, 1), 1, 0);
    if (!app->dialog)
        draw_buttons(app, row);
    draw_message(app, room);
}

static const char *word_fatal(App *app, const Diagnostic *diagnostic)
{
    const Finding finding =
        word_diagnostic(app->document.binding->reading, diagnostic, &app->scratch);
    return TEXT_JOIN(&app->scratch, "✖ ", finding.code, ": ", finding.message, " ", finding.help);
}

static const char *word_missing(App *app, BranchSet missing)
{
    const char *text =
        TEXT_JOIN(&app->scratch, "Left to the seed: ", describe_branches(missing, &app->scratch));
    const char *coded = TEXT_JOIN(&app->scratch, text, " (", CODES[CODE_INCOMPLETE].name, ")");
    return unicode_width(coded) <= app->canvas.width - 2 ? coded : text;
}

static const char *word_state(const Reading *reading)
{
    if (reading_unread(reading) > 0)
        return "Some of the text could not be read as pages, so the verdict is open.";
    if (reading->rejected)
        return "The Binder refuses a book with a fatal page.";
    return reading->kind == KIND_RANDOM ? "No symbol is written, so the seed chooses the whole Age."
                                        : "The book gives all that the grammar asks for.";
}

void draw_book_notices(App *app, Rect *room)
{
    if (app->message) /* it takes their row, so that the panes keep their size */
        return;
    const Reading *reading = app->document.binding->reading;
    Prose prose = {0};
    BranchSet missing = 0;
    for (int32_t i = reading->diagnostic_count - 1; i >= 0 && reading->diagnostics[i].slot == NONE;
         i--) {
        if (reading->diagnostics[i].code == CODE_INCOMPLETE)
            missing |= 1U << reading->diagnostics[i].branch;
        else
            prose_add(&prose, LOOK_FATAL, word_fatal(app, &reading->diagnostics[i]));
    }
    const Hints hints = book_hints(app);
    if (hints.count > 0 && hints.items[hints.count - 1].slot == NONE) {
        /* It keeps to one row, and a click lists all of it. */
        Pen pen = pen_on_row(&app->canvas, rect_inset(rect_cut_bottom(room, 1), 1, 0), 0);
        mark_action(app, pen.room, "diagnostics");
        pen_write(&pen, LOOK_NOTE,
                  TEXT_JOIN(&app->scratch, "Hint (", app_key(app, "diagnostics"),
                            "): ", hints.items[hints.count - 1].message));
        return;
    }
    if (missing)
        prose_add(&prose, LOOK_SEEDED, word_missing(app, missing));
    else if (prose.count == 0 && !app_shows_one_pane(app))
        prose_add(&prose, LOOK_FAINT, word_state(reading));
    const int32_t rows = MINIMUM(prose_height(&prose, room->width - 2), room->height / 3);
    prose_draw(&prose, &app->canvas, rect_inset(rect_cut_bottom(room, rows), 1, 0));
}
