/* The kinds of JSON file that a pack can hold. IDs and keywords may be in any letter case. */
#include "catalog/load/draft.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { DISPLAY_ONLY_SCHEMA = 1, SEMANTIC_SCHEMA = 2, CLIMATE_RANGE = 1000 };

static const char *keyword(Draft *draft, const char *text)
{
    return text ? unicode_fold(draft->arena, text) : NULL;
}

/* A resource location, which is Minecraft's own if it names no namespace. */
static const char *location(Draft *draft, const char *text)
{
    const char *id = keyword(draft, text);
    return !id || strchr(id, ':') ? id : TEXT_JOIN(draft->arena, "minecraft:", id);
}

/* Whether a line of a book could hold the ID. */
static bool is_writable_id(const char *id)
{
    while (*id) {
        const int32_t character = unicode_next(&id);
        if (character == ' ' || character == '#' || character == UNICODE_REPLACEMENT ||
            unicode_is_control(character))
            return false;
    }
    return true;
}

static const char *visible_string(JsonReader *json, const cJSON *object, const char *key)
{
    const char *text = json_string(json, object, key);
    if (!text[strspn(text, " \t\r\n")])
        json_reject(json, key, "a string that is not empty");
    return text;
}

static void read_semantics(Draft *draft, const cJSON *semantics, Page *page, JsonReader *json)
{
    page->role_name = keyword(draft, json_string(json, semantics, "role"));
    page->role = role_named(page->role_name);
    if (page->role == ROLE_TERRAIN || page->role == ROLE_BIOME || page->role == ROLE_MATERIAL)
        page->value_name = location(draft, json_string(json, semantics, "value"));
    else if (ROLES[page->role].stage != STAGE_NONE)
        page->value_name = keyword(draft, json_string(json, semantics, "value"));
    else if (page->role == ROLE_UNKNOWN)
        page->value_name = keyword(draft, cJSON_GetStringValue(json_field(semantics, "value")));
}

static const char *const *required_mods(Draft *draft, const cJSON *root, JsonReader *json)
{
    const char **mods = (const char **)json_strings(json, root, "requires", draft->arena);
    for (const char **mod = mods; *mod; mod++)
        *mod = keyword(draft, *mod);
    return mods;
}

void define_symbol(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    const int32_t schema = json_integer(json, root, "schema", DISPLAY_ONLY_SCHEMA, SEMANTIC_SCHEMA);
    Page page = {.id = id, .role = ROLE_UNKNOWN};
    page.name = text_copy(draft->arena, visible_string(json, root, "name"));
    page.category = keyword(draft, visible_string(json, root, "category"));
    page.description = text_copy(draft->arena, json_string_or(json, root, "description", ""));
    page.keywords = keyword(draft, json_string_or(json, root, "keywords", page.description));
    page.aliases = json_strings(json, root, "aliases", draft->arena);
    page.required_mods = required_mods(draft, root, json);
    if (schema == SEMANTIC_SCHEMA)
        read_semantics(draft, json_object(json, root, "semantics"), &page, json);
    if (!json->ok)
        return;
    DraftPage *kept = id_map_put(&draft->pages, &draft->scratch, id);
    /* A page that replaces a bundled one keeps its place in the game's tabs. */
    const bool bundled = kept->page.name && !kept->pack;
    *kept = (DraftPage){page, bundled ? NULL : draft->pack};
}

void define_profile(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    const Rules *rules = &draft->catalog->rules;
    const int32_t ground =
        text_index(keyword(draft, json_string(json, root, "ground")), GROUND_NAMES, GROUND_COUNT);
    if (ground == NONE)
        json_reject(json, "ground", "one of surface, cave, flat, void");
    const bool needs_noise = ground == GROUND_SURFACE || ground == GROUND_CAVE;
    Profile profile = {.id = id, .ground = (Ground)ground};
    profile.noise = location(draft, needs_noise ? json_string(json, root, "noise")
                                                : json_string_or(json, root, "noise", NULL));
    profile.biome_preset = location(draft, json_string(json, root, "biome_preset"));
    profile.dimension_type = location(draft, json_string(json, root, "dimension_type"));
    profile.sky =
        keyword(draft, json_string_or(json, root, "sky", DIMENSION_NAMES[DIMENSION_OVERWORLD]));
    if (rules_find(rules, ROLE_SKY, profile.sky) == NONE)
        json_reject(json, "sky", "the value of a sky page");
    profile.rank =
        json_integer_or(json, root, "rank", 1, RAREST_RANK, rules->completion.default_profile_rank);
    if (json->ok)
        *(Profile *)id_map_put(&draft->profiles, &draft->scratch, id) = profile;
}

static Material read_block(Draft *draft, const cJSON *block, JsonReader *json)
{
    Material material = {.id = location(draft, visible_string(json, block, "id"))};
    if (!is_writable_id(material.id))
        json_reject(json, "id", "an ID without spaces, # or control characters");
    const bool full = json_flag(json, block, "full_collision");
    const bool fluid = json_flag(json, block, "source_fluid");
    if (!json_flag(json, block, "block_entity") && (full || fluid))
        material.kind = fluid ? MATERIAL_FLUID : MATERIAL_SOLID;
    return material;
}

void define_blocks(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    (void)id;
    if (!cJSON_IsArray(root)) {
        json->ok = FAIL(json->error, "it must be an array of blocks");
        return;
    }
    Material *blocks = NEW(Material, cJSON_GetArraySize(root));
    int32_t count = 0;
    for (const cJSON *block = root->child; block && json->ok; block = block->next)
        blocks[count++] = read_block(draft, block, json);
    if (!json->ok)
        error_prefix(json->error, "block %d", count);
    for (int32_t i = 0; json->ok && i < count; i++)
        *(Material *)id_map_put(&draft->materials, &draft->scratch, blocks[i].id) = blocks[i];
    free(blocks);
}

static double climate(const cJSON *root, const char *key, JsonReader *json)
{
    static const double MILD = 0.5;
    return json_field(root, key) ? json_number(json, root, key, -CLIMATE_RANGE, CLIMATE_RANGE)
                                 : MILD;
}

static bool require_object(const cJSON *root, JsonReader *json)
{
    json->ok = cJSON_IsObject(root) || FAIL(json->error, "it must be a JSON object");
    return json->ok;
}

void define_biome(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    for (const char *const *hidden = draft->hidden_biomes; hidden && *hidden; hidden++)
        if (text_equal(id, *hidden))
            return;
    if (!require_object(root, json))
        return;
    const double temperature = climate(root, "temperature", json);
    const double downfall = climate(root, "downfall", json);
    if (!json->ok)
        return;
    /* Tags are files of their own, so a replaced biome keeps them. */
    Biome *biome = id_map_put(&draft->biomes, &draft->scratch, id);
    biome->temperature = temperature;
    biome->downfall = downfall;
}

/* An entry is an ID, or an object with one. */
static const char *tag_entry(const cJSON *entry)
{
    return cJSON_GetStringValue(cJSON_IsObject(entry) ? json_field(entry, "id") : entry);
}

void define_tag(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    const cJSON *values = json_array(json, root, "values");
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, values)
        if (!tag_entry(entry))
            json_reject(json, "values", "an array of IDs, or of objects with an \"id\"");
    if (!json->ok)
        return;
    Tag *tag = id_map_put(&draft->tags, &draft->scratch, id);
    cJSON_ArrayForEach (entry, values) {
        const char *name = tag_entry(entry);
        const bool nested = name[0] == '#';
        strings_addf(&tag->entries, "%s%s", nested ? "#" : "", location(draft, name + nested));
    }
}

void define_noise(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    if (require_object(root, json))
        *table_slot(&draft->catalog->noises, id) = 0;
}

void define_dimension_type(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    if (require_object(root, json))
        *table_slot(&draft->catalog->dimension_types, id) = 0;
}

bool draft_define(Draft *draft, Definer define, const char *id, const cJSON *root, Error *error)
{
    if (!is_writable_id(id))
        return FAIL(error, "its name must be free of spaces, # and control characters");
    JsonReader json = {error, true};
    define(draft, id, root, &json);
    return json.ok;
}
