#include "age/odds/judge.h"
#include "age/odds/seed_scan.h"
#include "base/text/text.h"
#include "tests/age/conditions/sample_conditions.h"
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

static Tally *tally_of(const char *book, const Condition *condition)
{
    return survey_tally(
        &(Survey){.recipe = fixture_bind(book)->recipe, .condition = condition, .count = SAMPLES});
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

static void check_matching(const char *book, const char *text, double chance)
{
    const Condition *condition = sample_condition(text);
    Tally *tally = tally_of(book, condition);
    check_count(tally_matching(tally), chance);
    tally_free(tally);
}

TEST(conditions_combine_and_branches_are_independent)
{
    check_matching("link_panel", "terrain=flat and weather!=normal and time=stopped",
                   5.0 / 15 * 8 / 17 / 7);
    check_matching("link_panel",
                   " Lighting = DARK and terrain=rivencraft:standard and instability<=0",
                   1.0 / 5 * 6 / 15);
    check_matching("link_panel; single; surface_lakes",
                   "biome=Snowy Plains and material=minecraft:lava", 1.0 / 53 / 2);
    check_matching("link_panel; standard", "layout=single and weather=rivencraft:normal",
                   3.0 / 15 * 9 / 17);
    check_matching("link_panel; ice", "feature=spikes and structure!=bastions and sky=overworld",
                   1.0 / 6);
}

TEST(a_judgement_has_an_answer_a_share_and_a_seed_that_fails)
{
    const Binding *binding = fixture_bind("link_panel; rain; spikes");
    const Condition *const conditions[] = {
        sample_condition("weather=rain"), sample_condition("terrain=standard"),
        sample_condition("material=tnt and day=1.5"), sample_condition("terrain=void")};
    Judgement found[COUNT_OF(conditions)];
    judge_conditions(conditions, COUNT_OF(conditions), binding, 2000, found);
    assert_true(found[0].answer == ANSWER_CERTAIN && found[0].share == 1);
    assert_true(found[1].answer == ANSWER_CHANCE && found[1].share < 1);
    assert_near(found[1].share, 0.75, 0.04);
    const Binding *failing = fixture_bind(
        text_format(ARENA, "seed: %d; link_panel; rain; spikes", (int)found[1].failing_seed));
    assert_string_not_equal(failing->plan->profile.id, "rivencraft:standard");
    assert_string_equal(judgement_text(&found[2], ARENA), "never in 2,000 seeds");
    assert_string_equal(judgement_text(&found[3], ARENA), "impossible");

    const Binding *rejected = fixture_bind("rain");
    assert_int_equal(judge_condition(conditions[0], rejected, 1).answer, ANSWER_IMPOSSIBLE);
    assert_int_equal(judge_condition(sample_condition("pages=1"), rejected, 1).answer,
                     ANSWER_CERTAIN);
}

TEST(each_row_of_a_chart_is_a_condition_with_its_count)
{
    const Binding *binding = fixture_bind("mods: sereneseasons; link_panel; plains");
    Tally *tally = tally_new(binding->recipe, NULL);
    tally_seeds(tally, 0, 300);
    for (int32_t kind = 0; kind < CHART_COUNT; kind++) {
        const Chart chart = tally_chart(tally, (ChartKind)kind, ARENA);
        for (const Share *share = chart.shares; share < chart.shares + chart.count; share++)
            assert_int_equal(
                judge_condition(sample_condition(share->condition), binding, 300).matching,
                share->count);
    }
    tally_free(tally);
}

TEST(a_mixed_tally_takes_the_ages_of_different_books)
{
    static const char *const BOOKS[] = {"link_panel; plains x2; bright x2", "link_panel; native",
                                        "link_panel; jungle; single; bright"};
    Tally *tally = tally_new_mixed(CATALOG, sample_condition("biome=plains"));
    for (int32_t i = 0; i < COUNT_OF(BOOKS); i++) {
        const Binding *binding = fixture_bind(BOOKS[i]);
        tally_age(tally, binding->recipe, binding->age);
    }
    assert_int_equal(tally_matching(tally), 2);
    const Chart biomes = tally_chart(tally, CHART_BIOMES, ARENA);
    assert_true(biomes.shares[1].count == 2 && biomes.shares[2].count == 1);
    const Chart scores = tally_chart(tally, CHART_INSTABILITY, ARENA);
    assert_int_equal(scores.count, 3);
    assert_string_equal(scores.shares[1].id, "500");
    assert_string_equal(scores.shares[2].id, "1500");
    tally_free(tally);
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
        cmocka_unit_test(a_judgement_has_an_answer_a_share_and_a_seed_that_fails),
        cmocka_unit_test(each_row_of_a_chart_is_a_condition_with_its_count),
        cmocka_unit_test(a_mixed_tally_takes_the_ages_of_different_books),
        cmocka_unit_test(ranges_add_up_whatever_the_threads),
        cmocka_unit_test(rounding_never_hides_an_exception),
    };
    return RUN_TESTS(tests);
}
