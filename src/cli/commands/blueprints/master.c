#include "age/conditions/certainty.h"
#include "base/io/file.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "blueprint/master_json.h"
#include "book/book_text.h"
#include "cli/commands/blueprints/summary.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"
#include "cli/shared/blueprint_library.h"
#include "cli/shared/survey.h"
#include "import/input.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    SUMMARY_BOOKS = 1000, /* without -n */
    MOST_MISSES = 20000,  /* in a row, after which --where and --unique give up */
    LONGEST_STEM = 200    /* bytes of a blueprint's name in that of a file */
};

#define MOST_BOOKS INT64_C(1000000000000)

/* The masters of one blueprint for a run of seeds. */
typedef struct MasterRun {
    const Invocation *call;
    Library *library;
    const char *name;
    int64_t first_seed, count;
    int64_t tried, kept;
    const char *folder;     /* of a batch, or NULL */
    const Condition *where; /* or NULL */
    bool alone;             /* one master is wanted, and no batch */
    bool json, summary, unique;
    bool as_books;   /* masters are written as books, and not as their properties */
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

/* Writes FOLDER/NAME-SEED.SUFFIX. A blueprint's name may hold anything, slashes included. */
static bool save(MasterRun *batch, int64_t seed, FileKind kind, const char *text)
{
    char *stem = text_format(NULL, "%.*s", LONGEST_STEM, batch->name);
    for (char *byte = stem; *byte; byte++)
        if (ispunct((uint8_t)*byte) && *byte != '-')
            *byte = '_';
    char *path = text_format(NULL, "%s/%s-%" PRId64 ".%s", batch->folder, stem, seed,
                             kind == FILE_BOOK ? "book" : "json");
    Error *error = fault_reset(&batch->fault);
    const Output output = {path,
                           kind,
                           text,
                           strlen(text),
                           .in_batch = true,
                           .force = option_flag(batch->call, "force")};
    const bool saved = batch->rehearsing
                           ? guard_check(&output, error)
                           : (batch->kept > 0 || file_make_folder(batch->folder, error)) &&
                                 guard_write(&output, error);
    free(path);
    free(stem);
    return saved;
}

/* Sends a master where it is wanted: to --output, into the folder, or to standard output. */
static bool put_out(MasterRun *batch, int64_t seed, const char *text)
{
    const FileKind kind = batch->as_books ? FILE_BOOK : FILE_OTHER;
    if (batch->folder)
        return save(batch, seed, kind, text);
    progress_wipe();
    fault_reset(&batch->fault);
    if (batch->alone)
        return deliver_text(batch->call, kind, text) == STATUS_DONE;
    fputs(text, stdout);
    return true;
}

/* NULL on a fault. */
static char *format_properties(MasterRun *batch, int64_t seed)
{
    cJSON *json = library_master_json(batch->library, batch->name, seed, &batch->fault);
    char *text = json ? json_print(json, false) : NULL;
    cJSON_Delete(json);
    return text;
}

static bool write_master(MasterRun *batch, int64_t seed, const Book *book)
{
    if (batch->summary && !batch->folder)
        return true;
    char *text =
        batch->as_books ? book_format(batch->call->catalog, book) : format_properties(batch, seed);
    const bool written = text && put_out(batch, seed, text);
    free(text);
    return written;
}

/* A summary counts the books that meet --where, and so keeps the others too. */
static bool is_wanted(const MasterRun *batch, const Binding *binding)
{
    if (batch->unique && harvest_has_name(&batch->harvest, binding->reading->book))
        return false;
    return !batch->where || batch->summary ||
           condition_prospect(batch->where, binding->reading, binding->recipe) == PROSPECT_ALWAYS;
}

/* False on a fault. */
static bool try_seed(MasterRun *batch, int64_t seed)
{
    /* Properties alone need no book, and a blueprint need not make one. */
    const bool plain = !batch->as_books && !batch->where && !batch->unique;
    Book book = {0};
    bool done = plain || make_book(batch, seed, &book);
    Binding *binding = done && !plain ? bind_book(batch->call->catalog, &book) : NULL;
    if (done && (!binding || is_wanted(batch, binding))) {
        if (binding)
            harvest_add(&batch->harvest, binding, batch->summary ? batch->where : NULL);
        done = write_master(batch, seed, &book);
        batch->kept++;
    }
    binding_free(binding);
    book_free(&book);
    return done;
}

static Status conclude(const MasterRun *batch)
{
    const Harvest *harvest = &batch->harvest;
    const FamilySummary family = {harvest, batch->name, batch->first_seed, batch->where};
    if (batch->summary && batch->json)
        say_family_json(&family);
    else if (batch->summary)
        say_family(&family, option_flag(batch->call, "all"));
    else if (harvest->rejected.books > 0 && batch->alone)
        report("this book is rejected (%s); `binder check` tells more",
               CODES[harvest->first_fatal].name);
    else if (harvest->rejected.books > 0)
        report("%" PRId64 " of the %" PRId64 " books would be rejected; --summary tells why",
               harvest->rejected.books, harvest->books);
    if (batch->kept == batch->count || ferror(stdout))
        return STATUS_DONE;
    const bool sifted = batch->where && !batch->summary;
    const char *tried = text_thousands(batch->call->arena, (uint64_t)batch->tried);
    report("found only %" PRId64 " of %" PRId64 ": no other master of %s seeds %s%s%s", batch->kept,
           batch->count, tried, sifted ? "is certain to meet --where" : "",
           sifted && batch->unique ? " and " : "", batch->unique ? "has a new name" : "");
    return STATUS_NO;
}

static Status run_batch(MasterRun *batch)
{
    bool done = true;
    int64_t seed = batch->first_seed;
    progress_begin("Mastering");
    for (int64_t misses = 0;
         batch->kept < batch->count && misses < MOST_MISSES && done && !ferror(stdout);) {
        const int64_t before = batch->kept;
        seed = seed_after(batch->first_seed, batch->tried++);
        done = try_seed(batch, seed);
        misses = batch->kept > before ? 0 : misses + 1;
        if (!progress_update((double)batch->kept / (double)batch->count))
            break;
    }
    if (!progress_end())
        return STATUS_INTERRUPTED;
    if (done && batch->rehearsing) {
        batch->rehearsing = false;
        batch->tried = batch->kept = 0;
        harvest_free(&batch->harvest);
        return run_batch(batch);
    }
    if (done)
        return conclude(batch);
    /* A refused --output has been reported, and leaves no fault. */
    if (batch->fault.error.message[0])
        report_fault(&batch->fault);
    if (batch->fault.line > 0 && (!batch->alone || batch->tried > 1))
        report("the batch stopped at seed %" PRId64, seed);
    return STATUS_TROUBLE;
}

static Status list_designs(Library *library, bool as_json, Arena *arena)
{
    const Designs designs = library_designs(library, arena);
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
    return STATUS_DONE;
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
    batch->unique = option_flag(call, "unique");
    batch->count = batch->summary ? SUMMARY_BOOKS : 0;
    if (option_flag(call, "list") && batch->name)
        return FAIL(error, "master --list takes no NAME");
    if (!option_flag(call, "list") && !batch->name)
        return FAIL(error, "master needs the NAME of a blueprint; --list shows them");
    if (batch->name && input_is_blueprint(batch->name) && file_is_regular(batch->name))
        return FAIL(error,
                    "master takes the NAME of a blueprint, not its file: `binder master --list -b "
                    "%s` shows the names",
                    batch->name);
    batch->rehearsing = batch->folder && file_is_folder(batch->folder);
    if (batch->rehearsing)
        batch->count = MAXIMUM(batch->count, 1);
    if (!option_integer(call, "samples", 1, MOST_BOOKS, &batch->count, error))
        return false;
    batch->alone = batch->count == 0;
    batch->count += batch->alone;
    batch->folder = batch->alone ? NULL : batch->folder;
    batch->as_books = batch->summary || (!batch->json && (batch->folder || batch->alone));
    return true;
}

static Status run(const Invocation *call)
{
    MasterRun batch = {.call = call};
    Error error;
    if (!read_options(call, &batch, &error))
        return report_error(&error);
    batch.library = read_where(call, &batch.where) ? open_library(call) : NULL;
    if (!batch.library)
        return STATUS_TROUBLE;
    const Status status =
        batch.name ? run_batch(&batch) : list_designs(batch.library, batch.json, call->arena);
    harvest_free(&batch.harvest);
    library_free(batch.library);
    return status;
}

static const Option OPTIONS[] = {
    BLUEPRINTS_OPTION,
    {"samples", 'n', "N", "master N seeds, from --seed onward"},
    {"output", 'o', "PATH", "write the book to this file or, with -n, the books into this folder"},
    {"summary", 0, NULL, "tell how many bind and why not, and chart their Ages"},
    {"all", 0, NULL, "do not shorten the summary's long charts"},
    {"where", 0, "COND",
     "keep only the masters that are certain to meet it; a summary counts them"},
    {"unique", 0, NULL, "keep only the first master of each name"},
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
        "else are printed as JSON, one a line. --summary alone takes 1,000 seeds. With --where or "
        "--unique it goes on until it has N masters, or says how few it found, with status 1.",
    .example = "binder master FrozenAge -n 50 -o playtest --summary",
    .options = OPTIONS,
    .run = run,
};
