/* What cJSON leaves to its caller: strict parsing, typed fields, safe building and printing. */
#ifndef BINDER_BASE_IO_JSON_H
#define BINDER_BASE_IO_JSON_H

#include "base/error.h"
#include "base/io/bundle.h"
#include "base/memory.h"

#include <cJSON.h>

/*
 * Parses `size` bytes that have a NUL after them; NULL on failure, with the line and column.
 * Refuses invalid UTF-8, trailing text, escapes that cJSON would drop, and repeated keys.
 */
cJSON *json_parse(const char *text, size_t size, Error *error);

/* The same as the game reads it: comments are allowed, and the last of a repeated key wins. */
cJSON *json_parse_lenient(const char *text, size_t size, Error *error);

/* Parses a bundled file, which the build has checked, into a tree that the arena frees. */
const cJSON *json_parse_bundled(const BundledFile *file, Arena *arena) NEVER_NULL;

/* Ends in a line end, and has no character that a terminal would obey. The caller frees it. */
char *json_print(const cJSON *json, bool indented) NEVER_NULL;

/* Depends on the values alone: not on layout, escapes or the order of keys. */
uint64_t json_hash(const cJSON *json);

/*
 * Reads an object field by field. The first fault is kept in `error` and clears `ok`; the getters
 * then return harmless values, so that the caller checks once, at the end.
 */
typedef struct JsonReader {
    Error *error;
    bool ok;
} JsonReader;

/* The field, or NULL if it is missing or null, or `object` is no object. */
const cJSON *json_field(const cJSON *object, const char *key);

/* Records that the field must be `expected`, such as "a string". */
void json_reject(JsonReader *reader, const char *key, const char *expected);

/* Required fields. Strings belong to the tree. A faulty array or object is NULL. */
const char *json_string(JsonReader *reader, const cJSON *object, const char *key) NEVER_NULL;
double json_number(JsonReader *reader, const cJSON *object, const char *key, double low,
                   double high);
int32_t json_integer(JsonReader *reader, const cJSON *object, const char *key, int32_t low,
                     int32_t high);
const cJSON *json_array(JsonReader *reader, const cJSON *object, const char *key);
const cJSON *json_object(JsonReader *reader, const cJSON *object, const char *key);

/* The position of a required string among `names`. */
int32_t json_choice(JsonReader *reader, const cJSON *object, const char *key,
                    const char *const names[], int32_t count);

/* Optional fields: a missing one is the fallback, false, or no strings. */
const char *json_string_or(JsonReader *reader, const cJSON *object, const char *key,
                           const char *fallback);
int32_t json_integer_or(JsonReader *reader, const cJSON *object, const char *key, int32_t low,
                        int32_t high, int32_t fallback);
bool json_flag(JsonReader *reader, const cJSON *object, const char *key);

/* An optional array of strings, copied into the arena and ended by NULL. */
const char *const *json_strings(JsonReader *reader, const cJSON *object, const char *key,
                                Arena *arena) NEVER_NULL;

/* Builders add under `key` to an object, or with a NULL key to an array, and never fail. */
cJSON *json_new_object(void) NEVER_NULL;
cJSON *json_new_array(void) NEVER_NULL;
cJSON *json_add(cJSON *parent, const char *key, cJSON *item) NEVER_NULL;
cJSON *json_add_object(cJSON *parent, const char *key) NEVER_NULL;
cJSON *json_add_array(cJSON *parent, const char *key) NEVER_NULL;
void json_add_bool(cJSON *parent, const char *key, bool value);
void json_add_number(cJSON *parent, const char *key, double value);

/* NULL becomes null. */
void json_add_string(cJSON *parent, const char *key, const char *text);

/* An array of `count` strings, or with NONE of those up to a NULL. */
void json_add_strings(cJSON *parent, const char *key, const char *const *texts, int32_t count);

/* NONE becomes null. */
void json_add_index(cJSON *parent, const char *key, int32_t index);

/* As a decimal string, because a JSON number would round it. */
void json_add_seed(cJSON *parent, const char *key, int64_t seed);

#endif
