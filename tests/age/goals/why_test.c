#include "age/goals/why.h"
#include "base/text/text.h"
#include "tests/age/conditions/sample_conditions.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()

static const Binding *bound(const char *pages)
{
    return fixture_bind(TEXT_JOIN(ARENA, "link_panel;", pages));
}

static Explanation why(const char *pages, const char *condition)
{
    return condition_explain(bound(pages), sample_condition(condition), ARENA);
}

TEST(it_gives_the_answer_the_cause_and_two_ways_out)
{
    const Explanation found = why("flat; jungle; single", "structure=villages");
    assert_string_equal(found.headline, "Villages: impossible.");
    assert_string_equal(found.because, "The Age's only biome is Jungle (slot 2), which has none, "
                                       "and the book does not ask for them.");
    assert_true(found.slot_count == 1 && found.slots[0] == 2);
    assert_string_equal(found.advice, "Add Villages (+100 instability), or use Plains instead of "
                                      "Jungle and add Villages (no cost).");
    assert_true(found.change->add.count == 1 && found.change->remove.count == 0);
    assert_string_equal(found.change->add.items[0], "rivencraft:structure/villages");
    assert_int_equal(found.cheaper->remove.count, 1);
}

TEST(advice_is_given_only_where_it_helps)
{
    assert_null(why("rain", "weather=rain").advice);
    assert_string_equal(why("void", "feature=none").advice,
                        "No change was found that makes it likelier.");
    assert_string_equal(why("", "day=3").advice, "No change was found that makes it possible.");
    assert_contains(why("", "feature=none").advice, "(no cost, and then 81.0% of seeds).");
    /* The override is none of this question's business. */
    assert_string_equal(why("jungle x2; bastions", "sky=end").advice,
                        "Add End Sky after the Jungle in slot 2 (no cost).");
    assert_string_equal(why("void; rocks", "terrain=void").advice, "Remove Rocks (no cost).");
}

TEST(advice_names_its_catches)
{
    assert_contains(why("", "structure=villages and terrain=void").advice,
                    "(no cost). That has a catch. Villages");
    const Binding *binding =
        fixture_bind("expect: biome=Mesa; link_panel; badlands; rain; villages x3");
    const char *advice = condition_explain(binding, sample_condition("biomes=1"), ARENA).advice;
    assert_contains(advice, "Add another Badlands (+300 instability), or ");
    assert_contains(advice,
                    "The second has a catch. The book then fails its line \"expect: biome=Mesa\".");
}

TEST(the_headline_names_pages_where_it_can)
{
    static const char *const CASES[][2] = {
        {"feature!=star_fissure", "No Star Fissure: certain."},
        {"weather=storm|rain", "Eternal Rain or Eternal Storm: certain."},
        {"terrain!=flat", "Anything but Flat World: certain."},
        {"feature=rocks of stone", "Rocks of Stone: certain."},
        {"structure=dungeons x2", "Dungeons x2: certain."},
        {"structure!=none", "Structures: certain."},
        {"time=stopped", "Stopped time: certain."},
        {"pages>1 or sky=end", "pages>1 or sky=end: certain."},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(why("rain; zero; sun; stone; rocks; dungeons x2", CASES[i][0]).headline,
                            CASES[i][1]);
}

TEST(each_key_has_causes_of_its_own)
{
    static const char *const CASES[][3] = {
        {"rain; storm", "weather=rain", "Eternal Storm (slot 2) overrides Eternal Rain (slot 1)."},
        {"", "lighting=dark", "no lighting page, so the seed picks the lighting."},
        {"", "sun=dark", "It never picks Dark Sun."},
        {"", "season=winter", "takes the mod sereneseasons"},
        {"cave", "sky=end", "the Nether Sky that comes with Cave World (slot 1)."},
        {"", "sky=end", "No terrain that it can pick"},
        {"sky/end", "sky=nether", "The book's sky is End Sky (slot 1)."},
        {"caves", "terrain=void", "never picks Void World, which would not suit Caves (slot 1)."},
        {"caves", "terrain=[ground:surface]|cave", "never picks Flat World or Void World"},
        {"flat; the_void", "terrain=void", "Void World"},
        {"plains", "controller=native", "could not use all of the book's biome pages: Plains"},
        {"flat", "controller=native", "never picks Native Biome Distribution on Flat World"},
        {"villages; bastions", "controller=single",
         "a fitting biome to Villages (slot 1) and Bastions"},
        {"plains; desert; single", "biome=desert",
         "only the first biome page, so it ignores Desert (slot 2)"},
        {"native", "biome=nether_wastes", "They do not include Nether Wastes."},
        {"plains x2", "biome=plains", "The book has Plains x2 (slots 1 and 2)."},
        {"plains x3; jungle; desert; jungle", "biomes=1",
         "Plains x3 (slots 1 to 3), Jungle x2 (slots 4 and 6) and Desert (slot 5)."},
        {"", "biome=nether_wastes", "Nether Wastes is not one of them."},
        {"bastions", "biome=nether_wastes", "biomes that suit Bastions (slot 1)."},
        {"plains; huge", "biomes=1", "needs 2 biome pages and the book has only Plains (slot 1)"},
        {"plains", "biomes=1", "adds another if the distribution that it picks needs one."},
        {"huge", "biomes>4", "picks at least 2 for Huge"},
        {"flat", "feature=trees", "Flat World (slot 1) has no place for Trees."},
        {"caves", "feature=star_fissure",
         "adds no features to a book that has its own: Caves (slot 1)."},
        {"", "feature=caves", "It never picks Caves"},
        {"obsidian", "feature=spikes", "No feature stands right after Obsidian (slot 1)"},
        {"stone; spikes", "feature=spikes of ice",
         "The material of Spikes (slot 2) is Stone (slot 1)."},
        {"trees", "feature=trees of ice", "Trees (slot 1) takes no material."},
        {"lava_lakes", "material=lava", "so it has its own, Lava."},
        {"deep_lakes", "material=lava", "picks one of 2 fluids."},
        {"ice; blank", "material=ice", "No feature stands right after Ice (slot 1)"},
        {"caves", "material=ice", "no page for Ice"},
        {"flat", "material=ice", "On Flat World (slot 1) it gives none of them Ice."},
        {"void", "structure=villages", "puts no structures on Void World (slot 1)"},
        {"void; villages", "structure=villages", "The book has Villages (slot 2). Villages"},
        {"dungeons", "structure=villages", "a book that has its own: Dungeons (slot 1)."},
        {"villages", "structure=villages x3", "That rate takes 3 pages"},
        {"", "structure=villages x2", "only at its usual rate."},
        {"", "structure=bastions", "never picks Bastions for the biomes"},
        {"", "time=stopped", "stops time in 1 of 7 Ages"},
        {"zero; sun", "time=eternal_day", "on the horizon, which is neither day nor night."},
        {"zero; nadir; sun", "time=eternal_day",
         "With Nadir Phase (slot 2), the sun stays at 0 degrees"},
        {"zero; double; sun", "day=0", "average out, so a day lasts the usual 20 min"},
        {"sun", "day=2", "Normal Sun (slot 1) and no Length page"},
        {"", "phase=180", "the seed picks the sun's phase"},
        {"bright", "instability=0", "The book's instability is 500. Slot 1 costs 500: "},
        {"rain x6", "instability=0", "Slots 2, 3, 4, 5 and 6 cost 500 each: "},
        {"sun; flat; plains; rain; bright; huge", "instability=0", "The book has 3 more of these."},
        {"", "day>2", "no day is over 2 times"},
        {"", "phase=400", "less than 360"},
        {"", "instability>0", "No page of the book costs"},
        {"blank x4", "pages<3", "The book has 4 pages"},
        {"", "verdict=rejected", "Nothing in the book keeps it from being bound."},
        {"void; rocks", "sky=end", "The book is rejected, so it has no Age. Slot 2: "},
        {"rain; flat", "diagnostic=out-of-order", "Slot 2 costs 100: "},
        {"", "diagnostic=out-of-order", "Nothing in the book is reported as out-of-order."},
        {"", "terrain=void and feature=rocks", "No Age of this book can meet all of"},
        {"", "weather=rain or weather!=rain", "Every Age of this book meets one part"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(condition_cause(bound(CASES[i][0]), sample_condition(CASES[i][1]), ARENA),
                        CASES[i][2]);
}

TEST(only_the_parts_that_decide_are_explained)
{
    const char *cause = condition_cause(
        bound("flat; rain"), sample_condition("terrain=flat and weather=snow and day>1"), ARENA);
    assert_string_equal(cause, "The book's weather is Eternal Rain (slot 2).");
}

TEST(any_condition_on_any_book_has_a_cause_in_whole_sentences)
{
    Random random = random_stream(9, 0);
    for (int32_t round = 0; round < 1500; round++) {
        const char *pages = "";
        for (int32_t count = random_below(&random, 6); count > 0; count--)
            pages = TEXT_JOIN(ARENA, pages, ";", random_page(&random));
        const char *condition = random_condition(&random, 1 + round % 2);
        const char *cause = condition_cause(bound(pages), sample_condition(condition), ARENA);
        if (!text_ends_with(cause, ".") || strstr(cause, "(null)") || strstr(cause, "  ") ||
            strstr(cause, "slot -"))
            fail_msg("%s for \"%s\": %s", condition, pages, cause);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_answer_the_cause_and_two_ways_out),
        cmocka_unit_test(advice_is_given_only_where_it_helps),
        cmocka_unit_test(advice_names_its_catches),
        cmocka_unit_test(the_headline_names_pages_where_it_can),
        cmocka_unit_test(each_key_has_causes_of_its_own),
        cmocka_unit_test(only_the_parts_that_decide_are_explained),
        cmocka_unit_test(any_condition_on_any_book_has_a_cause_in_whole_sentences),
    };
    return RUN_TESTS(tests);
}
