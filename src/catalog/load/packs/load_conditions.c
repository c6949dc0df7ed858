#include "catalog/load/packs/load_conditions.h"

#include "base/text/text.h"

typedef struct ConditionJudge {
    PackSet *set;
    JsonReader json;
    const char *unknown; /* the first type that cannot be judged */
} ConditionJudge;

static bool holds(ConditionJudge *judge, const cJSON *condition);

static int32_t count_true(ConditionJudge *judge, const cJSON *list)
{
    int32_t count = 0;
    const cJSON *condition = NULL;
    cJSON_ArrayForEach (condition, list)
        count += holds(judge, condition);
    return count;
}

static bool all_hold(ConditionJudge *judge, const cJSON *object, const char *key)
{
    const cJSON *list = json_array(&judge->json, object, key);
    return count_true(judge, list) == cJSON_GetArraySize(list);
}

static bool holds(ConditionJudge *judge, const cJSON *condition)
{
    JsonReader *json = &judge->json;
    const char *type = json_string(json, condition, "type");
    const char *name = text_starts_with(type, "neoforge:") ? text_after_namespace(type) : type;
    if (text_equal(name, "mod_loaded"))
        return table_get(&judge->set->enabled, json_string(json, condition, "modid")) != NONE;
    if (text_equal(name, "not"))
        return !holds(judge, json_object(json, condition, "value"));
    if (text_equal(name, "and"))
        return all_hold(judge, condition, "values");
    if (text_equal(name, "or"))
        return count_true(judge, json_array(json, condition, "values")) > 0;
    if (text_equal(name, "false"))
        return false;
    if (!text_equal(name, "true") && !judge->unknown)
        judge->unknown = type;
    return true;
}

bool conditions_hold(PackSet *set, const PackMember *member, const cJSON *object)
{
    if (!json_field(object, CONDITIONS_KEY))
        return true;
    Error error;
    ConditionJudge judge = {.set = set, .json = {&error, true}};
    const bool held = all_hold(&judge, object, CONDITIONS_KEY);
    if (!judge.json.ok) {
        error_prefix(&error, CONDITIONS_KEY);
        pack_set_skip(set, member, error.message);
    } else if (judge.unknown) {
        pack_set_warn(set, member, "the condition %s cannot be judged here, and is taken as true",
                      judge.unknown);
    }
    return held && judge.json.ok;
}
