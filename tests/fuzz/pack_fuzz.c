/*
 * A pack, written as lines: one that starts with @ is a path, and those after it are that file. If
 * it loads, every draw must end, and its digest must give as many pages.
 */
#include "age/draw/age.h"
#include "age/plan/binding.h"
#include "base/io/archives.h"
#include "base/text/text.h"
#include "catalog/load/load.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILES = 32, SEEDS = 50 };

static void write_a_book(const Catalog *catalog, bool with_the_packs_pages)
{
    Book book = {0};
    book_append(&book, catalog->link_panel);
    for (PageIndex page = 0; with_the_packs_pages && page < catalog->page_count; page++)
        if (!catalog->pages[page].built_in)
            book_append(&book, page);
    Binding *binding = bind_book(catalog, &book);
    if (binding->plan) {
        free(binding_format_plan(binding));
        Age *age = age_new(binding->recipe, &binding->arena);
        for (int32_t seed = 0; seed < SEEDS; seed++)
            age_draw(binding->recipe, seed, age);
    }
    binding_free(binding);
    book_free(&book);
}

typedef struct FuzzPack {
    BundledFile files[2 * MOST_FILES + 1];
    int32_t count;
    Arena arena;
} FuzzPack;

static void add_file(FuzzPack *pack, const char *path, const char *data, size_t size)
{
    if (pack->count < COUNT_OF(pack->files) - 1)
        pack->files[pack->count++] = (BundledFile){TEXT_JOIN(&pack->arena, "pack/", path),
                                                   text_slice(&pack->arena, data, size), size};
}

static bool add_member(const Member *member, void *pack, Error *error)
{
    Bytes bytes = {0};
    fuzz_require(member_read(member, SIZE_MAX, &bytes, error));
    add_file(pack, member->path, bytes.data, bytes.size);
    free(bytes.data);
    return true;
}

static Catalog *load(FuzzPack *pack, Bytes *digest)
{
    StringList warnings = {0};
    Error error;
    const CatalogRequest request = {.files = pack->files, .root = "pack", .digest = digest};
    Catalog *catalog = catalog_load_request(&request, &warnings, &error);
    strings_free(&warnings);
    arena_free(&pack->arena);
    return catalog;
}

static void check_digest(const Catalog *catalog, Bytes digest)
{
    FuzzPack pack = {0};
    Error error;
    fuzz_require(walk_archive_bytes((Span){digest.data, digest.size}, add_member, &pack, &error));
    Catalog *again = load(&pack, NULL);
    fuzz_require(pack.count > MOST_FILES || (again && again->page_count == catalog->page_count));
    catalog_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FuzzPack pack = {0};
    char *text = fuzz_text(data, size);
    for (char *at = text, *end = text + size; at < end && pack.count < MOST_FILES;) {
        const char *path = at + 1;
        at += strcspn(at, "\n");
        *at = '\0';
        const char *start = at += at < end;
        while (at < end && !(at[0] == '@' && at[-1] == '\n'))
            at++;
        if (path < start)
            add_file(&pack, path, start, (size_t)(at - start));
    }
    free(text);
    Bytes digest = {0};
    Catalog *catalog = load(&pack, &digest);
    if (catalog) {
        write_a_book(catalog, false);
        write_a_book(catalog, true);
        check_digest(catalog, digest);
    }
    catalog_free(catalog);
    free(digest.data);
    return 0;
}
