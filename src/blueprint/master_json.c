#include "blueprint/master_json.h"

#include "base/limits.h"
#include "blueprint/master.h"
#include "blueprint/runtime/notation.h"

static cJSON *json_of(const Value *value)
{
    if (value->kind == VALUE_LIST) {
        cJSON *list = json_new_array();
        for (int32_t i = 0; i < value->count; i++)
            json_add(list, NULL, json_of(&value->items[i]));
        return list;
    }
    char digits[NUMBER_BYTES];
    const char *text = notation_plain(value, digits);
    /* Numbers go in as their digits, because cJSON would round them. */
    const bool quoted = value->kind == VALUE_TEXT || value->kind == VALUE_REFERENCE;
    return memory_checked(quoted ? cJSON_CreateString(text) : cJSON_CreateRaw(text));
}

/* Writing has a limit of its own, so that whatever is cheap to make and to write can be both. */
static bool can_write(Evaluator *evaluator, const char *at, const Value *values, int32_t count)
{
    int64_t left = LIMIT_BLUEPRINT_STEPS;
    for (int32_t i = 0; i < count && left >= 0; i++)
        left -= value_steps(&values[i], HANDLING_WRITTEN, left);
    return left >= 0 ||
           BLAME(evaluator, at, "writing this out would pass the limit of %d million steps",
                 LIMIT_BLUEPRINT_STEPS / 1000000);
}

cJSON *library_master_json(Library *library, const char *name, int64_t seed, Fault *fault)
{
    Evaluator evaluator = evaluator_begin(library, seed, fault);
    Master master;
    if (!master_make(&evaluator, name, &master) ||
        !can_write(&evaluator, master.blueprint->at, master.values, master.property_count))
        return NULL;
    cJSON *json = json_new_object();
    json_add_string(json, "blueprint", master.blueprint->name->text);
    json_add_seed(json, "seed", seed);
    cJSON *properties = json_add_object(json, "properties");
    for (int32_t i = 0; i < master.property_count; i++)
        json_add(properties, master.properties[i]->text + strlen("&"), json_of(&master.values[i]));
    return json;
}

cJSON *library_evaluate_json(Library *library, const char *expression, int64_t seed, Fault *fault)
{
    Evaluator evaluator = evaluator_begin(library, seed, fault);
    Value value;
    const char *at = NULL;
    if (!master_expression(&evaluator, expression, &value, &at) ||
        !can_write(&evaluator, at, &value, 1))
        return NULL;
    return json_of(&value);
}
