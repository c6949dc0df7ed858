/* Whole documents: parsing, printing and hashing. */
#include "base/io/json.h"

#include "base/limits.h"
#include "base/random.h"
#include "base/table.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>

static bool fail_near(const char *text, const char *place, const char *fault, Error *error)
{
    const char *start = place;
    while (start > text && start[-1] != '\n' && (start[-1] != '\r' || *start == '\n'))
        start--;
    return FAIL(error, "%s near line %d, column %td", fault, 1 + text_count_lines(text, place),
                place - start + 1);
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

/* Goes through each object from its end. Without `error`, a key's earlier values are dropped. */
static bool settle_keys(cJSON *json, Error *error)
{
    Table seen = {0};
    bool done = true;
    cJSON *item = json->child ? json->child->prev : NULL;
    for (cJSON *earlier = NULL; item && done; item = earlier) {
        earlier = item == json->child ? NULL : item->prev;
        if (!cJSON_IsObject(json) || (*table_slot(&seen, item->string))++ == NONE)
            done = !item->child || settle_keys(item, error);
        else if (error)
            done = FAIL(error, "the field \"%s\" is given twice", item->string);
        else
            cJSON_Delete(cJSON_DetachItemViaPointer(json, item));
    }
    table_free(&seen);
    return done;
}

static cJSON *parse_tree(const char *text, size_t size, Error *error)
{
    if (!unicode_validate(text, size, error) || !check_escapes(text, error) ||
        !check_value_count(text, size, error))
        return NULL;
    const char *end = text;
    cJSON *json = cJSON_ParseWithLengthOpts(text, size + 1, &end, true);
    if (!json)
        fail_near(text, end, "invalid JSON", error);
    return json;
}

cJSON *json_parse(const char *text, size_t size, Error *error)
{
    cJSON *json = parse_tree(text, size, error);
    if (!json || settle_keys(json, error))
        return json;
    cJSON_Delete(json);
    return NULL;
}

/* With spaces, so that a fault keeps its line and column. cJSON_Minify misreads backslashes. */
static void blank_comments(char *text)
{
    for (char *at = strpbrk(text, "\"/#"); at; at = strpbrk(at, "\"/#")) {
        const char *end = NULL;
        if (*at == '"') {
            for (at++; *at && *at != '"'; at++)
                at += at[0] == '\\' && at[1];
            at += *at != '\0';
            continue;
        }
        if (*at == '#' || at[1] == '/')
            end = at + strcspn(at, "\r\n");
        else if (at[1] == '*' && strstr(at + 2, "*/"))
            end = strstr(at + 2, "*/") + strlen("*/");
        else
            return;
        for (; at < end; at++)
            if (*at != '\n' && *at != '\r')
                *at = ' ';
    }
}

cJSON *json_parse_lenient(const char *text, size_t size, Error *error)
{
    char *bare = text_slice(NULL, text, size);
    blank_comments(bare);
    cJSON *json = parse_tree(bare, size, error);
    if (json)
        settle_keys(json, NULL);
    free(bare);
    return json;
}

static void delete_tree(void *json)
{
    cJSON_Delete(json);
}

const cJSON *json_parse_bundled(const BundledFile *file, Arena *arena)
{
    cJSON *json = memory_checked(cJSON_ParseWithLength(file->data, file->size));
    arena_adopt(arena, json, delete_tree);
    return json;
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
    char *text = finish_escaping(plain);
    cJSON_free(plain);
    return text;
}

uint64_t json_hash(const cJSON *json)
{
    const cJSON *item = NULL;
    uint64_t hash = 0;
    if (cJSON_IsString(json))
        return random_derive(random_key(json->valuestring), 's');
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
