/* A digest: one small ordinary pack that stands for all that were loaded. */
#include "catalog/load/sources.h"

#include "base/io/archives.h"
#include "base/text/text.h"
#include "catalog/load/packs/load_conditions.h"
#include "catalog/load/packs/mod_list.h"

#include <stdlib.h>
#include <string.h>

static const char MCMETA[] =
    "{\"pack\": {\"pack_format\": 48, \"description\": \"A digest for Binder\"}}\n";

/* Of the game's own files, Binder reads only these fields. */
static const char *const READ_FIELDS[] = {
    "temperature", "downfall",        "effects",     "sky_color",     "fog_color",
    "water_color", "water_fog_color", "grass_color", "foliage_color", "grass_color_modifier",
    "preset",      CONDITIONS_KEY,
};

/* A file under construction. */
typedef struct DigestTree {
    const char *path;
    cJSON *root;
} DigestTree;

static void put_text(Digest *digest, const char *path, const char *text, size_t size)
{
    BundledFile *file = ID_MAP_PUT(digest->arena, &digest->files, BundledFile, path);
    file->data = text_slice(digest->arena, text, size);
    file->size = size;
}

/* An array gets a line for each item, so that it is easy to correct. */
static void put_json(Digest *digest, const char *path, const cJSON *root)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    const bool list = cJSON_IsArray(root) && root->child;
    for (const cJSON *item = list ? root->child : root; item; item = list ? item->next : NULL) {
        char *text = json_print(item, !list);
        fputs(!list ? "" : item == root->child ? "[\n" : ",\n", out);
        fwrite(text, 1, strlen(text) - 1, out);
        free(text);
    }
    fputs(list ? "\n]\n" : "\n", out);
    char *text = text_finish(&builder);
    put_text(digest, path, text, strlen(text));
    free(text);
}

static void drop_unread(cJSON *object)
{
    for (cJSON *field = cJSON_IsObject(object) ? object->child : NULL, *next = NULL; field;
         field = next) {
        next = field->next;
        if (text_index(field->string, READ_FIELDS, COUNT_OF(READ_FIELDS)) == NONE)
            cJSON_Delete(cJSON_DetachItemViaPointer(object, field));
        else if (text_equal(field->string, "effects"))
            drop_unread(field);
    }
}

/* These are copied with their conditions, so that --mod does to the digest what it does to them. */
void digest_offer(Digest *digest, const PackMember *member, cJSON *root, bool counts)
{
    const MemberKind kind = member->place.kind;
    if (kind == MEMBER_SYMBOL && cJSON_IsObject(root) && !json_field(root, "tab"))
        json_add_string(root, "tab", member->pack->name);
    else if (kind == MEMBER_BIOME || kind == MEMBER_NOISE || kind == MEMBER_DIMENSION_TYPE ||
             kind == MEMBER_PRESET)
        drop_unread(root);
    else if (kind != MEMBER_SYMBOL && kind != MEMBER_PROFILE)
        return;
    const char *path = member_path(kind, member->place.id, digest->arena);
    if (counts || (!id_map_get(&digest->files, path) && !strstr(path, "../")))
        put_json(digest, path, root);
}

static cJSON *tree_at(Digest *digest, IdMap *trees, MemberKind kind, const char *id)
{
    DigestTree *tree =
        ID_MAP_PUT(digest->arena, trees, DigestTree, member_path(kind, id, digest->arena));
    if (!tree->root)
        tree->root = kind == MEMBER_BLOCKS ? json_new_array() : json_new_object();
    return tree->root;
}

static void add_color(cJSON *entry, const char *key, int32_t color)
{
    char text[sizeof "#ffffffff"];
    snprintf(text, sizeof text, "#%06x", (unsigned)color);
    if (color != NO_COLOR)
        json_add_string(entry, key, text);
}

static void add_block(Digest *digest, IdMap *trees, const DraftBlock *block)
{
    const Material *material = &block->material;
    const size_t length = strspn(material->id, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    const char *space = length > 0 && material->id[length] == ':'
                            ? text_slice(digest->arena, material->id, length + 1)
                            : "digest:";
    cJSON *entry = json_add_object(tree_at(digest, trees, MEMBER_BLOCKS, space), NULL);
    json_add_string(entry, "id", material->id);
    json_add_bool(entry, material->kind == MATERIAL_FLUID ? "source_fluid" : "full_collision",
                  material->kind != MATERIAL_NONE);
    if (block->reason)
        json_add_string(entry, "reason", block->reason);
    else if (material->inferred)
        json_add_bool(entry, "inferred", true);
    add_color(entry, "top", material->top);
    add_color(entry, "side", material->side);
}

static void add_names(Digest *digest, IdMap *trees, const NameKey *key)
{
    for (const Translation *name = key->translations; name; name = name->next) {
        if (key->use == NAME_USED ||
            (key->use == NAME_USED_IN_ENGLISH && text_equal(name->language, ENGLISH))) {
            char *id = TEXT_JOIN(NULL, "digest:", name->language);
            json_add_string(tree_at(digest, trees, MEMBER_LANGUAGE, id), key->key, name->text);
            free(id);
        }
    }
}

static void put_blocks_and_names(Digest *digest, const Draft *draft)
{
    IdMap trees = {0};
    for (int32_t i = 0; i < draft->blocks.count; i++)
        if (((const DraftBlock *)draft->blocks.items[i])->from_pack)
            add_block(digest, &trees, draft->blocks.items[i]);
    for (int32_t i = 0; i < draft->names.count; i++)
        add_names(digest, &trees, draft->names.items[i]);
    for (int32_t i = 0; i < trees.count; i++) {
        const DigestTree *tree = trees.items[i];
        put_json(digest, tree->path, tree->root);
        cJSON_Delete(tree->root);
    }
}

static void put_tags(Digest *digest, const TagSet *set)
{
    for (int32_t i = 0; i < set->tags.count; i++) {
        const Tag *tag = set->tags.items[i];
        cJSON *root = tag_set_file(set, tag);
        if (root)
            put_json(digest, member_path(MEMBER_BIOME_TAG, tag->id, digest->arena), root);
        cJSON_Delete(root);
    }
}

static void put_catalog(Digest *digest, const Catalog *catalog)
{
    Arena *arena = digest->arena;
    put_text(digest, "pack.mcmeta", MCMETA, strlen(MCMETA));
    char *mods = mod_list_format(catalog->mods, catalog->mod_count);
    if (*mods)
        put_text(digest, "META-INF/neoforge.mods.toml", mods, strlen(mods));
    free(mods);
    for (int32_t i = 0; i < RULE_FILE_COUNT; i++) {
        const char *patch = catalog->rules.patches[i];
        if (patch)
            put_text(
                digest,
                member_path(MEMBER_RULES, TEXT_JOIN(arena, "digest:", RULE_FILE_NAMES[i]), arena),
                patch, strlen(patch));
    }
    /* The numbers keep their order, and two of one name apart. */
    for (int32_t i = 0; i < catalog->blueprint_count; i++) {
        const PackFile *file = &catalog->blueprints[i];
        put_text(digest,
                 text_format(arena, "data/digest/rivencraft/blueprints/%05d-%s", i + 1,
                             text_last_part(file->path)),
                 file->data, file->size);
    }
}

Bytes digest_finish(Digest *digest, const Draft *draft)
{
    put_catalog(digest, draft->catalog);
    put_tags(digest, &draft->biome_tags);
    put_blocks_and_names(digest, draft);
    id_map_sort(&digest->files);
    BundledFile *files = ARENA_NEW(digest->arena, BundledFile, digest->files.count + 1);
    for (int32_t i = 0; i < digest->files.count; i++)
        files[i] = *(const BundledFile *)digest->files.items[i];
    return zip_pack(files);
}
