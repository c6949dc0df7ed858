#include "import/text/lexicon.h"

#include "base/io/json.h"

#include <string.h>

static const char *const CLASS_NAMES[WORD_CLASS_COUNT] = {
    "",         "filler", "page",   "label", "some", "binder",   "or",
    "joiner",   "lead",   "talk",   "about", "verb", "negation", "lapse",
    "revision", "wrote",  "wanted", "got",   "turn", "aside",    "advice"};
static const char *const COLUMN_NAMES[COLUMN_COUNT] = {"page", "name", "times", "slot", "book"};

/* A list is an array of strings, in which spaces separate the keys. They are cut up in place. */
static void add_list(Table *table, const cJSON *list, int32_t value, int32_t step)
{
    const cJSON *line = NULL;
    cJSON_ArrayForEach (line, list) {
        char *rest = NULL;
        for (const char *key = strtok_r(line->valuestring, " ", &rest); key;
             key = strtok_r(NULL, " ", &rest), value += step)
            *table_slot(table, key) = value;
    }
}

Lexicon lexicon_load(Arena *arena)
{
    Lexicon lexicon = {.classes.arena = arena, .numbers.arena = arena, .columns.arena = arena};
    const cJSON *json = json_parse_bundled(bundle_next("symbols/tickets/words.json", NULL), arena);
    for (int32_t i = 0; i < WORD_CLASS_COUNT; i++)
        add_list(&lexicon.classes, json_field(json, CLASS_NAMES[i]), i, 0);
    for (int32_t i = 0; i < COLUMN_COUNT; i++)
        add_list(&lexicon.columns, json_field(json_field(json, "columns"), COLUMN_NAMES[i]), i, 0);
    add_list(&lexicon.numbers, json_field(json, "numbers"), 1, 1);
    return lexicon;
}
