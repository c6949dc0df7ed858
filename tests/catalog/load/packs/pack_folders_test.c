#include "base/text/text.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define ARENA fixture_arena()

#define BIOME(name, heat) "'data/a/worldgen/biome/" name ".json': {'temperature': " #heat "}"

TEST(a_games_folders_load_in_their_order_and_each_by_name)
{
    const MadeCatalog made = made_catalog("'mods/b.jar': {" BIOME("w", 2) "," BIOME(
        "x",
        2) "},"
           "'mods/a.jar': {" BIOME(
               "w",
               1) "},"
                  "'kubejs/data/a/worldgen/biome/x.json': {'temperature': 3},"
                  "'kubejs/data/a/worldgen/biome/y.json': {'temperature': 3},"
                  "'datapacks/p.zip': {" BIOME("y", 4) "," BIOME(
                      "z",
                      4) "},"
                         "'world/datapacks/a/data/a/worldgen/biome/z.json': {'temperature': 5},"
                         "'world/region/r.0.0.mca': '', 'server.properties': '', "
                         "'mods/.index/a.toml': ''");
    assert_string_equal(made.messages, "");
    assert_near(made_biome(made.catalog, "a:w")->temperature, 2, 0);
    assert_near(made_biome(made.catalog, "a:x")->temperature, 3, 0);
    assert_near(made_biome(made.catalog, "a:y")->temperature, 4, 0);
    assert_near(made_biome(made.catalog, "a:z")->temperature, 5, 0);
    assert_int_equal(made.catalog->pack_count, 5);
}

TEST(a_world_is_no_pack_for_having_a_data_folder)
{
    const MadeCatalog made = made_catalog(
        "'level.dat': '', 'data/raids.dat': '', 'datapacks/p.zip': {" BIOME("w", 1) "}");
    assert_string_equal(made.messages, "");
    assert_string_equal(made_page(made.catalog, "W"), "a:biome/w");
}

TEST(a_launchers_instance_and_a_zip_of_several_packs_load)
{
    const MadeCatalog made = made_catalog("'.minecraft/mods/a.jar': {" BIOME(
        "w", 1) "},"
                "'both.zip': {'one/data/a/worldgen/biome/x.json': {}, "
                "'two/data/a/worldgen/biome/y.json': {}}");
    assert_string_equal(made.messages, "");
    assert_int_equal(made.catalog->biome_count, 64 + 3);
}

TEST(nothing_is_passed_over_in_silence)
{
    const MadeCatalog made = made_catalog("'mods/good.jar': {" BIOME(
        "w",
        1) ", 'META-INF/jarjar/torn.jar': 'PK',"
           "    'packs/extra/data/a/worldgen/biome/x.json': {}},"
           "'mods/cut.jar': 'PK', 'mods/off.jar.disabled': '', 'mods/notes/a.txt': '',"
           "'mods/fabric.jar': {'fabric.mod.json': {}},"
           "'datapacks/server.zip': {'mods/a.jar': ''},"
           "'datapacks/filter.zip': {'pack.mcmeta': {'filter': {'block': [{'namespace': 'a'}]}}},"
           "'saves/Mine/datapacks/p.zip': '', 'survival/datapacks/p.zip': '',"
           "'config/paxi/datapacks/p.zip': '', 'data/a/x': ''");
    assert_int_equal(made.catalog->biome_count, 64 + 1);
    static const char *const NAMED[] = {"mods/cut.jar: not a zip",
                                        "good.jar: skipped META-INF/jarjar/torn.jar",
                                        "folder packs/extra/ is no overlay",
                                        "notes, off.jar.disabled",
                                        "fabric.mod.json: this is no NeoForge mod",
                                        "server.zip: passed over 1 jar",
                                        "its filter is not applied",
                                        "saves/Mine/datapacks is not read",
                                        "survival/datapacks is not read",
                                        "paxi/datapacks is not read",
                                        "/data is not read"};
    for (int32_t i = 0; i < COUNT_OF(NAMED); i++)
        assert_contains(made.messages, NAMED[i]);
}

TEST(a_link_that_loops_or_leads_nowhere_is_named_and_the_rest_loads)
{
    const char *game = made_files("linked", "'datapacks/p/data/a/worldgen/biome/w.json': {}");
    assert_int_equal(
        run_shell("cd linked/datapacks && ln -s absent gone.zip && ln -s .. p/data/up && "
                  "ln -s self p/data/a/self")
            .status,
        0);
    const MadeCatalog made = made_load(game, (CatalogRequest){0});
    assert_string_equal(made_page(made.catalog, "W"), "a:biome/w");
    assert_contains(made.messages, "gone.zip: cannot read");
    assert_contains(made.messages, "skipped data/up: cannot read");
    assert_contains(made.messages, "skipped data/a/self: cannot read");
}

TEST(jars_in_jars_load_before_their_holder_and_to_a_limit)
{
    const char *jar = BIOME("deepest", 1);
    for (int32_t i = 0; i < 5; i++)
        jar = text_format(ARENA,
                          "'META-INF/jarjar/inner.jar': {%s}, 'data/a/worldgen/biome/b%d.json': {},"
                          "'data/a/worldgen/biome/w.json': {'temperature': %d}",
                          jar, i, i);
    const MadeCatalog made = made_catalog(TEXT_JOIN(ARENA, "'mods/a.jar': {", jar, "}"));
    assert_near(made_biome(made.catalog, "a:w")->temperature, 4, 0);
    assert_string_equal(made_page(made.catalog, "B0"), "a:biome/b0");
    assert_string_equal(made_page(made.catalog, "Deepest"), "?");
    assert_contains(made.messages, "limit of 4 jars in jars");
}

TEST(jarjar_may_list_jars_where_fabric_keeps_them)
{
    const MadeCatalog made = made_catalog(
        "'a.jar': {'META-INF/jarjar/metadata.json': {}, 'META-INF/jars/w.jar': {" BIOME(
            "w", 1) "}},"
                    "'b.jar': {'META-INF/jars/x.jar': {" BIOME("x", 1) "}}");
    assert_string_equal(made_page(made.catalog, "W"), "a:biome/w");
    assert_string_equal(made_page(made.catalog, "X"), "?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_games_folders_load_in_their_order_and_each_by_name),
        cmocka_unit_test(a_world_is_no_pack_for_having_a_data_folder),
        cmocka_unit_test(a_launchers_instance_and_a_zip_of_several_packs_load),
        cmocka_unit_test(nothing_is_passed_over_in_silence),
        cmocka_unit_test(a_link_that_loops_or_leads_nowhere_is_named_and_the_rest_loads),
        cmocka_unit_test(jars_in_jars_load_before_their_holder_and_to_a_limit),
        cmocka_unit_test(jarjar_may_list_jars_where_fabric_keeps_them),
    };
    return RUN_TESTS(tests);
}
