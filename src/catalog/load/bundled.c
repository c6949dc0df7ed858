/* The definitions under symbols/: Minecraft's registries, the profiles and the fixed pages. */
#include "catalog/load/draft.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

static const char ROOT[] = "symbols/";
static const char SUFFIX[] = ".json";

/* The names in a list, as a bit for each. */
static uint32_t read_bits(Draft *draft, const cJSON *object, const char *key,
                          int32_t (*find)(const Draft *, const char *), JsonReader *json)
{
    uint32_t bits = 0;
    const cJSON *name = NULL;
    const cJSON *names = json_array(json, object, key);
    cJSON_ArrayForEach (name, names) {
        const int32_t bit = find(draft, cJSON_GetStringValue(name));
        if (bit == NONE)
            json_reject(json, key, "a list of known names");
        else
            bits |= 1U << bit;
    }
    return bits;
}

static int32_t find_tag(const Draft *draft, const char *name)
{
    (void)draft;
    return text_index(name, BIOME_TAG_NAMES, BIOME_TAG_COUNT);
}

static int32_t find_structure(const Draft *draft, const char *name)
{
    return rules_find(&draft->catalog->rules, ROLE_STRUCTURE, name);
}

static void define_biome_registry(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    (void)id;
    for (const cJSON *object = root->child; object && object->string && json->ok;
         object = object->next) {
        define_biome(draft, text_copy(draft->arena, object->string), object, json);
        Biome *biome = id_map_get(&draft->biomes, object->string);
        if (biome) {
            biome->tags = read_bits(draft, object, "tags", find_tag, json);
            biome->meets = read_bits(draft, object, "hosts", find_structure, json);
        }
    }
}

static void define_block_registry(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    (void)id;
    for (MaterialKind kind = MATERIAL_SOLID; kind <= MATERIAL_FLUID; kind++)
        for (const char *const *block =
                 json_strings(json, root, MATERIAL_KIND_NAMES[kind], draft->arena);
             *block; block++)
            ((Material *)id_map_put(&draft->materials, &draft->scratch, *block))->kind = kind;
    for (const char *const *block = json_strings(json, root, "never_drawn", draft->arena); *block;
         block++)
        ((Material *)id_map_put(&draft->materials, &draft->scratch, *block))->never_drawn = true;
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
    draft->hidden_biomes = json_strings(json, root, "hidden_biomes", draft->arena);
}

static void define_keywords(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    (void)id;
    (void)json;
    for (const cJSON *item = root->child; item; item = item->next) {
        Keywords *keywords =
            id_map_put(&draft->keywords, &draft->scratch, text_copy(&draft->scratch, item->string));
        keywords->phrases = text_copy(&draft->scratch, cJSON_GetStringValue(item));
    }
}

/* The first prefix that fits decides. Files without a definer are other code's. */
static const struct {
    const char *prefix;
    Definer define;
} PLACES[] = {
    {"registries/biomes", define_biome_registry},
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
    if (!PLACES[place].define || !text_ends_with(path, SUFFIX))
        return true;
    char *name = text_slice(&draft->scratch, path, strlen(path) - strlen(SUFFIX));
    name = unicode_fold(&draft->scratch, name + strlen(PLACES[place].prefix));
    const char *id = TEXT_JOIN(draft->arena, "rivencraft:", name);
    return draft_define(draft, PLACES[place].define, id, json_parse_bundled(file, &draft->scratch),
                        error) ||
           FAIL_AT(error, "%s", file->path);
}

bool draft_add_bundled(Draft *draft, Error *error)
{
    for (const BundledFile *file = bundle_next(ROOT, NULL); file; file = bundle_next(ROOT, file))
        if (!add_file(draft, file, error))
            return false;
    return true;
}
