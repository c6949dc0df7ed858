#include "tui/handlers/files/file_preview.h"

#include "age/goals/expectations.h"
#include "base/io/file.h"
#include "base/text/text.h"
#include "import/input.h"
#include "tui/draw/prose.h"
#include "tui/files/path_prompt.h"
#include "tui/handlers/files/opening.h"
#include "tui/panes/link_panel/link_panel.h"

#include <stdlib.h>

enum {
    PICTURE_SHAPE = 28, /* rows for 100 columns */
    MOST_PAGES_NAMED = 80,
};

/* A job, and then one of a list. */
typedef struct FilePreview {
    struct FilePreview *next;
    const Catalog *catalog;
    Overrides overrides;
    const char *path;
    bool read;
    Book book;
    const char *verdict, *about;
    Look look;
    Arena arena;
} FilePreview;

static const char *name_pages(const Catalog *catalog, const Book *book, Arena *arena)
{
    StringList names = {.arena = arena};
    for (Slot slot = 0; slot < MINIMUM(book->count, MOST_PAGES_NAMED); slot++)
        if (book->leaves[slot].page != catalog->link_panel)
            strings_add(&names, book_page_name(catalog, book, slot));
    return strings_join(arena, &names, ", ");
}

static int32_t count_missed_goals(Binding *binding)
{
    const Reading *reading = binding->reading;
    const Expectations goals = expectations_read(reading->catalog, reading->book, &binding->arena);
    int32_t missed = goals.count;
    for (int32_t i = 0; i < goals.count; i++)
        missed -= goals.items[i].condition && expectation_holds(&goals.items[i], binding);
    return missed;
}

static void judge(FilePreview *preview)
{
    Binding *binding = bind_book(preview->catalog, &preview->book);
    const Reading *reading = binding->reading;
    const int32_t missed = count_missed_goals(binding);
    preview->look = LOOK_WARNING;
    if (reading->rejected) {
        preview->verdict = verdict_label(reading);
    } else if (missed > 0) {
        preview->verdict =
            text_format(&preview->arena, "□ %d goal%s missed", missed, text_plural(missed));
    } else if (reading->instability > 0) {
        preview->verdict = text_format(&preview->arena, "! instability %d", reading->instability);
    } else {
        preview->verdict = verdict_label(reading);
        preview->look = LOOK_GOOD;
    }
    preview->about = name_pages(preview->catalog, &preview->book, &preview->arena);
    binding_free(binding);
}

static bool read_file(void *job)
{
    FilePreview *preview = job;
    Input input = {0};
    Error error = {"not a regular file"};
    preview->read = file_is_regular(preview->path) &&
                    input_load(preview->catalog, preview->path, NULL, &input, &error);
    if (!preview->read) {
        preview->verdict = "unreadable";
        preview->about = text_copy(&preview->arena, error.message);
        return false;
    }
    preview->book = book_copy(&input.book);
    input_free(&input);
    overrides_apply(&preview->overrides, preview->catalog, &preview->book, &error);
    judge(preview);
    return false;
}

static void free_previews(void *first)
{
    for (FilePreview *preview = first, *next = NULL; preview; preview = next) {
        next = preview->next;
        book_free(&preview->book);
        arena_free(&preview->arena);
        free(preview);
    }
}

static const JobKind READING = {read_file, free_previews};

/* Anything else could be a whole save, which takes seconds to search. */
static bool is_previewed(const MenuItem *item)
{
    return text_ends_with(item->id, ".book") || text_ends_with(item->id, ".plan.json");
}

static const FilePreview *preview_of(Dialog *dialog, const MenuItem *item)
{
    const char *path = path_expand_home(item->id, &dialog->app->scratch);
    const FilePreview *preview = dialog->state;
    while (preview && !text_equal(preview->path, path))
        preview = preview->next;
    return preview;
}

static void ask_for(App *app, const MenuItem *item)
{
    FilePreview *job = NEW(FilePreview, 1);
    job->catalog = app->catalog;
    job->overrides = later_overrides(app);
    job->path = text_copy(&job->arena, path_expand_home(item->id, &app->scratch));
    worker_submit(app->worker, &READING, job);
}

/* Only the rows in view are read, one at a time. */
static void work(Dialog *dialog)
{
    App *app = dialog->app;
    FilePreview *finished = worker_take(app->worker, &READING);
    if (finished) {
        finished->next = dialog->state;
        dialog->state = finished;
        app->stale = true;
    }
    const Scroller *list = &dialog->list;
    for (int32_t row = list->top; row < MINIMUM(list->top + list->height, list->count); row++) {
        MenuItem *item = &dialog->items[dialog->shown[row]];
        const FilePreview *preview = is_previewed(item) ? preview_of(dialog, item) : NULL;
        app->stale |= preview && !item->note;
        if (preview) {
            item->note = preview->verdict;
            item->note_look = preview->look;
        } else if (is_previewed(item) && !worker_holds(app->worker, &READING)) {
            ask_for(app, item);
        }
    }
}

/* Until the cursor is on a row, that is the first book in view. */
static void draw_aside(Dialog *dialog, Rect area)
{
    const MenuItem *item = dialog_item(dialog);
    for (int32_t row = dialog->list.top; !item && row < dialog->list.count; row++)
        item = is_previewed(&dialog->items[dialog->shown[row]]) ? &dialog->items[dialog->shown[row]]
                                                                : NULL;
    const FilePreview *preview = item ? preview_of(dialog, item) : NULL;
    dialog->featured = preview ? item : NULL;
    if (!preview)
        return;
    App *app = dialog->app;
    Prose prose = prose_of(LOOK_STRONG, item->label);
    if (preview->read) {
        const int32_t rows = MINIMUM(area.width * PICTURE_SHAPE / 100, area.height * 2 / 3);
        draw_thumbnail(app, rect_cut_top(&area, rows), &preview->book);
        prose = prose_of(LOOK_STRONG,
                         TEXT_JOIN(&app->scratch, book_title(&preview->book), " · ", item->label));
    }
    prose_add(&prose, LOOK_PLAIN, preview->about);
    prose_draw(&prose, &app->canvas, area);
}

static void release(Dialog *dialog)
{
    worker_submit(dialog->app->worker, &READING, NULL);
    free_previews(dialog->state);
}

void preview_files_in(Dialog *dialog)
{
    dialog->work = work;
    dialog->draw_aside = draw_aside;
    dialog->release = release;
}
