#include "base/text/text.h"
#include "catalog/lookup.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define ARENA fixture_arena()

#define ELEMENT(to) "'elements': [{'from': [0, 0, 0], 'to': [16, " #to ", 16]}]"

static const char *why_not(const Catalog *catalog, const char *text)
{
    assert_string_equal(made_page(catalog, text), "?");
    const char *why = lookup_pageless(catalog, text, ARENA);
    return why ? why : "";
}

TEST(a_block_whose_models_are_all_cubes_gets_an_inferred_page)
{
    static const char *const MODELS[] = {
        "{" ELEMENT(16.0) "}",
        "{'parent': 'block/slab', " ELEMENT(16) "}",
        "{'parent': 'a:base'}",
        "{'parent': 'minecraft:block/cube_column_horizontal'}",
        "{'parent': 'block/orientable_with_bottom'}",
        "{'parent': 'block/leaves'}",
        "{'parent': 'block/template_glazed_terracotta'}",
        "{'parent': 'block/mossy_cobblestone'}",
    };
    for (int32_t i = 0; i < COUNT_OF(MODELS); i++) {
        const MadeCatalog made = made_catalog(
            text_format(ARENA, BLOCK("b", "%s") ", 'assets/a/models/base.json': " CUBE, MODELS[i]));
        assert_string_equal(made.messages, "");
        assert_string_equal(made_page(made.catalog, "B"), "a:block/b");
        assert_true(made.catalog->pages[lookup_page(made.catalog, "B")].inferred);
        assert_int_equal(made.catalog->pools[MATERIAL_SOLID].count, 384 + 1);
    }
}

TEST(any_other_block_is_told_which_test_it_failed)
{
    const MadeCatalog made = made_catalog(BLOCK("steps", "{'parent': 'block/stairs'}") "," BLOCK(
        "half",
        "{'parent': "
        "'block/"
        "cube_all',"
        " " ELEMENT(
            8) "}") "," BLOCK("ring",
                              "{'parent': 'a:block/ring'}") "," BLOCK("orphan",
                                                                      "{'parent': "
                                                                      "'b:block/gone'}") "," BLOCK("torn",
                                                                                                   "'{'") ","
                                                                                                          "'assets/a/blockstates/"
                                                                                                          "fence.json': {'multipart': []},"
                                                                                                          "'assets/a/blockstates/"
                                                                                                          "mixed.json': {'variants': "
                                                                                                          "{'x=1': {'model': "
                                                                                                          "'block/stone'},"
                                                                                                          "    'x=2': [{'model': "
                                                                                                          "'block/dirt'}, {'model': "
                                                                                                          "'a:block/steps'}]}},"
                                                                                                          "'assets/a/lang/en_us.json': "
                                                                                                          "{'block.a.steps': 'Marble "
                                                                                                          "Stairs'}");
    const Catalog *catalog = made.catalog;
    assert_contains(why_not(catalog, "Marble Stairs"), "a:block/steps is not a full cube");
    assert_contains(why_not(catalog, "a:block/steps"), "data/a/rivencraft/blocks.json");
    assert_contains(why_not(catalog, "a:half"), "is not a full cube");
    assert_contains(why_not(catalog, "block/ring"), "in a circle");
    assert_contains(why_not(catalog, "Orphan"), "is missing");
    assert_contains(why_not(catalog, "Torn"), "missing or broken");
    assert_contains(why_not(catalog, "a:fence"), "has no variants");
    assert_contains(why_not(catalog, "Mixed"), "a:block/steps is not");
    assert_string_equal(why_not(catalog, "b:fence"), "");
    assert_contains(made.messages, "models/block/torn.json: invalid JSON");
}

TEST(a_long_chain_of_parents_in_another_jar_is_followed)
{
    const char *models = "'assets/b/models/m300.json': " CUBE;
    for (int32_t i = 0; i < 300; i++)
        models = text_format(ARENA, "%s, 'assets/b/models/m%d.json': {'parent': 'b:m%d'}", models,
                             i, i + 1);
    const MadeCatalog made = made_catalog(TEXT_JOIN(
        ARENA, "'a.jar': {" BLOCK("b", "{'parent': 'b:m0'}") "}, 'b.jar': {", models, "}"));
    assert_string_equal(made_page(made.catalog, "B"), "a:block/b");
}

TEST(a_list_ends_the_guessing_in_its_namespace_and_minecraft_is_never_guessed)
{
    const Catalog *catalog =
        made_catalog(
            "'1.zip': {'data/a/rivencraft/blocks.json': [{'id': 'a:slab', 'full_collision': true},"
            "    {'id': 'a:oven', 'full_collision': true, 'block_entity': true}]},"
            "'2.jar': {" BLOCK("slab", "{}") "," BLOCK("oven", CUBE) "," BLOCK(
                "rock", CUBE) ","
                              "'data/c/tags/fluid/oil.json': {'values': ['a:oil']},"
                              "'assets/minecraft/blockstates/furnace.json': {'variants': {'': "
                              "{'model': 'block/stone'}}}}")
            .catalog;
    assert_false(made_material(catalog, "a:slab")->inferred);
    assert_contains(why_not(catalog, "Oven"), "block entity");
    assert_contains(why_not(catalog, "a:rock"), "does not list it");
    assert_string_equal(made_page(catalog, "Oil"), "?");
    assert_string_equal(made_page(catalog, "Furnace"), "?");
}

TEST(source_fluids_come_from_the_common_tags)
{
    const Catalog *catalog =
        made_catalog(
            MOD_LIST("a") "," BLOCK(
                "oil", "{}") ","
                             "'data/c/tags/fluid/oil.json': {'values': ['a:oil', 'a:flowing_oil', "
                             "'a:oil_flowing',"
                             "    '#a:own', 'a:gone', 'milk', {'id': 'a:sap', 'required': false},"
                             "    {'id': 'absent:tar', 'required': false}], 'remove': ['a:gone']},"
                             "'data/minecraft/tags/fluid/water.json': {'values': ['a:brine']},"
                             "'data/a/tags/fluid/own.json': {'values': ['a:honey']},"
                             "'data/a/tags/fluid/private.json': {'values': ['a:steam']},"
                             "'assets/a/lang/en_us.json': {'fluid_type.a.oil': 'Crude Oil'}")
            .catalog;
    const char *fluids = "";
    const MaterialPool *pool = &catalog->pools[MATERIAL_FLUID];
    for (int32_t i = 0; i < pool->count; i++)
        fluids = TEXT_JOIN(ARENA, fluids, catalog->materials[pool->materials[i]].id, " ");
    assert_string_equal(fluids, "a:brine a:honey a:oil a:sap minecraft:lava minecraft:water ");
    assert_string_equal(made_page(catalog, "Crude Oil"), "a:fluid/oil");
    assert_true(made_material(catalog, "a:oil")->inferred);
}

TEST(the_list_of_pages_marks_what_is_inferred_and_explains_what_is_missing)
{
    made_files("marks", BLOCK("marble", CUBE) "," BLOCK("zigzag", "{}"));
    assert_contains(BINDER(NULL, "pages", "a:block/marble", "--pack=marks").out, "(inferred)");
    assert_lacks(BINDER(NULL, "pages", "stone", "--pack=marks").out, "(inferred)");
    assert_string_equal(
        json_at(BINDER(NULL, "pages", "marble", "--json", "--pack=marks").out, "0.inferred"),
        "true");
    assert_contains(BINDER(NULL, "pages", "a:zigzag", "--pack=marks").err, "not a full cube");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_whose_models_are_all_cubes_gets_an_inferred_page),
        cmocka_unit_test(any_other_block_is_told_which_test_it_failed),
        cmocka_unit_test(a_long_chain_of_parents_in_another_jar_is_followed),
        cmocka_unit_test(a_list_ends_the_guessing_in_its_namespace_and_minecraft_is_never_guessed),
        cmocka_unit_test(source_fluids_come_from_the_common_tags),
        cmocka_unit_test(the_list_of_pages_marks_what_is_inferred_and_explains_what_is_missing),
    };
    return RUN_TESTS(tests);
}
