/* Proofs, against cases worked out by hand and against real draws. */
#include "age/conditions/certainty.h"
#include "base/text/text.h"
#include "tests/age/conditions/sample_conditions.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

static void check(Prospect wanted, const char *pages, const char *text)
{
    const Binding *binding = fixture_bind(TEXT_JOIN(fixture_arena(), "link_panel;", pages));
    const Prospect found =
        condition_prospect(sample_condition(text), binding->reading, binding->recipe);
    if (found != wanted)
        fail_msg("%s for \"%s\": %d, and not %d", text, pages, found, wanted);
    const Condition *opposite = sample_condition(TEXT_JOIN(fixture_arena(), "not (", text, ")"));
    assert_int_equal(condition_prospect(opposite, binding->reading, binding->recipe),
                     PROSPECT_ALWAYS - wanted);
}

TEST(a_written_value_is_certain)
{
    check(PROSPECT_ALWAYS, "rain", "weather=rain");
    check(PROSPECT_ALWAYS, "obsidian; obelisks", "feature=obelisks of obsidian");
    check(PROSPECT_ALWAYS, "obsidian", "material=obsidian and feature=[material:solid]");
    check(PROSPECT_ALWAYS, "lava_lakes", "material=lava and material!=water");
    check(PROSPECT_ALWAYS, "villages x2", "structure=villages x2 and structure!=villages x3");
    check(PROSPECT_ALWAYS, "zero; nadir; sun", "time=eternal_night and day=0 and phase<1");
    check(PROSPECT_ALWAYS, "plains x2", "biomes=1 and pages=2 and verdict=bindable");
}

TEST(so_is_what_follows_from_it)
{
    check(PROSPECT_ALWAYS, "caves", "terrain!=flat|void and feature!=star_fissure");
    check(PROSPECT_ALWAYS, "cave", "sky=nether");
    check(PROSPECT_ALWAYS, "villages", "biome=[hosts:villages] and instability=0");
    check(PROSPECT_ALWAYS, "ancient_cities", "biome=deep_dark");
    check(PROSPECT_ALWAYS, "ruined_portals", "biome!=[dimension:nether]");
    check(PROSPECT_ALWAYS, "native; bastions", "diagnostic=biome-override and instability=100");
    check(PROSPECT_ALWAYS, "", "sun=normal and biome=[dimension:overworld]");
}

TEST(an_excluded_value_and_a_closed_branch_are_impossible)
{
    check(PROSPECT_NEVER, "rocks", "terrain=void");
    check(PROSPECT_NEVER, "", "season=winter or biome=nether_wastes or feature=caves");
    check(PROSPECT_NEVER, "", "structure=bastions or structure=villages x2 or day=0.25");
    check(PROSPECT_NEVER, "", "material=crystal_block");
    check(PROSPECT_NEVER, "sun", "time=stopped");
    check(PROSPECT_NEVER, "flat", "material=stone");
    check(PROSPECT_NEVER, "jungle; single", "structure=villages");
    check(PROSPECT_NEVER, "dungeons", "structure=villages|none");
}

TEST(conditions_may_exclude_each_other)
{
    check(PROSPECT_NEVER, "", "weather=rain and weather=storm");
    check(PROSPECT_NEVER, "", "weather=rain|storm and weather!=rain and weather!=storm");
    check(PROSPECT_NEVER, "", "feature=none and feature=rocks");
    check(PROSPECT_NEVER, "", "feature=rocks of stone and feature!=rocks");
    check(PROSPECT_NEVER, "", "biome=ice_spikes and biome!=[climate:snowy]");
    check(PROSPECT_NEVER, "", "biome=plains|taiga and biome!=plains and biome!=taiga");
    check(PROSPECT_NEVER, "huge", "biomes>3 and biomes<4");
    check(PROSPECT_NEVER, "huge", "biomes<5 and biomes!=2|3|4");
    check(PROSPECT_NEVER, "", "phase>100 and phase<=100");
    check(PROSPECT_NEVER, "", "time=running and day=0");
    check(PROSPECT_NEVER, "", "time=eternal_day and time=eternal_night");
    check(PROSPECT_NEVER, "", "terrain=void and feature=rocks");
    check(PROSPECT_NEVER, "", "controller=single and biomes>1");
    check(PROSPECT_NEVER, "single", "biome=plains and biome=taiga");
}

TEST(what_the_seed_decides_stays_open)
{
    check(PROSPECT_MAYBE, "bastions", "biome=nether_wastes");
    check(PROSPECT_MAYBE, "", "material=tnt and feature=rocks and structure=ancient_cities");
    check(PROSPECT_MAYBE, "", "biome=plains and biome=taiga");
    check(PROSPECT_MAYBE, "", "day>1 and day<1.001");
}

enum { BOOKS = 1500, CONDITIONS = 400, TRIED_ON_EACH = 30, SEEDS = 40, LEAST_PROOFS = 40 };

static void check_against_draws(const Binding *binding, const Condition *condition,
                                Prospect prospect, Random *random)
{
    Arena arena = {0};
    Age *age = age_new(binding->recipe, &arena);
    for (int32_t i = 0; i < SEEDS; i++) {
        const int64_t seed = random_next(random);
        age_draw(binding->recipe, seed, age);
        if (condition_holds(condition, &(Specimen){binding->reading, binding->recipe, age}) !=
            (prospect == PROSPECT_ALWAYS))
            fail_msg("seed %lld of \"%s\" contradicts the proof of %s", (long long)seed,
                     fixture_pages(binding->reading->catalog, binding->reading->book),
                     condition->text);
    }
    arena_free(&arena);
}

/* A few pages of those that the sample conditions name, in any order. */
static const Binding *random_binding(const Catalog *catalog, Random *random)
{
    const char *text =
        random_chance(random, 1, 2) ? "mods: sereneseasons; link_panel" : "link_panel";
    for (int32_t count = random_below(random, 6); count > 0; count--)
        text = TEXT_JOIN(fixture_arena(), text, ";", random_page(random));
    if (catalog != fixture_catalog() && random_chance(random, 1, 2))
        text = TEXT_JOIN(fixture_arena(), text, ";tiled");
    return fixture_bind_in(catalog, text);
}

static void check_catalog(const Catalog *catalog, uint64_t seed)
{
    Random random = random_stream(seed, 0);
    const Condition *conditions[CONDITIONS];
    for (int32_t i = 0; i < CONDITIONS; i++)
        conditions[i] = sample_condition_in(
            catalog, i % 2 ? random_condition(&random, 2 + random_below(&random, 4))
                           : random_comparison(&random, (Topic)(i / 2 % CONDITION_KEY_COUNT)));
    int32_t proved[CONDITION_KEY_COUNT][PROSPECT_ALWAYS + 1] = {{0}};
    for (int32_t round = 0; round < BOOKS; round++) {
        const Binding *binding = random_binding(catalog, &random);
        for (int32_t i = 0; binding->recipe && i < TRIED_ON_EACH; i++) {
            const Condition *condition = conditions[random_below(&random, CONDITIONS)];
            const Prospect prospect =
                condition_prospect(condition, binding->reading, binding->recipe);
            if (condition->kind == CONDITION_CLAUSE)
                proved[condition->clause.key - CONDITION_KEYS][prospect]++;
            if (prospect != PROSPECT_MAYBE)
                check_against_draws(binding, condition, prospect, &random);
        }
    }
    for (int32_t key = 0; key < CONDITION_KEY_COUNT; key++)
        if (proved[key][PROSPECT_ALWAYS] + proved[key][PROSPECT_NEVER] < LEAST_PROOFS)
            fail_msg("%s had too few proofs to test", CONDITION_KEYS[key].name);
}

TEST(no_draw_contradicts_a_proof_on_any_key)
{
    check_catalog(fixture_catalog(), 1);
    check_catalog(fixture_catalog_with(fixture_source_path("docs/example-pack")), 2);
}

TEST(one_draw_for_each_setting_shows_every_score)
{
    Random random = random_stream(4, 0);
    for (int32_t round = 0; round < BOOKS; round++) {
        Book book = fixture_random_book(&random);
        Binding *binding = bind_book(fixture_catalog(), &book);
        if (binding->plan) {
            const OverrideRange range = prospect_of_overrides(binding->recipe);
            assert_true(range.least == binding->age->overrides && range.most == range.least);
        }
        binding_free(binding);
        book_free(&book);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_value_is_certain),
        cmocka_unit_test(so_is_what_follows_from_it),
        cmocka_unit_test(an_excluded_value_and_a_closed_branch_are_impossible),
        cmocka_unit_test(conditions_may_exclude_each_other),
        cmocka_unit_test(what_the_seed_decides_stays_open),
        cmocka_unit_test(no_draw_contradicts_a_proof_on_any_key),
        cmocka_unit_test(one_draw_for_each_setting_shows_every_score),
    };
    return RUN_TESTS(tests);
}
