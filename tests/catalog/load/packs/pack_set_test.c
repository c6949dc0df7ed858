#include "base/text/text.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define ARENA fixture_arena()

#define LOADED(mod) "{'type': 'neoforge:mod_loaded', 'modid': '" mod "'}"
#define NOT(condition) "{'type': 'neoforge:not', 'value': " condition "}"
#define YES "{'type': 'neoforge:true'}"
#define NO "{'type': 'neoforge:false'}"

/* The mod comes in a later jar, which must make no difference. */
static MadeCatalog under(const char *conditions)
{
    return made_catalog(text_format(
        ARENA,
        "'a.jar': {'data/a/worldgen/biome/w.json': {'neoforge:conditions': [%s]}}, 'z.jar': {%s}",
        conditions, MOD_LIST("z")));
}

TEST(conditions_decide_whether_a_file_counts)
{
    static const struct {
        const char *conditions;
        bool counts;
    } CASES[] = {
        {"", true},
        {LOADED("z") "," LOADED("minecraft") "," LOADED("neoforge"), true},
        {LOADED("z") "," LOADED("a"), false},
        {NOT(LOADED("y")), true},
        {NOT(YES), false},
        {"{'type': 'neoforge:or', 'values': [" NO "," YES "]}", true},
        {"{'type': 'neoforge:or', 'values': []}", false},
        {"{'type': 'neoforge:and', 'values': [" YES "," NO "]}", false},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const MadeCatalog made = under(CASES[i].conditions);
        assert_string_equal(made.messages, "");
        assert_int_equal(made.catalog->biome_count, 64 + CASES[i].counts);
    }
}

TEST(an_unknown_condition_is_true_and_a_malformed_one_skips_the_file)
{
    MadeCatalog made = under("{'type': 'neoforge:item_exists', 'item': 'a:b'}");
    assert_int_equal(made.catalog->biome_count, 65);
    assert_contains(made.messages, "w.json: the condition neoforge:item_exists cannot be judged");
    made = under("{'type': 'neoforge:not'}");
    assert_int_equal(made.catalog->biome_count, 64);
    assert_contains(made.messages, "neoforge:conditions: the field \"value\" is missing");
}

TEST(overlays_apply_by_format_and_the_last_hides_the_files_under_it)
{
    const MadeCatalog made = made_catalog(
        "'p.zip': {'Pack/pack.mcmeta': {'overlays': {'entries': ["
        "    {'formats': 48, 'directory': 'z'},"
        "    {'formats': {'min_inclusive': 48, 'max_inclusive': 99}, 'directory': 'b'},"
        "    {'formats': [49, 99], 'directory': 'new'}, {'min_format': 88, 'directory': 'newer'}]},"
        "  'neoforge:overlays': {'entries': ["
        "    {'formats': [0, 99], 'directory': 'if', 'neoforge:conditions': [" LOADED(
            "y") "]}]}},"
                 "'Pack/data/a/worldgen/biome/w.json': {'temperature': 1},"
                 "'Pack/data/minecraft/tags/worldgen/biome/is_end.json': {'values': ['a:w']},"
                 "'Pack/z/data/a/worldgen/biome/w.json': {'temperature': 2},"
                 "'Pack/z/data/minecraft/tags/worldgen/biome/is_end.json': {'values': []},"
                 "'Pack/b/data/a/worldgen/biome/w.json': {'temperature': 3},"
                 "'Pack/new/data/a/worldgen/biome/w.json': {'temperature': 4},"
                 "'Pack/newer/data/a/worldgen/biome/w.json': {'temperature': 5},"
                 "'Pack/if/data/a/worldgen/biome/w.json': {'temperature': 6}}");
    assert_string_equal(made.messages, "");
    assert_near(made_biome(made.catalog, "a:w")->temperature, 3, 0);
    assert_int_equal(made_biome(made.catalog, "a:w")->tags, 0);
}

TEST(json_may_have_comments_and_the_last_of_a_key_wins)
{
    const MadeCatalog made =
        made_catalog("'data/a/worldgen/biome/w.json': "
                     "'{\\'temperature\\': 1, /* no */ \\'temperature\\': 2} // yes'");
    assert_near(made_biome(made.catalog, "a:w")->temperature, 2, 0);
}

TEST(a_book_gets_only_the_mods_that_something_asks_for)
{
    made_files("mods", "'a.jar': {" MOD_LIST("a") "}, 's.jar': {" MOD_LIST("sereneseasons") "}");
    const Outcome outcome = BINDER("link_panel\nEternal Winter", "fix", "-", "--pack=mods");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "mods: sereneseasons\n");
}

TEST(what_is_not_read_under_rivencraft_is_a_warning)
{
    const MadeCatalog made = made_catalog(
        "'data/a/rivencraft/symbol/x.json': {}, 'data/a/rivencraft/rules/cost.json': {},"
        "'data/a/rivencraft/blocks.json': [{'id': 'a:b', 'full_colision': true}],"
        "'data/a/rivencraft/profiles/p.json': {'ground': 'void', 'biome_preset': 'end',"
        "    'dimension_type': 'the_end', 'weight': 2},"
        "'data/a/rivencraft/symbols/s.json': {'schema': 2, 'name': 'S', 'category': 'c', 'cost': 5,"
        "    'semantics': {'role': 'weather', 'value': 'rain', 'rank': 1}}");
    static const char *const NAMED[] = {"symbol/x.json", "rules/cost.json", "\"full_colision\"",
                                        "\"weight\"",    "\"cost\"",        "\"rank\""};
    for (int32_t i = 0; i < COUNT_OF(NAMED); i++)
        assert_contains(made.messages, NAMED[i]);
    assert_string_equal(made_page(made.catalog, "S"), "a:s");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conditions_decide_whether_a_file_counts),
        cmocka_unit_test(an_unknown_condition_is_true_and_a_malformed_one_skips_the_file),
        cmocka_unit_test(overlays_apply_by_format_and_the_last_hides_the_files_under_it),
        cmocka_unit_test(json_may_have_comments_and_the_last_of_a_key_wins),
        cmocka_unit_test(a_book_gets_only_the_mods_that_something_asks_for),
        cmocka_unit_test(what_is_not_read_under_rivencraft_is_a_warning),
    };
    return RUN_TESTS(tests);
}
