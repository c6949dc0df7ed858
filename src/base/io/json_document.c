/* Whole documents: parsing, printing and hashing. */
#include "base/io/json.h"

#include "base/limits.h"
#include "base/random.h"
#include "base/table.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { FEW_KEYS = 8 };

static bool fail_near(const char *text, const char *place, const char *fault, Error *error)
{
    size_t line = 1;
    const char *line_start = text;
    for (const char *at = text; at < place; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            line++;
            line_start = at + 1;
        }
    }
    return FAIL(error, "%s near line %zu, column %td", fault, line, place - line_start + 1);
}

/* cJSON ends a string, silently, at \u0000 or at a \u without four hex digits. */
static bool check_escapes(const char *text, Error *error)
{
    for (const char *at = strchr(text, '\\'); at && at[1]; at = strchr(at + 2, '\\'))
        if (at[1] == 'u' &&
            (strspn(at + 2, "0123456789abcdefABCDEF") < 4 || text_starts_with(at + 2, "0000")))
            return fail_near(text, at, "invalid \\u escape", error);
    return true;
}

/* Two bytes of text can become a node of eighty, so the size of the file is not limit enough. */
static bool check_value_count(const char *text, size_t size, Error *error)
{
    if (size <= LIMIT_JSON_VALUES)
        return true;
    size_t values = 0;
    for (const char *at = text; *at; at++)
        values += *at == ',' || *at == '[' || *at == '{';
    return values <= LIMIT_JSON_VALUES ||
           FAIL(error, "more than the limit of %d million JSON values",
                LIMIT_JSON_VALUES / 1000000);
}

static const char *repeated_key(const cJSON *object)
{
    Table seen = {0};
    const char *repeated = NULL;
    const bool few = cJSON_GetArraySize(object) <= FEW_KEYS;
    for (const cJSON *item = object->child; item && !repeated; item = item->next)
        if (few ? cJSON_GetObjectItemCaseSensitive(object, item->string) != item
                : (*table_slot(&seen, item->string))++ != NONE)
            repeated = item->string;
    table_free(&seen);
    return repeated;
}

static bool check_keys(const cJSON *json, Error *error)
{
    const char *repeated = cJSON_IsObject(json) ? repeated_key(json) : NULL;
    if (repeated)
        return FAIL(error, "the field \"%s\" is given twice", repeated);
    for (const cJSON *item = json->child; item; item = item->next)
        if (item->child && !check_keys(item, error))
            return false;
    return true;
}

cJSON *json_parse(const char *text, size_t size, Error *error)
{
    if (!unicode_validate(text, size, error) || !check_escapes(text, error) ||
        !check_value_count(text, size, error))
        return NULL;
    const char *end = text;
    cJSON *json = cJSON_ParseWithLengthOpts(text, size + 1, &end, true);
    if (json ? check_keys(json, error) : fail_near(text, end, "invalid JSON", error))
        return json;
    cJSON_Delete(json);
    return NULL;
}

/* cJSON's hooks take no argument. */
static Arena *tree_arena;

static void *allocate_in_arena(size_t size)
{
    return arena_take(tree_arena, size);
}

static void leave_to_arena(void *block)
{
    (void)block;
}

void json_allocate_in(Arena *arena)
{
    tree_arena = arena;
    cJSON_InitHooks(arena ? &(cJSON_Hooks){allocate_in_arena, leave_to_arena} : NULL);
}

const cJSON *json_parse_bundled(const BundledFile *file, Arena *arena)
{
    json_allocate_in(arena);
    cJSON *json = cJSON_ParseWithLength(file->data, file->size);
    json_allocate_in(NULL);
    return memory_checked(json);
}

static bool has_byte_past_tilde(const char *text)
{
    const size_t size = strlen(text);
    uint8_t highest = 0;
#pragma omp simd reduction(max : highest)
    for (size_t i = 0; i < size; i++)
        highest = MAXIMUM(highest, (uint8_t)text[i]);
    return highest > '~';
}

/* cJSON has escaped the controls below the space; the others and stray bytes are left. */
static char *finish_escaping(const char *plain)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    const char *unwritten = plain;
    for (const char *rest = plain; *rest;) {
        rest += unicode_plain_length(rest);
        const char *here = rest;
        const int32_t character = unicode_next(&rest);
        if (character > '~' && (unicode_is_control(character) || rest - here == 1)) {
            fprintf(out, "%.*s\\u%04x", (int)(here - unwritten), unwritten, (unsigned)character);
            unwritten = rest;
        }
    }
    fputs(unwritten, out);
    fputc('\n', out);
    return text_finish(&builder);
}

char *json_print(const cJSON *json, bool indented)
{
    char *plain = memory_checked(indented ? cJSON_Print(json) : cJSON_PrintUnformatted(json));
    char *text = has_byte_past_tilde(plain) ? finish_escaping(plain) : TEXT_JOIN(NULL, plain, "\n");
    cJSON_free(plain);
    return text;
}

uint64_t json_hash(const cJSON *json)
{
    const cJSON *item = NULL;
    uint64_t hash = 0;
    if (cJSON_IsString(json))
        return random_derive(random_key(json->valuestring), 's');
    if (cJSON_IsRaw(json))
        return random_derive(random_key(json->valuestring), 'n');
    if (cJSON_IsNumber(json)) {
        /* Fifteen digits survive any program that reads numbers as doubles. */
        char digits[32];
        snprintf(digits, sizeof digits, "%.15g", json->valuedouble + 0.0);
        return random_derive(random_key(digits), 'n');
    }
    if (cJSON_IsArray(json)) {
        cJSON_ArrayForEach (item, json)
            hash = random_derive(hash, json_hash(item));
        return random_derive(hash, 'a');
    }
    if (cJSON_IsObject(json)) {
        /* A sum, so that the order of the keys does not count. */
        cJSON_ArrayForEach (item, json)
            hash += random_derive(random_key(item->string), json_hash(item));
        return random_derive(hash, 'o');
    }
    return random_derive(cJSON_IsTrue(json) != 0, cJSON_IsBool(json) ? 'b' : 'z');
}
