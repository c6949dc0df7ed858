/* Takes the members that matter out of one folder or archive, and finds the packs among them. */
#include "catalog/load/packs/pack_set.h"

#include "base/io/archives.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PACK_BYTES = 256 * MEBIBYTE, /* read from one folder or archive, with the jars in it */
    MOST_SET_BYTES = 768 * MEBIBYTE,
    DEEPEST_JAR = 4,
};

typedef struct PackIndexer {
    PackSet *set;
    const char *path, *name;
    size_t *spent; /* of MOST_PACK_BYTES */
    int32_t depth; /* of jars around it */
    LIST_OF(PackMember) members;
    bool rooted;      /* data/ or the like is at its top */
    bool lists_jars;  /* for JarJar */
    int32_t archives; /* members that are packs themselves, where the game reads none */
    Arena jars;       /* the bytes of its inner jars, which go once they are indexed */
} PackIndexer;

static bool is_wanted(const PackSet *set, const MemberPlace *place)
{
    const char *code = text_after_namespace(place->id);
    return place->kind != MEMBER_LANGUAGE || text_equal(code, ENGLISH) ||
           text_equal(code, set->language) || text_equal(set->language, EVERY_LANGUAGE);
}

static bool afford(PackIndexer *indexer, uint64_t size, Error *error)
{
    *indexer->spent += (size_t)size;
    if (*indexer->spent > MOST_PACK_BYTES)
        return FAIL(error, "its data, models and textures are larger than the limit of %d MiB",
                    MOST_PACK_BYTES / MEBIBYTE);
    return indexer->set->bytes + size <= MOST_SET_BYTES ||
           FAIL(error, "with it the packs are larger than the limit of %d MiB",
                MOST_SET_BYTES / MEBIBYTE);
}

static void warn_unread(const PackIndexer *indexer, const Member *member, const char *reason)
{
    strings_addf(indexer->set->warnings, "%s: skipped %s: %s", indexer->path, member->path, reason);
}

static bool keep(PackIndexer *indexer, const Member *member, MemberPlace place, Error *error)
{
    PackSet *set = indexer->set;
    const bool jar = member_is_jar(place.kind);
    const size_t limit = jar ? LIMIT_UNPACKED_BYTES : LIMIT_TEXT_BYTES;
    Bytes bytes = {0};
    if (place.kind != MEMBER_UNREAD && place.kind != MEMBER_OTHER_LOADER) {
        const bool fits = file_fits((size_t)MINIMUM(member->size, SIZE_MAX), limit, error);
        if (fits ? !afford(indexer, member->size, error) : member_is_data(place.kind))
            return FAIL_AT(error, "%s", member->path);
        if (!member_read(member, limit, &bytes, error)) {
            warn_unread(indexer, member, error->message);
            return true;
        }
    }
    const PackMember kept = {
        .place = place,
        .path = text_copy(set->arena, member->path),
        .data =
            text_slice(jar ? &indexer->jars : set->arena, bytes.data ? bytes.data : "", bytes.size),
        .size = bytes.size,
    };
    APPEND(&indexer->members, kept);
    set->bytes += jar ? 0 : bytes.size;
    free(bytes.data);
    return true;
}

static bool index_member(const Member *member, void *context, Error *error)
{
    PackIndexer *indexer = context;
    if (member->fault) {
        warn_unread(indexer, member, member->fault);
        return true;
    }
    char *path = unicode_fold(NULL, member->path);
    MemberPlace place;
    const bool placed = member_place(path, &place, indexer->set->arena);
    indexer->rooted = indexer->rooted || (placed && !*place.folder) ||
                      text_starts_with(path, "data/") || text_starts_with(path, "assets/") ||
                      text_starts_with(path, "meta-inf/");
    indexer->archives += !placed &&
                         (text_ends_with(path, ".jar") || text_ends_with(path, ".zip")) &&
                         (strstr(path, "mods/") || strstr(path, "datapacks/") ||
                          text_starts_with(path, "data/") || !strchr(path, '/'));
    indexer->lists_jars = indexer->lists_jars || text_equal(path, "meta-inf/jarjar/metadata.json");
    free(path);
    return !placed || !is_wanted(indexer->set, &place) || keep(indexer, member, place, error);
}

static void add_pack(PackIndexer *indexer, const char *root, int32_t first, int32_t end)
{
    PackSet *set = indexer->set;
    Pack *pack = ARENA_NEW(set->arena, Pack, 1);
    *pack = (Pack){.path = indexer->path, .name = indexer->name, .root = root};
    pack->members = ARENA_NEW(set->arena, PackMember, end - first);
    for (int32_t i = first; i < end; i++) {
        if (!member_is_jar(indexer->members.items[i].place.kind)) {
            pack->members[pack->count] = indexer->members.items[i];
            pack->members[pack->count++].pack = pack;
        }
    }
    ARENA_APPEND(set->arena, &set->packs, pack);
}

/* With nothing at the top, each folder there is a pack that someone zipped whole. */
static void add_packs(PackIndexer *indexer)
{
    if (indexer->rooted) {
        add_pack(indexer, "", 0, indexer->members.count);
        return;
    }
    for (int32_t first = 0, end = 0; first < indexer->members.count; first = end) {
        const char *folder = indexer->members.items[first].place.folder;
        const char *root = text_slice(indexer->set->arena, folder, strcspn(folder, "/") + 1);
        while (end < indexer->members.count &&
               text_starts_with(indexer->members.items[end].place.folder, root))
            end++;
        add_pack(indexer, root, first, end);
    }
}

static int compare_members(const void *first, const void *second)
{
    const PackMember *a = first;
    const PackMember *b = second;
    const int by_folder = strcmp(a->place.folder, b->place.folder);
    return by_folder != 0 ? by_folder : strcmp(a->path, b->path);
}

static const char *without_extension(Arena *arena, const char *name)
{
    const char *dot = strrchr(name, '.');
    return text_slice(arena, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

static bool finish(PackIndexer *indexer, bool walked);

static void add_inner_jar(const PackIndexer *outer, const PackMember *jar)
{
    PackSet *set = outer->set;
    PackIndexer indexer = {
        .set = set,
        .path = TEXT_JOIN(set->arena, outer->path, "/", jar->path),
        .name = without_extension(set->arena, text_last_part(jar->path)),
        .spent = outer->spent,
        .depth = outer->depth + 1,
    };
    Error error;
    const bool walked =
        (indexer.depth <= DEEPEST_JAR ||
         FAIL(&error, "it lies deeper than the limit of %d jars in jars", DEEPEST_JAR)) &&
        walk_archive_bytes((Span){jar->data, jar->size}, index_member, &indexer, &error);
    if (!finish(&indexer, walked))
        strings_addf(set->warnings, "%s: skipped %s: %s", outer->path, jar->path, error.message);
}

static void add_found(PackIndexer *indexer)
{
    const int32_t count = indexer->members.count;
    SORT(indexer->members.items, count, compare_members);
    for (int32_t i = 0; i < count; i++) {
        const MemberKind kind = indexer->members.items[i].place.kind;
        if (kind == MEMBER_INNER_JAR || (kind == MEMBER_LOOM_JAR && indexer->lists_jars))
            add_inner_jar(indexer, &indexer->members.items[i]);
    }
    /* A jar in a jar is often a mere library. */
    if (count > 0 || indexer->depth == 0)
        add_packs(indexer);
    StringList *warnings = indexer->set->warnings;
    if (indexer->archives > 0)
        strings_addf(warnings,
                     "%s: passed over %d jar%s or zip%s in it: give --pack a folder of them",
                     indexer->path, indexer->archives, text_plural(indexer->archives),
                     text_plural(indexer->archives));
    else if (count == 0 && !indexer->rooted && indexer->depth == 0)
        strings_addf(warnings, "%s: it has no data folder, so it adds nothing", indexer->path);
}

/* Returns `walked`. */
static bool finish(PackIndexer *indexer, bool walked)
{
    if (walked)
        add_found(indexer);
    free(indexer->members.items);
    arena_free(&indexer->jars);
    return walked;
}

bool pack_set_add_pack(PackSet *set, const char *path, Error *error)
{
    char *whole = realpath(path, NULL);
    const char *name = text_copy(set->arena, basename(whole ? whole : text_copy(set->arena, path)));
    free(whole);
    const bool folder = file_is_folder(path);
    size_t spent = 0;
    PackIndexer indexer = {
        .set = set,
        .path = text_copy(set->arena, path),
        .name = folder ? name : without_extension(set->arena, name),
        .spent = &spent,
    };
    return finish(&indexer,
                  (folder ? walk_folder : walk_archive)(path, index_member, &indexer, error));
}

static bool read_bundled(const Member *member, size_t limit, Bytes *bytes, Error *error)
{
    (void)limit;
    (void)error;
    const BundledFile *file = member->source;
    *bytes = (Bytes){text_slice(NULL, file->data, file->size), file->size};
    return true;
}

bool pack_set_add_files(PackSet *set, const BundledFile *files, const char *root, Error *error)
{
    size_t spent = 0;
    PackIndexer indexer = {.set = set, .path = root, .name = text_last_part(root), .spent = &spent};
    const char *prefix = TEXT_JOIN(set->arena, root, "/");
    bool walked = true;
    for (const BundledFile *file = files; walked && file->path; file++) {
        if (!text_starts_with(file->path, prefix))
            continue;
        const Member member = {.path = file->path + strlen(prefix),
                               .size = file->size,
                               .read = read_bundled,
                               .source = (void *)file};
        walked = index_member(&member, &indexer, error);
    }
    return finish(&indexer, walked);
}
