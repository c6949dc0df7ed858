/* Writing books and plans. */
#include "grammar/wording.h"
#include "tui/files/file_target.h"
#include "tui/handlers/files/unsaved.h"

#include <stdlib.h>
#include <string.h>

static bool write_book(App *app, const char *path, Error *error)
{
    if (!document_save(&app->document, path, error))
        return false;
    app_say(app, LOOK_GOOD, "Saved %s", app->document.path);
    go_on_after_saving(app);
    return true;
}

static const FileTarget BOOK_FILE = {"Save the book", "save", "Not saved", FILE_BOOK, write_book};

static void save_book_as(App *app)
{
    const char *path = app->document.path;
    ask_to_write(app, &BOOK_FILE, path ? path : suggest_file_name(app, ".book"));
}

static void save_book(App *app)
{
    if (!app->document.path)
        save_book_as(app);
    else if (!write_named_file(app, &BOOK_FILE, app->document.path))
        app_say(app, LOOK_WARNING, "%s saves it elsewhere.", app_key(app, "save-as"));
}

/* A reloaded blueprint can change the book even while a dialog is open. */
static bool is_bindable(App *app, Error *error)
{
    const Reading *reading = app->document.binding->reading;
    const Diagnostic *fatal = reading_first_fatal(reading);
    return !fatal || FAIL(error, "the book is rejected. %s",
                          word_diagnostic(reading, fatal, &app->scratch).message);
}

static bool write_plan_file(App *app, const char *path, Error *error)
{
    if (!is_bindable(app, error))
        return false;
    char *text = binding_format_plan(app->document.binding);
    const bool done =
        guard_write(&(Output){path, FILE_PLAN, text, strlen(text), .force = true}, error);
    free(text);
    if (done)
        app_say(app, LOOK_GOOD, "Wrote the plan to %s", path);
    return done;
}

static const FileTarget PLAN_FILE = {"Write the plan", "write", "No plan was written", FILE_PLAN,
                                     write_plan_file};

static void write_plan(App *app)
{
    Error error;
    if (!app_check(app, is_bindable(app, &error) || FAIL_AT(&error, "Cannot write the plan"),
                   &error))
        return;
    if (app->options->plan)
        write_named_file(app, &PLAN_FILE, app->options->plan);
    else
        ask_to_write(app, &PLAN_FILE, suggest_file_name(app, PLAN_ENDING));
}

static const Action ROWS[] = {
    {"write-plan", "w", "write plan", "Write the plan", .run = write_plan, .needs = PERMIT_HOST},
    {"save", "s Ctrl-S", "save", "Save the book", .run = save_book, .needs = PERMIT_HOST},
    {"save-as", "S", "save as", "Save the book under another name", .run = save_book_as,
     .needs = PERMIT_HOST},
    {0},
};

const ActionTable SAVING_KEYS = {"Files", ROWS};
