#include "tui/handlers/files/opening.h"

#include "base/text/text.h"
#include "book/pack_notes.h"
#include "import/input.h"
#include "tui/document/edits.h"
#include "tui/files/path_prompt.h"
#include "tui/handlers/files/file_preview.h"
#include "tui/handlers/files/gallery.h"
#include "tui/handlers/files/unsaved.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

Overrides later_overrides(const App *app)
{
    const Overrides *all = &app->options->overrides;
    return (Overrides){.mods = all->mods,
                       .project_mods = all->project_mods,
                       .project_version = all->project_version};
}

static void open_input(App *app, const char *path, Input *input)
{
    /* Saving must not turn a plan or a player's own file into a book file. */
    const bool is_book = input->kind == INPUT_BOOK_FILE;
    for (int32_t i = 0; i < input->faults.count; i++)
        strings_add(&input->notes, input->faults.items[i]);
    book_pack_notes(app->catalog, &input->book, &input->notes);
    if (input->kind == INPUT_TYPED_LIST)
        edit_forget_spelling(&input->book);
    document_open(&app->document, book_copy(&input->book), is_book ? path : NULL, path);
    if (input->frozen && !input->frozen->intact)
        app_say(app, LOOK_WARNING,
                "This plan was changed after it was written; its writing is used.");
    app_say_notes(app, &input->notes);
}

static bool load(App *app, const char *path, int32_t pick, bool first, Error *error);

static bool open_picked(App *app, Dialog *dialog)
{
    const MenuItem *item = dialog_item(dialog);
    return item && load(app, dialog->argument, item->number, dialog->subject, &dialog->problem);
}

static void ask_which_book(App *app, const char *path, const Input *input, bool first)
{
    Dialog *dialog = dialog_menu(app, "Which book?", "open", open_picked);
    Arena *arena = &dialog->arena;
    dialog->argument = text_copy(arena, path);
    dialog->subject = first;
    dialog->text = text_format(arena, "%s holds %d books.%s%s", path, input->listing.count,
                               input->faults.count > 0 ? " Not read: " : "",
                               strings_join(arena, &input->faults, "; "));
    for (int32_t i = 0; i < input->listing.count; i++) {
        const ListedBook *book = &input->listing.books[i];
        dialog_add_item(dialog,
                        (MenuItem){.lead = text_format(arena, "%d page%s", book->pages,
                                                       text_plural(book->pages)),
                                   .lead_look = LOOK_FAINT,
                                   .label = text_copy(arena, book->name ? book->name : "(unnamed)"),
                                   .detail = text_copy(arena, book->place),
                                   .number = i + 1});
    }
    dialog_list_items(dialog);
}

/* With `pick` 0 it asks which of several. The options' name and seed are for the first book alone.
 */
static bool load(App *app, const char *path, int32_t pick, bool first, Error *error)
{
    Input input = {0};
    /* To the importer a dash is standard input, which here is the keyboard. */
    if (!input_search(app->catalog, text_equal(path, "-") ? "./-" : path,
                      &(InputOptions){.pick = pick}, &input, error))
        return false;
    const Overrides overrides = first ? app->options->overrides : later_overrides(app);
    bool done = true;
    if (input.listing.count < MAXIMUM(pick, 1))
        done = FAIL(error, "%s: %s", path, input.absence ? input.absence : "that book is gone");
    else if (pick == 0 && input.listing.count > 1)
        ask_which_book(app, path, &input, first);
    else if ((done = overrides_apply(&overrides, app->catalog, &input.book, error)))
        open_input(app, path, &input);
    input_free(&input);
    return done;
}

bool open_first_book(App *app, Error *error)
{
    const char *path = app->options->book;
    const bool is_input =
        path && (input_is_blueprint(path) || access(path, F_OK) == 0 || errno != ENOENT);
    Book book = document_new_book(app->catalog);
    const bool done = overrides_apply(&app->options->overrides, app->catalog, &book, error);
    document_open(&app->document, book, is_input ? NULL : path, is_input ? NULL : path);
    if (!done || !is_input)
        return done;
    return input_is_blueprint(path) ? blueprints_add_file(app, path, error)
                                    : load(app, path, 0, true, error);
}

static void open_path(App *app, const char *path)
{
    Error error;
    app_check(app, load(app, path, 0, false, &error), &error);
}

/* Unsaved work is asked about only now, so that one can look without giving it up. */
static bool open_answer(App *app, Dialog *dialog)
{
    const char *path = path_prompt_answer(dialog);
    if (!path)
        return false;
    if (input_is_blueprint(path))
        return blueprints_add_file(app, path, &dialog->problem);
    if (access(path, F_OK) != 0)
        return FAIL(&dialog->problem, "%s: cannot read: %s", path, strerror(errno));
    if (!app->document.unsaved)
        return load(app, path, 0, false, &dialog->problem);
    guard_unsaved_work(app, "open the other", open_path, path);
    return true;
}

static void open_book(App *app)
{
    preview_files_in(path_prompt(app, "Open", "open", "", open_answer));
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
