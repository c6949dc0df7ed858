#include "tui/state/blueprints.h"

#include "base/io/file.h"
#include "base/text/text.h"
#include "tui/state/app.h"

#include <stdlib.h>

enum {
    WATCH_INTERVAL = 400 /* milliseconds */
};

static void say_fault(App *app, const Fault *fault)
{
    app_say(app, LOOK_WARNING, "%s", fault->error.message);
    if (fault->excerpt[0])
        app_say(app, LOOK_WARNING, "%s\n%*s^", fault->excerpt, fault->caret, "");
}

static Stamp stamp_of_all(const StringList *files)
{
    Stamp stamp = 0;
    for (int32_t i = 0; i < files->count; i++)
        stamp = random_derive(stamp, file_stamp(files->items[i]));
    return stamp;
}

/* On a fault the old library stays. */
static bool reload(App *app, const StringList *files, Fault *fault)
{
    Blueprints *blueprints = &app->blueprints;
    StringList warnings = {.arena = &app->scratch};
    blueprints->stamp = stamp_of_all(&blueprints->files);
    Library *library = library_open(app->catalog, files, &warnings, fault);
    if (library) {
        if (warnings.count > 0)
            app_say_notes(app, &warnings);
        library_free(blueprints->library);
        blueprints->library = library;
    }
    return library != NULL;
}

Library *blueprints_library(App *app)
{
    Fault fault;
    if (!app->blueprints.library && !reload(app, &app->blueprints.files, &fault)) {
        say_fault(app, &fault);
        reload(app, NULL, &fault);
    }
    return app->blueprints.library;
}

bool blueprints_made_book(const App *app)
{
    return app->blueprints.mastered && app->blueprints.revision == app->document.revision;
}

static bool master(App *app, const char *name, int64_t seed)
{
    Blueprints *blueprints = &app->blueprints;
    Book book = {0};
    Fault fault;
    if (!library_master_book(blueprints->library, name, seed, &book, &fault)) {
        say_fault(app, &fault);
        return false;
    }
    /* The mods and their version describe the server, which is still the same, as are the goals. */
    const Book *old = &app->document.book;
    book_add_mods(&book, strings_join(&app->scratch, &old->mods, " "));
    book_set_mod_version(&book, app->catalog, old->mod_version, &fault.error);
    for (int32_t i = 0; i < old->directive_count; i++)
        book_add_directive(&book, old->directives[i].kind, old->directives[i].text);
    document_change(&app->document, book, book.count - 1);
    text_set(&blueprints->mastered, name);
    blueprints->seed = seed;
    blueprints->revision = app->document.revision;
    return true;
}

static bool master_item(App *app, Dialog *dialog)
{
    const MenuItem *item = dialog_item(dialog);
    if (item && master(app, item->id, app_roll_seed(app)))
        app_say(app, LOOK_PLAIN, "Mastered %s. %s masters another; %s brings the old book back.",
                item->id, app_key(app, "reroll"), app_key(app, "undo"));
    return item != NULL;
}

void blueprints_choose(App *app)
{
    static const char *const SOURCES[] = {
        [PROVENANCE_BUNDLED] = NULL, [PROVENANCE_PACK] = "pack", [PROVENANCE_FILE] = "file"};
    Library *library = blueprints_library(app);
    if (!library)
        return;
    Dialog *dialog = dialog_menu(app, "Blueprints", "master", master_item);
    Arena *arena = &dialog->arena;
    if (app_permits(app, PERMIT_HOST))
        dialog->text = text_format(
            arena, "Each makes a family of books. To add your own, open a .bp file with %s.",
            app_key(app, "open"));
    const Designs designs = library_designs(library, &app->scratch);
    /* The user's own come first. */
    for (int32_t source = PROVENANCE_FILE; source >= PROVENANCE_BUNDLED; source--) {
        for (const Design *design = designs.items; design < designs.items + designs.count;
             design++) {
            if ((int32_t)design->provenance != source)
                continue;
            const char *name = text_copy(arena, design->name);
            const char *description = text_copy(arena, design->description);
            dialog_add_item(
                dialog, (MenuItem){.lead = name,
                                   .lead_look = LOOK_KEY,
                                   .label = description,
                                   .note = SOURCES[source],
                                   .detail = TEXT_JOIN(arena, description, *description ? "\n" : "",
                                                       "From ", design->path),
                                   .id = name});
        }
    }
    dialog_list_items(dialog);
}

void blueprints_reroll(App *app)
{
    if (app->blueprints.mastered)
        master(app, app->blueprints.mastered, app_roll_seed(app));
    else
        blueprints_choose(app);
}

bool blueprints_add_file(App *app, const char *path, Error *error)
{
    StringList *files = &app->blueprints.files;
    const bool is_new = strings_find(files, path) == NONE;
    if (is_new)
        strings_add(files, path);
    Fault fault;
    if (reload(app, files, &fault)) {
        blueprints_choose(app);
        return true;
    }
    if (is_new)
        strings_remove(files, files->count - 1);
    app->blueprints.stamp = stamp_of_all(files);
    *error = fault.error;
    return false;
}

static void follow_change(App *app)
{
    Blueprints *blueprints = &app->blueprints;
    Fault fault;
    app_clear_message(app);
    if (!reload(app, &blueprints->files, &fault)) {
        say_fault(app, &fault);
        return;
    }
    if (!blueprints_made_book(app))
        app_say(app, LOOK_PLAIN, "Reloaded the blueprints.");
    else if (master(app, blueprints->mastered, blueprints->seed))
        app_say(app, LOOK_PLAIN, "Reloaded the blueprints and mastered %s again.",
                blueprints->mastered);
    if (app->dialog && app->dialog->accept == master_item)
        blueprints_choose(app);
}

int64_t blueprints_tick(App *app)
{
    Blueprints *blueprints = &app->blueprints;
    if (blueprints->files.count == 0)
        return NONE;
    if (app->now >= blueprints->look_at) {
        blueprints->look_at = app->now + WATCH_INTERVAL;
        if (stamp_of_all(&blueprints->files) != blueprints->stamp)
            follow_change(app);
    }
    return blueprints->look_at - app->now;
}

void blueprints_free(Blueprints *blueprints)
{
    library_free(blueprints->library);
    strings_free(&blueprints->files);
    free(blueprints->mastered);
}
