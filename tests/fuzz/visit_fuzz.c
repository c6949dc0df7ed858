/* The record of a visit, and both reports of it. */
#include "base/text/unicode.h"
#include "playtest/report/report.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void check_reports(const VisitPile *pile)
{
    char *markdown = report_markdown(pile, fuzz_catalog());
    for (const char *at = markdown; *at;) {
        const int32_t character = unicode_next(&at);
        fuzz_require(character == '\n' || !unicode_is_control(character));
    }
    cJSON *json = report_json(pile);
    char *text = json_print(json, false);
    Error error;
    cJSON *again = json_parse(text, strlen(text), &error);
    fuzz_require(again != NULL);
    cJSON_Delete(again);
    cJSON_Delete(json);
    free(text);
    free(markdown);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    Arena arena = {0};
    Visit visit;
    Error error;
    if (visit_read(text, size, &arena, &visit, &error))
        check_reports(&(VisitPile){.visits = &visit, .count = 1});
    arena_free(&arena);
    free(text);
    return 0;
}
