/* The contact sheet of `binder view`: many books or seeds, side by side. */
#include "cli/commands/pictures/view.h"

#include "base/io/walk.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "base/text/wrap.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"
#include "preview/threads.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { NARROWEST_CELLS = 30 /* of a picture in a terminal */ };

/* One picture of the sheet. */
typedef struct SheetExposure {
    const Subject *subject;
    Binding *reseeded; /* or NULL */
    const Plan *plan;  /* NULL if the book is rejected */
    Shot shot;
    Status status;
    Error error;
} SheetExposure;

typedef struct ContactSheet {
    const ViewRequest *request;
    StringList paths;
    Subject *subjects;
    int32_t subject_count;
    SheetExposure *exposures;
    SheetEntry *entries;
    int32_t count;
    Arena *arena;
} ContactSheet;

static bool add_book(const Member *member, void *paths, Error *error)
{
    if (member->fault)
        return FAIL(error, "%s: %s", member->path, member->fault);
    if (text_ends_with(member->path, ".book") && *text_last_part(member->path) != '.')
        strings_add(paths, member->disk_path);
    return true;
}

static bool list_books(ContactSheet *sheet, Error *error)
{
    const ViewRequest *request = sheet->request;
    if (request->frames || request->card)
        return FAIL(error, "--%s is for one book and one seed", request->card ? "card" : "frames");
    for (int32_t i = 0; i < request->call->operand_count; i++) {
        const char *path = request->call->operands[i];
        const int32_t before = sheet->paths.count;
        if (!file_is_folder(path))
            strings_add(&sheet->paths, path);
        else if (!walk_folder(path, add_book, &sheet->paths, error))
            return false;
        if (sheet->paths.count == before)
            return FAIL(error, "%s: the folder has no .book file", path);
    }
    const int64_t count = (int64_t)sheet->paths.count * MAXIMUM(request->seeds, 1);
    return count <= LIMIT_SHEET_PICTURES ||
           FAIL(error, "a sheet of %" PRId64 " pictures is past the limit of %d", count,
                LIMIT_SHEET_PICTURES);
}

/* The book's name, or its file's if that would not tell it from the others. */
static const char *label_of(const ContactSheet *sheet, const Subject *subject)
{
    bool telling = subject->plan && subject->input.book.name;
    for (const Subject *other = sheet->subjects;
         telling && other < sheet->subjects + sheet->subject_count; other++)
        telling =
            other == subject || !other->plan || !text_equal(other->plan->name, subject->plan->name);
    return telling ? subject->plan->name : text_last_part(subject->name);
}

static void add_exposures(ContactSheet *sheet, const Subject *subject)
{
    const ViewRequest *request = sheet->request;
    const char *name = label_of(sheet, subject);
    for (int32_t i = 0; i < (subject->plan ? MAXIMUM(request->seeds, 1) : 1); i++, sheet->count++) {
        SheetExposure *exposure = &sheet->exposures[sheet->count];
        *exposure = (SheetExposure){.subject = subject, .plan = subject->plan};
        sheet->entries[sheet->count].name = name;
        if (!request->seeds || !subject->plan)
            continue;
        Book *book = ARENA_NEW(sheet->arena, Book, 1);
        *book = subject->input.book; /* only read, and it outlives this copy */
        book->has_seed = true;
        book->seed = (int64_t)((uint64_t)subject->plan->seed + (uint64_t)i);
        exposure->reseeded = bind_book(request->call->catalog, book);
        exposure->plan = exposure->reseeded->plan;
        sheet->entries[sheet->count].name =
            sheet->paths.count > 1
                ? text_format(sheet->arena, "%s, seed %" PRId64, name, book->seed)
                : text_format(sheet->arena, "Seed %" PRId64, book->seed);
    }
}

static bool open_books(ContactSheet *sheet)
{
    const ViewRequest *request = sheet->request;
    const int32_t most = sheet->paths.count * MAXIMUM(request->seeds, 1);
    sheet->subjects = ARENA_NEW(sheet->arena, Subject, sheet->paths.count);
    sheet->exposures = ARENA_NEW(sheet->arena, SheetExposure, most);
    sheet->entries = ARENA_NEW(sheet->arena, SheetEntry, most);
    for (int32_t i = 0; i < sheet->paths.count; i++, sheet->subject_count++) {
        if (!subject_open(&sheet->subjects[i], request->call, sheet->paths.items[i],
                          request->seeds ? PLAN_AS_WRITING : PLAN_AS_FROZEN))
            return false;
    }
    for (int32_t i = 0; i < sheet->subject_count; i++)
        add_exposures(sheet, &sheet->subjects[i]);
    return true;
}

static void expose(const ViewRequest *request, Scene *scene, SheetExposure *exposure,
                   SheetEntry *entry)
{
    /* Among many Ages, one whose time is stopped keeps its own hour. */
    ViewRequest own = *request;
    own.has_hour &= exposure->plan && exposure->plan->day_ticks > 0;
    error_set(&exposure->error, "the book is rejected");
    exposure->status =
        exposure->plan ? view_aim(&own, scene, exposure->plan, &exposure->shot, &exposure->error)
                       : STATUS_NO;
    entry->excuse = exposure->error.message;
    if (exposure->status == STATUS_DONE && exposure->shot.width > 0)
        entry->picture = scene_draw(scene, &exposure->shot);
}

/* With a width of 0 only the cameras are chosen. False after Ctrl-C. */
static bool expose_all(const ContactSheet *sheet, int32_t width, int32_t height)
{
    atomic_bool cancelled = false;
    progress_begin("Drawing the sheet");
#pragma omp parallel num_threads(MINIMUM(sheet->request->threads, sheet->count))
    {
        Scene *scene = scene_new();
#pragma omp for schedule(dynamic)
        for (int32_t i = 0; i < sheet->count; i++) {
            sheet->exposures[i].shot =
                (Shot){.width = width, .height = height, .quality = QUALITY_FINISHED, .threads = 1};
            if (!cancelled)
                expose(sheet->request, scene, &sheet->exposures[i], &sheet->entries[i]);
            if (threads_is_first() && !progress_update((double)i / sheet->count))
                cancelled = true;
        }
        scene_free(scene);
    }
    return progress_end();
}

/* Row by row, with the names as real text, which stays legible. */
static Status print_sheet(const ContactSheet *sheet)
{
    const Display display = graphics_detect(sheet->request->graphics, console_has_color(stdout));
    const int32_t columns = clamp((console_width() + 1) / (NARROWEST_CELLS + 1), 1,
                                  (int32_t)ceil(sqrt(sheet->count * 2)));
    const int32_t step = MAXIMUM((console_width() + 1) / clamp(sheet->count, 1, columns), 2);
    const PixelSize cell = display_cell(&display);
    const int32_t rows = MAXIMUM(step * cell.width * 9 / (16 * cell.height), 1);
    const PixelSize row_size = display_picture_size(&display, step * columns, rows);
    const int32_t pitch = MAXIMUM(row_size.width / columns, 2);
    if (!expose_all(sheet, pitch * (step - 1) / step, row_size.height))
        return STATUS_INTERRUPTED;
    for (int32_t first = 0; first < sheet->count; first += columns) {
        const int32_t count = MINIMUM(columns, sheet->count - first);
        const SheetEntry *entries = &sheet->entries[first];
        const Image row =
            image_filled(pitch * (count - 1) + pitch * (step - 1) / step, row_size.height, 0);
        for (int32_t i = 0; i < count; i++)
            image_paste(&row, (Point){i * pitch, 0}, &entries[i].picture);
        graphics_write(stdout, &display, &row, count * step - 1, rows);
        free(row.pixels);
        for (int32_t i = 0; i < count; i++) {
            const char *name = unicode_printable(sheet->arena, entries[i].name);
            const char *rest = name;
            say_padded(stdout, STYLE_PLAIN, i + 1 < count ? step : 0,
                       text_slice(sheet->arena, name, wrap_next_row(&rest, step - 1)));
        }
        putchar('\n');
    }
    say_line(stdout, STYLE_NOTE, WORLD_DISCLAIMER);
    return STATUS_DONE;
}

static Status write_sheet(const ContactSheet *sheet)
{
    const ViewRequest *request = sheet->request;
    const SheetLayout layout =
        sheet_layout(sheet->count, request->has_pixels ? request->width : 0, request->height);
    if (layout.picture_height == 0) {
        report("--pixels %dx%d is too small for a sheet of %d pictures", request->width,
               request->height, sheet->count);
        return STATUS_TROUBLE;
    }
    if (!expose_all(sheet, layout.picture_width, layout.picture_height))
        return STATUS_INTERRUPTED;
    const Image image = sheet_compose(&layout, sheet->entries, sheet->count);
    const Status status = view_deliver(request, &image);
    free(image.pixels);
    return status;
}

static Status show_sheet(const ContactSheet *sheet)
{
    if (sheet->request->output)
        return write_sheet(sheet);
    if (!sheet->request->json)
        return print_sheet(sheet);
    return expose_all(sheet, 0, 0) ? STATUS_DONE : STATUS_INTERRUPTED;
}

/* Says why each dark picture is dark, and prints the cameras. Returns the worst status. */
static Status account_for(const ContactSheet *sheet)
{
    Status worst = STATUS_DONE;
    cJSON *list = json_new_array();
    for (int32_t i = 0; i < sheet->count; i++) {
        const SheetExposure *exposure = &sheet->exposures[i];
        worst = MAXIMUM(worst, exposure->status);
        cJSON *json = json_add_object(list, NULL);
        json_add_string(json, "file", exposure->subject->name);
        if (exposure->plan) {
            json_add_string(json, "name", exposure->plan->name);
            json_add_seed(json, "seed", exposure->plan->seed);
        }
        if (exposure->status == STATUS_DONE)
            view_add_json(json, &exposure->shot);
        else
            json_add_string(json, "error", exposure->error.message);
        if (!exposure->subject->plan)
            subject_refuse(exposure->subject);
        else if (exposure->status != STATUS_DONE)
            report("%s: %s: %s", exposure->subject->name, sheet->entries[i].name,
                   exposure->error.message);
    }
    if (sheet->request->json)
        say_json(list, false);
    else
        cJSON_Delete(list);
    return worst;
}

Status view_sheet(const ViewRequest *request)
{
    Error error;
    Arena *arena = request->call->arena;
    ContactSheet sheet = {request, {.arena = arena}, .arena = arena};
    Status status = STATUS_TROUBLE;
    if (!list_books(&sheet, &error))
        report_error(&error);
    else if (open_books(&sheet) && can_deliver(request->call, FILE_OTHER))
        status = show_sheet(&sheet);
    if (status == STATUS_DONE)
        status = account_for(&sheet);
    for (int32_t i = 0; i < sheet.count; i++) {
        free(sheet.entries[i].picture.pixels);
        binding_free(sheet.exposures[i].reseeded);
    }
    for (int32_t i = 0; i < sheet.subject_count; i++)
        subject_close(&sheet.subjects[i]);
    return status;
}
