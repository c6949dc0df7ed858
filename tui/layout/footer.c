/* The rows below the panes: diagnostics without a slot, and the keys, a message or a caption. */
#include "tui/panes/views.h"

#include "age/rewrite/remedy.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "grammar/wording.h"
#include "tui/document/edits.h"
#include "tui/handlers/handlers.h"

enum {
    MOST_HINTS = 24,
    CAPTION_ROWS = 2 /* at least, so that the panes stand still from scene to scene */
};

/* The most useful come first, since the row ends where the screen does. */
typedef struct Hints {
    struct {
        Action action;
        const char *label;
    } items[MOST_HINTS];
    int32_t count;
} Hints;

static void hint_as(Hints *hints, Action action, const char *label)
{
    hints->items[hints->count].action = action;
    hints->items[hints->count++].label = label;
}

static void hint_all(Hints *hints, const Action *actions)
{
    for (; *actions != ACTION_NONE; actions++)
        hint_as(hints, *actions, ACTIONS[*actions].label);
}
#define HINT(hints, ...) hint_all((hints), (const Action[]){__VA_ARGS__, ACTION_NONE})

static void hint_for_writing(App *app, Hints *hints)
{
    if (app_shows_one_pane(app))
        HINT(hints, ACTION_NEXT_PANE);
    if (app->focus == PANE_BOOK)
        HINT(hints, ACTION_REMOVE, ACTION_MOVE_DOWN, ACTION_MOVE_UP);
    else
        HINT(hints, ACTION_ADD, ACTION_SEARCH, ACTION_REMOVE);
    const Diagnostic *diagnostic = edit_diagnostic_to_fix(&app->document, app->document.cursor);
    if (diagnostic && remedy_for(app->document.binding, diagnostic, &app->scratch).action)
        HINT(hints, ACTION_FIX);
    else if (app->document.binding->reading->rejected)
        HINT(hints, ACTION_NEXT_DIAGNOSTIC);
    if (app->document.history.past.count > 0)
        HINT(hints, ACTION_UNDO);
    if (app->options->kiosk || app->document.book.count <= 1)
        HINT(hints, ACTION_GALLERY);
    if (app->focus == PANE_BOOK)
        HINT(hints, ACTION_SELECT, ACTION_DUPLICATE, ACTION_GRID);
    HINT(hints, ACTION_REROLL, ACTION_WRITE_PLAN, ACTION_SAVE, ACTION_QUIT, ACTION_NAME,
         ACTION_OPEN, ACTION_BLUEPRINTS, ACTION_TOUR);
}

static Hints choose_hints(App *app)
{
    Hints hints = {0};
    if (app->picker.searching) {
        HINT(&hints, ACTION_ADD);
        hint_as(&hints, ACTION_NEXT_PANE, "add in its place");
        hint_as(&hints, ACTION_DOWN, "next match");
        hint_as(&hints, ACTION_CANCEL, "leave the search");
    } else if (app->document.anchor != NONE) {
        HINT(&hints, ACTION_CUT, ACTION_COPY, ACTION_REMOVE, ACTION_MOVE_DOWN, ACTION_MOVE_UP,
             ACTION_CANCEL, ACTION_DUPLICATE);
    } else if (app->focus == PANE_SIDE && app->view == VIEW_MAP) {
        HINT(&hints, ACTION_MAP_ZOOM_IN, ACTION_MAP_ZOOM_OUT, ACTION_FULL_SCREEN,
             ACTION_MAP_NEAREST_SITE, ACTION_MAP_NEXT_BIOME, ACTION_CANCEL, ACTION_MAP_SPAWN,
             ACTION_MAP_UNDERGROUND, ACTION_REROLL, ACTION_SHOW_AGE);
    } else if (app->focus == PANE_SIDE) {
        HINT(&hints, ACTION_REROLL, ACTION_PIN, ACTION_FULL_SCREEN, ACTION_CANCEL, ACTION_NAME,
             ACTION_UNDO, ACTION_WRITE_PLAN, ACTION_SAVE, ACTION_QUIT);
    } else {
        hint_for_writing(app, &hints);
    }
    return hints;
}

static int32_t hint_width(App *app, Action action, const char *label)
{
    return unicode_width(app_key(app, action)) + 1 + unicode_width(label);
}

static void draw_hint(App *app, Pen *pen, Action action, const char *label)
{
    const int32_t width = hint_width(app, action, label);
    if (!action_is_allowed(app, action) || !app->keymap.keys[action][0])
        return;
    if (width > pen->room.width) {
        pen_skip(pen, pen->room.width);
        return;
    }
    mouse_mark(app, (Rect){pen->room.x, pen->room.y, width, 1}, SPOT_ACTION, action);
    pen_write(pen, LOOK_KEY, app_key(app, action));
    pen_skip(pen, 1);
    pen_write(pen, LOOK_PLAIN, label);
    pen_skip(pen, 2);
}

static void draw_hints(App *app, Rect row)
{
    Pen pen = pen_on_row(&app->canvas, row, 0);
    if (!app->picker.searching) {
        const char *label = ACTIONS[ACTION_HELP].label;
        Pen end = {&app->canvas, rect_cut_right(&pen.room, hint_width(app, ACTION_HELP, label))};
        draw_hint(app, &end, ACTION_HELP, label);
        rect_cut_right(&pen.room, 2);
    }
    const Hints hints = choose_hints(app);
    for (int32_t i = 0; i < hints.count; i++)
        draw_hint(app, &pen, hints.items[i].action, hints.items[i].label);
}

static void draw_caption(App *app, Rect *room)
{
    const Tour *tour = &app->tour;
    const Prose prose = prose_of(LOOK_STRONG, tour->caption);
    const int32_t rows = MAXIMUM(prose_height(&prose, room->width - 4), CAPTION_ROWS);
    PaneFrame box = draw_box(app, rect_cut_bottom(room, rows + 2), LOOK_GOOD, LOOK_GOOD);
    draw_edge_label(app, &box.top, box.title, tour->title);
    draw_edge_note(app, &box.top,
                   text_format(&app->scratch, "%d/%d", tour->scene, tour->scene_count));
    prose_draw(&prose, &app->canvas, rect_inset(box.inside, 1, 0));
    draw_edge_note(app, &box.bottom, "press any key to take over");
    if (tour->shown_action != ACTION_NONE) {
        pen_skip(&box.bottom, 1);
        draw_edge_label(app, &box.bottom, LOOK_CURSOR, app_key(app, tour->shown_action));
        draw_edge_label(app, &box.bottom, LOOK_PLAIN, ACTIONS[tour->shown_action].label);
    }
}

/* A message takes the place of the keys, unless the screen has rows to spare. */
void draw_footer(App *app, Rect *room)
{
    enum { ROOM_FOR_BOTH = 30 };
    if (app->tour.running) {
        draw_caption(app, room);
        return;
    }
    if (!app->message || app->canvas.height >= ROOM_FOR_BOTH) {
        const Rect row = rect_inset(rect_cut_bottom(room, 1), 1, 0);
        if (!app->dialog)
            draw_hints(app, row);
    }
    const Prose prose = prose_of(app->message_look, app->message);
    const int32_t rows =
        MINIMUM(prose_height(&prose, room->width - 2), MAXIMUM(room->height / 3, 1));
    prose_draw(&prose, &app->canvas, rect_inset(rect_cut_bottom(room, rows), 1, 0));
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
    if (reading->rejected)
        return "The Binder refuses a book with a fatal page.";
    return reading->kind == KIND_RANDOM ? "No symbol is written, so the seed chooses the whole Age."
                                        : "The book gives all that the grammar asks for.";
}

void draw_book_notices(App *app, Rect *room)
{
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
    if (missing)
        prose_add(&prose, LOOK_SEEDED, word_missing(app, missing));
    else if (prose.count == 0 && !app_shows_one_pane(app))
        prose_add(&prose, LOOK_FAINT, word_state(reading));
    const int32_t rows = MINIMUM(prose_height(&prose, room->width - 2), room->height / 3);
    prose_draw(&prose, &app->canvas, rect_inset(rect_cut_bottom(room, rows), 1, 0));
}
