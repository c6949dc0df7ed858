#include "age/plan/plan_file.h"

#include "base/io/file.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"
#include "catalog/placement.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct PlanReader {
    JsonReader *json;
    Arena *arena;
    Plan *plan;
} PlanReader;

bool plan_recognise(const char *text)
{
    if (!strstr(text, "\"" PLAN_FORMAT_NAME "\""))
        return false;
    /* Any line may open it, so that a plan pasted among other text is not taken for game data. */
    for (text = unicode_skip_bom(text); *text; text += strcspn(text, "\r\n")) {
        text += strspn(text, " \t\r\n");
        if (*text == '{')
            return true;
    }
    return false;
}

static Slot read_slot(const PlanReader *reader, const cJSON *object)
{
    return json_integer_or(reader->json, object, "slot", 0, reader->plan->writing_count - 1, NONE);
}

/* What a changed plan is still good for. */
static void read_book(const PlanReader *reader, const cJSON *root)
{
    Plan *plan = reader->plan;
    JsonReader *json = reader->json;
    plan->name = json_string(json, root, "name");
    if (!text_to_int64(json_string(json, root, "seed"), &plan->seed))
        json_reject(json, "seed", "a signed 64-bit decimal in a string");
    plan->mods = json_strings(json, root, "mods", reader->arena);
    plan->mod_version = json_string_or(json, root, "mod_version", NULL);

    const cJSON *pages = json_array(json, root, "writing");
    if (cJSON_GetArraySize(pages) > LIMIT_BOOK_PAGES) {
        json_reject(json, "writing", "within the limit of 10,000 pages");
        return;
    }
    PlanPage *writing = ARENA_NEW(reader->arena, PlanPage, cJSON_GetArraySize(pages));
    const cJSON *page = NULL;
    cJSON_ArrayForEach (page, pages) {
        const char *id = json_string(json, page, "page");
        const char *role = json_string_or(json, page, "role", "");
        writing[plan->writing_count++] =
            (PlanPage){id, role_named(role), role, json_string_or(json, page, "value", NULL)};
    }
    plan->writing = writing;
}

static void read_verdict(const PlanReader *reader, const cJSON *root)
{
    Plan *plan = reader->plan;
    JsonReader *json = reader->json;
    plan->kind = (BookKind)json_choice(json, root, "kind", KIND_NAMES, KIND_COUNT);
    plan->rule_changes = json_strings(json, root, "rule_changes", reader->arena);
    plan->instability = json_integer(json, root, "instability", 0, INT32_MAX);

    const cJSON *slots = json_array(json, root, "active");
    Slot *active = ARENA_NEW(reader->arena, Slot, cJSON_GetArraySize(slots));
    const cJSON *slot = NULL;
    cJSON_ArrayForEach (slot, slots) {
        if (cJSON_IsNumber(slot) && slot->valueint >= 0 && slot->valueint < plan->writing_count &&
            plan->writing[slot->valueint].value)
            active[plan->active_count++] = slot->valueint;
        else
            json_reject(json, "active", "an array of the slots of symbol pages");
    }
    plan->active = active;

    for (const char *const *name = json_strings(json, root, "seeded", reader->arena); *name;
         name++) {
        const int32_t branch = text_index(*name, BRANCH_NAMES, BRANCH_COUNT);
        plan->seeded |= branch == NONE ? 0 : 1U << branch;
    }
}

static Findings read_findings(const PlanReader *reader, const cJSON *root)
{
    JsonReader *json = reader->json;
    const cJSON *list = json_array(json, root, "diagnostics");
    Finding *items = ARENA_NEW(reader->arena, Finding, cJSON_GetArraySize(list));
    int32_t count = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        items[count++] = (Finding){
            .code = json_string(json, item, "code"),
            .severity =
                (Severity)json_choice(json, item, "severity", SEVERITY_NAMES, SEVERITY_COUNT),
            .slot = read_slot(reader, item),
            .cost = json_integer(json, item, "cost", 0, LIMIT_BOOK_PAGES * 10),
            .branch = json_string_or(json, item, "branch", NULL),
            .message = json_string(json, item, "message"),
            .help = json_string_or(json, item, "help", ""),
        };
    }
    return (Findings){items, count};
}

static Profile read_profile(JsonReader *json, const cJSON *object)
{
    return (Profile){
        .id = json_string(json, object, "id"),
        .ground = (Ground)json_choice(json, object, "ground", GROUND_NAMES, GROUND_COUNT),
        .noise = json_string_or(json, object, "noise", NULL),
        .biome_preset = json_string(json, object, "biome_preset"),
        .dimension_type = json_string(json, object, "dimension_type"),
        .sky = json_string(json, object, "sky"),
        .rank = json_integer(json, object, "rank", 1, RAREST_RANK),
    };
}

static void read_landmarks(const PlanReader *reader, const cJSON *age)
{
    Plan *plan = reader->plan;
    JsonReader *json = reader->json;
    const cJSON *item = NULL;
    const cJSON *list = json_array(json, age, "features");
    PlanFeature *features = ARENA_NEW(reader->arena, PlanFeature, cJSON_GetArraySize(list));
    cJSON_ArrayForEach (item, list)
        features[plan->feature_count++] =
            (PlanFeature){json_string(json, item, "feature"),
                          json_string_or(json, item, "material", NULL), read_slot(reader, item)};
    plan->features = features;

    list = json_array(json, age, "structures");
    PlanStructure *structures = ARENA_NEW(reader->arena, PlanStructure, cJSON_GetArraySize(list));
    cJSON_ArrayForEach (item, list) {
        structures[plan->structure_count++] = (PlanStructure){
            .structure = json_string(json, item, "structure"),
            .count = json_integer(json, item, "count", 1, LIMIT_BOOK_PAGES),
            .override = json_flag(json, item, "override"),
            .placement = placement_read(json, json_object(json, item, "placement")),
        };
    }
    plan->structures = structures;
}

static void read_age(const PlanReader *reader, const cJSON *age)
{
    Plan *plan = reader->plan;
    JsonReader *json = reader->json;
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++)
        if (choice->key && (!choice->optional || json_field(age, choice->key)))
            plan->choice[choice->role] = json_string(json, age, choice->key);
    plan->biomes = json_strings(json, age, "biomes", reader->arena);
    while (plan->biomes[plan->biome_count])
        plan->biome_count++;
    if (plan->biome_count == 0)
        json_reject(json, "biomes", "an array of at least one biome");
    const cJSON *celestial = json_object(json, age, "celestial");
    plan->choice[ROLE_CELESTIAL] = json_string(json, celestial, "body");
    plan->day_ticks = json_integer(json, celestial, "day_ticks", 0, INT32_MAX);
    plan->phase = json_number(json, celestial, "phase", 0, FULL_TURN);
    read_landmarks(reader, age);
}

static bool checksum_holds(cJSON *root)
{
    cJSON *stored = cJSON_DetachItemFromObjectCaseSensitive(root, "checksum");
    if (!stored)
        return false;
    char checksum[PLAN_CHECKSUM_BYTES];
    plan_checksum(root, checksum);
    json_add(root, "checksum", stored);
    return cJSON_IsString(stored) && strcasecmp(stored->valuestring, checksum) == 0;
}

static bool read_plan(FrozenPlan *frozen, Error *error)
{
    JsonReader json = {error, true};
    const PlanReader reader = {&json, &frozen->arena, &frozen->plan};
    const cJSON *root = frozen->json;
    if (!text_equal(json_string(&json, root, "format"), PLAN_FORMAT_NAME))
        json_reject(&json, "format", "\"" PLAN_FORMAT_NAME "\"");
    const int32_t version = json_integer(&json, root, "version", 1, INT32_MAX);
    if (version > PLAN_FORMAT_VERSION)
        return FAIL(error,
                    "this plan is in format %d, from a later version of Binder; this one reads up "
                    "to format %d",
                    version, PLAN_FORMAT_VERSION);
    read_book(&reader, root);
    frozen->intact = json.ok && checksum_holds(frozen->json);
    if (frozen->intact) {
        read_verdict(&reader, root);
        frozen->findings = read_findings(&reader, root);
        frozen->plan.profile = read_profile(&json, json_object(&json, root, "profile"));
        read_age(&reader, json_object(&json, root, "age"));
    }
    return json.ok || FAIL_AT(error, "not a valid plan");
}

FrozenPlan *plan_parse(const char *text, size_t size, Error *error)
{
    FrozenPlan *frozen = NEW(FrozenPlan, 1);
    frozen->json = file_fits(size, LIMIT_TEXT_BYTES, error) ? json_parse(text, size, error) : NULL;
    if (!frozen->json)
        error_prefix(error, "not a valid plan");
    else if (read_plan(frozen, error))
        return frozen;
    plan_free(frozen);
    return NULL;
}

bool plan_to_book(const Catalog *catalog, const Plan *plan, Book *book, Error *error)
{
    if (!book_set_mod_version(book, catalog, plan->mod_version, error))
        return false;
    book_set_name(book, plan->name);
    book->has_seed = true;
    book->seed = plan->seed;
    for (const char *const *mod = plan->mods; *mod; mod++)
        book_add_mods(book, *mod);
    for (Slot slot = 0; slot < plan->writing_count; slot++) {
        const PageIndex page = lookup_page(catalog, plan->writing[slot].page);
        if (page == NONE)
            book_append_unknown(book, plan->writing[slot].page);
        else
            book_append(book, page);
    }
    return true;
}

void plan_free(FrozenPlan *frozen)
{
    if (!frozen)
        return;
    cJSON_Delete(frozen->json);
    arena_free(&frozen->arena);
    free(frozen);
}
