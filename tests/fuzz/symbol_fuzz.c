/* The JSON of a pack: each input is tried as a symbol, a profile, blocks, a biome and a tag. */
#include "age/plan/binding.h"
#include "base/io/json.h"
#include "catalog/load/load.h"
#include "catalog/lookup.h"
#include "grammar/wording.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

static void write_the_page(const Catalog *catalog)
{
    Book book = {0};
    book_append(&book, catalog->link_panel);
    const PageIndex page = lookup_id(catalog, "fuzz:page");
    if (page != NONE)
        book_append(&book, page);
    Binding *binding = bind_book(catalog, &book);
    word_diagnostics(binding->reading, &binding->arena);
    if (binding->plan)
        free(binding_format_plan(binding));
    binding_free(binding);
    book_free(&book);
}

static void load(const char *text, size_t size)
{
    const BundledFile files[] = {
        {"pack/data/fuzz/rivencraft/symbols/page.json", text, size},
        {"pack/data/rivencraft/rivencraft/profiles/standard.json", text, size},
        {"pack/data/fuzz/rivencraft/blocks.json", text, size},
        {"pack/data/fuzz/worldgen/biome/biome.json", text, size},
        {"pack/data/minecraft/tags/worldgen/biome/is_overworld.json", text, size},
        {0},
    };
    StringList warnings = {0};
    Error error;
    Catalog *catalog =
        catalog_load_request(&(CatalogRequest){.files = files, .root = "pack"}, &warnings, &error);
    if (catalog)
        write_the_page(catalog);
    catalog_free(catalog);
    strings_free(&warnings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    Error error;
    /* Loading a catalog is slow, and would only skip what is not JSON. */
    cJSON *json = json_parse(text, size, &error);
    if (json)
        load(text, size);
    cJSON_Delete(json);
    free(text);
    return 0;
}
