#include "age/conditions/certainty.h"
#include "age/conditions/condition.h"
#include "age/odds/seed_scan.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <math.h>

#define ARENA fixture_arena()
#define CATALOG fixture_catalog()

enum { SAMPLES = 200000 };

typedef struct Ticket {
    const char *value;
    int32_t tickets;
} Ticket;

/* The figures of the mod's document on random Ages. Values that are not listed have one ticket. */
static const Ticket TERRAIN[] = {{"rivencraft:standard", 6}, {"rivencraft:flat", 5}, {0}};
static const Ticket CONTROLLER[] = {{"native", 3}, {"single", 3}, {"medium", 3}, {0}};
static const Ticket LIGHTING[] = {{"normal", 3}, {0}};
static const Ticket WEATHER[] = {{"normal", 9}, {0}};
static const Ticket SEASON[] = {{"cycling", 6}, {"none", 5}, {0}};

/* What its ranks for features and structures come to. */
static const Ticket FEATURE[] = {{"surface_lakes", 8},
                                 {"deep_lakes", 8},
                                 {"lava_lakes", 7},
                                 {"spheres", 2},
                                 {"spikes", 2},
                                 {"obelisks", 2},
                                 {"caves", 0},
                                 {"ravines", 0},
                                 {"flowers", 0},
                                 {"trees", 0},
                                 {"huge_trees", 0},
                                 {"skylands", 0},
                                 {"crystal_formations", 0},
                                 {"star_fissure", 0},
                                 {0}};
static const Ticket STRUCTURE[] = {{"villages", 7}, {"strongholds", 7},       {"mineshafts", 7},
                                   {"dungeons", 6}, {"nether_fortresses", 6}, {0}};

static int32_t tickets_of(const Ticket *table, const char *value)
{
    while (table->value && !text_equal(table->value, value))
        table++;
    return table->value ? table->tickets : 1;
}

static void check_weights(Role role, const Ticket *table)
{
    const int32_t *weights = rank_weights(CATALOG, role, ARENA);
    for (int32_t value = 0; value < catalog_value_count(CATALOG, role); value++)
        assert_int_equal(weights[value], tickets_of(table, catalog_value_id(CATALOG, role, value)));
}

TEST(the_tickets_come_out_of_the_rank_rule)
{
    check_weights(ROLE_TERRAIN, TERRAIN);
    check_weights(ROLE_CONTROLLER, CONTROLLER);
    check_weights(ROLE_LIGHTING, LIGHTING);
    check_weights(ROLE_WEATHER, WEATHER);
    check_weights(ROLE_SEASON, SEASON);
    check_weights(ROLE_FEATURE, FEATURE);
    check_weights(ROLE_STRUCTURE, STRUCTURE);
}

static Tally *tally_of(const char *book, const Filter *filter)
{
    return survey_tally(
        &(Survey){.recipe = fixture_bind(book)->recipe, .filter = filter, .count = SAMPLES});
}

/* Within four standard errors. */
static void check_count(int64_t count, double chance)
{
    assert_near((double)count / SAMPLES, chance, 4 * sqrt(chance * (1 - chance) / SAMPLES));
}

static void check_share(const Tally *tally, ChartKind kind, const char *id, double chance)
{
    const Chart chart = tally_chart(tally, kind, ARENA);
    int64_t count = 0;
    for (int32_t i = 0; i < chart.count; i++)
        count += text_equal(chart.shares[i].id, id) ? chart.shares[i].count : 0;
    check_count(count, chance);
}

static void check_choice(const Tally *tally, ChartKind kind, Role role, const Ticket *table,
                         int32_t total)
{
    for (int32_t value = 0; value < catalog_value_count(CATALOG, role); value++) {
        const char *id = catalog_value_id(CATALOG, role, value);
        check_share(tally, kind, id, (double)tickets_of(table, id) / total);
    }
}

TEST(random_ages_follow_the_tickets)
{
    Tally *tally = tally_of("mods: sereneseasons", NULL);
    check_choice(tally, CHART_TERRAIN, ROLE_TERRAIN, TERRAIN, 15);
    check_choice(tally, CHART_LIGHTING, ROLE_LIGHTING, LIGHTING, 5);
    check_choice(tally, CHART_WEATHER, ROLE_WEATHER, WEATHER, 17);
    check_choice(tally, CHART_SEASON, ROLE_SEASON, SEASON, 15);
    check_share(tally, CHART_TIME, "stopped", 1.0 / 7);
    check_share(tally, CHART_FEATURES, "star_fissure", 4.0 / 21);
    tally_free(tally);

    tally = tally_of("link_panel; standard", NULL);
    check_choice(tally, CHART_CONTROLLER, ROLE_CONTROLLER, CONTROLLER, 15);
    check_share(tally, CHART_FEATURES, "skylands", 1.0 / 20);
    check_share(tally, CHART_FEATURES, "crystal_formations", 1.0 / 20);
    tally_free(tally);
}

TEST(each_extra_biome_has_two_chances_in_three)
{
    Tally *tally = tally_of("link_panel; huge", NULL);
    for (int32_t extra = 0; extra < 10; extra++)
        check_share(tally, CHART_BIOME_COUNT, text_decimal(ARENA, 2 + extra),
                    pow(2.0 / 3, extra) / 3);
    check_share(tally, CHART_BIOMES, "minecraft:plains", 4.0 / 53);
    tally_free(tally);
}

/* The chance to be among 0, 1 or 2 different values, drawn by weight from those listed. */
static void check_lottery(const Tally *tally, ChartKind kind, const Ticket *table,
                          const char *const values[], int32_t count)
{
    double total = 0;
    for (int32_t i = 0; i < count; i++)
        total += tickets_of(table, values[i]);
    for (int32_t i = 0; i < count; i++) {
        const double own = tickets_of(table, values[i]);
        double second = 0;
        for (int32_t j = 0; j < count; j++)
            second += j == i ? 0
                             : tickets_of(table, values[j]) / total * own /
                                   (total - tickets_of(table, values[j]));
        check_share(tally, kind, values[i], (2 * own / total + second) / 3);
    }
}

TEST(random_features_and_structures_follow_their_ranks)
{
    static const char *const FEATURES[] = {"surface_lakes",    "deep_lakes", "lava_lakes",
                                           "spheres",          "spikes",     "obelisks",
                                           "floating_islands", "tendrils",   "rocks"};
    static const char *const AT_HOME[] = {"villages",       "strongholds",       "mineshafts",
                                          "dungeons",       "nether_fortresses", "bastions",
                                          "trial_chambers", "pillager_outposts", "ruined_portals"};
    Tally *tally = tally_of("link_panel; standard; plains; nether_wastes; tiled", NULL);
    check_lottery(tally, CHART_FEATURES, FEATURE, FEATURES, COUNT_OF(FEATURES));
    check_lottery(tally, CHART_STRUCTURES, STRUCTURE, AT_HOME, COUNT_OF(AT_HOME));
    check_share(tally, CHART_STRUCTURES, "shipwrecks", 0);
    tally_free(tally);
}

static const Filter *filter_of(const char *conditions, Error *error)
{
    StringList list = {0};
    for (char *rest = text_copy(ARENA, conditions); rest;)
        strings_add(&list, strsep(&rest, ";"));
    const Filter *filter = filter_parse(CATALOG, &list, ARENA, error);
    strings_free(&list);
    return filter;
}

static void check_matching(const char *book, const char *conditions, double chance)
{
    Error error;
    const Filter *filter = filter_of(conditions, &error);
    require(filter);
    Tally *tally = tally_of(book, filter);
    check_count(tally_matching(tally), chance);
    tally_free(tally);
}

TEST(conditions_combine_and_branches_are_independent)
{
    check_matching("link_panel", "terrain=flat;weather!=normal;time=stopped",
                   5.0 / 15 * 8 / 17 / 7);
    check_matching("link_panel", " Lighting = DARK ;terrain=rivencraft:standard;instability<=0",
                   1.0 / 5 * 6 / 15);
    check_matching("link_panel; single; surface_lakes",
                   "biome=Snowy Plains;material=minecraft:lava", 1.0 / 53 / 2);
    check_matching("link_panel; standard", "layout=single;weather=rivencraft:normal",
                   3.0 / 15 * 9 / 17);
    check_matching("link_panel; ice", "feature=spikes;structure!=bastions;sky=overworld", 1.0 / 6);
}

static const char *fault(const char *condition)
{
    static Error error;
    assert_null(filter_of(condition, &error));
    return error.message;
}

TEST(a_bad_condition_lists_what_is_valid)
{
    assert_contains(fault("colour=red"), "terrain, controller, biome, weather");
    assert_contains(fault("terrain"), "KEY=VALUE");
    assert_contains(fault("weather<=rain"), "KEY=VALUE");
    assert_contains(fault("weather=strom"), "did you mean storm?");
    assert_contains(fault("lighting=dim"), "bright, dark, normal");
    assert_contains(fault("time=day"), "stopped");
    assert_contains(fault("instability=lots"), "whole number");
}

static bool impossible(const char *book, const char *conditions)
{
    Error error;
    return filter_impossible(filter_of(conditions, &error), fixture_bind(book)->recipe) != NULL;
}

TEST(impossible_means_that_the_rules_exclude_it)
{
    assert_true(impossible("link_panel; rocks", "terrain=void"));
    assert_true(impossible("link_panel; rain", "weather!=rain"));
    assert_true(impossible("link_panel", "season=winter"));
    assert_true(impossible("link_panel", "biome=nether_wastes"));
    assert_true(impossible("link_panel", "feature=caves"));
    assert_true(impossible("link_panel", "structure=bastions"));
    assert_true(impossible("link_panel; sun", "time=stopped"));
    assert_true(impossible("link_panel; flat", "material=stone"));
    assert_true(impossible("link_panel; native; bastions", "instability<=99"));
    assert_false(impossible("link_panel; bastions", "biome=nether_wastes"));
    assert_false(impossible("link_panel", "material=tnt;feature=rocks;structure=ancient_cities"));
}

static void check_prospects(const Binding *binding)
{
    const Recipe *recipe = binding->recipe;
    const Age *age = binding->age;
    const OverrideRange range = prospect_of_overrides(recipe);
    assert_true(range.least == age->overrides && range.most == age->overrides);
    assert_int_not_equal(prospect_of(recipe, ROLE_CONTROLLER, age->choice[ROLE_CONTROLLER]),
                         PROSPECT_NEVER);
    assert_int_not_equal(prospect_of(recipe, ROLE_SKY, age->choice[ROLE_SKY]), PROSPECT_NEVER);
    assert_int_not_equal(prospect_of(recipe, ROLE_BIOME, age->biomes[age->biome_count - 1]),
                         PROSPECT_NEVER);
    for (int32_t i = 0; i < age->feature_count; i++)
        assert_true(age->features[i].material == NONE ||
                    prospect_of(recipe, ROLE_MATERIAL, age->features[i].material) !=
                        PROSPECT_NEVER);
    for (Role role = ROLE_FEATURE; role <= ROLE_STRUCTURE; role++) {
        const ValueSet set = role == ROLE_FEATURE ? age->feature_set : age->structure_set;
        for (int32_t value = 0; value < catalog_value_count(CATALOG, role); value++)
            assert_int_not_equal(prospect_of(recipe, role, value),
                                 set >> value & 1U ? PROSPECT_NEVER : PROSPECT_ALWAYS);
    }
}

TEST(nothing_that_happens_is_called_impossible)
{
    Random random = random_stream(4, 0);
    for (int32_t round = 0; round < 1000; round++) {
        Book book = fixture_random_book(&random);
        Binding *binding = bind_book(CATALOG, &book);
        if (binding->plan)
            check_prospects(binding);
        binding_free(binding);
        book_free(&book);
    }
}

TEST(ranges_add_up_whatever_the_threads)
{
    const Recipe *recipe = fixture_bind("link_panel")->recipe;
    Tally *whole = survey_tally(
        &(Survey){.recipe = recipe, .first = INT64_MAX - 7000, .count = 30001, .threads = 4});
    Tally *parts = survey_tally(
        &(Survey){.recipe = recipe, .first = INT64_MAX - 7000, .count = 7001, .threads = 1});
    tally_seeds(parts, INT64_MIN, 23000);
    for (int32_t kind = 0; kind < CHART_COUNT; kind++) {
        const Chart a = tally_chart(whole, (ChartKind)kind, ARENA);
        const Chart b = tally_chart(parts, (ChartKind)kind, ARENA);
        assert_int_equal(a.count, b.count);
        for (int32_t i = 0; i < a.count; i++)
            assert_true(a.shares[i].count == b.shares[i].count &&
                        text_equal(a.shares[i].id, b.shares[i].id));
    }
    tally_free(whole);
    tally_free(parts);
}

TEST(rounding_never_hides_an_exception)
{
    assert_string_equal(tally_percent(1, 100000, ARENA), "<0.1%");
    assert_string_equal(tally_percent(99999, 100000, ARENA), ">99.9%");
    assert_string_equal(tally_percent(40012, 100000, ARENA), "40.0%");
    assert_near(tally_margin(0.5, 100000), 0.31, 0.005);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tickets_come_out_of_the_rank_rule),
        cmocka_unit_test(random_ages_follow_the_tickets),
        cmocka_unit_test(each_extra_biome_has_two_chances_in_three),
        cmocka_unit_test(random_features_and_structures_follow_their_ranks),
        cmocka_unit_test(conditions_combine_and_branches_are_independent),
        cmocka_unit_test(a_bad_condition_lists_what_is_valid),
        cmocka_unit_test(impossible_means_that_the_rules_exclude_it),
        cmocka_unit_test(nothing_that_happens_is_called_impossible),
        cmocka_unit_test(ranges_add_up_whatever_the_threads),
        cmocka_unit_test(rounding_never_hides_an_exception),
    };
    return RUN_TESTS(tests);
}
