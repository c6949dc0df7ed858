#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

TEST(built_in_biomes_have_the_games_colours)
{
    const Catalog *catalog = fixture_catalog();
    const BiomeColors *plains = &made_biome(catalog, "minecraft:plains")->colors;
    assert_true(plains->sky == 0x78A7FF && plains->water == 0x3F76E4 && plains->grass == 0x91BD59);
    assert_int_equal(made_biome(catalog, "minecraft:swamp")->colors.grass, 0x6A7039);
    assert_int_equal(made_biome(catalog, "minecraft:dark_forest")->colors.grass, 0x517A32);
}

TEST(a_biome_has_its_effects_or_else_the_colours_of_its_climate)
{
    const Catalog *catalog =
        made_catalog("'data/a/worldgen/biome/red.json': {'effects': {'sky_color': 16711680,"
                     "    'fog_color': -16776961, 'grass_color': '#123456', 'water_color': [1]}},"
                     "'data/a/worldgen/biome/dry.json': {'temperature': 2, 'downfall': 0},"
                     "'data/a/worldgen/biome/icy.json': {'temperature': -1}")
            .catalog;
    const BiomeColors *red = &made_biome(catalog, "a:red")->colors;
    assert_true(red->sky == 0xFF0000 && red->fog == 0x0000FF && red->grass == 0x123456);
    assert_int_equal(red->water, 0x3F76E4);
    assert_int_equal(made_biome(catalog, "a:dry")->colors.grass, 0xBFB755);
    assert_int_equal(made_biome(catalog, "a:icy")->colors.foliage, 0x60A17B);
}

TEST(a_block_has_the_mean_colours_of_its_top_and_side)
{
    const MadeCatalog made = made_catalog(BLOCK(
        "log",
        "{'parent': 'a:block/base', 'textures': {'bark': 'a:block/bark', 'end': "
        "'a:block/rings'}}") ","
                             "'assets/a/models/block/base.json': {'parent': "
                             "'block/cube_column', 'textures': {'side': "
                             "'#bark'}}," BLOCK(
                                 "leaves",
                                 "{'parent': 'block/leaves', "
                                 "'textures': {'all': "
                                 "'a:block/grey'}}") "," BLOCK("plain",
                                                               "{'parent': 'block/cube_all', "
                                                               "'textures': {'all': "
                                                               "'block/stone'}}") "," BLOCK("knot",
                                                                                            "{'"
                                                                                            "parent"
                                                                                            "': "
                                                                                            "'block"
                                                                                            "/cube_"
                                                                                            "all', "
                                                                                            "'textu"
                                                                                            "res': "
                                                                                            "{'all'"
                                                                                            ": "
                                                                                            "'#all'"
                                                                                            "}}") "," BLOCK("tor"
                                                                                                            "n",
                                                                                                            "{'"
                                                                                                            "par"
                                                                                                            "ent"
                                                                                                            "': "
                                                                                                            "'bl"
                                                                                                            "ock"
                                                                                                            "/cu"
                                                                                                            "be_"
                                                                                                            "all"
                                                                                                            "', "
                                                                                                            "'te"
                                                                                                            "xtu"
                                                                                                            "res"
                                                                                                            "': "
                                                                                                            "{'"
                                                                                                            "all"
                                                                                                            "': "
                                                                                                            "'a:"
                                                                                                            "blo"
                                                                                                            "ck/"
                                                                                                            "tor"
                                                                                                            "n'}"
                                                                                                            "}") ","
                                                                                                                 "'assets/a/textures/block/bark.png': '200000ff400000ff00ff0000',"
                                                                                                                 "'assets/a/textures/block/rings.png': 'a0b0c0ff',"
                                                                                                                 "'assets/a/textures/block/grey.png': 'ffffffff', 'assets/a/textures/block/torn.png': ''");
    const Material *log = made_material(made.catalog, "a:log");
    assert_true(log->top == 0xA0B0C0 && log->side == 0x300000);
    assert_int_equal(made_material(made.catalog, "a:leaves")->top, 0x77AB2F);
    assert_int_equal(made_material(made.catalog, "a:plain")->top, NO_COLOR);
    assert_int_equal(made_material(made.catalog, "a:knot")->side, NO_COLOR);
    assert_int_equal(made_material(made.catalog, "a:torn")->side, NO_COLOR);
    assert_contains(made.messages, "torn.png: it is no sound PNG");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_biomes_have_the_games_colours),
        cmocka_unit_test(a_biome_has_its_effects_or_else_the_colours_of_its_climate),
        cmocka_unit_test(a_block_has_the_mean_colours_of_its_top_and_side),
    };
    return RUN_TESTS(tests);
}
