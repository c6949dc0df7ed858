#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define TAG(space, name) "'data/" space "/tags/worldgen/biome/" name ".json'"
#define VILLAGES TAG("minecraft", "has_structure/village_plains")
#define WOOD "'data/a/worldgen/biome/wood.json': {}"

TEST(the_built_in_biomes_have_the_games_structures)
{
    const Catalog *catalog = fixture_catalog();
    static const struct {
        const char *structure;
        int32_t biomes;
    } HOSTS[] = {{"villages", 6},    {"mineshafts", 52},     {"strongholds", 53}, {"bastions", 4},
                 {"shipwrecks", 11}, {"ruined_portals", 57}, {"dungeons", 64}};
    for (int32_t i = 0; i < COUNT_OF(HOSTS); i++) {
        int32_t count = 0;
        for (int32_t biome = 0; biome < catalog->biome_count; biome++)
            count += made_hosts(catalog, catalog->biomes[biome].id, HOSTS[i].structure);
        assert_int_equal(count, HOSTS[i].biomes);
    }
    assert_true(biome_is(made_biome(catalog, "minecraft:deep_dark"), TAG_CAVE));
}

TEST(packs_add_remove_and_replace_in_load_order)
{
    const Catalog *catalog =
        made_catalog("'1.zip': {" WOOD "," VILLAGES ": {'values': ['a:wood', '#c:is_swamp']}},"
                     "'2.zip': {" VILLAGES ": {'remove': ['#c:is_swamp', 'plains', 'a:wood']}},"
                     "'3.zip': {" VILLAGES ": {'values': [{'id': 'swamp', 'required': false}]}}")
            .catalog;
    assert_true(made_hosts(catalog, "minecraft:swamp", "villages"));
    assert_true(made_hosts(catalog, "minecraft:meadow", "villages"));
    assert_false(made_hosts(catalog, "minecraft:mangrove_swamp", "villages"));
    assert_false(made_hosts(catalog, "minecraft:plains", "villages"));
    assert_false(made_hosts(catalog, "a:wood", "villages"));

    catalog = made_catalog("'1.zip': {" WOOD "," VILLAGES
                           ": {'values': ['a:wood'], 'remove': ['forest']}},"
                           "'2.zip': {" VILLAGES ": {'replace': true, 'values': ['forest']}}")
                  .catalog;
    assert_true(made_hosts(catalog, "minecraft:forest", "villages"));
    assert_false(made_hosts(catalog, "a:wood", "villages"));
}

TEST(a_removal_from_an_inner_tag_reaches_those_that_name_it)
{
    const Catalog *catalog =
        made_catalog(TAG("minecraft", "is_forest") ": {'values': [], 'remove': ['forest']}")
            .catalog;
    assert_false(made_hosts(catalog, "minecraft:forest", "mineshafts"));
    assert_true(made_hosts(catalog, "minecraft:forest", "strongholds"));
}

TEST(neoforges_cave_tag_includes_forges)
{
    const Catalog *catalog =
        made_catalog(WOOD "," TAG("forge", "is_cave") ": {'values': ['a:wood']}").catalog;
    assert_true(biome_is(made_biome(catalog, "a:wood"), TAG_CAVE));
}

TEST(a_circle_that_removes_itself_ends)
{
    const MadeCatalog made = made_catalog(VILLAGES ": {'values': ['#a:t']}," TAG(
        "a", "t") ": {'values': ['swamp'], 'remove': ['#a:t']}");
    assert_true(made_hosts(made.catalog, "minecraft:plains", "villages"));
}

TEST(a_preset_without_biomes_is_missing_and_never_drawn)
{
    const MadeCatalog made =
        made_catalog(TAG("minecraft", "is_overworld") ": {'replace': true, 'values': []}");
    assert_contains(made.messages, "no biome in #minecraft:is_overworld");
    assert_null(fixture_bind_in(made.catalog, "link_panel; Standard World")->plan);
    assert_null(fixture_bind_in(made.catalog, "link_panel; Native Biome Distribution")->plan);
    assert_null(fixture_bind_in(made.catalog, "link_panel")->plan);
    assert_null(fixture_bind_in(made.catalog, "name: No Pages")->plan);
}

TEST(a_packs_preset_has_the_biomes_of_the_one_that_it_names)
{
    const MadeCatalog made = made_catalog(
        "'data/a/worldgen/multi_noise_biome_source_parameter_list/hot.json': {'preset': 'nether'},"
        "'data/a/worldgen/multi_noise_biome_source_parameter_list/odd.json': {'preset': 'a:own'}");
    assert_ptr_equal(catalog_preset(made.catalog, "a:hot"),
                     &made.catalog->presets[DIMENSION_NETHER]);
    assert_null(catalog_preset(made.catalog, "a:odd"));
    assert_contains(made.messages, "odd.json: the field \"preset\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_biomes_have_the_games_structures),
        cmocka_unit_test(packs_add_remove_and_replace_in_load_order),
        cmocka_unit_test(a_removal_from_an_inner_tag_reaches_those_that_name_it),
        cmocka_unit_test(neoforges_cave_tag_includes_forges),
        cmocka_unit_test(a_circle_that_removes_itself_ends),
        cmocka_unit_test(a_preset_without_biomes_is_missing_and_never_drawn),
        cmocka_unit_test(a_packs_preset_has_the_biomes_of_the_one_that_it_names),
    };
    return RUN_TESTS(tests);
}
