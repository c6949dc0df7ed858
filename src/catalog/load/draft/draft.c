#include "catalog/load/draft/draft.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

enum { MOST_UNREAD = 8 };

bool is_writable_id(const char *id)
{
    while (*id) {
        const int32_t character = unicode_next(&id);
        if (character == ' ' || character == '#' || character == UNICODE_REPLACEMENT ||
            unicode_is_control(character))
            return false;
    }
    return true;
}

bool draft_define(Draft *draft, Definer *define, const char *id, const cJSON *root, Error *error)
{
    if (draft->pack && (strstr(id, "../") || text_starts_with(id, "..:")))
        return FAIL(error, "its path must not lead upwards");
    if (!is_writable_id(id))
        return FAIL(error, "its name must be free of spaces, # and control characters");
    JsonReader json = {error, true};
    define(draft, id, root, &json);
    return json.ok;
}

bool require_object(const cJSON *root, JsonReader *json)
{
    json->ok = cJSON_IsObject(root) || FAIL(json->error, "it must be a JSON object");
    return json->ok;
}

const char *visible_string(JsonReader *json, const cJSON *object, const char *key)
{
    const char *text = json_string(json, object, key);
    if (!text[strspn(text, " \t\r\n")])
        json_reject(json, key, "a string that is not empty");
    return text;
}

void draft_note_unread(Draft *draft, const cJSON *object, const char *const known[])
{
    if (!draft->pack || !cJSON_IsObject(object))
        return;
    for (const cJSON *field = object->child; field; field = field->next) {
        const char *const *name = known;
        while (*name && !text_equal(*name, field->string))
            name++;
        if (!*name && draft->unread.count < MOST_UNREAD &&
            strings_find(&draft->unread, field->string) == NONE)
            strings_add(&draft->unread, field->string);
    }
}
