#include "tui/files/path_prompt.h"

#include "base/io/file.h"
#include "base/table.h"
#include "base/text/string_list.h"
#include "base/text/text.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *path_expand_home(const char *path, Arena *arena)
{
    const char *home = getenv("HOME");
    return home && text_starts_with(path, "~/") ? TEXT_JOIN(arena, home, path + 1) : path;
}

/* As people sort: without regard to case, and numbers by their value, so that 2 comes before 10. */
static int compare_names(const void *first, const void *second)
{
    static const char DIGITS[] = "0123456789";
    const char *const names[] = {*(char *const *)first, *(char *const *)second};
    const char *a = names[0];
    const char *b = names[1];
    while (*a || *b) {
        size_t length = 1;
        if (isdigit((uint8_t)*a) && isdigit((uint8_t)*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = strspn(a, DIGITS);
            if (length != strspn(b, DIGITS))
                return length < strspn(b, DIGITS) ? -1 : 1;
        }
        const int order = strncasecmp(a, b, length);
        if (order != 0)
            return order;
        a += length;
        b += length;
    }
    return strcmp(names[0], names[1]);
}

/* Folders end in a slash. Hidden names appear once their dot is typed. */
static StringList read_names(const char *folder, const char *start, Arena *arena)
{
    StringList names = {.arena = arena};
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing)
        return names;
    for (const struct dirent *entry = NULL; (entry = readdir(listing));) {
        const char *name = entry->d_name;
        if (!text_starts_with(name, start) || (name[0] == '.' && start[0] != '.') ||
            text_equal(name, "."))
            continue;
        strings_addf(&names, "%s%s", name,
                     file_is_folder(TEXT_JOIN(arena, folder, name)) ? "/" : "");
    }
    closedir(listing);
    SORT(names.items, names.count, compare_names);
    return names;
}

static void list_names(Dialog *dialog)
{
    const TextBox *box = &dialog->fields[0].box;
    const char *slash = strrchr(box->text, '/');
    const char *start = slash ? slash + 1 : box->text;
    const char *folder = text_slice(&dialog->arena, box->text, (size_t)(start - box->text));
    const StringList names =
        read_names(path_expand_home(folder, &dialog->arena), start, &dialog->arena);
    for (int32_t i = 0; i < names.count; i++) {
        const char *path = TEXT_JOIN(&dialog->arena, folder, names.items[i]);
        dialog_add_item(dialog, (MenuItem){.label = path + strlen(folder), .id = path});
    }
}

/* As much as all the listed names share. */
static const char *shared_start(Dialog *dialog)
{
    const char *first = dialog->items[0].id;
    size_t shared = strlen(first);
    for (int32_t i = 1; i < dialog->item_count; i++)
        while (strncmp(first, dialog->items[i].id, shared) != 0)
            shared--;
    while (shared > 0 && ((uint8_t)first[shared] & 0xC0) == 0x80)
        shared--;
    return text_slice(&dialog->arena, first, shared);
}

Dialog *path_prompt(App *app, const char *title, const char *verb, const char *offer,
                    bool (*accept)(App *, Dialog *))
{
    Dialog *dialog = dialog_form(app, title, verb, accept);
    dialog->list_use = LIST_SUGGESTIONS;
    dialog->no_items = "There is no such file yet.";
    dialog->suggest = list_names;
    dialog->complete = shared_start;
    dialog_add_field(dialog, "File", "a name or a path", offer);
    dialog_list_items(dialog);
    return dialog;
}

const char *path_prompt_answer(Dialog *dialog)
{
    if (dialog->suggested && text_ends_with(dialog->fields[0].box.text, "/")) {
        dialog_list_items(dialog);
        return NULL;
    }
    const char *path = dialog_entry(dialog, 0);
    return *path ? path_expand_home(path, &dialog->arena) : NULL;
}
