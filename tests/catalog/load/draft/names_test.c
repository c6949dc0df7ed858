#include "base/text/text.h"
#include "catalog/lookup.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()

static const char FILES[] =
    "'data/a/worldgen/biome/cave/wood.json': {}, 'data/a/worldgen/biome/desert.json': {},"
    "'data/a/worldgen/biome/fen.json': {}, 'data/b/worldgen/biome/fen.json': {},"
    "'data/a/rivencraft/symbols/wet/x.json': {'schema': 1, 'name': 'X', 'category': 'c'}," BLOCK(
        "rock",
        CUBE) ","
              "'assets/a/lang/en_us.json': {'biome.a.cave/wood': '§aWhispering Wood', "
              "'block.a.rock': 'Spikes',"
              "    'biome.minecraft.plains': 'Prairie', 'biome.a.fen': ' ', 'biome.b.fen': '%s "
              "Fen'},"
              "'assets/a/lang/de_de.json': {'biome.a.cave.wood': 'Flüsterwald', 'page.a.wet.x': "
              "'Niesel',"
              "    'page.rivencraft.weather.rain': 'Ewiger Regen', 'block.minecraft.dirt': 'Fen',"
              "    'block.a.rock': ['rich', 'text']}";

static MadeCatalog in_language(const char *code)
{
    return made_load(made_files("names", FILES), (CatalogRequest){.language = code});
}

static const Page *page_of(const Catalog *catalog, const char *text)
{
    const PageIndex page = lookup_page(catalog, text);
    require(page != NONE);
    return &catalog->pages[page];
}

TEST(a_real_name_is_shown_and_the_one_from_the_id_still_works)
{
    const Catalog *catalog = in_language(NULL).catalog;
    assert_string_equal(page_of(catalog, "Wood")->name, "Whispering Wood");
    assert_string_equal(page_of(catalog, "Plains")->name, "Prairie");
    assert_string_equal(page_of(catalog, "a:biome/fen")->name, "Fen");
    assert_string_equal(page_of(catalog, "b:biome/fen")->name, "Fen");
    assert_string_equal(page_of(fixture_catalog(), "Gold Block")->name, "Block of Gold");
    assert_string_equal(made_page(catalog, "Flüsterwald"), "?");
}

TEST(a_language_adds_names_for_reading_and_showing)
{
    const MadeCatalog made = in_language("de-DE");
    assert_string_equal(made.messages, "");
    assert_string_equal(page_of(made.catalog, "FLÜSTERWALD")->name, "Whispering Wood");
    assert_string_equal(page_of(made.catalog, "Eternal Rain")->local_name, "Ewiger Regen");
    assert_string_equal(page_of(made.catalog, "Stone")->local_name, "Stone");
    assert_string_equal(catalog_value_name(made.catalog, ROLE_WEATHER, "rain", ARENA),
                        "Ewiger Regen");
    assert_string_equal(made_page(made.catalog, "Niesel"), "a:wet/x");
    assert_string_equal(made_page(made.catalog, "Fen"), "?");
    PageIndex *found = ARENA_NEW(ARENA, PageIndex, made.catalog->page_count);
    assert_int_equal(search_pages(made.catalog, "flüster", found), 1);
    assert_contains(in_language("german").messages,
                    "no pack names a page in the language \"german\"");
    assert_string_equal(in_language("en_US").messages, "");
}

TEST(a_built_in_name_wins_and_the_pack_that_shares_it_can_be_named)
{
    const Catalog *catalog = in_language(NULL).catalog;
    PageIndex pages[4];
    assert_string_equal(made_page(catalog, "Spikes"), "rivencraft:feature/spikes");
    assert_int_equal(lookup_shadowed(catalog, "Desert", pages, 4), 1);
    assert_string_equal(catalog->pages[pages[0]].id, "a:biome/desert");
    assert_int_equal(lookup_shadowed(catalog, "biome/desert", pages, 4), 0);
    assert_int_equal(lookup_shadowed(catalog, "Plains", pages, 4), 0);
    assert_int_equal(lookup_shadowed(catalog, "Fen", pages, 4), 0);
    assert_int_equal(lookup_candidates(catalog, "Fen", pages, 4), 2);
    assert_string_equal(catalog_mod_name(catalog, "minecraft:plains", ARENA), "Minecraft");
}

/* The pack takes every name and path for a page of its own, and renames the built-in pages. */
TEST(no_pack_changes_what_a_line_meant)
{
    const Catalog *plain = fixture_catalog();
    cJSON *files = json_new_object();
    cJSON *jar = json_add_object(files, "thief.jar");
    cJSON *names = json_add_object(jar, "assets/a/lang/en_us.json");
    for (int32_t i = 0; i < plain->page_count; i++) {
        const Page *page = &plain->pages[i];
        const char *path = text_after_namespace(page->id);
        const bool own = text_starts_with(page->id, "rivencraft:");
        if (page->role == ROLE_LINK_PANEL || page->role == ROLE_BLANK)
            continue;
        for (int32_t same = 0; same < 2; same++) {
            cJSON *symbol =
                json_add_object(jar, text_format(ARENA, "data/%s/rivencraft/symbols/%s.json",
                                                 same == own ? "rivencraft" : "minecraft", path));
            json_add_number(symbol, "schema", 1);
            json_add_string(symbol, "name", same ? "Renamed" : page->name);
            json_add_string(symbol, "category", "c");
        }
        json_add_string(names, TEXT_JOIN(ARENA, "page.", page->id), plain->pages[i / 2].name);
    }
    const Catalog *packed = made_load(made_tree("thief", files), (CatalogRequest){0}).catalog;
    cJSON_Delete(files);
    for (const Page *page = plain->pages; page < plain->pages + plain->page_count; page++) {
        const char *const lines[] = {page->name, page->aliases[0] ? page->aliases[0] : page->id,
                                     text_after_namespace(page->id), text_last_part(page->id)};
        for (int32_t i = 0; i < COUNT_OF(lines); i++)
            assert_string_equal(made_page(packed, lines[i]), made_page(plain, lines[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_real_name_is_shown_and_the_one_from_the_id_still_works),
        cmocka_unit_test(a_language_adds_names_for_reading_and_showing),
        cmocka_unit_test(a_built_in_name_wins_and_the_pack_that_shares_it_can_be_named),
        cmocka_unit_test(no_pack_changes_what_a_line_meant),
    };
    return RUN_TESTS(tests);
}
