/* Where a book comes from: a file, nothing, or what an earlier run left unsaved. */
#include "tui/handlers/handlers.h"

#include "base/text/text.h"
#include "import/input.h"
#include "tui/handlers/path_prompt.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool load(App *app, const char *path, const Overrides *overrides, Error *error)
{
    Input input = {0};
    /* To input_load a dash is standard input, which here is the keyboard. */
    if (!input_load(app->catalog, text_equal(path, "-") ? "./-" : path, &input, error))
        return false;
    const bool done = overrides_apply(overrides, app->catalog, &input.book, error);
    if (done) {
        /* Saving must not turn a plan or a player's own file into a book file. */
        const bool is_book = input.kind == INPUT_BOOK_FILE;
        document_open(&app->document, book_copy(&input.book), is_book ? path : NULL, path);
        if (input.frozen && !input.frozen->intact)
            app_say(app, LOOK_WARNING,
                    "This plan was changed after it was written; its writing is used.");
        app_say_notes(app, &input.notes);
    }
    input_free(&input);
    return done;
}

bool open_first_book(App *app, Error *error)
{
    const char *path = app->options->book;
    if (path && (access(path, F_OK) == 0 || errno != ENOENT))
        return load(app, path, &app->options->overrides, error);
    Book book = document_new_book(app->catalog);
    const bool done = overrides_apply(&app->options->overrides, app->catalog, &book, error);
    document_open(&app->document, book, path, path);
    return done;
}

static bool open_answer(App *app, Dialog *dialog)
{
    const char *path = path_prompt_answer(dialog);
    if (path && text_ends_with(path, ".bp"))
        return blueprints_add_file(app, path, &dialog->problem);
    const Overrides mods_only = {.mods = app->options->overrides.mods};
    return path && load(app, path, &mods_only, &dialog->problem);
}

static void ask_for_file(App *app, const char *unused)
{
    (void)unused;
    path_prompt(app, "Open", "open", "", open_answer);
}

void open_book(App *app)
{
    guard_unsaved_work(app, "open another", ask_for_file, NULL);
}

static void open_new_book(App *app, const char *unused)
{
    (void)unused;
    strings_free(&app->notes);
    document_open(&app->document, document_new_book(app->catalog), NULL, NULL);
}

void start_new_book(App *app)
{
    guard_unsaved_work(app, "start a new book", open_new_book, NULL);
}

static void adopt_orphan(App *app, const char *file)
{
    Error error;
    if (app_check(app, recovery_adopt(&app->recovery, file, &app->document, &error), &error))
        app_say(app, LOOK_GOOD, "Recovered. %s saves it.", app_key(app, ACTION_SAVE));
}

static void recover_orphan(App *app, const char *file)
{
    guard_unsaved_work(app, "recover the other", adopt_orphan, file);
}

static void delete_orphan(App *app, const char *file)
{
    if (unlink(file) != 0)
        app_say(app, LOOK_WARNING, "%s: cannot delete: %s.", file, strerror(errno));
}

static const char *describe_orphan(App *app, const Orphan *orphan)
{
    char when[sizeof "2000-01-01 00:00"] = "";
    struct tm local;
    if (localtime_r(&orphan->written, &local))
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    return text_format(&app->scratch, "Work on %s was left unsaved on %s.",
                       orphan->path ? text_last_part(orphan->path) : "a new book", when);
}

void offer_unsaved_work(App *app)
{
    Orphan orphan;
    if (!recovery_find(&app->recovery, &app->document, &orphan, &app->scratch)) {
        app_say(app, LOOK_NOTE, "There is no unsaved work to recover.");
        return;
    }
    const char *text = TEXT_JOIN(&app->scratch, describe_orphan(app, &orphan), " Recover it?");
    Dialog *dialog = dialog_question(app, "Recover unsaved work", text, orphan.file);
    dialog_add_answer(dialog, 'y', "yes, recover", recover_orphan);
    dialog_add_answer(dialog, 'n', "not now", NULL);
    dialog_add_answer(dialog, 'd', "delete it", delete_orphan);
}

/* Someone who came for another book is told, but not held up by a question. */
void mention_unsaved_work(App *app)
{
    Orphan orphan;
    if (!recovery_find(&app->recovery, &app->document, &orphan, &app->scratch))
        return;
    if (!app->options->book || orphan_belongs_to(&orphan, &app->document))
        offer_unsaved_work(app);
    else
        app_say(app, LOOK_NOTE, "%s %s offers to recover it.", describe_orphan(app, &orphan),
                app_key(app, ACTION_RECOVER));
}
