/* The definitions under symbols/: Minecraft's registries, the profiles and the fixed pages. */
#include "catalog/load/sources.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

static const char ROOT[] = "symbols/";
/* The tags that matter only where a pack names them, and that a plain start can do without. */
static const char MORE_TAGS[] = "registries/more_biome_tags";
static const char SUFFIX[] = ".json";

static void define_biome_registry(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    (void)id;
    for (const cJSON *object = root->child; object && object->string && json->ok;
         object = object->next)
        define_biome(draft, text_copy(draft->arena, object->string), object, json);
}

/* Whether the root is an object of strings, or of arrays of them. */
static bool has_strings(const cJSON *root, bool in_arrays, JsonReader *json)
{
    for (const cJSON *field = require_object(root, json) ? root->child : NULL; field;
         field = field->next) {
        bool sound = in_arrays ? cJSON_IsArray(field) : cJSON_IsString(field);
        for (const cJSON *item = field->child; item; item = item->next)
            sound = sound && cJSON_IsString(item);
        if (!sound)
            json_reject(json, field->string, in_arrays ? "an array of strings" : "a string");
    }
    return json->ok;
}

static void define_tag_registry(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    (void)id;
    for (const cJSON *tag = has_strings(root, true, json) ? root->child : NULL; tag;
         tag = tag->next)
        tag_set_add_bundled(&draft->biome_tags, tag);
}

static void add_blocks(Draft *draft, const char *const *ids, Material like)
{
    for (; *ids; ids++) {
        like.id = *ids;
        *DRAFT_PUT(draft, blocks, DraftBlock, *ids) =
            (DraftBlock){.material = like, .bundled = true};
    }
}

static void define_block_registry(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    (void)id;
    Material like = {.kind = MATERIAL_FLUID, .top = NO_COLOR, .side = NO_COLOR};
    add_blocks(draft, json_strings(json, root, "fluid", draft->arena), like);
    like.kind = MATERIAL_SOLID;
    add_blocks(draft, json_strings(json, root, "solid", draft->arena), like);
    like.never_drawn = true;
    add_blocks(draft, json_strings(json, root, "solid_never_drawn", draft->arena), like);
    const cJSON *names = json_object(json, root, "names");
    for (const cJSON *name = names ? names->child : NULL; name; name = name->next) {
        DraftBlock *block = id_map_get(&draft->blocks, name->string);
        if (block && cJSON_IsString(name))
            block->name = text_copy(draft->arena, name->valuestring);
        else
            json_reject(json, name->string, "the name of a listed block");
    }
}

static void register_all(Table *registry, const char *const *ids)
{
    for (; *ids; ids++)
        *table_slot(registry, *ids) = 0;
}

static void define_worldgen(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    (void)id;
    Catalog *catalog = draft->catalog;
    register_all(&catalog->noises, json_strings(json, root, "noise_settings", draft->arena));
    register_all(&catalog->dimension_types,
                 json_strings(json, root, "dimension_types", draft->arena));
    for (int32_t i = 0; i < DIMENSION_COUNT; i++)
        *table_slot(&catalog->preset_dimensions,
                    TEXT_JOIN(draft->arena, "minecraft:", DIMENSION_NAMES[i])) = i;
    draft->hidden_biomes = json_strings(json, root, "hidden_biomes", draft->arena);
}

static void define_keywords(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    (void)id;
    for (const cJSON *word = has_strings(root, false, json) ? root->child : NULL; word;
         word = word->next)
        DRAFT_PUT(draft, keywords, Keywords, text_copy(draft->scratch, word->string))->phrases =
            text_copy(draft->scratch, word->valuestring);
}

/* The first prefix that fits decides. Files without a definer are other code's. */
static const struct {
    const char *prefix;
    Definer *define;
} PLACES[] = {
    {"registries/biomes", define_biome_registry},
    {"registries/biome_tags", define_tag_registry},
    {MORE_TAGS, define_tag_registry},
    {"registries/blocks", define_block_registry},
    {"registries/worldgen", define_worldgen},
    {"registries/keywords", define_keywords},
    {"profiles/", define_profile},
    {"rules/", NULL},
    {"legacy/", NULL},
    {"tickets/", NULL},
    {"preview/", NULL},
    {"", define_symbol},
};

static bool add_file(Draft *draft, const BundledFile *file, Error *error)
{
    const char *path = file->path + strlen(ROOT);
    int32_t place = 0;
    while (!text_starts_with(path, PLACES[place].prefix))
        place++;
    if (!PLACES[place].define || !text_ends_with(path, SUFFIX) ||
        (PLACES[place].prefix == MORE_TAGS && draft->catalog->pack_count == 0))
        return true;
    char *name = text_slice(draft->scratch, path, strlen(path) - strlen(SUFFIX));
    name = unicode_fold(draft->scratch, name + strlen(PLACES[place].prefix));
    const char *id = TEXT_JOIN(draft->arena, "rivencraft:", name);
    cJSON *root = memory_checked(cJSON_ParseWithLength(file->data, file->size));
    const bool done = draft_define(draft, PLACES[place].define, id, root, error);
    cJSON_Delete(root);
    return done || FAIL_AT(error, "%s", file->path);
}

bool draft_add_bundled(Draft *draft, Error *error)
{
    for (const BundledFile *file = bundle_next(ROOT, NULL); file; file = bundle_next(ROOT, file))
        if (!add_file(draft, file, error))
            return false;
    return true;
}
