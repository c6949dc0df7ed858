/* The actions that change pages. */
#include "tui/document/edits.h"
#include "tui/state/app.h"

static void remove_pages(App *app)
{
    Error error;
    app_check(app, edit_remove(&app->document, &error), &error);
}

static void move_pages(App *app, int32_t slots)
{
    Document *document = &app->document;
    if (!edit_move(document, slots) && document_has_panel(document) &&
        document_range(document).first + MINIMUM(slots, 0) <= 0)
        app_say(app, LOOK_NOTE, "The Link Panel stays first.");
}

static void duplicate_pages(App *app)
{
    Error error;
    app_check(app, edit_duplicate(&app->document, &error), &error);
}

static void undo_change(App *app)
{
    if (!document_undo(&app->document))
        app_say(app, LOOK_NOTE, "There is nothing to undo.");
}

static void redo_change(App *app)
{
    if (!document_redo(&app->document))
        app_say(app, LOOK_NOTE, "There is nothing to redo.");
}

static const Action ROWS[] = {
    {"remove", "x Delete", "remove", "Remove the page or the selection", .run = remove_pages},
    {"move-down", "J", "move down", "Move the page or the selection down", .go = move_pages,
     .way = 1},
    {"move-up", "K", "move up", "Move the page or the selection up", .go = move_pages, .way = -1},
    {"duplicate", "d", "duplicate", "Duplicate the page or the selection", .run = duplicate_pages},
    {"undo", "u", "undo", "Undo the last change", .run = undo_change},
    {"redo", "Ctrl-R", "redo", "Redo what was undone", .run = redo_change},
    {0},
};

const ActionTable WRITING_KEYS = {"Writing", ROWS};
