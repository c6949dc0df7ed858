#include "catalog/rules.h"

#include "base/text/text.h"
#include "catalog/placement.h"

#include <stdlib.h>

/* Packs choose these numbers too, so they are bounded where a sum or a draw could run away. */
enum {
    LARGEST_NUMBER = 100000,
    HIGHEST_COST = 50000,
    MOST_PAGES = 1000,
    MOST_OF_ONE_PAGE = 1000,
    MOST_FISSURE_TICKETS = 100,
    MOST_RANDOM_PICKS = 8,
    LONGEST_PERIOD = 1000,
};

const char *const RULE_FILE_NAMES[RULE_FILE_COUNT] = {"values", "costs", "completion"};

const char *const RULE_FIELDS[ROLE_COUNT][MOST_RULE_FIELDS + 1] = {
    [ROLE_CONTROLLER] = {"rank", "min_biomes"},
    [ROLE_WEATHER] = {"rank"},
    [ROLE_SEASON] = {"rank"},
    [ROLE_LIGHTING] = {"rank", "cost"},
    [ROLE_PERIOD] = {"days"},
    [ROLE_PHASE] = {"degrees"},
    [ROLE_CELESTIAL] = {"rank"},
    [ROLE_FEATURE] = {"rank", "grounds", "takes", "default_material", "vegetation"},
    [ROLE_STRUCTURE] = {"rank", "grounds", "repeat_cost", "any_biome", "on_land", "tags",
                        "placement", "share"},
};

const char *const GROUND_NAMES[GROUND_COUNT] = {"surface", "cave", "flat", "void"};
const char *const MATERIAL_KIND_NAMES[MATERIAL_KIND_COUNT] = {"none", "solid", "fluid"};

typedef struct RuleReader {
    Rules *rules;
    Arena *arena;
    JsonReader *json;
} RuleReader;

static int32_t cost(const RuleReader *reader, const cJSON *object, const char *key)
{
    return json_integer(reader->json, object, key, 0, HIGHEST_COST);
}

/* Says where a fault lies, if it was met since `was_ok` was true. */
static void locate(const RuleReader *reader, bool was_ok, const char *key)
{
    if (was_ok && !reader->json->ok)
        error_prefix(reader->json->error, "%s", key);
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
    rule->repeat_cost = json_integer_or(json, object, "repeat_cost", 0, HIGHEST_COST, 0);
    rule->any_biome = json_flag(json, object, "any_biome");
    rule->on_land = json_flag(json, object, "on_land");
    rule->tags = json_strings(json, object, "tags", reader->arena);
    rule->placement = placement_read(json, json_object(json, object, "placement"));
    const Placement *one = &rule->placement;
    if (MAXIMUM(MAXIMUM(one->count, one->spread), one->per_chunk) > MOST_OF_ONE_PAGE)
        json_reject(json, "placement", "one whose count, spread and per_chunk are at most 1000");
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
        rule.cost = json_integer_or(reader->json, object, "cost", 0, HIGHEST_COST, 0);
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

static void read_table(const RuleReader *reader, Role role, const cJSON *root)
{
    const cJSON *values = json_object(reader->json, root, ROLES[role].name);
    Rule *rules = ARENA_NEW(reader->arena, Rule, cJSON_GetArraySize(values));
    int32_t count = 0;
    bool ranked = false;
    const cJSON *object = NULL;
    cJSON_ArrayForEach (object, values) {
        const bool was_ok = reader->json->ok;
        json_object(reader->json, values, object->string);
        rules[count] = read_rule(reader, role, object);
        locate(reader, was_ok, TEXT_JOIN(reader->arena, ROLES[role].name, ".", object->string));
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
    qsort(rules, (size_t)count, sizeof *rules, sorted_compare);
    reader->rules->tables[role] = (RuleTable){rules, count};
}

static void read_values(const RuleReader *reader, const cJSON *root)
{
    for (Role role = ROLE_CONTROLLER; role <= ROLE_STRUCTURE; role++)
        read_table(reader, role, root);
}

static const char *version(const RuleReader *reader, const cJSON *object, const char *key)
{
    const char *text = kept_string(reader, object, key);
    int length = 0;
    sscanf(text, "%*4[0-9].%*4[0-9].%*4[0-9].%*4[0-9]%n", &length);
    if (length == 0 || text[length])
        json_reject(reader->json, key, "a version of four numbers, such as 0.5.1.0");
    return text;
}

static void read_costs(const RuleReader *reader, const cJSON *root)
{
    reader->rules->costs = (Costs){
        .most_pages = json_integer(reader->json, root, "most_pages", 1, MOST_PAGES),
        .misplaced = cost(reader, root, "misplaced"),
        .repeated_choice = cost(reader, root, "repeated_choice"),
        .surplus_biomes = cost(reader, root, "surplus_biomes"),
        .biome_override = cost(reader, root, "biome_override"),
        .free_structure_pages =
            json_integer(reader->json, root, "free_structure_pages", 0, MOST_PAGES),
        .plans_since = version(reader, root, "plans_since"),
        .repairs_since = version(reader, root, "repairs_since"),
    };
}

static Chance read_chance(const RuleReader *reader, const cJSON *object)
{
    const bool was_ok = reader->json->ok;
    const int32_t out_of = json_integer(reader->json, object, "out_of", 1, LARGEST_NUMBER);
    const Chance chance = {json_integer(reader->json, object, "times", 0, out_of), out_of};
    locate(reader, was_ok, object && object->string ? object->string : "rare_features");
    return chance;
}

static int32_t named_feature(const RuleReader *reader, const cJSON *object)
{
    const char *name = json_string(reader->json, object, "feature");
    const int32_t feature = rules_find(reader->rules, ROLE_FEATURE, name);
    if (feature == NONE)
        json_reject(
            reader->json, "feature",
            TEXT_JOIN(reader->arena, "a feature of values.json, which has no \"", name, "\""));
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
    if (completion->rare_feature_count > MOST_RANDOM_PICKS)
        json_reject(reader->json, "rare_features", "an array of at most 8");

    object = json_object(reader->json, root, "fissure");
    completion->fissure.feature = named_feature(reader, object);
    completion->fissure.stop = json_integer(reader->json, object, "stop", 1, MOST_FISSURE_TICKETS);
    completion->fissure.one = json_integer(reader->json, object, "one", 0, MOST_FISSURE_TICKETS);
    completion->fissure.repeat =
        json_integer(reader->json, object, "repeat", 0, MOST_FISSURE_TICKETS);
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
        .ticks_per_day = json_integer(json, root, "ticks_per_day", 1, LARGEST_NUMBER),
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

bool rules_read(Rules *rules, const cJSON *const files[RULE_FILE_COUNT], Arena *arena, Error *error)
{
    static void (*const READERS[RULE_FILE_COUNT])(const RuleReader *, const cJSON *) = {
        [RULES_VALUES] = read_values,
        [RULES_COSTS] = read_costs,
        [RULES_COMPLETION] = read_completion};
    JsonReader json = {error, true};
    for (int32_t file = 0; file < RULE_FILE_COUNT; file++) {
        READERS[file](&(RuleReader){rules, arena, &json}, files[file]);
        if (!json.ok)
            return FAIL_AT(error, "%s", RULE_FILE_NAMES[file]);
    }
    return true;
}

int32_t rules_find(const Rules *rules, Role role, const char *value)
{
    const RuleTable *table = &rules->tables[role];
    return sorted_find(table->rules, table->count, sizeof(Rule), value);
}
