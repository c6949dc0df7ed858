/* Writing books and plans, without ever losing a file or unsaved work unasked. */
#include "base/io/file.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "grammar/wording.h"
#include "tui/handlers/files/path_prompt.h"
#include "tui/handlers/files/unsaved.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char PLAN_ENDING[] = ".plan.json";

/* The book's file with another ending, or else a file named after the book. */
static const char *suggest_name(App *app, const char *ending)
{
    enum { LONGEST_NAME = 60 };
    char *name = text_copy(&app->scratch, app->document.origin);
    if (name) {
        while (strlen(name) > 1 && text_ends_with(name, "/"))
            name[strlen(name) - 1] = '\0';
        char *dot = text_ends_with(name, PLAN_ENDING) ? name + strlen(name) - strlen(PLAN_ENDING)
                                                      : strrchr(name, '.');
        if (dot && dot > name && dot[-1] != '/' && !strchr(dot, '/'))
            *dot = '\0';
        return TEXT_JOIN(&app->scratch, name, ending);
    }
    const char *rest = unicode_fold(&app->scratch, book_title(&app->document.book));
    const char *stem = "";
    for (int32_t i = 0; *rest && i < LONGEST_NAME; i++) {
        const int32_t character = unicode_next(&rest);
        const bool plain = character > '~' ? keycode_is_text(character)
                                           : (character >= 'a' && character <= 'z') ||
                                                 (character >= '0' && character <= '9');
        if (plain || (*stem && *rest && !text_ends_with(stem, "-")))
            stem = TEXT_JOIN(&app->scratch, stem,
                             plain ? keycode_text(character, &app->scratch) : "-");
    }
    return TEXT_JOIN(&app->scratch, *stem ? stem : "age", ending);
}

static bool is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_own_file(const App *app, const char *path)
{
    return app->document.path &&
           (text_equal(path, app->document.path) || file_is_same(path, app->document.path));
}

static void ask_to_overwrite(App *app, const char *path, const char *reason, Step step)
{
    const char *text = text_format(&app->scratch, "%s %s. Overwrite it?", path, reason);
    Dialog *dialog = dialog_question(app, "Overwrite", text, path);
    dialog_add_answer(dialog, 'n', "no", NULL);
    dialog_add_answer(dialog, 'y', "yes, overwrite", step);
}

static bool try_save(App *app, const char *path, Error *error)
{
    if (!document_save(&app->document, path, error))
        return FAIL_AT(error, "Not saved");
    app_say(app, LOOK_GOOD, "Saved %s", app->document.path);
    go_on_after_saving(app);
    return true;
}

static void save_over(App *app, const char *path)
{
    Error error;
    if (!app_check(app, try_save(app, path, &error), &error))
        app_say(app, LOOK_WARNING, "%s saves it elsewhere.", app_key(app, "save-as"));
}

static void save_book(App *app);

static bool save_to_answer(App *app, Dialog *dialog)
{
    const char *path = path_prompt_answer(dialog);
    if (!path)
        return false;
    if (is_own_file(app, path))
        save_book(app);
    else if (is_regular_file(path))
        ask_to_overwrite(app, path, "exists", save_over);
    else
        return try_save(app, path, &dialog->problem);
    return true;
}

static void save_book_as(App *app)
{
    const char *path = app->document.path;
    path_prompt(app, "Save the book", "save", path ? path : suggest_name(app, ".book"),
                save_to_answer);
}

static void save_book(App *app)
{
    const char *path = app->document.path;
    if (!path)
        save_book_as(app);
    else if (document_changed_on_disk(&app->document))
        ask_to_overwrite(app, path, "has changed on disk", save_over);
    else
        save_over(app, path);
}

/* A reloaded blueprint can change the book even while a dialog is open. */
static bool is_bindable(App *app, Error *error)
{
    const Reading *reading = app->document.binding->reading;
    for (int32_t i = 0; i < reading->diagnostic_count; i++)
        if (reading->diagnostics[i].severity == SEVERITY_FATAL)
            return FAIL(error, "Cannot write the plan: the book is rejected. %s",
                        word_diagnostic(reading, &reading->diagnostics[i], &app->scratch).message);
    return true;
}

static bool try_write_plan(App *app, const char *path, Error *error)
{
    if (!is_bindable(app, error))
        return false;
    if (is_own_file(app, path))
        return FAIL(error, "No plan was written: %s is the book's own file", path);
    char *text = binding_format_plan(app->document.binding);
    const bool done = file_write_text(path, text, error);
    free(text);
    if (!done)
        return FAIL_AT(error, "No plan was written");
    app->plan_stamp = stamp_of(path);
    app_say(app, LOOK_GOOD, "Wrote the plan to %s", path);
    return true;
}

static void write_plan_over(App *app, const char *path)
{
    Error error;
    app_check(app, try_write_plan(app, path, &error), &error);
}

static bool write_plan_to_answer(App *app, Dialog *dialog)
{
    const char *path = path_prompt_answer(dialog);
    if (!path)
        return false;
    /* Writing the same plan again after an edit is routine; any other file is asked about. */
    const bool ours = app->plan_stamp != 0 && stamp_of(path) == app->plan_stamp;
    if (ours || is_own_file(app, path) || !is_regular_file(path))
        return try_write_plan(app, path, &dialog->problem);
    ask_to_overwrite(app, path, "exists", write_plan_over);
    return true;
}

static void write_plan(App *app)
{
    Error error;
    if (!app_check(app, is_bindable(app, &error), &error))
        return;
    if (app->options->plan)
        write_plan_over(app, app->options->plan);
    else
        path_prompt(app, "Write the plan", "write", suggest_name(app, PLAN_ENDING),
                    write_plan_to_answer);
}

static const Action ROWS[] = {
    {"write-plan", "w", "write plan", "Write the plan", .run = write_plan, .needs = PERMIT_HOST},
    {"save", "s Ctrl-S", "save", "Save the book", .run = save_book, .needs = PERMIT_HOST},
    {"save-as", "S", "save as", "Save the book under another name", .run = save_book_as,
     .needs = PERMIT_HOST},
    {0},
};

const ActionTable SAVING_KEYS = {"Files", ROWS};
