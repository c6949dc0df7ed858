/* Single fields: reading them by type, and adding them. */
#include "base/io/json.h"

#include "base/text/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

const cJSON *json_field(const cJSON *object, const char *key)
{
    const cJSON *field =
        cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
    return cJSON_IsNull(field) ? NULL : field;
}

void json_reject(JsonReader *reader, const char *key, const char *expected)
{
    if (reader->ok)
        error_set(reader->error, "the field \"%s\" must be %s", key, expected);
    reader->ok = false;
}

static const cJSON *typed_field(JsonReader *reader, const cJSON *object, const char *key,
                                cJSON_bool (*has_type)(const cJSON *), const char *expected)
{
    const cJSON *field = json_field(object, key);
    if (field && has_type(field))
        return field;
    if (!field && reader->ok)
        reader->ok =
            FAIL(reader->error, "the field \"%s\" is missing: it must be %s", key, expected);
    json_reject(reader, key, expected);
    return NULL;
}

const char *json_string(JsonReader *reader, const cJSON *object, const char *key)
{
    const cJSON *field = typed_field(reader, object, key, cJSON_IsString, "a string");
    return field ? field->valuestring : "";
}

static double ranged(JsonReader *reader, const cJSON *object, const char *key, double low,
                     double high, bool whole)
{
    const cJSON *field = typed_field(reader, object, key, cJSON_IsNumber, "a number");
    const double value = field ? field->valuedouble : low;
    if (value >= low && value <= high && (!whole || value == floor(value)))
        return value;
    char *expected =
        text_format(NULL, "a %snumber from %.10g to %.10g", whole ? "whole " : "", low, high);
    json_reject(reader, key, expected);
    free(expected);
    return low;
}

double json_number(JsonReader *reader, const cJSON *object, const char *key, double low,
                   double high)
{
    return ranged(reader, object, key, low, high, false);
}

int32_t json_integer(JsonReader *reader, const cJSON *object, const char *key, int32_t low,
                     int32_t high)
{
    return (int32_t)ranged(reader, object, key, low, high, true);
}

const cJSON *json_array(JsonReader *reader, const cJSON *object, const char *key)
{
    return typed_field(reader, object, key, cJSON_IsArray, "an array");
}

const cJSON *json_object(JsonReader *reader, const cJSON *object, const char *key)
{
    return typed_field(reader, object, key, cJSON_IsObject, "an object");
}

int32_t json_choice(JsonReader *reader, const cJSON *object, const char *key,
                    const char *const names[], int32_t count)
{
    const int32_t choice = text_index(json_string(reader, object, key), names, count);
    if (choice != NONE)
        return choice;
    Arena arena = {0};
    json_reject(reader, key,
                TEXT_JOIN(&arena, "one of ", text_list(&arena, names, count, ", ", ", ")));
    arena_free(&arena);
    return 0;
}

const char *json_string_or(JsonReader *reader, const cJSON *object, const char *key,
                           const char *fallback)
{
    return json_field(object, key) ? json_string(reader, object, key) : fallback;
}

int32_t json_integer_or(JsonReader *reader, const cJSON *object, const char *key, int32_t low,
                        int32_t high, int32_t fallback)
{
    return json_field(object, key) ? json_integer(reader, object, key, low, high) : fallback;
}

bool json_flag(JsonReader *reader, const cJSON *object, const char *key)
{
    const cJSON *field = json_field(object, key);
    if (field && !cJSON_IsBool(field))
        json_reject(reader, key, "true or false");
    return cJSON_IsTrue(field);
}

const char *const *json_strings(JsonReader *reader, const cJSON *object, const char *key,
                                Arena *arena)
{
    const cJSON *array = json_field(object, key) ? json_array(reader, object, key) : NULL;
    const char **strings = ARENA_NEW(arena, const char *, cJSON_GetArraySize(array) + 1);
    const char **end = strings;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, array) {
        if (cJSON_IsString(item))
            *end++ = text_copy(arena, item->valuestring);
        else
            json_reject(reader, key, "an array of strings");
    }
    return strings;
}

cJSON *json_new_object(void)
{
    return memory_checked(cJSON_CreateObject());
}

cJSON *json_new_array(void)
{
    return memory_checked(cJSON_CreateArray());
}

cJSON *json_add(cJSON *parent, const char *key, cJSON *item)
{
    const bool added =
        key ? cJSON_AddItemToObject(parent, key, item) : cJSON_AddItemToArray(parent, item);
    return memory_checked(added ? item : NULL);
}

cJSON *json_add_object(cJSON *parent, const char *key)
{
    return json_add(parent, key, json_new_object());
}

cJSON *json_add_array(cJSON *parent, const char *key)
{
    return json_add(parent, key, json_new_array());
}

void json_add_bool(cJSON *parent, const char *key, bool value)
{
    json_add(parent, key, cJSON_CreateBool(value));
}

void json_add_number(cJSON *parent, const char *key, double value)
{
    json_add(parent, key, cJSON_CreateNumber(value));
}

void json_add_string(cJSON *parent, const char *key, const char *text)
{
    json_add(parent, key, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

void json_add_strings(cJSON *parent, const char *key, const char *const *texts, int32_t count)
{
    cJSON *array = json_add_array(parent, key);
    for (int32_t i = 0; count == NONE ? texts[i] != NULL : i < count; i++)
        json_add_string(array, NULL, texts[i]);
}

void json_add_index(cJSON *parent, const char *key, int32_t index)
{
    if (index == NONE)
        json_add(parent, key, cJSON_CreateNull());
    else
        json_add_number(parent, key, index);
}

void json_add_seed(cJSON *parent, const char *key, int64_t seed)
{
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, seed);
    json_add_string(parent, key, digits);
}
