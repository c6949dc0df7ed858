#include "tests/support/fixture.h"

#include "base/io/file.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "book/book_text.h"
#include "catalog/load/load.h"
#include "catalog/lookup.h"
#include "tests/support/check.h"

#include <ftw.h>
#include <string.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 16, LONGEST_RANDOM_BOOK = 14 };

/* A chain from a static, so that the leak checker finds everything reachable. */
typedef struct Kept {
    const void *thing;
    const struct Kept *previous;
} Kept;

static Arena arena;
static const Kept *kept;
static char *scratch;
static pid_t scratch_owner;

static void keep(const void *thing)
{
    Kept *link = ARENA_NEW(&arena, Kept, 1);
    *link = (Kept){thing, kept};
    kept = link;
}

Arena *fixture_arena(void)
{
    return &arena;
}

const char *fixture_keep(char *text)
{
    keep(text);
    return text;
}

const char *fixture_source_path(const char *relative)
{
    return TEXT_JOIN(&arena, SOURCE_FOLDER, "/", relative);
}

const char *fixture_build_path(const char *relative)
{
    return TEXT_JOIN(&arena, BUILD_FOLDER, "/", relative);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *fixture_path(const char *relative)
{
    if (!scratch) {
        const char *base = getenv("TMPDIR");
        scratch = mkdtemp(TEXT_JOIN(&arena, base ? base : "/tmp", "/binder-test-XXXXXX"));
        require(scratch);
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    return TEXT_JOIN(&arena, scratch, "/", relative);
}

const char *fixture_bytes(const char *relative, const void *data, size_t size)
{
    const char *path = fixture_path(relative);
    Error error;
    require(
        file_make_folder(text_slice(&arena, path, (size_t)(strrchr(path, '/') - path)), &error));
    FILE *stream = fopen(path, "wb");
    require(stream && fwrite(data, 1, size, stream) == size && fclose(stream) == 0);
    return path;
}

const char *fixture_file(const char *relative, const char *text)
{
    return fixture_bytes(relative, text, strlen(text));
}

const char *fixture_read(const char *path)
{
    Bytes bytes = {0};
    Error error;
    if (!file_read(path, LIMIT_UNPACKED_BYTES, &bytes, &error))
        fail_msg("%s", error.message);
    return fixture_keep(bytes.data);
}

const Catalog *fixture_catalog_with(const char *pack)
{
    StringList packs = {0};
    StringList warnings = {0};
    Error error;
    if (pack)
        strings_add(&packs, pack);
    const Catalog *catalog =
        catalog_load_request(&(CatalogRequest){.packs = &packs}, &warnings, &error);
    if (!catalog || warnings.count > 0)
        fail_msg("%s", catalog ? warnings.items[0] : error.message);
    strings_free(&packs);
    keep(catalog);
    return catalog;
}

const Catalog *fixture_catalog(void)
{
    static const Catalog *catalog;
    if (!catalog)
        catalog = fixture_catalog_with(NULL);
    return catalog;
}

Book *fixture_book_in(const Catalog *catalog, const char *text)
{
    char *lines = text_copy(&arena, text);
    for (char *end = strchr(lines, ';'); end; end = strchr(end, ';'))
        *end = '\n';
    Book *book = ARENA_NEW(&arena, Book, 1);
    Error error;
    if (!book_parse(catalog, lines, strlen(lines), book, &error))
        fail_msg("%s", error.message);
    return book;
}

Book *fixture_book(const char *text)
{
    return fixture_book_in(fixture_catalog(), text);
}

const Binding *fixture_bind_in(const Catalog *catalog, const char *text)
{
    const Binding *binding = bind_book(catalog, fixture_book_in(catalog, text));
    keep(binding);
    return binding;
}

const Binding *fixture_bind(const char *text)
{
    return fixture_bind_in(fixture_catalog(), text);
}

const char *fixture_pages(const Catalog *catalog, const Book *book)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    for (Slot slot = 0; slot < book->count; slot++) {
        const PageIndex page = book->leaves[slot].page;
        fprintf(out, "%s%s", slot ? " " : "", page == NONE ? "?" : lookup_short_id(catalog, page));
    }
    return fixture_keep(text_finish(&builder));
}

Book fixture_random_book(Random *random)
{
    const Catalog *catalog = fixture_catalog();
    Book book = {.has_seed = true, .seed = (int64_t)random_derive(random_next(random), 0)};
    if (random_chance(random, 4, 5))
        book_add_mods(&book, catalog->rules.completion.season_mod);
    if (random_chance(random, 19, 20))
        book_append(&book, catalog->link_panel);
    /* By tab, or blocks would crowd out all else; the first holds only the Link Panel. */
    for (int32_t left = random_below(random, LONGEST_RANDOM_BOOK); left > 0; left--) {
        const int32_t choice = random_below(random, catalog->tab_count);
        const Tab *tab = &catalog->tabs[choice];
        if (choice > 0 || random_chance(random, 1, 10))
            book_append(&book, tab->pages[random_below(random, tab->count)]);
        else if (random_chance(random, 1, 10))
            book_append_unknown(&book, "nomod:volcano");
        else
            book_append(&book, catalog->blank);
    }
    return book;
}
