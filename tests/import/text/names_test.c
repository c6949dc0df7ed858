/* Every name in the catalog and in Legacy's table, in every reader. */
#include "catalog/lookup.h"
#include "spellings/legacy.h"

#include "tests/import/outcome.h"

#include <string.h>

static Legacy *legacy(void)
{
    static Legacy table;
    table.catalog = fixture_catalog();
    legacy_load(&table);
    return &table;
}

/* Reads the names as one list, each between the marks, and wants these pages. */
static void check_list(const StringList *names, const char *separator, const Book *wanted)
{
    const Book *book = &imported_text(TEXT_JOIN(fixture_arena(), "Pages: Link Panel", separator,
                                                strings_join(fixture_arena(), names, separator)))
                            .input->book;
    for (Slot slot = 0; slot < MINIMUM(wanted->count, book->count - 1); slot++)
        if (book->leaves[slot + 1].page != wanted->leaves[slot].page)
            fail_msg("%s was read as %s", book_page_name(fixture_catalog(), wanted, slot),
                     book_page_name(fixture_catalog(), book, slot + 1));
    assert_int_equal(book->count - 1, wanted->count);
}

static void check_lists(StringList *names, Book *wanted)
{
    static const char *const SEPARATORS[] = {"\n", "\n- ", ", ", " + ", " and ", " x1 "};
    for (int32_t i = 0; i < COUNT_OF(SEPARATORS); i++)
        check_list(names, SEPARATORS[i], wanted);
    strings_free(names);
    book_free(wanted);
}

TEST(every_page_is_read_by_name_id_and_path)
{
    const Catalog *catalog = fixture_catalog();
    StringList names = {0};
    Book wanted = {0};
    for (PageIndex page = 0; page < catalog->page_count; page++) {
        const char *const forms[] = {catalog->pages[page].name, catalog->pages[page].id,
                                     lookup_short_id(catalog, page)};
        for (int32_t i = 0; i < COUNT_OF(forms); i++) {
            strings_add(&names, forms[i]);
            book_append(&wanted, page);
        }
    }
    check_lists(&names, &wanted);
}

TEST(every_legacy_symbol_is_read_by_name_and_id)
{
    static const char *const TWO_READINGS[] = {"Snow", "Void", "Ice Spikes"};
    StringList names = {0};
    Book wanted = {0};
    for (const LegacySymbol *symbol = legacy()->symbols;
         symbol < legacy()->symbols + legacy()->count; symbol++) {
        const char *const *const lists[] = {symbol->names, symbol->ids};
        for (int32_t i = 0; i < COUNT_OF(lists); i++) {
            for (const char *const *name = lists[i]; *name; name++) {
                if (text_index(*name, TWO_READINGS, COUNT_OF(TWO_READINGS)) != NONE)
                    continue;
                strings_add(&names, *name);
                legacy_append(legacy(), symbol, *name, &wanted);
            }
        }
    }
    check_lists(&names, &wanted);
}

TEST(the_table_is_whole)
{
    int32_t counterparts = 0;
    assert_int_equal(legacy()->count, 252);
    for (const LegacySymbol *symbol = legacy()->symbols;
         symbol < legacy()->symbols + legacy()->count; symbol++) {
        counterparts += symbol->page != NONE;
        for (const char *const *id = symbol->ids; *id; id++)
            assert_ptr_equal(
                legacy_find_id(legacy(), TEXT_JOIN(fixture_arena(), "mystcraft:", *id)), symbol);
        for (const char *const *id = symbol->expands_to; *id; id++)
            assert_non_null(legacy_find_id(legacy(), *id));
    }
    assert_int_equal(counterparts, 137);
}

TEST(a_pack_adds_its_names)
{
    fixture_file("pack/data/hot/worldgen/biome/ash_fields.json", "{}");
    const Catalog *catalog = fixture_catalog_with(fixture_path("pack"));
    const char *path = fixture_file("list", "Ash Field Biome, ash feilds, hot:biome/ash_fields");
    assert_string_equal(
        imported_with(catalog, path, (InputOptions){0}).pages,
        "link_panel hot:biome/ash_fields hot:biome/ash_fields hot:biome/ash_fields");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_is_read_by_name_id_and_path),
        cmocka_unit_test(every_legacy_symbol_is_read_by_name_and_id),
        cmocka_unit_test(the_table_is_whole),
        cmocka_unit_test(a_pack_adds_its_names),
    };
    return RUN_TESTS(tests);
}
