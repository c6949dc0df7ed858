#include "import/save_files.h"

#include "base/io/archives.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "import/nbt/inflate.h"
#include "import/nbt/region.h"

#include <stdlib.h>
#include <string.h>

enum { UUID_LENGTH = 36, UUID_SHOWN = 8 };

static const char *const REGION_SUFFIXES[] = {".mca", ".mcr", NULL};
static const char *const NBT_SUFFIXES[] = {".dat", ".nbt", ".mcc", NULL};
static const char *const TEXT_SUFFIXES[] = {".log",        ".txt",    ".snbt",
                                            ".mcfunction", ".log.gz", NULL};
static const char *const LIST_SUFFIXES[] = {".txt", ".md", ".book", NULL};
static const char *const ARCHIVE_SUFFIXES[] = {".zip",    ".7z",     ".rar",     ".tar", ".tgz",
                                               ".tar.gz", ".tar.xz", ".tar.bz2", NULL};
/* Backups would give each book twice. The others are known to hold none. */
static const char *const SKIPPED_SUFFIXES[] = {"_old", ".jar", ".json", ".png", "/uid.dat", NULL};

/* A file on its way through the search. */
typedef struct SaveFile {
    Search *search;
    const char *path;
    const char *place; /* "" for the input itself */
    int32_t archives;  /* that it lies in */
} SaveFile;

/* A folder or archive, and the part of the whole search that it is. */
typedef struct Container {
    SaveFile root;
    double before, share;
} Container;

static bool has_suffix(const char *path, const char *const suffixes[])
{
    const Span span = span_of(path);
    while (*suffixes && !span_ends_with(span, *suffixes))
        suffixes++;
    return *suffixes != NULL;
}

/* Only its name tells a damaged region from other bytes, and an unused one from a wiped .dat. */
static bool is_region(const char *path, Span bytes)
{
    return (region_recognise(bytes) && !has_suffix(path, NBT_SUFFIXES)) ||
           (has_suffix(path, REGION_SUFFIXES) &&
            (bytes.length == 0 || memchr(bytes.start, '\0', bytes.length)));
}

bool save_recognise(const char *path, Span bytes)
{
    return is_archive(bytes) || packed_recognise(bytes) || nbt_recognise(bytes) ||
           is_region(path, bytes);
}

static int32_t region_coordinate(const char *digits, char **end)
{
    return (int32_t)(strtol(digits, end, 10) % (INT32_MAX / REGION_SIDE));
}

typedef struct ChunkPlace {
    int32_t x, z;
} ChunkPlace;

/* In the world if the file is called r.X.Z.mca, and else in the region. */
static ChunkPlace chunk_place(const SaveFile *file, int32_t index)
{
    const char *name = text_last_part(file->path);
    char *rest = NULL;
    const int32_t x = text_starts_with(name, "r.") ? region_coordinate(name + 2, &rest) : 0;
    const int32_t z = rest && *rest == '.' ? region_coordinate(rest + 1, &rest) : 0;
    return (ChunkPlace){x * REGION_SIDE + index % REGION_SIDE,
                        z * REGION_SIDE + index / REGION_SIDE};
}

/* Counts unpacked bytes, and stops the search of data that is built to keep it busy. */
static void charge(Search *search, size_t bytes)
{
    search->unpacked += (double)bytes;
    search->stopped =
        search->stopped || !expansion_fits(search->unpacked, search->packed, &search->stop);
}

static bool unpack(Search *search, Span packed, Bytes *bytes, Error *error)
{
    const bool done = packed_read(packed, bytes, error);
    charge(search, bytes->size);
    return done;
}

static bool read_chunk(const SaveFile *file, const char *place, ChunkPlace at, Chunk chunk,
                       Error *error)
{
    /* In a folder or archive, the search comes to that file by itself. */
    if (chunk.form == CHUNK_ELSEWHERE) {
        const size_t folder =
            strlen(file->place) - MINIMUM(strlen(file->place), strlen(text_last_part(file->path)));
        strings_addf(&file->search->promised_chunks, "%.*sc.%d.%d.mcc", (int)folder, file->place,
                     at.x, at.z);
        return true;
    }
    if (chunk.form == CHUNK_RAW)
        return search_nbt(file->search, place, chunk.bytes, error);
    Bytes bytes = {0};
    const bool done = unpack(file->search, chunk.bytes, &bytes, error) &&
                      search_nbt(file->search, place, (Span){bytes.data, bytes.size}, error);
    free(bytes.data);
    return done;
}

/* Its faulty chunks make one fault together. */
static bool read_region(const SaveFile *file, Span bytes, Error *error)
{
    Region region;
    if (!region_open(&region, bytes, error))
        return false;
    int32_t faults = 0;
    Error first;
    for (int32_t i = 0;
         i < REGION_CHUNKS && search_advance(file->search, (double)i / REGION_CHUNKS); i++) {
        Chunk chunk;
        const bool found = region_chunk(&region, i, &chunk, error);
        if (found && chunk.form == CHUNK_ABSENT)
            continue;
        const ChunkPlace at = chunk_place(file, i);
        char *name = text_format(NULL, "chunk %d,%d", at.x, at.z);
        char *place = search_place(file->place, name);
        if (!(found && read_chunk(file, place, at, chunk, error)) && faults++ == 0)
            error_set(&first, "%s: %s", name, error->message);
        free(place);
        free(name);
    }
    if (faults > 1)
        return FAIL(error, "%d chunks cannot be read, the first being %s", faults, first.message);
    return faults == 0 || FAIL(error, "%s", first.message);
}

static bool pass_over(const SaveFile *file, const char *reason)
{
    strings_addf(&file->search->input->passed_over, "%s: %s", file->place, reason);
    return true;
}

static bool read_text(const SaveFile *file, Span bytes, Error *error)
{
    char *text = file_fits(bytes.length, LIMIT_TEXT_BYTES, error)
                     ? unicode_decode(bytes.start, bytes.length, error)
                     : NULL;
    if (!text)
        return false;
    Search *search = file->search;
    if (*file->place && has_suffix(file->path, LIST_SUFFIXES) && !search->plain_text &&
        !search_recognise_text(text))
        search->plain_text = text_copy(&search->arena, file->place);
    search_text(search, file->place, text);
    free(text);
    return true;
}

static bool read_unpacked(const SaveFile *file, Span bytes, Error *error)
{
    if (nbt_recognise(bytes)) {
        if (text_ends_with(file->path, "level.dat"))
            biome_numbers_read(&file->search->biomes, bytes);
        return search_nbt(file->search, file->place, bytes, error);
    }
    if (bytes.length == 0)
        return *file->place ? pass_over(file, "it is empty") : FAIL(error, "the file is empty");
    if (!memchr(bytes.start, '\0', bytes.length) || has_suffix(file->path, TEXT_SUFFIXES))
        return read_text(file, bytes, error);
    if (!*file->place || has_suffix(file->path, NBT_SUFFIXES))
        return search_nbt(file->search, file->place, bytes, error);
    return pass_over(file, "it is neither game data nor text");
}

static bool visit(const Member *member, void *context, Error *error);

/* The archive is at `disk_path` or, if that is NULL, in `bytes`. */
static bool read_archive(const SaveFile *file, const char *disk_path, Span bytes, Error *error)
{
    Container container = {*file, file->search->done, file->search->share};
    if (container.root.archives++ >= LIMIT_ARCHIVE_DEPTH)
        return FAIL(error, "more than the limit of %d archives within each other",
                    LIMIT_ARCHIVE_DEPTH);
    return (disk_path ? walk_archive(disk_path, visit, &container, error)
                      : walk_archive_bytes(bytes, visit, &container, error)) ||
           file->search->stopped;
}

static bool read_file(const SaveFile *file, Span bytes, Error *error)
{
    if (is_archive(bytes))
        return read_archive(file, NULL, bytes, error);
    if (!packed_recognise(bytes))
        return !nbt_recognise(bytes) && is_region(file->path, bytes)
                   ? read_region(file, bytes, error)
                   : read_unpacked(file, bytes, error);
    Bytes unpacked = {0};
    const bool done = unpack(file->search, bytes, &unpacked, error) &&
                      read_unpacked(file, (Span){unpacked.data, unpacked.size}, error);
    free(unpacked.data);
    return done;
}

static bool is_skipped(const char *path)
{
    return has_suffix(path, SKIPPED_SUFFIXES) || text_equal(path, "uid.dat") ||
           text_starts_with(text_last_part(path), "._");
}

static bool read_member(const SaveFile *file, const Member *member, Error *error)
{
    if (member->disk_path && !member->fault && has_suffix(member->path, ARCHIVE_SUFFIXES))
        return read_archive(file, member->disk_path, (Span){0}, error);
    Bytes bytes = {0};
    if (!member_read(member, LIMIT_UNPACKED_BYTES, &bytes, error))
        return false;
    charge(file->search, bytes.size);
    const Span span = {bytes.data, bytes.size};
    bool done = has_suffix(member->path, ARCHIVE_SUFFIXES) ? read_archive(file, NULL, span, error)
                                                           : read_file(file, span, error);
    if (done && bytes.size > 0 && has_suffix(member->path, NBT_SUFFIXES) &&
        !save_recognise(member->path, span) && !search_recognise_text(bytes.data))
        done = FAIL(error, "this is not NBT data");
    free(bytes.data);
    return done;
}

/* Whether a fault in the file may hide a book. Other mods' data and backups do not count. */
static bool may_hold_book(const char *path)
{
    static const char *const PLACES[] = {"playerdata/", "players/",   "level.dat",
                                         "agedata",     "rivencraft", NULL};
    if (has_suffix(path, ARCHIVE_SUFFIXES))
        return false;
    return span_has_any(span_of(path), PLACES) || has_suffix(path, REGION_SUFFIXES) ||
           has_suffix(path, TEXT_SUFFIXES) || text_ends_with(path, ".mcc") ||
           (!strchr(path, '/') && has_suffix(path, NBT_SUFFIXES));
}

/* A player's file is named after their ID, of which the start is enough to tell the files apart. */
static char *member_place(const char *outer, const char *path)
{
    char *place = search_place(outer, path);
    char *name = place + strlen(place) - strlen(text_last_part(path));
    if (strspn(name, "0123456789abcdef-") == UUID_LENGTH && name[UUID_SHOWN] == '-') {
        name[UUID_SHOWN] = '*';
        memmove(name + UUID_SHOWN + 1, name + UUID_LENGTH, strlen(name + UUID_LENGTH) + 1);
    }
    return place;
}

static bool visit(const Member *member, void *context, Error *error)
{
    const Container *container = context;
    Search *search = container->root.search;
    search_note_dimension(search, member->path);
    search->done = container->before + container->share * member->before;
    search->share = container->share * member->share;
    search->packed += member->disk_path ? (double)member->size : 0;
    char *place = member_place(container->root.place, member->path);
    if (text_ends_with(place, ".mcc"))
        strings_add(&search->loose_chunks, place);
    const SaveFile file = {search, member->path, place, container->root.archives};
    if (is_skipped(member->path) && !member->fault) {
        pass_over(&file, "files of this kind are not searched");
    } else if (search_advance(search, 0) && !read_member(&file, member, error)) {
        if (member->fault || may_hold_book(member->path))
            search_fault(search, place, error->message);
        else
            strings_addf(&search->excused, "%s: %s", place, error->message);
    }
    free(place);
    return !search->stopped;
}

/* `walked` is false if the input as a whole has a fault, which is then in `error`. */
static bool conclude(Search *search, bool walked, Error *error)
{
    if (!walked && !search->stopped)
        search_fault(search, "", error->message);
    for (int32_t i = 0; i < search->excused.count; i++) {
        if (search->read_game_data)
            strings_add(&search->input->passed_over, search->excused.items[i]);
        else
            search_fault(search, "", search->excused.items[i]);
    }
    StringList *found = &search->loose_chunks;
    strings_sort_unique(found);
    for (int32_t i = 0; i < search->promised_chunks.count; i++) {
        const char *place = search->promised_chunks.items[i];
        if (sorted_find(found->items, found->count, sizeof *found->items, place) == NONE)
            search_fault(search, place,
                         "a chunk is stored in this file, which is missing: ask for the whole "
                         "region folder");
    }
    return search_finish(search, error);
}

bool save_search_file(Search *search, const char *path, Span bytes, Error *error)
{
    search->packed = (double)bytes.length;
    return conclude(search, read_file(&(SaveFile){search, path, "", 0}, bytes, error), error);
}

bool save_search_archive(Search *search, FILE *stream, Error *error)
{
    Container container = {{search, "", "", 1}, .share = 1};
    search->packed = fseeko(stream, 0, SEEK_END) == 0 ? (double)ftello(stream) : 0;
    return conclude(search, walk_archive_stream(stream, visit, &container, error), error);
}

bool save_search_folder(Search *search, const char *path, Error *error)
{
    Container container = {{search, path, "", 0}, .share = 1};
    return conclude(search, walk_folder(path, visit, &container, error), error);
}
