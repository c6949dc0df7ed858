#include "age/report/diagnostic_example.h"

#include "book/book_text.h"
#include "catalog/load/load.h"

#include <stdlib.h>
#include <string.h>

/* What a pack does that leaves no terrain to draw. The example pack itself stays harmless. */
static void make_every_profile_void(Catalog *catalog)
{
    Profile *profiles = ARENA_NEW(&catalog->arena, Profile, catalog->profile_count);
    for (int32_t i = 0; i < catalog->profile_count; i++) {
        profiles[i] = catalog->profiles[i];
        profiles[i].ground = GROUND_VOID;
    }
    catalog->profiles = profiles;
}

Example *example_open(Code code, Error *error)
{
    Example *example = NEW(Example, 1);
    StringList warnings = {0};
    example->catalog = catalog_load_example(&warnings, error);
    strings_free(&warnings);
    const char *text = CODES[code].example;
    if (!example->catalog ||
        !book_parse(example->catalog, text, strlen(text), &example->book, error)) {
        example_close(example);
        return NULL;
    }
    if (code == CODE_NO_TERRAIN)
        make_every_profile_void(example->catalog);
    example->binding = bind_book(example->catalog, &example->book);
    return example;
}

void example_close(Example *example)
{
    binding_free(example->binding);
    book_free(&example->book);
    catalog_free(example->catalog);
    free(example);
}
