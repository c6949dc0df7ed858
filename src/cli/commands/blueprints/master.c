#include "age/plan/binding.h"
#include "base/io/file.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "blueprint/master_json.h"
#include "book/book_text.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"
#include "cli/shared/blueprint_library.h"
#include "cli/shared/blueprint_summary.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    SUMMARY_BOOKS = 1000, /* without -n */
    LONGEST_STEM = 200    /* bytes of a blueprint's name in that of a file */
};

#define MOST_BOOKS INT64_C(1000000000000)

/* The masters of one blueprint for a run of seeds. */
typedef struct MasterRun {
    const Invocation *call;
    Library *library;
    const char *name;
    int64_t first_seed, count;
    const char *folder; /* or NULL */
    bool json, summary;
    bool rehearsing; /* the guard is asked about each file, and none is written */
    Harvest harvest;
    Fault fault;
} MasterRun;

/* The command line's name, mods and version go into every book; its seed only starts the batch. */
static bool make_book(MasterRun *batch, int64_t seed, Book *book)
{
    Overrides overrides = batch->call->overrides;
    overrides.seed = NULL;
    return library_master_book(batch->library, batch->name, seed, book, &batch->fault) &&
           overrides_apply(&overrides, batch->call->catalog, book, fault_reset(&batch->fault));
}

static void warn_if_rejected(const Catalog *catalog, const Book *book)
{
    Binding *binding = bind_book(catalog, book);
    const Reading *reading = binding->reading;
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        if (reading->diagnostics[i].severity == SEVERITY_FATAL) {
            report("this book is rejected (%s); `binder check` tells more",
                   CODES[reading->diagnostics[i].code].name);
            break;
        }
    }
    binding_free(binding);
}

/* One line, which the caller frees; or NULL on a fault. */
static char *make_json(MasterRun *batch, int64_t seed)
{
    cJSON *json = library_master_json(batch->library, batch->name, seed, &batch->fault);
    char *text = json ? json_print(json, false) : NULL;
    cJSON_Delete(json);
    return text;
}

static Status print_one(MasterRun *batch)
{
    if (batch->json) {
        char *json = make_json(batch, batch->first_seed);
        const Status status =
            json ? deliver_text(batch->call, FILE_OTHER, json) : report_fault(&batch->fault);
        free(json);
        return status;
    }
    Book book = {0};
    Status status = STATUS_TROUBLE;
    if (make_book(batch, batch->first_seed, &book)) {
        status = deliver_book(batch->call, &book);
        warn_if_rejected(batch->call->catalog, &book);
    } else {
        report_fault(&batch->fault);
    }
    book_free(&book);
    return status;
}

/* Writes FOLDER/NAME-SEED.SUFFIX. A blueprint's name may hold anything, slashes included. */
static bool save(MasterRun *batch, int64_t seed, const char *suffix, const char *text)
{
    char *stem = text_format(NULL, "%.*s", LONGEST_STEM, batch->name);
    for (char *byte = stem; *byte; byte++)
        if (ispunct((uint8_t)*byte) && *byte != '-')
            *byte = '_';
    char *path = text_format(NULL, "%s/%s-%" PRId64 ".%s", batch->folder, stem, seed, suffix);
    Error *error = fault_reset(&batch->fault);
    const Output output = {path,
                           text_equal(suffix, "book") ? FILE_BOOK : FILE_OTHER,
                           text,
                           strlen(text),
                           .in_batch = true,
                           .force = option_flag(batch->call, "force")};
    const bool saved =
        batch->rehearsing ? guard_check(&output, error)
                          : (seed != batch->first_seed || file_make_folder(batch->folder, error)) &&
                                guard_write(&output, error);
    free(path);
    free(stem);
    return saved;
}

static bool add_json(MasterRun *batch, int64_t seed)
{
    char *json = make_json(batch, seed);
    const bool added = json && (!batch->folder || save(batch, seed, "json", json));
    if (added && !batch->folder) {
        progress_wipe();
        fputs(json, stdout);
    }
    free(json);
    return added;
}

static bool add_book(MasterRun *batch, int64_t seed)
{
    Book book = {0};
    bool added = make_book(batch, seed, &book);
    if (added && !batch->rehearsing)
        harvest_add(&batch->harvest, batch->call->catalog, &book);
    if (added && batch->folder) {
        char *text = book_format(batch->call->catalog, &book);
        added = save(batch, seed, "book", text);
        free(text);
    }
    book_free(&book);
    return added;
}

static void conclude(const MasterRun *batch)
{
    const Harvest *harvest = &batch->harvest;
    if (batch->summary && batch->json)
        print_harvest_json(harvest, batch->name, batch->first_seed);
    else if (batch->summary)
        print_harvest(harvest, batch->name, batch->first_seed);
    else if (harvest->rejected.books > 0)
        report("%" PRId64 " of the %" PRId64 " books would be rejected; --summary tells why",
               harvest->rejected.books, harvest->books);
}

static Status run_batch(MasterRun *batch)
{
    const bool books = batch->summary || (batch->folder && !batch->json);
    bool added = true;
    int64_t seed = batch->first_seed;
    progress_begin("Mastering");
    for (int64_t i = 0; i < batch->count && added && !ferror(stdout); i++) {
        seed = (int64_t)((uint64_t)batch->first_seed + (uint64_t)i);
        added = books ? add_book(batch, seed) : add_json(batch, seed);
        if (!progress_update((double)i / (double)batch->count))
            break;
    }
    if (!progress_end())
        return STATUS_INTERRUPTED;
    if (added && batch->rehearsing) {
        batch->rehearsing = false;
        return run_batch(batch);
    }
    if (added) {
        conclude(batch);
        return STATUS_DONE;
    }
    report_fault(&batch->fault);
    if (batch->fault.line > 0)
        report("the batch stopped at seed %" PRId64, seed);
    return STATUS_TROUBLE;
}

static void list_designs(Library *library, bool as_json)
{
    Arena arena = {0};
    const Designs designs = library_designs(library, &arena);
    cJSON *json = as_json ? json_new_array() : NULL;
    int32_t width = 0;
    for (int32_t i = 0; i < designs.count; i++)
        width = MAXIMUM(width, MINIMUM(unicode_width(designs.items[i].name), console_width() / 3));
    for (const Design *design = designs.items; design < designs.items + designs.count; design++) {
        if (json) {
            cJSON *entry = json_add_object(json, NULL);
            json_add_string(entry, "name", design->name);
            json_add_string(entry, "description", design->description);
            json_add_string(entry, "file", design->path);
        } else {
            say_padded(stdout, STYLE_STRONG, *design->description ? width : 0, design->name);
            say_line(stdout, STYLE_PLAIN, "%s%s", *design->description ? "  " : "",
                     design->description);
        }
    }
    if (json)
        say_json(json, false);
    arena_free(&arena);
}

static bool read_options(const Invocation *call, MasterRun *batch, Error *error)
{
    batch->name = call->operand_count > 0 ? call->operands[0] : NULL;
    batch->first_seed = given_seed(call);
    batch->folder = option_value(call, "output");
    if (text_equal(batch->folder, "-"))
        batch->folder = NULL;
    batch->json = option_flag(call, "json");
    batch->summary = option_flag(call, "summary");
    batch->count = batch->summary ? SUMMARY_BOOKS : 0;
    if (option_flag(call, "list") && batch->name)
        return FAIL(error, "master --list takes no NAME");
    if (!option_flag(call, "list") && !batch->name)
        return FAIL(error, "master needs the NAME of a blueprint; --list shows them");
    batch->rehearsing = batch->folder && file_is_folder(batch->folder);
    if (batch->rehearsing)
        batch->count = MAXIMUM(batch->count, 1);
    return option_integer(call, "samples", 1, MOST_BOOKS, &batch->count, error);
}

static Status run(const Invocation *call)
{
    MasterRun batch = {.call = call};
    Error error;
    if (!read_options(call, &batch, &error))
        return report_error(&error);
    batch.library = open_library(call);
    if (!batch.library)
        return STATUS_TROUBLE;
    Status status = STATUS_DONE;
    if (batch.name)
        status = batch.count > 0 ? run_batch(&batch) : print_one(&batch);
    else
        list_designs(batch.library, batch.json);
    harvest_free(&batch.harvest);
    library_free(batch.library);
    return status;
}

static const Option OPTIONS[] = {
    BLUEPRINTS_OPTION,
    {"samples", 'n', "N", "master N seeds, from --seed onward"},
    {"output", 'o', "PATH", "write the book to this file or, with -n, the books into this folder"},
    {"summary", 0, NULL, "tell how many bind, their instability and their diagnostics"},
    {"json", 0, NULL, "print the properties instead of the book, or the summary or list as JSON"},
    {"list", 0, NULL, "list the blueprints that make books"},
    {0},
};

const Command MASTER_COMMAND = {
    .name = "master",
    .operands = "NAME",
    .most_operands = 1,
    .summary = "make books from a blueprint",
    .description =
        "A blueprint describes a family of books, and a master is one of them: the same blueprint "
        "and seed always give the same book. The seed is 0 unless --seed is given. Some blueprints "
        "are bundled; -b and --pack add more.\n"
        "With -n the masters go into the folder that -o names, or are counted by --summary, or "
        "else are printed as JSON, one a line. --summary alone takes 1,000 seeds.",
    .example = "binder master FrozenAge -n 50 -o playtest --summary",
    .options = OPTIONS,
    .run = run,
};
