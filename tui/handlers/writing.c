/* The actions that change pages. */
#include "tui/handlers/handlers.h"

#include "age/rewrite/fix.h"
#include "age/rewrite/pin.h"
#include "age/rewrite/remedy.h"
#include "tui/document/edits.h"

static void write_page(App *app, PageIndex page, bool (*edit)(Document *, PageIndex, Error *))
{
    Error error;
    if (page == NONE || !app_check(app, edit(&app->document, page, &error), &error))
        return;
    if (app_shows_one_pane(app) && app->focus != PANE_BOOK)
        app_say(app, LOOK_PLAIN, "%s is in slot %d.", app->catalog->pages[page].name,
                app->document.cursor);
}

void add_page(App *app)
{
    write_page(app, picker_page(&app->picker), edit_add);
}

void place_page(App *app)
{
    write_page(app, picker_page(&app->picker), edit_place);
}

void change_page(App *app)
{
    write_page(app, picker_page(&app->picker), edit_change);
}

void add_blank(App *app)
{
    write_page(app, app->catalog->blank, edit_add);
}

void remove_pages(App *app)
{
    Error error;
    app_check(app, edit_remove(&app->document, &error), &error);
}

static void move_pages(App *app, int32_t slots)
{
    Document *document = &app->document;
    if (!edit_move(document, slots, false) && document_has_panel(document) &&
        document_range(document).first + MINIMUM(slots, 0) <= 0)
        app_say(app, LOOK_NOTE, "The Link Panel stays first.");
}

void move_pages_down(App *app)
{
    move_pages(app, 1);
}

void move_pages_up(App *app)
{
    move_pages(app, -1);
}

void duplicate_pages(App *app)
{
    Error error;
    app_check(app, edit_duplicate(&app->document, &error), &error);
}

void undo_change(App *app)
{
    if (!document_undo(&app->document))
        app_say(app, LOOK_NOTE, "There is nothing to undo.");
}

void redo_change(App *app)
{
    if (!document_redo(&app->document))
        app_say(app, LOOK_NOTE, "There is nothing to redo.");
}

void fix_diagnostic(App *app)
{
    Error error;
    app_check(app, edit_fix(&app->document, &error), &error);
}

static void adopt_fixed(App *app, Book fixed, const char *changes)
{
    const Reading before = *app->document.binding->reading;
    const bool same = book_equal(&fixed, &app->document.book);
    document_change(&app->document, fixed, same ? app->document.cursor : fixed.count - 1);
    const int32_t score = app->document.binding->reading->instability;
    if (same)
        app_say(app, LOOK_NOTE, "There is nothing that a new order would fix.");
    else if (before.rejected) /* its score left out what only a finished Age can show */
        app_say(app, LOOK_PLAIN, "Fixed: the book now binds, with a score of %d. %s", score,
                changes);
    else
        app_say(app, LOOK_PLAIN, "Fixed: the score went from %d to %d. %s", before.instability,
                score, changes);
}

static bool try_fix(App *app, bool drop_fatal, Error *error)
{
    Book fixed = {0};
    StringList changes = {0};
    const bool done =
        fix_book(app->catalog, &app->document.book, drop_fatal, &fixed, &changes, error);
    if (done)
        adopt_fixed(app, fixed, strings_join(&app->scratch, &changes, " "));
    strings_free(&changes);
    return done;
}

static void fix_without_fatal_pages(App *app, const char *unused)
{
    (void)unused;
    Error error;
    app_check(app, try_fix(app, true, &error), &error);
}

static void correct_spelling(App *app, const char *unused)
{
    (void)unused;
    Book book = book_copy(&app->document.book);
    remedy_spelling(app->document.binding, &book);
    document_change(&app->document, book, app->document.cursor);
    app_say(app, LOOK_PLAIN, "Corrected the spelling, and moved no page.");
}

void fix_whole_book(App *app)
{
    Error error;
    if (try_fix(app, false, &error))
        return;
    Dialog *dialog = dialog_question(
        app, "Fix the book",
        "No order of the pages cures the fatal ones. Turn those into comments, and fix the rest?",
        NULL);
    if (remedy_has_misspelling(app->document.binding))
        dialog_add_answer(dialog, 'c', "correct misspelt names first", correct_spelling);
    dialog_add_answer(dialog, 'y', "yes", fix_without_fatal_pages);
    dialog_add_answer(dialog, 'n', "no", NULL);
}

void pin_age(App *app)
{
    Book pinned = {0};
    StringList notes = {0};
    Error error;
    const bool done = pin_book(app->document.binding, &pinned, &notes, &error);
    if (app_check(app, done || FAIL_AT(&error, "Cannot pin"), &error)) {
        document_change(&app->document, pinned, pinned.count - 1);
        app_say(app, LOOK_PLAIN, "%s", strings_join(&app->scratch, &notes, " "));
    }
    strings_free(&notes);
}
