#include "import/text/lexicon.h"

#include "base/io/json.h"
#include "base/text/text.h"

#include <string.h>

static const char *const CLASS_NAMES[WORD_CLASS_COUNT] = {
    "",         "filler", "page",   "label", "some", "binder",   "or",
    "joiner",   "lead",   "talk",   "about", "verb", "negation", "lapse",
    "revision", "wrote",  "wanted", "got",   "turn", "aside",    "advice"};
static const char *const COLUMN_NAMES[COLUMN_COUNT] = {"page", "name", "times", "slot", "book"};

/* A list is an array of strings, in which spaces separate the keys. */
static void add_list(Lexicon *lexicon, Table *table, const cJSON *list, int32_t value, int32_t step)
{
    const cJSON *line = NULL;
    cJSON_ArrayForEach (line, list) {
        char *rest = NULL;
        for (const char *key = strtok_r(text_copy(&lexicon->arena, line->valuestring), " ", &rest);
             key; key = strtok_r(NULL, " ", &rest), value += step)
            *table_slot(table, key) = value;
    }
}

void lexicon_load(Lexicon *lexicon)
{
    Error error;
    const BundledFile *file = bundle_next("symbols/tickets/words.json", NULL);
    cJSON *json = json_parse(file->data, file->size, &error);
    *lexicon = (Lexicon){0};
    for (int32_t i = 0; i < WORD_CLASS_COUNT; i++)
        add_list(lexicon, &lexicon->classes, json_field(json, CLASS_NAMES[i]), i, 0);
    for (int32_t i = 0; i < COLUMN_COUNT; i++)
        add_list(lexicon, &lexicon->columns,
                 json_field(json_field(json, "columns"), COLUMN_NAMES[i]), i, 0);
    add_list(lexicon, &lexicon->numbers, json_field(json, "numbers"), 1, 1);
    cJSON_Delete(json);
}

void lexicon_free(Lexicon *lexicon)
{
    table_free(&lexicon->classes);
    table_free(&lexicon->numbers);
    table_free(&lexicon->columns);
    arena_free(&lexicon->arena);
}
