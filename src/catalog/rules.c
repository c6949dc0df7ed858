#include "catalog/rules.h"

#include "base/io/bundle.h"
#include "base/text/text.h"
#include "catalog/load/id_map.h"
#include "catalog/placement.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_NUMBER = 100000, MOST_RANDOM_PICKS = 8, FULL_TURN = 360, LONGEST_PERIOD = 1000 };

const char *const GROUND_NAMES[GROUND_COUNT] = {"surface", "cave", "flat", "void"};
const char *const MATERIAL_KIND_NAMES[MATERIAL_KIND_COUNT] = {"none", "solid", "fluid"};

typedef struct RuleReader {
    Rules *rules;
    Arena *arena;
    JsonReader *json;
} RuleReader;

static int32_t amount(const RuleReader *reader, const cJSON *object, const char *key)
{
    return json_integer(reader->json, object, key, 0, LARGEST_NUMBER);
}

static const char *kept_string(const RuleReader *reader, const cJSON *object, const char *key)
{
    return text_copy(reader->arena, json_string(reader->json, object, key));
}

static GroundSet read_grounds(const RuleReader *reader, const cJSON *object)
{
    GroundSet grounds = json_field(object, "grounds") ? 0 : EVERY_GROUND;
    for (const char *const *name = json_strings(reader->json, object, "grounds", reader->arena);
         *name; name++) {
        const int32_t ground = text_index(*name, GROUND_NAMES, GROUND_COUNT);
        if (ground == NONE)
            json_reject(reader->json, "grounds", "a list of grounds");
        else
            grounds |= 1U << ground;
    }
    return grounds;
}

static void read_feature(const RuleReader *reader, const cJSON *object, Rule *rule)
{
    rule->grounds = read_grounds(reader, object);
    if (json_field(object, "takes"))
        rule->takes = (MaterialKind)json_choice(reader->json, object, "takes", MATERIAL_KIND_NAMES,
                                                MATERIAL_KIND_COUNT);
    rule->default_material =
        text_copy(reader->arena, json_string_or(reader->json, object, "default_material", NULL));
    rule->vegetation = json_flag(reader->json, object, "vegetation");
}

static void read_structure(const RuleReader *reader, const cJSON *object, Rule *rule)
{
    JsonReader *json = reader->json;
    rule->grounds = read_grounds(reader, object);
    rule->repeat_cost = json_integer_or(json, object, "repeat_cost", 0, LARGEST_NUMBER, 0);
    rule->any_biome = json_flag(json, object, "any_biome");
    rule->tags = json_strings(json, object, "tags", reader->arena);
    rule->placement = placement_read(json, json_object(json, object, "placement"));
    rule->share = json_field(object, "share") ? json_number(json, object, "share", 0, 1) : 1;
}

static Rule read_rule(const RuleReader *reader, Role role, const cJSON *object)
{
    Rule rule = {
        .value = text_copy(reader->arena, object->string),
        .rank = json_integer_or(reader->json, object, "rank", 1, RAREST_RANK, NO_RANK),
    };
    if (role == ROLE_CONTROLLER)
        rule.min_biomes = json_integer(reader->json, object, "min_biomes", 0, MOST_RANDOM_PICKS);
    else if (role == ROLE_LIGHTING)
        rule.cost = json_integer_or(reader->json, object, "cost", 0, LARGEST_NUMBER, 0);
    else if (role == ROLE_PERIOD)
        rule.amount = json_number(reader->json, object, "days", 0, LONGEST_PERIOD);
    else if (role == ROLE_PHASE)
        rule.amount = json_number(reader->json, object, "degrees", 0, FULL_TURN - 1);
    else if (role == ROLE_FEATURE)
        read_feature(reader, object, &rule);
    else if (role == ROLE_STRUCTURE)
        read_structure(reader, object, &rule);
    return rule;
}

static int compare_rules(const void *a, const void *b)
{
    return strcmp(((const Rule *)a)->value, ((const Rule *)b)->value);
}

static void read_table(const RuleReader *reader, Role role, const cJSON *root)
{
    const cJSON *values = json_object(reader->json, root, ROLES[role].name);
    Rule *rules = ARENA_NEW(reader->arena, Rule, cJSON_GetArraySize(values));
    int32_t count = 0;
    bool ranked = false;
    const cJSON *object = NULL;
    cJSON_ArrayForEach (object, values) {
        rules[count] = read_rule(reader, role, object);
        rules[count].listed = count;
        /* Native and Single are not always eligible, so they do not count. */
        ranked = ranked || (rules[count].rank != NO_RANK &&
                            (role != ROLE_CONTROLLER || rules[count].min_biomes > 1));
        count++;
    }
    if (count > MOST_RULES)
        json_reject(reader->json, ROLES[role].name, "an object of fewer than 32 values");
    if (!ranked && ROLES[role].single_choice && role != ROLE_SKY)
        json_reject(reader->json, ROLES[role].name, "an object with a ranked value to draw");
    qsort(rules, (size_t)count, sizeof *rules, compare_rules);
    reader->rules->tables[role] = (RuleTable){rules, count};
}

static void read_values(const RuleReader *reader, const cJSON *root)
{
    for (Role role = ROLE_CONTROLLER; role <= ROLE_STRUCTURE; role++)
        read_table(reader, role, root);
}

static void read_costs(const RuleReader *reader, const cJSON *root)
{
    reader->rules->costs = (Costs){
        .most_pages = amount(reader, root, "most_pages"),
        .misplaced = amount(reader, root, "misplaced"),
        .repeated_choice = amount(reader, root, "repeated_choice"),
        .surplus_biomes = amount(reader, root, "surplus_biomes"),
        .biome_override = amount(reader, root, "biome_override"),
        .free_structure_pages = amount(reader, root, "free_structure_pages"),
        .plans_since = kept_string(reader, root, "plans_since"),
        .repairs_since = kept_string(reader, root, "repairs_since"),
    };
}

static Chance read_chance(const RuleReader *reader, const cJSON *object)
{
    const int32_t out_of = json_integer(reader->json, object, "out_of", 1, LARGEST_NUMBER);
    return (Chance){json_integer(reader->json, object, "times", 0, out_of), out_of};
}

static int32_t named_feature(const RuleReader *reader, const cJSON *object)
{
    const int32_t feature =
        rules_find(reader->rules, ROLE_FEATURE, json_string(reader->json, object, "feature"));
    if (feature == NONE)
        json_reject(reader->json, "feature", "a feature of values.json");
    return feature;
}

static void read_rare_features(const RuleReader *reader, const cJSON *root, Completion *completion)
{
    const cJSON *list = json_array(reader->json, root, "rare_features");
    RareFeature *rare = ARENA_NEW(reader->arena, RareFeature, cJSON_GetArraySize(list));
    const cJSON *object = NULL;
    cJSON_ArrayForEach (object, list)
        rare[completion->rare_feature_count++] =
            (RareFeature){named_feature(reader, object), read_chance(reader, object)};
    completion->rare_features = rare;

    object = json_object(reader->json, root, "fissure");
    completion->fissure.feature = named_feature(reader, object);
    completion->fissure.stop = json_integer(reader->json, object, "stop", 1, LARGEST_NUMBER);
    completion->fissure.one = amount(reader, object, "one");
    completion->fissure.repeat = amount(reader, object, "repeat");
    completion->fissure.success = read_chance(reader, object);
}

static void read_completion(const RuleReader *reader, const cJSON *root)
{
    JsonReader *json = reader->json;
    const double shortest = json_number(json, root, "shortest_period", 0, LONGEST_PERIOD);
    reader->rules->completion = (Completion){
        .default_profile_rank = json_integer(json, root, "default_profile_rank", 1, RAREST_RANK),
        .default_min_biomes = json_integer(json, root, "default_min_biomes", 1, MOST_RANDOM_PICKS),
        .another_biome = read_chance(reader, json_object(json, root, "another_biome")),
        .never_filler = kept_string(reader, root, "never_filler"),
        .season_mod = kept_string(reader, root, "season_mod"),
        .ticks_per_day = amount(reader, root, "ticks_per_day"),
        .written_period = json_number(json, root, "written_period", 0, LONGEST_PERIOD),
        .written_phase = json_number(json, root, "written_phase", 0, FULL_TURN - 1),
        .stopped_time = read_chance(reader, json_object(json, root, "stopped_time")),
        .shortest_period = shortest,
        .longest_period = json_number(json, root, "longest_period", shortest, LONGEST_PERIOD),
        .most_features = json_integer(json, root, "most_features", 0, MOST_RANDOM_PICKS),
        .most_structures = json_integer(json, root, "most_structures", 0, MOST_RANDOM_PICKS),
    };
    read_rare_features(reader, root, &reader->rules->completion);
}

static bool load_file(const RuleReader *reader, const char *path,
                      void (*read)(const RuleReader *, const cJSON *))
{
    Error *error = reader->json->error;
    const BundledFile *file = bundle_next(path, NULL);
    if (!file)
        return FAIL(error, "%s is missing", path);
    Arena tree = {0};
    read(reader, json_parse_bundled(file, &tree));
    arena_free(&tree);
    return reader->json->ok || FAIL_AT(error, "%s", path);
}

bool rules_load(Rules *rules, Arena *arena, Error *error)
{
    JsonReader json = {error, true};
    rules->changes = ARENA_NEW(arena, const char *, 1);
    const RuleReader reader = {rules, arena, &json};
    return load_file(&reader, "symbols/rules/values.json", read_values) &&
           load_file(&reader, "symbols/rules/costs.json", read_costs) &&
           load_file(&reader, "symbols/rules/completion.json", read_completion);
}

int32_t rules_find(const Rules *rules, Role role, const char *value)
{
    const RuleTable *table = &rules->tables[role];
    return sorted_find(table->rules, table->count, sizeof(Rule), value);
}
