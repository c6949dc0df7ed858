#include "tui/handlers/files/opening.h"

#include "base/text/text.h"
#include "import/input.h"
#include "tui/files/path_prompt.h"
#include "tui/handlers/files/gallery.h"
#include "tui/handlers/files/unsaved.h"

#include <errno.h>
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
    const bool blueprint = path && input_is_blueprint(path);
    if (path && !blueprint && (access(path, F_OK) == 0 || errno != ENOENT))
        return load(app, path, &app->options->overrides, error);
    Book book = document_new_book(app->catalog);
    const bool done = overrides_apply(&app->options->overrides, app->catalog, &book, error);
    document_open(&app->document, book, blueprint ? NULL : path, blueprint ? NULL : path);
    return done && (!blueprint || blueprints_add_file(app, path, error));
}

static bool open_answer(App *app, Dialog *dialog)
{
    const char *path = path_prompt_answer(dialog);
    if (path && input_is_blueprint(path))
        return blueprints_add_file(app, path, &dialog->problem);
    const Overrides mods_only = {.mods = app->options->overrides.mods};
    return path && load(app, path, &mods_only, &dialog->problem);
}

static void ask_for_file(App *app, const char *unused)
{
    (void)unused;
    path_prompt(app, "Open", "open", "", open_answer);
}

static void open_book(App *app)
{
    guard_unsaved_work(app, "open another", ask_for_file, NULL);
}

static void open_new_book(App *app, const char *unused)
{
    (void)unused;
    strings_free(&app->notes);
    document_open(&app->document, document_new_book(app->catalog), NULL, NULL);
}

static void start_new_book(App *app)
{
    guard_unsaved_work(app, "start a new book", open_new_book, NULL);
}

static const Action ROWS[] = {
    {"open", "o", "open", "Open a book, a plan, a player's file or blueprints", .run = open_book,
     .needs = PERMIT_HOST},
    {"new", "N", "new", "Start a new book", .run = start_new_book},
    {"gallery", "i", "examples", "Browse the gallery of example books", .run = show_gallery},
    {"recover", "R", "recover", "Recover work that an earlier run left unsaved",
     .run = offer_unsaved_work, .needs = PERMIT_HOST},
    {0},
};

const ActionTable OPENING_KEYS = {"Files", ROWS};
