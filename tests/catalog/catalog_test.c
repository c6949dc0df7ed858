#include "base/text/text.h"
#include "catalog/lookup.h"
#include "catalog/placement.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

static const char *found(const char *text)
{
    const PageIndex page = lookup_page(fixture_catalog(), text);
    return page == NONE ? "?" : fixture_catalog()->pages[page].id;
}

static const char *nearest(const char *text)
{
    const PageIndex page = lookup_nearest(fixture_catalog(), text);
    return page == NONE ? "?" : lookup_short_id(fixture_catalog(), page);
}

static const char *match(const char *query, int32_t place)
{
    const Catalog *catalog = fixture_catalog();
    PageIndex *pages = ARENA_NEW(fixture_arena(), PageIndex, catalog->page_count);
    return search_pages(catalog, query, pages) > place ? catalog->pages[pages[place]].name : "?";
}

TEST(the_registries_are_minecrafts)
{
    const Catalog *catalog = fixture_catalog();
    assert_int_equal(catalog->biome_count, 64);
    assert_int_equal(catalog->pools[MATERIAL_SOLID].count, 384);
    assert_int_equal(catalog->pools[MATERIAL_FLUID].count, 2);
    assert_int_equal(catalog->profile_count, 6);
    assert_int_equal(catalog->presets[DIMENSION_OVERWORLD].count, 53);
    assert_int_equal(catalog->presets[DIMENSION_NETHER].count, 5);
    assert_int_equal(catalog->presets[DIMENSION_END].count, 5);
}

TEST(block_entities_and_waterlogged_plants_have_no_pages)
{
    assert_string_equal(found("block/furnace"), "?");
    assert_string_equal(found("fluid/kelp"), "?");
    assert_string_equal(found("block/water"), "?");
    assert_string_equal(found("block/brain_coral_block"), "minecraft:block/brain_coral_block");
}

TEST(the_crystal_block_can_be_written_and_is_never_drawn)
{
    const Catalog *catalog = fixture_catalog();
    assert_string_equal(found("Crystal Block"), "rivencraft:block/crystal_block");
    assert_non_null(fixture_bind("link_panel; Crystal Block; Spikes")->plan);
    const MaterialPool *solids = &catalog->pools[MATERIAL_SOLID];
    for (int32_t i = 0; i < solids->count; i++)
        assert_lacks(catalog->materials[solids->materials[i]].id, "rivencraft:");
}

TEST(tabs_follow_the_grammar_and_leave_out_the_blank_page)
{
    static const char *const TITLES[] = {
        "Link Pages", "Terrain",   "Biome",       "Biome Generation", "Weather",
        "Season",     "Lighting",  "Sky",         "Modifier",         "Celestial",
        "Feature",    "Structure", "Block Pages", "Fluid Pages"};
    const Catalog *catalog = fixture_catalog();
    require(catalog->tab_count >= COUNT_OF(TITLES));
    for (int32_t i = 0; i < COUNT_OF(TITLES); i++)
        assert_string_equal(catalog->tabs[i].title, TITLES[i]);
    const Page *native = &catalog->pages[lookup_page(catalog, "controller/native")];
    assert_string_equal(native->category, "biome");
    assert_string_equal(catalog->tabs[native->tab].title, "Biome Generation");
    assert_int_equal(catalog->pages[catalog->blank].tab, NONE);
}

TEST(every_page_has_a_description_and_answers_to_its_id_and_name)
{
    const Catalog *catalog = fixture_catalog();
    for (PageIndex index = 0; index < catalog->page_count; index++) {
        const Page *page = &catalog->pages[index];
        assert_true(text_ends_with(page->description, "."));
        assert_int_equal(lookup_page(catalog, page->id), index);
        assert_int_equal(lookup_page(catalog, lookup_short_id(catalog, index)), index);
        assert_int_equal(lookup_page(catalog, page->name), index);
    }
}

TEST(a_page_is_found_by_alias_or_last_part_unless_that_is_ambiguous)
{
    assert_string_equal(found("VILLAGES"), "rivencraft:structure/villages");
    assert_string_equal(found("snowy   plains"), "minecraft:biome/snowy_plains");
    assert_string_equal(found("packed_ice"), "minecraft:block/packed_ice");
    assert_string_equal(found("Eternal Fall"), "rivencraft:season/autumn");
    assert_string_equal(found("normal"), "?");
    assert_string_equal(found("minecraft:terrain/flat"), "?");
}

TEST(the_nearest_page_is_offered_only_if_it_is_near)
{
    assert_string_equal(nearest("Mineshfats"), "structure/mineshafts");
    assert_string_equal(nearest("minecraft:terrain/flat"), "terrain/flat");
    assert_string_equal(nearest("Obsidian Block"), "block/obsidian");
    assert_string_equal(nearest("Jagged"), "biome/jagged_peaks");
    assert_string_equal(nearest("volcano"), "?");
    assert_string_equal(nearest("x"), "?");
}

TEST(search_ranks_exact_then_prefix_then_word_then_fuzzy)
{
    assert_string_equal(match("ice", 0), "Ice");
    assert_string_equal(match("ice", 1), "Ice Spikes");
    assert_string_equal(match("ice", 2), "Blue Ice");
    assert_string_equal(match("etrnl strm", 0), "Eternal Storm");
    assert_string_equal(match("weather/r", 0), "Eternal Rain");
    assert_string_equal(match("mineshfats", 0), "Mineshafts");
    assert_string_equal(match("", 0), "Link Panel");
    assert_string_equal(match("zzzzzz", 0), "?");
}

TEST(search_finds_pages_by_what_they_do)
{
    assert_string_equal(match("way home", 0), "Star Fissure");
    assert_string_equal(match("a way back home", 0), "Star Fissure");
    assert_string_equal(match("Sunless", 0), "Dark Sun");
    assert_string_equal(match("stop time", 0), "Zero Length");
    assert_string_equal(match("stop the ti", 0), "Zero Length");
    assert_string_equal(match("volcanos", 0), "Lava Lakes");
    assert_string_equal(match("hell", 0), "Nether Wastes");
    assert_string_equal(match("hell", 1), "Nether Sky");
    assert_string_equal(match("mesa", 0), "Badlands");
    assert_string_equal(match("slippery blue", 0), "Blue Ice");
}

TEST(every_page_has_keywords)
{
    const Catalog *catalog = fixture_catalog();
    for (const Page *page = catalog->pages; page < catalog->pages + catalog->page_count; page++)
        assert_string_equal(*page->keywords ? "" : page->id, "");
}

static Placement placed(const char *structure, int32_t pages)
{
    const Catalog *catalog = fixture_catalog();
    return placement_for_pages(catalog_rule(catalog, ROLE_STRUCTURE,
                                            catalog_find_value(catalog, ROLE_STRUCTURE, structure)),
                               pages);
}

TEST(repeated_pages_multiply_a_chance_shrink_a_grid_or_fill_the_rings)
{
    const Placement villages = placed("villages", 3);
    assert_true(villages.spacing == 19 && villages.separation == 4);
    assert_near(villages.chance, 0.936851, 0);
    assert_true(placed("villages", 1).spacing == 34 && placed("villages", 1).separation == 8);
    assert_near(placed("mineshafts", 3).chance, 0.012, 0);
    assert_near(placed("bastions", 1).chance, 0.6, 0);
    assert_int_equal(placed("pillager_outposts", 20).spacing, 16);
    assert_true(placed("strongholds", 2).count == 256 && placed("strongholds", 2).spread == 6 &&
                placed("strongholds", 2).distance == 32);
    assert_int_equal(placed("dungeons", 2).per_chunk, 28);
}

TEST(n_pages_give_n_times_the_rate_up_to_one_start_a_chunk)
{
    const RuleTable *structures = &fixture_catalog()->rules.tables[ROLE_STRUCTURE];
    for (const Rule *rule = structures->rules; rule < structures->rules + structures->count;
         rule++) {
        const Placement *one = &rule->placement;
        for (int32_t pages = 1; pages <= 252 && one->type == PLACEMENT_GRID; pages++) {
            const Placement many = placement_for_pages(rule, pages);
            const double wanted = pages * one->chance * rule->share / (one->spacing * one->spacing);
            assert_near(many.chance / (many.spacing * many.spacing), MINIMUM(wanted, 1), 1e-6);
            assert_true(many.separation < many.spacing);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_registries_are_minecrafts),
        cmocka_unit_test(block_entities_and_waterlogged_plants_have_no_pages),
        cmocka_unit_test(the_crystal_block_can_be_written_and_is_never_drawn),
        cmocka_unit_test(tabs_follow_the_grammar_and_leave_out_the_blank_page),
        cmocka_unit_test(every_page_has_a_description_and_answers_to_its_id_and_name),
        cmocka_unit_test(a_page_is_found_by_alias_or_last_part_unless_that_is_ambiguous),
        cmocka_unit_test(the_nearest_page_is_offered_only_if_it_is_near),
        cmocka_unit_test(search_ranks_exact_then_prefix_then_word_then_fuzzy),
        cmocka_unit_test(search_finds_pages_by_what_they_do),
        cmocka_unit_test(every_page_has_keywords),
        cmocka_unit_test(repeated_pages_multiply_a_chance_shrink_a_grid_or_fill_the_rings),
        cmocka_unit_test(n_pages_give_n_times_the_rate_up_to_one_start_a_chunk),
    };
    return RUN_TESTS(tests);
}
