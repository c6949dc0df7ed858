#include "blueprint/master_json.h"

#include "base/limits.h"
#include "blueprint/master.h"
#include "blueprint/runtime/notation.h"

/* Writing has a limit of its own, so that whatever is cheap to make and to write can be both. */
static Buffer *begin_writing(Evaluator *evaluator)
{
    evaluator->steps_left = LIMIT_BLUEPRINT_STEPS;
    evaluator->workspace->text.length = 0;
    return &evaluator->workspace->text;
}

static bool add_value(Evaluator *evaluator, const char *at, const Value *value)
{
    const int64_t steps = value_steps(value, HANDLING_WRITTEN, evaluator->steps_left);
    if (steps > evaluator->steps_left)
        return BLAME(evaluator, at, "writing this out would pass the limit of %d million steps",
                     LIMIT_BLUEPRINT_STEPS / 1000000);
    evaluator->steps_left -= steps;
    notation_add_json(&evaluator->workspace->text, value);
    return true;
}

const char *library_master_json(Library *library, const char *name, int64_t seed, Fault *fault)
{
    Evaluator evaluator = evaluator_begin(library, seed, fault);
    Master master;
    if (!master_make(&evaluator, name, &master))
        return NULL;
    Buffer *json = begin_writing(&evaluator);
    const Value seed_value = value_whole(seed);
    buffer_add_text(json, "{\"blueprint\":");
    notation_add_json_name(json, master.blueprint->name, 0);
    buffer_add_text(json, ",\"seed\":\"");
    notation_add_plain(json, &seed_value);
    buffer_add_text(json, "\",\"properties\":{");
    for (int32_t i = 0; i < master.property_count; i++) {
        if (i > 0)
            buffer_add_text(json, ",");
        notation_add_json_name(json, master.properties[i], sizeof "&" - 1);
        buffer_add_text(json, ":");
        if (!add_value(&evaluator, master.blueprint->at, &master.values[i]))
            return NULL;
    }
    buffer_add_text(json, "}}\n");
    return json->text;
}

const char *library_evaluate_json(Library *library, const char *expression, int64_t seed,
                                  Fault *fault)
{
    Evaluator evaluator = evaluator_begin(library, seed, fault);
    Value value;
    const char *at = NULL;
    if (!master_expression(&evaluator, expression, &value, &at))
        return NULL;
    Buffer *json = begin_writing(&evaluator);
    if (!add_value(&evaluator, at, &value))
        return NULL;
    buffer_add_text(json, "\n");
    return json->text;
}
