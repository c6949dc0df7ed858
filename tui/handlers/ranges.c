#include "tui/handlers/ranges.h"

#include "base/limits.h"
#include "base/text/text.h"
#include "book/book_text.h"
#include "import/input.h"
#include "tui/document/edits.h"
#include "tui/panes/book/book_pane.h"
#include "tui/state/dispatch.h"

#include <stdlib.h>

static void begin_selection(App *app)
{
    Document *document = &app->document;
    pane_focus(app, &BOOK_PANE);
    if (document->anchor == NONE && document->book.count > 0)
        document->anchor = document->cursor = MAXIMUM(document->cursor, 0);
}

static void toggle_selection(App *app)
{
    if (app->document.anchor == NONE)
        begin_selection(app);
    else
        app->document.anchor = NONE;
}

static void extend_selection(App *app, Intent intent)
{
    begin_selection(app);
    pane_act(app, &BOOK_PANE, intent);
}

static void select_all_pages(App *app)
{
    Document *document = &app->document;
    const Slot first = document_has_panel(document) ? 1 : 0;
    if (first >= document->book.count)
        return;
    document->anchor = first;
    go_to_slot(app, document->book.count - 1);
    pane_focus(app, &BOOK_PANE);
}

static bool take_copy(App *app, const char *done)
{
    Error error;
    if (!app_check(app, edit_copy(&app->document, &app->clipboard, &error), &error))
        return false;
    app_say(app, LOOK_PLAIN, "%s %d page%s. %s pastes after the cursor.", done,
            app->clipboard.count, text_plural(app->clipboard.count), app_key(app, "paste"));
    return true;
}

static void cut_pages(App *app)
{
    if (take_copy(app, "Cut"))
        app_act(app, "remove");
}

static void copy_pages(App *app)
{
    take_copy(app, "Copied");
    app->document.anchor = NONE;
}

static bool insert_pages(App *app, const Book *pages)
{
    Error error;
    const int32_t count = edit_paste(&app->document, pages, &error);
    if (count > 0)
        app_say(app, LOOK_PLAIN, "Pasted %d page%s.", count, text_plural(count));
    return app_check(app, count > 0, &error);
}

static void paste_pages(App *app)
{
    insert_pages(app, &app->clipboard);
}

void paste_text(App *app, const char *text, size_t size)
{
    Input input = {0};
    Error error;
    const bool read =
        text ? input_paste(app->catalog, (Span){text, size}, &input, &error)
             : FAIL(&error, "larger than the limit of %d MiB", LIMIT_TEXT_BYTES / MEBIBYTE);
    edit_forget_spelling(&input.book);
    if (app_check(app, read || FAIL_AT(&error, "Nothing was pasted"), &error) &&
        insert_pages(app, &input.book))
        app_say_notes(app, &input.notes);
    input_free(&input);
}

static void copy_book_out(App *app)
{
    free(app->requests.copy);
    app->requests.copy = book_format(app->catalog, &app->document.book);
}

static const Action ROWS[] = {
    {"select", "v Space", "select", "Start or end a selection of pages", .run = toggle_selection},
    {"select-down", "Shift-Down", "select down", "Extend the selection down",
     .go = extend_selection, .way = INTENT_DOWN},
    {"select-up", "Shift-Up", "select up", "Extend the selection up", .go = extend_selection,
     .way = INTENT_UP},
    {"select-all", "Ctrl-A", "select all", "Select every page after the Link Panel",
     .run = select_all_pages},
    {"cut", "X Ctrl-X", "cut", "Cut the page or the selection", .run = cut_pages},
    {"copy", "y", "copy", "Copy the page or the selection", .run = copy_pages},
    {"paste", "P Ctrl-V", "paste", "Paste the cut or copied pages after the cursor",
     .run = paste_pages},
    {"copy-book", "Y", "copy book", "Copy the book to the terminal's clipboard as text",
     .run = copy_book_out, .needs = PERMIT_HOST},
    {0},
};

const ActionTable RANGE_KEYS = {"The book", ROWS};
