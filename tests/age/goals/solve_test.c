#include "age/goals/solve.h"
#include "base/text/text.h"
#include "book/book_text.h"
#include "tests/age/conditions/sample_conditions.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()
#define CATALOG fixture_catalog()

static Problem problem_of(const char *start, const char *condition, const char *have)
{
    return (Problem){CATALOG, fixture_book(TEXT_JOIN(ARENA, "link_panel;", start)),
                     sample_condition(condition), .have = have ? fixture_book(have) : NULL};
}

/* The pages after the panel, and the share unless it is certain: "terrain/cave: 81.0%". */
static const char *solved(const char *start, const char *condition, const char *have)
{
    const Problem problem = problem_of(start, condition, have);
    Solution solution = solve(&problem);
    assert_false(solution.cut_short);
    const char *pages =
        solution.found ? fixture_pages(CATALOG, &solution.book) + strlen("link_panel") : "none";
    book_free(&solution.book);
    const bool chance = solution.found && solution.judgement.answer != ANSWER_CERTAIN;
    return TEXT_JOIN(ARENA, pages + (*pages == ' '), chance ? ": " : NULL,
                     judgement_text(&solution.judgement, ARENA));
}

TEST(it_writes_what_is_asked_for)
{
    assert_string_equal(solved("", "sun=normal", NULL), "");
    assert_string_equal(solved("", "biome=[climate:snowy]", NULL), "biome/snowy_plains");
    assert_string_equal(
        solved("", "feature=obelisks of obsidian and biome=Mesa and terrain=island", NULL),
        "terrain/island biome/badlands block/obsidian feature/obelisks");
    assert_string_equal(solved("", "structure=villages x2", NULL),
                        "structure/villages structure/villages");
    assert_string_equal(solved("", "time=eternal_night", NULL),
                        "period/zero phase/nadir celestial/sun");
}

TEST(it_knows_the_indirect_ways)
{
    assert_string_equal(solved("", "structure!=villages and terrain=standard", NULL),
                        "terrain/standard structure/dungeons");
    assert_string_equal(solved("", "terrain!=flat|void and feature!=star_fissure", NULL),
                        "feature/caves");
    assert_string_equal(
        solved("jungle; desert; tiled; bastions", "instability=0", NULL),
        "biome/jungle biome/desert biome/nether_wastes controller/tiled structure/bastions");
    assert_string_equal(solved("", "day=0.625", NULL),
                        "period/zero period/half period/full celestial/sun");
    assert_string_equal(solved("sun; zero", "day=1", NULL),
                        "period/double celestial/sun period/zero");
    assert_string_equal(solved("nadir; sun", "phase=315", NULL),
                        "phase/nadir phase/setting celestial/sun");
    assert_string_equal(solved("", "biomes=1 and controller=huge", NULL),
                        "biome/plains biome/plains controller/huge");
    assert_string_equal(solved("nether_wastes x2", "feature=trees", NULL),
                        "biome/nether_wastes biome/nether_wastes biome/plains feature/trees");
}

TEST(keeping_pages_comes_before_instability)
{
    assert_string_equal(solved("rain", "weather=storm", NULL), "weather/rain weather/storm");
    assert_string_equal(solved("rain", "weather=storm and instability=0", NULL), "weather/storm");
    assert_string_equal(solved("ice; spikes; clay; spikes", "feature!=spikes", NULL),
                        "block/ice feature/spheres block/clay feature/spheres");
    assert_string_equal(solved("rain; flat", "instability=0", NULL), "terrain/flat weather/rain");
    assert_string_equal(
        solved("standard; obsidian; spikes; trees; rain", "terrain=void and instability=0", NULL),
        "terrain/void weather/rain");
}

TEST(a_rejected_or_full_book_is_mended_on_the_way)
{
    assert_string_equal(solved("no_such_page; rain; link_panel", "weather=rain", NULL),
                        "weather/rain");
    const Problem problem = problem_of("flat; blank x250; rain", "sun=dark", NULL);
    Solution solution = solve(&problem);
    assert_true(solution.judgement.answer == ANSWER_CERTAIN && solution.book.count == 253);
    assert_contains(fixture_pages(CATALOG, &solution.book), "weather/rain celestial/dark_sun");
    book_free(&solution.book);
}

TEST(it_writes_faults_where_they_are_asked_for)
{
    assert_string_equal(solved("", "instability=500", NULL), "lighting/bright");
    assert_string_equal(solved("", "diagnostic=terrain-mismatch and pages<3", NULL),
                        "terrain/flat feature/caves");
    const Problem problem =
        problem_of("", "diagnostic=missing-link-panel and diagnostic!=extra-link-panel", NULL);
    Solution solution = solve(&problem);
    assert_string_equal(fixture_pages(CATALOG, &solution.book), "terrain/standard");
    book_free(&solution.book);
}

TEST(headers_and_comments_stay)
{
    const Problem problem = {
        CATALOG,
        fixture_book("name: Mere; expect: sky=end; link_panel; # wet; rain; flat  # level"),
        .condition = sample_condition("weather=snow and instability=0")};
    Solution solution = solve(&problem);
    const char *text = fixture_keep(book_format(CATALOG, &solution.book));
    static const char *const KEPT[] = {"name: Mere", "expect: sky=end", "# wet", "# level"};
    for (int32_t i = 0; i < COUNT_OF(KEPT); i++)
        assert_contains(text, KEPT[i]);
    book_free(&solution.book);
}

TEST(only_the_pages_at_hand_are_added_and_only_so_often)
{
    assert_string_equal(solved("", "biome=deep_dark", "ancient_cities; rain"),
                        "structure/ancient_cities");
    assert_string_equal(solved("", "terrain=standard", "caves; rocks; flat"),
                        "feature/rocks: 75.0%");
    assert_string_equal(solved("villages", "structure=villages x3", "villages"), "none");
    assert_string_equal(solved("villages", "structure=villages x3", "villages x2"),
                        "structure/villages structure/villages structure/villages");
    assert_string_equal(solved("", "material=tnt", "rain"), ": <0.1%");
}

TEST(it_finds_the_missing_page_that_helps_most)
{
    const Problem problem =
        problem_of("", "weather=storm and lighting=normal and sky=overworld", "flat");
    Solution own = solve(&problem);
    PageIndex page = NONE;
    Solution better = solve_with_one_more(&problem, &own.judgement, &page);
    require(better.found);
    assert_string_equal(CATALOG->pages[page].name, "Eternal Storm");
    assert_near(better.judgement.share, 0.6, 0.01);
    const Problem hopeless = problem_of("", "feature=none", "void");
    assert_false(
        solve_with_one_more(&hopeless, &(Judgement){ANSWER_CERTAIN, .share = 1}, &page).found);
    book_free(&own.book);
    book_free(&better.book);
}

static const char *clash(const char *condition, const char *have)
{
    const Problem problem = problem_of("", condition, have);
    return solve_clash(&problem, ARENA)->text;
}

TEST(a_clash_is_named_by_its_fewest_conditions)
{
    assert_string_equal(solved("", "weather=rain and weather=snow", NULL), "none");
    assert_string_equal(clash("sky=end and terrain=void and sun=dark and feature=rocks", NULL),
                        "terrain=void and feature=rocks");
    assert_string_equal(clash("sky=end and sun=dark and pages<2 and day=3", NULL), "day=3");
    assert_string_equal(clash("sky=end and weather=rain and sun=dark and pages<2", NULL),
                        "sky=end and sun=dark and pages<2");
    assert_string_equal(clash("sky=end and sun=dark", "sky/end"), "sun=dark");
}

enum { PLANTED_BOOKS = 10, PLANTED_PAGES = 9, DEMANDS = 8 };

/* Eight comparisons that this book is certain to meet, and a lone panel is not. */
static const Condition *demands_met_by(const Binding *binding, Random *random)
{
    const Binding *panel = fixture_bind("link_panel");
    const Condition *parts[DEMANDS];
    for (int32_t count = 0; count < DEMANDS;) {
        parts[count] =
            sample_condition(random_comparison(random, (Topic)random_below(random, ABOUT_PAGES)));
        count +=
            condition_prospect(parts[count], panel->reading, panel->recipe) != PROSPECT_ALWAYS &&
            condition_prospect(parts[count], binding->reading, binding->recipe) == PROSPECT_ALWAYS;
    }
    return condition_all(parts, DEMANDS, ARENA);
}

TEST(for_eight_conditions_it_does_as_well_as_the_book_that_they_were_read_from)
{
    Random random = random_stream(7, 0);
    for (int32_t round = 0; round < PLANTED_BOOKS;) {
        const char *text = "mods: sereneseasons; link_panel";
        const Book *start = fixture_book(text);
        for (int32_t i = 0; i < PLANTED_PAGES; i++)
            text = TEXT_JOIN(ARENA, text, ";", random_page(&random));
        const Binding *planted = fixture_bind(text);
        if (!planted->plan)
            continue;
        round++;
        const Problem problem = {CATALOG, start, .condition = demands_met_by(planted, &random)};
        Solution solution = solve(&problem);
        if (solution.judgement.answer != ANSWER_CERTAIN ||
            solution.instability > planted->plan->instability)
            fail_msg("%s: \"%s\" beats \"%s\"", problem.condition->text, text,
                     fixture_pages(CATALOG, &solution.book));
        book_free(&solution.book);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_writes_what_is_asked_for),
        cmocka_unit_test(it_knows_the_indirect_ways),
        cmocka_unit_test(keeping_pages_comes_before_instability),
        cmocka_unit_test(a_rejected_or_full_book_is_mended_on_the_way),
        cmocka_unit_test(it_writes_faults_where_they_are_asked_for),
        cmocka_unit_test(headers_and_comments_stay),
        cmocka_unit_test(only_the_pages_at_hand_are_added_and_only_so_often),
        cmocka_unit_test(it_finds_the_missing_page_that_helps_most),
        cmocka_unit_test(a_clash_is_named_by_its_fewest_conditions),
        cmocka_unit_test(for_eight_conditions_it_does_as_well_as_the_book_that_they_were_read_from),
    };
    return RUN_TESTS(tests);
}
