/* The actions that decide an Age beside its pages: its name, seed and mods, pins and blueprints. */
#include "age/rewrite/pin.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/state/app.h"

#include <inttypes.h>

/* Takes the book if `valid`, and frees it if not. */
static bool settle(App *app, Book *book, bool valid)
{
    if (valid)
        document_change(&app->document, *book, app->document.cursor);
    else
        book_free(book);
    return valid;
}

static bool set_name_and_seed(App *app, Dialog *dialog)
{
    Book book = book_copy(&app->document.book);
    const char *seed = dialog_entry(dialog, 1);
    if (!dialog->fields[0].box.offered)
        book_set_name(&book, dialog_entry(dialog, 0));
    book.has_seed = false;
    book.seed = 0;
    const bool valid = !*seed || book_set_seed(&book, seed, &dialog->problem);
    dialog->field = 1;
    return settle(app, &book, valid);
}

static void ask_name_and_seed(App *app)
{
    const Book *book = &app->document.book;
    Dialog *dialog = dialog_form(app, "Name and seed", "set", set_name_and_seed);
    dialog_add_field(dialog, "Name", book_title(&(Book){0}), book->name);
    dialog_add_field(dialog, "Seed", "follows from the name",
                     book->has_seed ? text_format(&app->scratch, "%" PRId64, book->seed) : "");
}

static void reroll_seed(App *app)
{
    if (blueprints_made_book(app)) {
        blueprints_reroll(app);
        return;
    }
    Book book = book_copy(&app->document.book);
    book.has_seed = true;
    book.seed = app_roll_seed(app);
    settle(app, &book, true);
}

static void list_mods(const App *app, Dialog *dialog)
{
    const Book *book = &app->document.book;
    StringList mods = {.arena = &dialog->arena};
    for (int32_t i = 0; i < dialog->item_count; i++)
        strings_add(&mods, dialog->items[i].id);
    for (int32_t i = 0; i < book->mods.count; i++)
        strings_add(&mods, book->mods.items[i]);
    for (PageIndex page = 0; page < app->catalog->page_count; page++)
        for (const char *const *mod = app->catalog->pages[page].required_mods; *mod; mod++)
            strings_add(&mods, *mod);
    strings_sort_unique(&mods);
    dialog->item_count = 0;
    for (int32_t i = 0; i < mods.count; i++) {
        const char *mod = mods.items[i];
        const bool on = book_has_mod(book, mod);
        dialog_add_item(dialog, (MenuItem){.lead = on ? "[✔]" : "[ ]",
                                           .lead_look = on ? LOOK_GOOD : LOOK_FAINT,
                                           .label = mod,
                                           .note = on ? "on" : "off",
                                           .id = mod});
    }
    dialog_list_items(dialog);
}

static bool switch_mod(App *app, Dialog *dialog)
{
    const MenuItem *item = dialog_item(dialog);
    const char *mod = item ? item->id : unicode_fold(&dialog->arena, dialog_entry(dialog, 0));
    Book book = book_copy(&app->document.book);
    if (book_has_mod(&book, mod))
        book_remove_mod(&book, mod);
    else
        book_add_mods(&book, mod);
    settle(app, &book, true);
    text_box_set(&dialog->fields[0].box, "");
    list_mods(app, dialog);
    for (int32_t row = 0; row < dialog->item_count; row++)
        if (text_equal(dialog->items[row].id, mod))
            dialog->list.cursor = row;
    return false;
}

static void choose_mods(App *app)
{
    Dialog *dialog = dialog_menu(app, "Mods", "switch", switch_mod);
    dialog->text = "The mods on the player's server. Some pages need one.";
    dialog->fields[0].placeholder = "type to search, or to add another";
    list_mods(app, dialog);
}

static bool set_mod_version(App *app, Dialog *dialog)
{
    Book book = book_copy(&app->document.book);
    return settle(
        app, &book,
        book_set_mod_version(&book, app->catalog, dialog_entry(dialog, 0), &dialog->problem));
}

static void choose_mod_version(App *app)
{
    const Costs *costs = &app->catalog->rules.costs;
    Dialog *dialog = dialog_form(app, "The mod's version", "set", set_mod_version);
    dialog->list_use = LIST_SUGGESTIONS;
    dialog_add_field(dialog, "Version", "the current one", app->document.book.mod_version);
    const MenuItem versions[] = {
        {.lead = costs->plans_since,
         .label = "refuses misplaced and repeated pages",
         .id = costs->plans_since},
        {.lead = costs->repairs_since,
         .label = "repairs them, at a cost",
         .id = costs->repairs_since},
        {.lead = "current", .label = "names no version", .id = ""},
    };
    for (int32_t i = 0; i < COUNT_OF(versions); i++)
        dialog_add_item(dialog, versions[i]);
    dialog_list_items(dialog);
}

static void pin_age(App *app)
{
    Book pinned = {0};
    StringList notes = {.arena = &app->scratch};
    Error error;
    const bool done = pin_book(app->document.binding, &pinned, &notes, &error);
    if (app_check(app, done || FAIL_AT(&error, "Cannot pin"), &error)) {
        document_change(&app->document, pinned, pinned.count - 1);
        app_say(app, LOOK_PLAIN, "%s", strings_join(&app->scratch, &notes, " "));
    }
}

static const Action ROWS[] = {
    {"name", "n", "name", "Set the name and the seed", .run = ask_name_and_seed},
    {"reroll", "r", "reroll", "Reroll: try another seed", .run = reroll_seed},
    {"pin", "p", "pin", "Pin what the seed chose by writing it as pages", .run = pin_age,
     .needs = PERMIT_HELP},
    {"mods", "m", "mods", "Switch mods on and off", .run = choose_mods, .needs = PERMIT_HOST},
    {"mod-version", "M", "version", "Choose the mod's version", .run = choose_mod_version,
     .needs = PERMIT_HOST},
    {"blueprints", "b", "blueprints", "Master a blueprint into the book", .run = blueprints_choose},
    {"remaster", "B", "master again", "Master the last blueprint again with another seed",
     .run = blueprints_reroll},
    {0},
};

const ActionTable AGE_KEYS = {"The Age", ROWS};
