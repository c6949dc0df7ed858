/* The help, the gallery and the list of diagnostics. */
#include "tui/handlers/handlers.h"

#include "base/text/text.h"
#include "book/book_text.h"
#include "grammar/wording.h"

#include <string.h>

static const char GALLERY[] = "docs/examples/";

static bool run_item(App *app, Dialog *dialog)
{
    const MenuItem *item = dialog_item(dialog);
    if (item)
        app_act(app, (Action)item->number);
    return item != NULL;
}

void show_help(App *app)
{
    Dialog *dialog = dialog_menu(app, "Help", "run", run_item);
    dialog->text = "Pick pages into the book, and watch the Age that they describe.\n"
                   "Signs: ! costs instability, a cross is fatal, a dim page is overridden.";
    for (int32_t i = 0; i < ACTION_COUNT; i++)
        if (action_is_allowed(app, (Action)i) && i != ACTION_CLOSE_KIOSK)
            dialog_add_item(dialog,
                            (MenuItem){
                                .lead = keymap_all_keys(&app->keymap, (Action)i, &dialog->arena),
                                .lead_look = LOOK_KEY,
                                .label = ACTIONS[i].help,
                                .note = GROUP_TITLES[ACTIONS[i].group],
                                .id = ACTIONS[i].name,
                                .number = i,
                            });
    dialog_list_items(dialog);
}

/* The opening comment as one paragraph. */
static const char *lesson_of(const char *text, Arena *arena)
{
    char *rest = text_copy(arena, text);
    const char *lesson = "";
    for (const char *line = NULL; (line = text_next_line(&rest)) && line[0] == '#';)
        lesson = TEXT_JOIN(arena, lesson, *lesson ? " " : "", line + strspn(line, "# "));
    return lesson;
}

static void open_example(App *app, const char *path)
{
    const BundledFile *file = bundle_next(path, NULL);
    Book book = {0};
    Error error;
    if (!app_check(app, book_parse(app->catalog, file->data, file->size, &book, &error), &error))
        return;
    strings_free(&app->notes);
    document_open(&app->document, book, NULL, text_last_part(path));
    app_say(app, LOOK_PLAIN, "%s", lesson_of(file->data, &app->scratch));
}

static bool choose_example(App *app, Dialog *dialog)
{
    const MenuItem *item = dialog_item(dialog);
    if (item)
        guard_unsaved_work(app, "open the example", open_example, item->id);
    return item != NULL;
}

void show_gallery(App *app)
{
    Dialog *dialog = dialog_menu(app, "Gallery", "open", choose_example);
    for (const BundledFile *file = NULL; (file = bundle_next(GALLERY, file));) {
        if (!text_ends_with(file->path, ".book"))
            continue;
        const char *name = text_last_part(file->path);
        const char *lesson = lesson_of(file->data, &dialog->arena);
        dialog_add_item(dialog,
                        (MenuItem){
                            .lead = text_slice(&dialog->arena, name, strcspn(name, ".")),
                            .lead_look = LOOK_KEY,
                            .label = text_slice(&dialog->arena, lesson, strcspn(lesson, ".")),
                            .detail = lesson,
                            .id = file->path,
                        });
    }
    dialog_list_items(dialog);
}

static bool go_to_item(App *app, Dialog *dialog)
{
    const MenuItem *item = dialog_item(dialog);
    if (item && (item->number != NONE || !document_has_panel(&app->document)))
        go_to_slot(app, item->number);
    return true;
}

static void add_notes(Dialog *dialog, const StringList *notes)
{
    for (int32_t i = 0; i < notes->count; i++) {
        const char *note = text_copy(&dialog->arena, notes->items[i]);
        dialog_add_item(dialog, (MenuItem){.lead = "i input",
                                           .lead_look = LOOK_NOTE,
                                           .label = note,
                                           .detail = note,
                                           .number = NONE});
    }
}

void list_diagnostics(App *app)
{
    const Reading *reading = app->document.binding->reading;
    if (reading->diagnostic_count + app->notes.count == 0) {
        app_say(app, LOOK_NOTE, "The book has no diagnostics.");
        return;
    }
    Dialog *dialog = dialog_menu(app, "Diagnostics", "go there", go_to_item);
    Arena *arena = &dialog->arena;
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Finding finding = word_diagnostic(reading, &reading->diagnostics[i], arena);
        const char *place =
            finding.slot == NONE ? "book" : text_format(arena, "slot %d", finding.slot);
        dialog_add_item(
            dialog,
            (MenuItem){
                .lead = TEXT_JOIN(arena, severity_sign(finding.severity), " ", place),
                .lead_look = severity_look(finding.severity),
                .label = TEXT_JOIN(arena, finding.code, ": ", finding.message),
                .note = finding.cost ? text_format(arena, "+%d", finding.cost) : NULL,
                .detail = TEXT_JOIN(arena, finding.message, " ", finding.help,
                                    "\nThe rule: ", CODES[reading->diagnostics[i].code].rule),
                .id = finding.code,
                .number = finding.slot,
            });
    }
    add_notes(dialog, &app->notes);
    dialog_list_items(dialog);
}
