/* The catalog's pages as blueprints, and searches for them. */
#include "tests/blueprint/trial.h"

static const char *selected(Library *library, const Catalog *catalog, const char *expression)
{
    PageIndex *pages = ARENA_NEW(fixture_arena(), PageIndex, catalog->page_count);
    Fault fault;
    const int32_t count = library_select_pages(library, expression, pages, &fault);
    const char *names = count == NONE ? outcome_of(NULL, &fault) : "";
    for (int32_t i = 0; i < count; i++)
        names = JOINED(names, i > 0 ? " " : "", text_last_part(catalog->pages[pages[i]].id));
    return names;
}

static void assert_selections(Library *library, const Catalog *catalog, const Trial *trials)
{
    for (const Trial *trial = trials; trial->text; trial++)
        assert_string_equal(selected(library, catalog, trial->text), trial->outcome);
}

TEST(pages_are_in_the_domains_that_describe_them)
{
    assert_selections(
        library_with(""), fixture_catalog(),
        TRIALS(
            {"[role:lighting]", "bright dark normal"},
            {"(& [category:biome] [role:!biome] (controller/grid sky/end))", "grid"},
            {"(& [mod:minecraft] (sky/end block/ice))", "ice"},
            {"(- [mod:sereneseasons] [role:season])", ""},
            {"[hosts:villages]", "desert meadow plains savanna snowy_plains taiga"},
            {"(- [role:biome] [hosts:dungeons])", ""},
            {"(- [role:biome] [dimension:ALL])", "the_void"},
            {"[dimension:end]", "end_barrens end_highlands end_midlands small_end_islands the_end"},
            {"[material:fluid]", "lava water deep_lakes lava_lakes surface_lakes"},
            {"(& [role:terrain] [ground:surface])", "amplified island standard"},
            {"(& [role:feature] [ground:cave])", "caves ravines star_fissure"},
            {"(- [role:structure] [ground:void])", ""}, {"[landform:river]", "frozen_river river"},
            {"(- [caveat:mod] [role:season])", ""}, {"[caveat:defect]", "east north south west"}));
}

static const char *pack_biome(const char *name, const char *temperature)
{
    return fixture_file(JOINED("pack/data/north/worldgen/biome/", name, ".json"),
                        JOINED("{\"downfall\": 0, \"temperature\": ", temperature, "}"));
}

TEST(a_packs_biomes_join_the_sets_by_temperature)
{
    pack_biome("a", "0.149");
    pack_biome("b", "0.15");
    pack_biome("c", "0.5");
    pack_biome("d", "1");
    pack_biome("plains", "0.99");
    fixture_file("pack/data/south/worldgen/biome/d.json", "{\"downfall\": 0, \"temperature\": 2}");
    fixture_file("pack/data/minecraft/tags/worldgen/biome/is_overworld.json",
                 "{\"values\": [\"north:a\"]}");
    const Catalog *catalog = fixture_catalog_with(fixture_path("pack"));
    Library *library = library_in(catalog, "");
    assert_selections(library, catalog,
                      TRIALS({"(& [mod:north] [climate:snowy] [dimension:overworld])", "a"},
                             {"(& [mod:north] [climate:cold])", "b"},
                             {"(& [mod:north] [climate:temperate])", "c plains"},
                             {"(& [mod:north] [climate:hot])", "d"}));
    assert_values(library, TRIALS({"(biome/a biome/plains)",
                                   "[\"north:biome/a\",\"minecraft:biome/plains\"]"}));
    assert_faults(library, TRIALS({"biome/d", "1:1: biome/d is not defined; it could mean "
                                              "north:biome/d or south:biome/d"}));
    assert_contains(mastered(library, "FrozenAge", 0), "north:biome/a");
}

TEST(only_the_namespace_of_an_id_may_be_left_out)
{
    Library *library = library_with("");
    assert_values(library, TRIALS({"(sky/end rivencraft:sky/end block/ice blank)",
                                   "[\"rivencraft:sky/end\",\"rivencraft:sky/end\","
                                   "\"minecraft:block/ice\",\"rivencraft:blank\"]"}));
    assert_faults(
        library,
        TRIALS({"villages", "1:1: villages is not defined; did you mean structure/villages?"},
               {"Sky/End", "1:1: Sky/End is not defined; did you mean sky/end?"},
               {"block/ise", "1:1: block/ise is not defined; did you mean block/ice?"},
               {"minecraft:sky/end", "1:1: minecraft:sky/end is not defined"}));
}

TEST(a_blueprints_name_wins_over_a_short_id)
{
    Library *library = library_with("");
    assert_values(library, TRIALS({"blank", "\"rivencraft:blank\""}));
    assert_string_equal(try_loading(library, "@blueprint blank @end"), "");
    assert_values(library,
                  TRIALS({"(blank rivencraft:blank)", "[\"blank\",\"rivencraft:blank\"]"}));
    assert_string_equal(try_loading(library, "@remove blank"), "");
    assert_values(library, TRIALS({"blank", "\"rivencraft:blank\""}));
}

TEST(a_page_can_be_removed_replaced_and_subclassed)
{
    Library *library = library_with(
        "@remove lighting/bright\n@blueprint rivencraft:sky/end @property pages = sky/nether @end\n"
        "@blueprint Gloom : lighting/dark @end\n@blueprint A @property pages = (Gloom sky/end) "
        "@end");
    assert_values(
        library, TRIALS({"[role:lighting]",
                         "[\"Gloom\",\"rivencraft:lighting/dark\",\"rivencraft:lighting/normal\"]"},
                        {"(count [role:sky])", "2"}));
    assert_faults(library, TRIALS({"lighting/bright", "1:1: lighting/bright is not defined"}));
    assert_string_equal(written(library, "A", 0), "link_panel lighting/dark sky/nether");
    assert_string_equal(mastered(library, "sky/nether", 0), "{}");
}

TEST(a_search_gives_each_page_once_and_nothing_else)
{
    assert_selections(
        library_with("@global two = (sky/end (FrozenAge blank) sky/end)"), fixture_catalog(),
        TRIALS({"$two", "end blank"}, {"(pick (sky/end))", "end"},
               {"(count $two)", "<expression>:1:1: a search must give pages, not the number 3"}));
    assert_true(library_is_expression("[role"));
    assert_true(library_is_expression("  (& "));
    assert_true(library_is_expression("$two"));
    assert_false(library_is_expression("minecraft:block/ice (old)"));
    assert_false(library_is_expression(""));
}

TEST(a_half_typed_search_is_only_a_fault)
{
    static const char QUERY[] =
        "(& [role:biome] [hosts:!villages] (| [climate:hot] (biome/grove)))";
    Library *library = library_with("");
    for (size_t length = 1; length < strlen(QUERY); length++)
        assert_contains(
            selected(library, fixture_catalog(), text_slice(fixture_arena(), QUERY, length)),
            "<expression>:1:");
    assert_contains(selected(library, fixture_catalog(), QUERY), "eroded_badlands grove");
}

TEST(a_block_that_no_seed_draws_is_in_no_set)
{
    assert_values(library_with(""),
                  TRIALS({"(count [material:solid])", "390"},
                         {"block/crystal_block", "\"rivencraft:block/crystal_block\""}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_are_in_the_domains_that_describe_them),
        cmocka_unit_test(a_packs_biomes_join_the_sets_by_temperature),
        cmocka_unit_test(only_the_namespace_of_an_id_may_be_left_out),
        cmocka_unit_test(a_blueprints_name_wins_over_a_short_id),
        cmocka_unit_test(a_page_can_be_removed_replaced_and_subclassed),
        cmocka_unit_test(a_search_gives_each_page_once_and_nothing_else),
        cmocka_unit_test(a_half_typed_search_is_only_a_fault),
        cmocka_unit_test(a_block_that_no_seed_draws_is_in_no_set),
    };
    return RUN_TESTS(tests);
}
