#include "book/pack_notes.h"
#include "grammar/wording.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

static const Catalog *modded(void)
{
    return made_catalog(
               "'a.jar': {" MOD_LIST("a") "," BLOCK("marble", CUBE) "," BLOCK(
                   "steps", "{'parent': 'block/stairs'}") ", 'data/a/worldgen/biome/desert.json': "
                                                          "{'temperature': 2, 'downfall': 0}}")
        .catalog;
}

TEST(inferred_pages_and_shared_names_get_one_note_each)
{
    const Catalog *catalog = modded();
    StringList notes = {0};
    book_pack_notes(catalog,
                    fixture_book_in(catalog, "link_panel; Desert x2; Marble x2; Plains; junk"),
                    &notes);
    require(notes.count == 2);
    assert_contains(
        notes.items[0],
        "built-in biome/desert. A pack's page has that name too: for it, write a:biome/desert.");
    assert_contains(notes.items[1], "Marble is inferred");
    strings_free(&notes);
}

TEST(a_block_without_a_page_is_told_why)
{
    const Reading *reading = fixture_bind_in(modded(), "link_panel; a:block/steps")->reading;
    assert_contains(word_diagnostic(reading, reading->diagnostics, fixture_arena()).help,
                    "blocks.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inferred_pages_and_shared_names_get_one_note_each),
        cmocka_unit_test(a_block_without_a_page_is_told_why),
    };
    return RUN_TESTS(tests);
}
