#include "base/text/text.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define ARENA fixture_arena()

#define RULES(file) "'data/a/rivencraft/rules/" file ".json'"

static const char *changes_of(const Catalog *catalog)
{
    require(catalog);
    const char *text = "";
    for (const char *const *change = catalog->rules.changes; *change; change++)
        text = TEXT_JOIN(ARENA, text, *change, "; ");
    return text;
}

TEST(patches_merge_in_load_order_and_are_listed)
{
    const Catalog *catalog =
        made_catalog(
            "'1.zip': {" RULES("costs") ": {'misplaced': 30, 'biome_override': 7}," RULES(
                "completion") ": {'shortest_period': 3}},"
                              "'2.zip': {" RULES("costs") ": {'biome_override': 100}," RULES(
                                  "compl"
                                  "etio"
                                  "n") ": {'longest_period': 4}," RULES("values") ": {'lighting': "
                                                                                  "{'bright': "
                                                                                  "{'cost': null}, "
                                                                                  "'dark': "
                                                                                  "{'cost': 9}}}},"
                                                                                  "'3.zip': "
                                                                                  "{" RULES(
                                                                                      "costs") ": "
                                                                                               "{'"
                                                                                               "mis"
                                                                                               "pla"
                                                                                               "ced"
                                                                                               "': "
                                                                                               "1,"
                                                                                               "   "
                                                                                               " '"
                                                                                               "neo"
                                                                                               "for"
                                                                                               "ge:"
                                                                                               "con"
                                                                                               "dit"
                                                                                               "ion"
                                                                                               "s':"
                                                                                               " [{"
                                                                                               "'ty"
                                                                                               "pe'"
                                                                                               ": "
                                                                                               "'ne"
                                                                                               "ofo"
                                                                                               "rge"
                                                                                               ":fa"
                                                                                               "lse"
                                                                                               "'}]"
                                                                                               "}}")
            .catalog;
    assert_string_equal(changes_of(catalog),
                        "values.lighting.dark.cost = 9; values.lighting.bright.cost = null; "
                        "costs.misplaced = 30; completion.shortest_period = 3; "
                        "completion.longest_period = 4; ");
    assert_int_equal(
        fixture_bind_in(catalog, "link_panel; lighting/dark; terrain/flat")->plan->instability, 39);
    assert_string_equal(changes_of(fixture_catalog()), "");
    assert_string_equal(changes_of(made_catalog(RULES("costs") ": {'misplaced': 100}").catalog),
                        "");
}

TEST(a_value_can_be_taken_away_or_added_with_its_page)
{
    const Catalog *catalog =
        made_catalog(
            RULES("values") ": {'weather': {'rain': null, 'hail': {'rank': 1}}},"
                            "'data/a/rivencraft/symbols/hail.json': {'schema': 2, 'name': 'Hail',"
                            "    'category': 'weather', 'semantics': {'role': 'weather', 'value': "
                            "'hail'}}")
            .catalog;
    require(catalog);
    assert_null(fixture_bind_in(catalog, "link_panel; Eternal Rain")->plan);
    assert_string_equal(fixture_bind_in(catalog, "link_panel; Hail")->plan->choice[ROLE_WEATHER],
                        "hail");
}

TEST(a_patch_that_means_nothing_or_cannot_be_drawn_from_is_refused_with_its_key)
{
    static const char *const CASES[][3] = {
        {"costs", "{'misplace': 3}",
         "costs.json: the key costs.misplace means nothing (did you mean misplaced?)"},
        {"costs", "{'nothing': null}", "costs.nothing means nothing"},
        {"costs", "{'misplaced': null}", "costs.json: costs: the field \"misplaced\" is missing"},
        {"costs", "{'misplaced': -1}", "\"misplaced\" must be"},
        {"costs", "{'misplaced': {'by': 1}}", "costs.misplaced.by"},
        {"costs", "{'most_pages': 0}", "\"most_pages\" must be"},
        {"costs", "{'repairs_since': 'soon'}", "\"repairs_since\" must be"},
        {"costs", "[]", "must be a JSON object"},
        {"values", "{'terrain': {}}", "values.terrain means nothing"},
        {"values", "{'weather': {'rian': {'rank': 1}}}", "values.weather.rian means nothing"},
        {"values", "{'weather': {'rian': null}}", "values.weather.rian means nothing"},
        {"values", "{'weather': {'rain': 1}}", "\"rain\" must be an object"},
        {"values", "{'weather': {'rain': {'cost': 1}}}", "values.weather.rain.cost"},
        {"values", "{'weather': {'rain': {'rank': 10}}}", "weather.rain: the field \"rank\""},
        {"values", "{'sky': {'end': {'rank': 1}}}", "values.sky.end.rank"},
        {"values", "{'celestial': {'sun': {'rank': null}}}", "\"celestial\" must be"},
        {"values", "{'feature': {'star_fissure': null}}", "has no \"star_fissure\""},
        {"values", "{'feature': {'spikes': {'default_material': 'minecraft:water'}}}",
         "spikes.default_material"},
        {"values", "{'structure': {'villages': {'placement': {'gap': 1}}}}", "placement.gap"},
        {"values", "{'structure': {'villages': {'placement': {'spacing': 8}}}}", "\"separation\""},
        {"values", "{'structure': {'dungeons': {'placement': {'per_chunk': 9999}}}}", "dungeons"},
        {"completion", "{'ticks_per_day': 0}", "\"ticks_per_day\""},
        {"completion", "{'stopped_time': {'out_of': 0}}", "stopped_time: the field \"out_of\""},
        {"completion", "{'fissure': {'stop': 0}}", "\"stop\""},
        {"completion", "{'never_filler': 'a:absent'}", "completion.never_filler"},
        {"completion", "{'rare_features': [{'feature': 'caves', 'time': 1}]}",
         "rare_features.time"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const MadeCatalog made = made_catalog(
            text_format(ARENA, "'data/a/rivencraft/rules/%s.json': %s", CASES[i][0], CASES[i][1]));
        assert_contains(made.messages, CASES[i][2]);
        assert_null(made.catalog);
    }
}

TEST(the_rules_in_force_are_printed_and_patch_nothing_when_loaded_again)
{
    made_files("cheap", RULES("costs") ": {'misplaced': 30}");
    assert_string_equal(json_at(BINDER(NULL, "pack", "cheap", "--rules").out, "costs.misplaced"),
                        "30");
    const char *rules = BINDER(NULL, "pack", "--rules").out;
    for (int32_t i = 0; i < RULE_FILE_COUNT; i++)
        fixture_file(TEXT_JOIN(ARENA, "same/data/a/rivencraft/rules/", RULE_FILE_NAMES[i], ".json"),
                     json_at(rules, RULE_FILE_NAMES[i]));
    assert_string_equal(changes_of(fixture_catalog_with(fixture_path("same"))), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patches_merge_in_load_order_and_are_listed),
        cmocka_unit_test(a_value_can_be_taken_away_or_added_with_its_page),
        cmocka_unit_test(
            a_patch_that_means_nothing_or_cannot_be_drawn_from_is_refused_with_its_key),
        cmocka_unit_test(the_rules_in_force_are_printed_and_patch_nothing_when_loaded_again),
    };
    return RUN_TESTS(tests);
}
