/* Symbols, profiles and what a profile may name. IDs and keywords may be in any letter case. */
#include "catalog/load/draft/draft.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/load/packs/load_conditions.h"

enum { DISPLAY_ONLY_SCHEMA = 1, SEMANTIC_SCHEMA = 2 };

static const char *const SYMBOL_FIELDS[] = {"schema",   "name",         "category", "description",
                                            "keywords", "aliases",      "requires", "semantics",
                                            "tab",      CONDITIONS_KEY, NULL};
static const char *const SEMANTIC_FIELDS[] = {"role", "value", NULL};
static const char *const PROFILE_FIELDS[] = {"ground", "noise", "biome_preset", "dimension_type",
                                             "sky",    "rank",  CONDITIONS_KEY, NULL};

static const char *keyword(Draft *draft, const char *text)
{
    return text ? unicode_fold(draft->arena, text) : NULL;
}

static void read_semantics(Draft *draft, const cJSON *semantics, Page *page, JsonReader *json)
{
    page->role_name = keyword(draft, json_string(json, semantics, "role"));
    page->role = role_named(page->role_name);
    if (page->role == ROLE_TERRAIN || page->role == ROLE_BIOME || page->role == ROLE_MATERIAL)
        page->value_name = resource_location(draft->arena, json_string(json, semantics, "value"));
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
    const char *tab = text_copy(draft->arena, json_string_or(json, root, "tab", draft->pack));
    draft_note_unread(draft, root, SYMBOL_FIELDS);
    draft_note_unread(draft, json_field(root, "semantics"), SEMANTIC_FIELDS);
    if (!json->ok)
        return;
    DraftPage *kept = DRAFT_PUT(draft, pages, DraftPage, id);
    draft_keep_built_in(draft, kept, kept->page);
    page.built_in = kept->page.built_in;
    kept->page = page;
    kept->bundled = kept->bundled || !draft->pack;
    /* A page that replaces a bundled one keeps its place in the game's tabs. */
    kept->pack = kept->bundled ? NULL : tab;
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
    profile.noise =
        resource_location(draft->arena, needs_noise ? json_string(json, root, "noise")
                                                    : json_string_or(json, root, "noise", NULL));
    profile.biome_preset = resource_location(draft->arena, json_string(json, root, "biome_preset"));
    profile.dimension_type =
        resource_location(draft->arena, json_string(json, root, "dimension_type"));
    profile.sky =
        keyword(draft, json_string_or(json, root, "sky", DIMENSION_NAMES[DIMENSION_OVERWORLD]));
    if (rules_find(rules, ROLE_SKY, profile.sky) == NONE)
        json_reject(json, "sky", "the value of a sky page");
    profile.rank =
        json_integer_or(json, root, "rank", 1, RAREST_RANK, rules->completion.default_profile_rank);
    draft_note_unread(draft, root, PROFILE_FIELDS);
    if (json->ok)
        *DRAFT_PUT(draft, profiles, Profile, id) = profile;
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

void define_preset(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    const char *preset = resource_location(draft->scratch, json_string(json, root, "preset"));
    const int32_t dimension =
        text_index(text_after_namespace(preset), DIMENSION_NAMES, DIMENSION_COUNT);
    if (dimension == NONE || !text_starts_with(preset, "minecraft:"))
        json_reject(json, "preset", "minecraft:overworld, minecraft:nether or minecraft:end");
    if (json->ok)
        *table_slot(&draft->catalog->preset_dimensions, id) = dimension;
}
