#include "playtest/task_set.h"

#include "base/io/walk.h"
#include "base/limits.h"
#include "base/text/span.h"
#include "base/text/text.h"
#include "book/book_text.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static const char ENDING[] = ".book";

typedef struct TaskLoader {
    const Catalog *catalog;
    Overrides overrides;
    bool (*admits)(const Task *task, Error *error);
    StringList *faults;
    TaskSet set;
} TaskLoader;

static bool add_task(TaskLoader *loader, const char *path, const char *text, size_t size,
                     Error *error)
{
    char *name = text_slice(NULL, path, strlen(path) - strlen(ENDING));
    /* The book's name is the task's title, whatever the visitors' Ages are to be called. */
    loader->overrides.name = NULL;
    Book book = {0};
    Task task = {0};
    const bool added = book_parse(loader->catalog, text, size, &book, error) &&
                       overrides_apply(&loader->overrides, loader->catalog, &book, error) &&
                       task_read(loader->catalog, name, &book, &task, error) &&
                       loader->admits(&task, error);
    if (added)
        APPEND(&loader->set, task);
    else
        task_free(&task);
    book_free(&book);
    free(name);
    return added;
}

TaskSet task_set_bundled(const Catalog *catalog, const Overrides *overrides)
{
    TaskLoader loader = {catalog, *overrides, .admits = task_is_open};
    Error error;
    for (const BundledFile *file = NULL; (file = bundle_next("docs/tasks/", file));)
        add_task(&loader, text_last_part(file->path), file->data, file->size, &error);
    return loader.set;
}

/* A hidden file is an editor's or a file manager's. */
static bool add_member(const Member *member, void *context, Error *error)
{
    TaskLoader *loader = context;
    const bool is_book = span_ends_with(span_of(member->path), ENDING);
    if (text_last_part(member->path)[0] == '.' || (!is_book && !member->fault))
        return true;
    if (loader->set.count + loader->faults->count >= MOST_TASKS)
        return FAIL(error, "more than the limit of %d tasks", MOST_TASKS);
    Bytes bytes = {0};
    if (!member_read(member, LIMIT_TEXT_BYTES, &bytes, error) ||
        !add_task(loader, member->path, bytes.data, bytes.size, error))
        strings_addf(loader->faults, "%s: %s", member->disk_path, error->message);
    free(bytes.data);
    return true;
}

/* 2 comes before 10. */
static int compare_names(const void *a, const void *b)
{
    char *first = g_utf8_collate_key_for_filename(((const Task *)a)->name, -1);
    char *second = g_utf8_collate_key_for_filename(((const Task *)b)->name, -1);
    const int order = strcmp(first, second);
    g_free(first);
    g_free(second);
    return order;
}

TaskSet task_set_load(const Catalog *catalog, const Overrides *overrides, const char *folder,
                      StringList *faults)
{
    TaskLoader loader = {catalog, *overrides, task_vet, .faults = faults};
    Error error;
    if (!walk_folder(folder, add_member, &loader, &error))
        strings_addf(faults, "%s: %s", folder, error.message);
    SORT(loader.set.items, loader.set.count, compare_names);
    if (loader.set.count == 0 && faults->count == 0)
        strings_addf(faults, "%s: has no task; each is a file whose name ends in %s", folder,
                     ENDING);
    return loader.set;
}

void task_set_free(TaskSet *set)
{
    for (int32_t i = 0; i < set->count; i++)
        task_free(&set->items[i]);
    free(set->items);
    *set = (TaskSet){0};
}
