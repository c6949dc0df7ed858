/* Data packs and mods: which of their files define what. */
#include "catalog/load/draft.h"

#include "base/io/archives.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char DATA[] = "data/";

/* Under data/NAMESPACE/. What stands between the prefix and the suffix is the path of the ID. */
typedef struct Place {
    const char *prefix;
    const char *suffix;
    Definer define; /* NULL for blueprints, which are kept as text */
} Place;

static const Place PLACES[] = {
    {"rivencraft/symbols/", ".json", define_symbol},
    {"rivencraft/profiles/", ".json", define_profile},
    {"rivencraft/blocks", ".json", define_blocks},
    {"rivencraft/blueprints/", ".bp", NULL},
    {"worldgen/biome/", ".json", define_biome},
    {"tags/worldgen/biome/", ".json", define_tag},
    {"worldgen/noise_settings/", ".json", define_noise},
    {"dimension_type/", ".json", define_dimension_type},
};

typedef struct PackReader {
    Draft *draft;
    const char *path;
    const char *root; /* folded: "data/", or that inside the folder that someone zipped */
    StringList *warnings;
} PackReader;

/* Finds what a folded path below data/ defines, and its ID. NULL if it defines nothing. */
static const Place *place_of(Draft *draft, const char *path, const char **id)
{
    const char *slash = strchr(path, '/');
    /* A hidden file is an editor's or a Mac's. */
    if (!slash || text_last_part(path)[0] == '.')
        return NULL;
    for (const Place *place = PLACES; place < PLACES + COUNT_OF(PLACES); place++) {
        if (!text_starts_with(slash + 1, place->prefix) || !text_ends_with(path, place->suffix))
            continue;
        const char *name = slash + 1 + strlen(place->prefix);
        const int length = (int)(strlen(name) - strlen(place->suffix));
        *id = text_format(draft->arena, "%.*s:%.*s", (int)(slash - path), path, length, name);
        return length == 0 || text_ends_with(place->prefix, "/") ? place : NULL;
    }
    return NULL;
}

static void warn(const PackReader *reader, const char *member, const Error *error)
{
    strings_addf(reader->warnings, "%s: skipped %s: %s", reader->path, member, error->message);
}

static void add_file(const PackReader *reader, const Place *place, const char *id,
                     const PackFile *file)
{
    Draft *draft = reader->draft;
    if (!place->define) {
        RESERVE(draft->blueprints, draft->blueprint_capacity, draft->blueprint_count + 1);
        draft->blueprints[draft->blueprint_count++] = (PackFile){
            TEXT_JOIN(draft->arena, reader->path, "/", file->path),
            text_slice(draft->arena, file->data, file->size),
            file->size,
        };
        return;
    }
    Error error;
    cJSON *root = json_parse(file->data, file->size, &error);
    if (!root || !draft_define(draft, place->define, id, root, &error))
        warn(reader, file->path, &error);
    cJSON_Delete(root);
}

static bool read_member(const Member *member, void *context, Error *error)
{
    const PackReader *reader = context;
    char *path = unicode_fold(NULL, member->path);
    const char *id = NULL;
    const Place *place = text_starts_with(path, reader->root)
                             ? place_of(reader->draft, path + strlen(reader->root), &id)
                             : NULL;
    free(path);
    if (!place)
        return true;
    if (!file_fits((size_t)MINIMUM(member->size, SIZE_MAX), LIMIT_TEXT_BYTES, error))
        return FAIL_AT(error, "%s", member->path);
    Bytes bytes = {0};
    if (member_read(member, LIMIT_TEXT_BYTES, &bytes, error))
        add_file(reader, place, id, &(PackFile){member->path, bytes.data, bytes.size});
    else
        warn(reader, member->path, error);
    free(bytes.data);
    return true;
}

static bool find_root(const Member *member, void *context, Error *error)
{
    (void)error;
    PackReader *reader = context;
    char *path = unicode_fold(NULL, member->path);
    const char *slash = strchr(path, '/');
    if (text_starts_with(path, DATA))
        reader->root = DATA;
    else if (!reader->root && slash && text_starts_with(slash + 1, DATA) &&
             text_last_part(path)[0] != '.')
        reader->root =
            text_slice(&reader->draft->scratch, path, (size_t)(slash + 1 - path) + strlen(DATA));
    free(path);
    return true;
}

static bool walk_pack(PackReader *reader, MemberVisitor visit, Error *error)
{
    if (file_is_folder(reader->path))
        return walk_folder(reader->path, visit, reader, error);
    return walk_archive(reader->path, visit, reader, error);
}

/* The name of the folder, or of the archive without its extension. */
static const char *pack_name(Arena *arena, const char *path)
{
    char *whole = realpath(path, NULL);
    const char *name = basename(whole ? whole : path);
    const char *dot = file_is_folder(path) ? NULL : strrchr(name, '.');
    name = text_slice(arena, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
    free(whole);
    return name;
}

bool draft_add_pack(Draft *draft, const char *path, StringList *warnings, Error *error)
{
    PackReader reader = {draft, path, NULL, warnings};
    draft->pack = pack_name(draft->arena, path);
    if (!walk_pack(&reader, find_root, error) ||
        (reader.root && !walk_pack(&reader, read_member, error)))
        return FAIL_AT(error, "%s", path);
    if (!reader.root)
        strings_addf(warnings, "%s: it has no data folder, so it adds nothing", path);
    return true;
}

void draft_add_files(Draft *draft, const BundledFile *files, const char *root, StringList *warnings)
{
    const PackReader reader = {draft, root, DATA, warnings};
    const char *prefix = TEXT_JOIN(&draft->scratch, root, "/", DATA);
    draft->pack = text_copy(draft->arena, text_last_part(root));
    for (const BundledFile *file = files; file->path; file++) {
        const char *id = NULL;
        const Place *place = text_starts_with(file->path, prefix)
                                 ? place_of(draft, file->path + strlen(prefix), &id)
                                 : NULL;
        if (place)
            add_file(&reader, place, id,
                     &(PackFile){file->path + strlen(root) + 1, file->data, file->size});
    }
}
