#include "tui/handlers/files/gallery.h"

#include "base/text/text.h"
#include "book/book_text.h"
#include "tui/handlers/files/unsaved.h"

#include <string.h>

static const char GALLERY[] = "docs/examples/";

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
