#include "import/book_search.h"

#include "base/limits.h"
#include "base/random.h"
#include "base/text/text.h"
#include "import/nbt/snbt.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FAULTS_KEPT = 20, AGE_FILES_KEPT = 4, LISTED_NAME_BYTES = 200 };

/* What a log may say in place of a book. */
static const char *const HINTS[][2] = {
    {"Found no elements matching", "the player's hand was empty: they must hold the book"},
    {"No Symbol match for identifier",
     "this log names a symbol that Legacy lacked, but no log of Legacy lists pages"},
    {"containing unmatched symbol",
     "this log names a symbol that Legacy lacked, but no log of Legacy lists pages"},
    {"mystcraft_ageless:", "Mystcraft Ageless keeps only biomes in a book, and no pages"},
};

void search_open(Search *search, Legacy *legacy, const InputOptions *options, Input *input)
{
    const StringList empty = {.arena = &search->arena};
    *search = (Search){.finder.legacy = legacy, .options = *options, .input = input, .share = 1};
    search->faults = search->excused = search->age_files = empty;
    search->promised_chunks = search->loose_chunks = empty;
    search->seen.arena = search->biomes.arena = &search->arena;
}

char *search_place(const char *outer, const char *inner)
{
    return TEXT_JOIN(NULL, outer, *outer && *inner ? ": " : "", inner);
}

void search_fault(Search *search, const char *place, const char *reason)
{
    if (search->fault_count++ < FAULTS_KEPT)
        strings_addf(&search->faults, "%s%s%s", place, *place ? ": " : "", reason);
}

bool search_advance(Search *search, double part)
{
    const InputProgress progress = search->options.progress;
    if (!search->stopped && progress && !progress(search->done + part * search->share)) {
        search->stopped = true;
        error_set(&search->stop, "interrupted");
    }
    return !search->stopped;
}

void search_note_dimension(Search *search, const char *path)
{
    static const char FOLDER[] = "DIM_MYST";
    const char *folder = strstr(path, FOLDER);
    const char *number = folder ? folder + strlen(FOLDER) : "";
    const int digits = (int)strspn(number, "-0123456789");
    char *file = text_format(NULL, "data/agedata_%.*s.dat", digits, number);
    if (digits > 0 && search->age_files.count < AGE_FILES_KEPT &&
        strings_find(&search->age_files, file) == NONE)
        strings_add(&search->age_files, file);
    free(file);
}

/* The same for books with the same pages, title and seed. */
static uint64_t fingerprint(const Catalog *catalog, const Book *book)
{
    uint64_t hash =
        random_derive(random_key(book_title(book)), (uint64_t)book->seed + book->has_seed);
    for (Slot slot = 0; slot < book->count; slot++)
        hash = random_derive(hash, random_key(book_page_id(catalog, book, slot)));
    return hash;
}

bool search_list(Search *search, const Book *book, const char *place)
{
    const char *key =
        text_format(&search->arena, "%" PRIx64, fingerprint(search->finder.legacy->catalog, book));
    if ((*table_slot(&search->seen, key))++ != NONE)
        return false;
    Arena *arena = &search->input->arena;
    Listing *listing = &search->input->listing;
    ARENA_RESERVE(arena, listing->books, listing->capacity, listing->count + 1);
    listing->books[listing->count++] =
        (ListedBook){book->name ? text_abridge(arena, book->name, LISTED_NAME_BYTES) : NULL,
                     text_copy(arena, place), book->count};
    return listing->count == MAXIMUM(search->options.pick, 1);
}

static void take_sighting(Search *search, int32_t index, const char *place)
{
    Finder *finder = &search->finder;
    Input *input = search->input;
    StoredBook stored;
    Error error;
    if (!stored_read(finder->legacy, &finder->sightings[index], &stored, &error)) {
        search_fault(search, place, error.message);
        return;
    }
    if (!search_list(search, &stored.book, place)) {
        stored_free(&stored);
        return;
    }
    input->book = stored.book;
    input->notes = stored.notes;
    input->from_legacy = stored.from_legacy;
    /* An agedata file has one book, so its record is the sighting next to it. */
    for (int32_t i = MAXIMUM(index - 1, 0); i < MINIMUM(index + 2, finder->count); i++)
        if (finder->sightings[i].verdict == VERDICT_RECORD && !finder->sightings[i].cut)
            stored_read_record(finder->legacy, &finder->sightings[i], &input->book,
                               &input->recorded);
}

/* Takes the books of the document that the finder has just heard. */
static void collect(Search *search, const char *document)
{
    const Finder *finder = &search->finder;
    if (finder->overfull || search->input->listing.count + finder->count > MOST_BOOKS) {
        search->stopped = true;
        error_set(&search->stop,
                  "more than the limit of %d,000 books, or of %d million pages in one document",
                  MOST_BOOKS / 1000, MOST_CELLS / 1000000);
    }
    for (int32_t i = 0; i < finder->count && !search->stopped; i++) {
        if (finder->sightings[i].verdict != VERDICT_BOOK)
            continue;
        char *place = search_place(document, finder->sightings[i].path);
        take_sighting(search, i, place);
        free(place);
    }
    if (finder->count == 0 && finder->hollow)
        search_fault(search, document, "the data is cut short: " CUT_REMEDY);
}

static bool watch(void *search, double done)
{
    return search_advance(search, done);
}

bool search_nbt(Search *search, const char *place, Span document, Error *error)
{
    if (!nbt_read(document, finder_begin(&search->finder), (NbtWatcher){watch, search}, error))
        return false;
    collect(search, place);
    search->read_game_data = true;
    return true;
}

bool search_mentions_pages(Span bytes)
{
    static const char *const PARTS[] = {
        "pages:",     "pages\":",      "symbol:",      "symbol\":", "linkpanel",
        "link_panel", "\"rivencraft:", "'rivencraft:", NULL};
    return span_has_any(bytes, PARTS);
}

bool search_recognise_text(const char *text)
{
    static const char *const LOG_SIGNS[] = {
        "INFO]", "WARN]", "ERROR]", "DEBUG]", "---- Minecraft Crash Report", NULL};
    return span_has_any(span_of(text), LOG_SIGNS) || strstr(text, HINTS[0][0]) || snbt_find(text);
}

/* The first line after a damaged value that is not the rest of it. It may hold the fault. */
static const char *next_message(const char *start, const char *fault)
{
    const char *line = fault;
    while (line > start && line[-1] != '\n' && line[-1] != '\r')
        line--;
    while (line == start || (*line && strchr(" \t\r\n\"'}]", *line))) {
        line += strcspn(line, "\r\n");
        line += *line != '\0';
    }
    return line;
}

/* Reads one value, and returns where the search goes on. A log has braces of all kinds in it. */
static const char *search_value(Search *search, const char *file, int32_t line, const char *start,
                                bool strict)
{
    Error error;
    const char *end = start;
    Finder *finder = &search->finder;
    const bool whole = snbt_read(&end, finder_begin(finder), &finder->arena, &error);
    const bool faulty = !whole && (strict || finder->depth >= LIMIT_NBT_DEPTH ||
                                   search_mentions_pages((Span){start, (size_t)(end - start)}));
    if (faulty || (whole && (finder->count > 0 || finder->hollow))) {
        char *place = text_format(NULL, "%s%sline %d", file, *file ? ": " : "", line);
        if (whole)
            collect(search, place);
        else
            search_fault(search, place, error.message);
        free(place);
    }
    return faulty ? next_message(start, end) : end;
}

void search_text(Search *search, const char *place, const char *text)
{
    const bool strict = !*place && text[strspn(text, " \t\r\n")] == '{';
    const double size = (double)strlen(text);
    const char *counted = text;
    int32_t line = 1;
    for (const char *start = snbt_find(text);
         start && search_advance(search, (double)(start - text) / size);) {
        line += text_count_lines(counted, start);
        counted = start;
        start = snbt_find(search_value(search, place, line, start, strict));
    }
    for (int32_t i = 0; i < COUNT_OF(HINTS) && !search->hint; i++)
        search->hint = strstr(text, HINTS[i][0]) ? HINTS[i][1] : NULL;
}

static const char *age_request(Search *search)
{
    return TEXT_JOIN(
        &search->arena, "a DIM_MYST folder holds only an Age's chunks; ask the player for ",
        strings_join(&search->arena, &search->age_files, " or "), " from the save's own folder");
}

static char *describe_absence(Search *search)
{
    const char *request =
        TEXT_JOIN(&search->arena, search->hint ? search->hint : "", search->hint ? "; " : "",
                  "ask the player for their file in the save's playerdata/ folder, saved with "
                  "the book in their inventory, or for a Legacy Age its data/agedata_N.dat");
    return TEXT_JOIN(
        &search->input->arena,
        "no book here: ", search->age_files.count > 0 ? age_request(search) : request,
        search->plain_text ? ". A folder or archive is searched only for game data: if " : NULL,
        search->plain_text, " is a typed list or a book file, import that file by itself");
}

static bool fail_with_faults(Search *search, Error *error)
{
    const bool has_age = search->age_files.count > 0;
    error_set(error, "%s%s%s", search->faults.items[0], has_age ? "; besides, " : "",
              has_age ? age_request(search) : "");
    return search->fault_count > 1 &&
           FAIL_AT(error, "no book could be read; the first of %d faults", search->fault_count);
}

bool search_finish(Search *search, Error *error)
{
    const Catalog *catalog = search->finder.legacy->catalog;
    Input *input = search->input;
    if (search->stopped)
        return FAIL(error, "%s", search->stop.message);
    if (input->listing.count == 0 && search->fault_count > 0)
        return fail_with_faults(search, error);
    if (input->listing.count == 0)
        input->absence = describe_absence(search);
    input->kind = INPUT_GAME_DATA;
    biome_numbers_apply(&search->biomes, catalog, &input->book, &input->notes);
    biome_numbers_apply(&search->biomes, catalog, &input->recorded, NULL);
    for (int32_t i = 0; i < search->faults.count; i++)
        strings_addf(&input->faults, "left unread: %s", search->faults.items[i]);
    if (search->fault_count > FAULTS_KEPT)
        strings_addf(&input->faults, "left unread: %d more", search->fault_count - FAULTS_KEPT);
    return true;
}

void search_free(Search *search)
{
    finder_free(&search->finder);
    arena_free(&search->arena);
}
