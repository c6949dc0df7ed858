#include "import/save_files.h"

#include "base/io/walk.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "import/nbt/inflate.h"
#include "import/nbt/region.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NESTED_ZIPS = 2, UUID_LENGTH = 36, UUID_SHOWN = 8 };

static const char *const REGION_SUFFIXES[] = {".mca", ".mcr", NULL};
static const char *const NBT_SUFFIXES[] = {".dat", ".nbt", ".mcc", NULL};
static const char *const TEXT_SUFFIXES[] = {".log", ".txt", ".snbt", ".mcfunction", NULL};
static const char *const LIST_SUFFIXES[] = {".txt", ".md", ".book", NULL};
/* Backups would give each book twice. The others are known to hold none. */
static const char *const SKIPPED_SUFFIXES[] = {"_old", ".jar", ".json", ".png", "/uid.dat", NULL};

/* A file on its way through the search. */
typedef struct SaveFile {
    Search *search;
    const char *path;
    const char *place; /* "" for the input itself */
    int32_t zips;      /* that it lies in */
} SaveFile;

/* A folder or zip, which is walked twice: to weigh its files, and to read them. */
typedef struct Tour {
    SaveFile root;
    double bytes, share;
} Tour;

static bool has_suffix(const char *path, const char *const suffixes[])
{
    const Span span = span_of(path);
    while (*suffixes && !span_ends_with(span, *suffixes))
        suffixes++;
    return *suffixes != NULL;
}

bool save_recognise_zip(Span bytes)
{
    return bytes.length >= 4 &&
           (memcmp(bytes.start, "PK\3\4", 4) == 0 || memcmp(bytes.start, "PK\5\6", 4) == 0);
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
    return save_recognise_zip(bytes) || packed_recognise(bytes) || nbt_recognise(bytes) ||
           is_region(path, bytes);
}

static int32_t region_coordinate(const char *digits, char **end)
{
    return (int32_t)(strtol(digits, end, 10) % (INT32_MAX / REGION_SIDE));
}

/* "chunk X,Z", in the world if the file is called r.X.Z.mca, and else in the region. */
static char *chunk_name(const SaveFile *file, int32_t index)
{
    const char *name = text_last_part(file->path);
    char *rest = NULL;
    const int32_t x = text_starts_with(name, "r.") ? region_coordinate(name + 2, &rest) : 0;
    const int32_t z = rest && *rest == '.' ? region_coordinate(rest + 1, &rest) : 0;
    return text_format(NULL, "chunk %d,%d", x * REGION_SIDE + index % REGION_SIDE,
                       z * REGION_SIDE + index / REGION_SIDE);
}

static bool read_chunk(const SaveFile *file, const char *place, Chunk chunk, Error *error)
{
    /* In a folder or zip, the search comes to that file by itself. */
    if (chunk.form == CHUNK_ELSEWHERE)
        return *file->place ||
               FAIL(error, "it is stored in a .mcc file: ask for the whole region folder");
    if (chunk.form == CHUNK_RAW)
        return search_nbt(file->search, place, chunk.bytes, error);
    Bytes bytes = {0};
    const bool done = packed_read(chunk.bytes, &bytes, error) &&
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
    Error fault;
    for (int32_t i = 0;
         i < REGION_CHUNKS && search_advance(file->search, (double)i / REGION_CHUNKS); i++) {
        Chunk chunk;
        const bool found = region_chunk(&region, i, &chunk, &fault);
        if (found && chunk.form == CHUNK_ABSENT)
            continue;
        char *name = chunk_name(file, i);
        char *place = search_place(file->place, name);
        if (!(found && read_chunk(file, place, chunk, &fault)) && faults++ == 0)
            error_set(error, "%s: %s", name, fault.message);
        free(place);
        free(name);
    }
    if (faults > 1) {
        fault = *error;
        error_set(error, "%d chunks cannot be read, the first being %s", faults, fault.message);
    }
    return faults == 0;
}

/* `bytes` has a NUL after it. A file among others that says nothing of pages may be anything. */
static bool read_text(const SaveFile *file, Span bytes, Error *error)
{
    if (!file_fits(bytes.length, LIMIT_TEXT_BYTES, error))
        return false;
    if (!unicode_validate(bytes.start, bytes.length, error))
        return *file->place && !search_mentions_pages(bytes);
    if (*file->place && has_suffix(file->path, LIST_SUFFIXES))
        search_note_plain_text(file->search, file->place, bytes.start);
    search_text(file->search, file->place, bytes.start);
    return true;
}

static bool read_unpacked(const SaveFile *file, Span bytes, Error *error)
{
    if (nbt_recognise(bytes)) {
        if (text_ends_with(file->path, "level.dat"))
            biome_numbers_read(&file->search->biomes, bytes);
        return search_nbt(file->search, file->place, bytes, error);
    }
    if (bytes.length > 0 && !memchr(bytes.start, '\0', bytes.length))
        return read_text(file, bytes, error);
    if (!*file->place || has_suffix(file->path, NBT_SUFFIXES))
        return bytes.length == 0 ? FAIL(error, "the file is empty")
                                 : search_nbt(file->search, file->place, bytes, error);
    return !has_suffix(file->path, TEXT_SUFFIXES) ||
           unicode_validate(bytes.start, bytes.length, error);
}

static bool tour(SaveFile root, const char *folder, FILE *zip, Error *error);

static bool read_zip(const SaveFile *file, FILE *stream, Error *error)
{
    if (!stream)
        return FAIL(error, "cannot read: %s", strerror(errno));
    SaveFile root = *file;
    const bool done =
        root.zips++ < MOST_NESTED_ZIPS
            ? tour(root, NULL, stream, error)
            : FAIL(error, "more than the limit of %d zips within each other", MOST_NESTED_ZIPS);
    fclose(stream);
    return done;
}

static bool read_file(const SaveFile *file, Span bytes, Error *error)
{
    if (save_recognise_zip(bytes))
        return read_zip(file, fmemopen((void *)bytes.start, bytes.length, "rb"), error);
    if (!packed_recognise(bytes))
        return !nbt_recognise(bytes) && is_region(file->path, bytes)
                   ? read_region(file, bytes, error)
                   : read_unpacked(file, bytes, error);
    Bytes unpacked = {0};
    const bool done = packed_read(bytes, &unpacked, error) &&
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
    if (member->disk_path && span_ends_with(span_of(member->path), ".zip"))
        return read_zip(file, fopen(member->disk_path, "rb"), error);
    Bytes bytes = {0};
    if (!member_read(member, LIMIT_UNPACKED_BYTES, &bytes, error))
        return false;
    const Span span = {bytes.data, bytes.size};
    bool done = read_file(file, span, error);
    if (done && has_suffix(member->path, NBT_SUFFIXES) && !save_recognise(member->path, span) &&
        !search_recognise_text(bytes.data))
        done = FAIL(error, "this is not NBT data");
    free(bytes.data);
    return done;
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

static bool weigh(const Member *member, void *context, Error *error)
{
    (void)error;
    Tour *state = context;
    state->bytes += is_skipped(member->path) ? 0 : (double)member->size;
    return true;
}

static bool visit(const Member *member, void *context, Error *error)
{
    const Tour *state = context;
    Search *search = state->root.search;
    search_note_dimension(search, member->path);
    if (is_skipped(member->path))
        return true;
    const double before = search->done;
    const double share = state->share * (double)member->size / MAXIMUM(state->bytes, 1);
    search->share = share;
    char *place = member_place(state->root.place, member->path);
    const SaveFile file = {search, member->path, place, state->root.zips};
    if (search_advance(search, 0) && !read_member(&file, member, error))
        search_fault(search, place, error);
    free(place);
    search->done = before + share;
    return !search->stopped;
}

static bool walk(const char *folder, FILE *zip, MemberVisitor visitor, Tour *state, Error *error)
{
    return folder ? walk_folder(folder, visitor, state, error)
                  : walk_zip(zip, visitor, state, error);
}

static bool tour(SaveFile root, const char *folder, FILE *zip, Error *error)
{
    Tour state = {.root = root, .share = root.search->share};
    /* A fault shows again in the second walk, after the files before it were read. */
    walk(folder, zip, weigh, &state, error);
    return walk(folder, zip, visit, &state, error) || root.search->stopped;
}

void save_search_file(Search *search, const char *path, Span bytes)
{
    Error error;
    if (!read_file(&(SaveFile){search, path, "", 0}, bytes, &error))
        search_fault(search, "", &error);
}

void save_search_zip(Search *search, FILE *stream)
{
    Error error;
    if (!tour((SaveFile){search, "", "", 1}, NULL, stream, &error))
        search_fault(search, "", &error);
}

void save_search_folder(Search *search, const char *path)
{
    Error error;
    if (!tour((SaveFile){search, path, "", 0}, path, NULL, &error))
        search_fault(search, "", &error);
}
