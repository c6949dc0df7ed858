/* Plans. Each input gets a right checksum, or none would get past it. */
#include "age/report/diff.h"
#include "age/report/reply/reply.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static char *resealed(const char *text, size_t size)
{
    Error error;
    cJSON *root = json_parse(text, size, &error);
    char *sealed = NULL;
    if (cJSON_IsObject(root)) {
        char checksum[PLAN_CHECKSUM_BYTES];
        cJSON_DeleteItemFromObjectCaseSensitive(root, "checksum");
        plan_checksum(root, checksum);
        json_add_string(root, "checksum", checksum);
        sealed = json_print(root, false);
    }
    cJSON_Delete(root);
    return sealed;
}

static void use(const FrozenPlan *frozen)
{
    const Catalog *catalog = fuzz_catalog();
    Book book = {0};
    Error error;
    if (plan_to_book(catalog, &frozen->plan, &book, &error) && frozen->intact)
        free(reply_format(
            &(ReplyOrder){catalog, &book, frozen, &(Account){0}, .recorded = &(Book){0}}));
    book_free(&book);
    if (!frozen->intact)
        return;
    Arena arena = {0};
    const Dossier dossier = dossier_of_frozen(catalog, frozen, &arena);
    const Diff diff = diff_dossiers(catalog, &dossier, &dossier, &arena);
    fuzz_require(diff_is_empty(&diff));
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    char *sealed = resealed(text, size);
    Error error;
    FrozenPlan *frozen = sealed ? plan_parse(sealed, strlen(sealed), &error) : NULL;
    if (frozen)
        use(frozen);
    plan_free(frozen);
    free(sealed);
    free(text);
    return 0;
}
