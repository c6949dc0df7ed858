#include "age/goals/expectations.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()
#define CATALOG fixture_catalog()

static Expectation read_line(const char *line)
{
    const Expectations read = expectations_read(
        CATALOG, fixture_book(TEXT_JOIN(ARENA, "task: x; expect: ", line)), ARENA);
    require(read.count == 1);
    return read.items[0];
}

static bool is_met(const char *line, const char *pages)
{
    const Expectation expectation = read_line(line);
    const Judgement judgement =
        judge_condition(expectation.condition, fixture_bind(pages), EXPECTATION_SEEDS);
    return expectation_met(&expectation, &judgement);
}

TEST(a_line_may_end_in_a_share)
{
    const Expectation plain = read_line("terrain=island # why");
    assert_true(plain.least == 1 && plain.directive == 1 && plain.line == 2);
    assert_near(read_line("feature=star_fissure in 15%").least, 0.15, 1e-12);
    assert_near(read_line("weather=Eternal Rain\tIN  2.5 %").least, 0.025, 1e-12);
    assert_string_equal(read_line("pages>2 in 0%").condition->text, "pages>2");
}

TEST(a_bad_line_is_blamed_where_it_goes_wrong)
{
    static const char *const SHARES[] = {"101%", "15", "-5%",          "1e1%",
                                         "1,5%", ".%", "5% or pages=1"};
    for (int32_t i = 0; i < COUNT_OF(SHARES); i++) {
        const Expectation bad = read_line(TEXT_JOIN(ARENA, "pages=1 in ", SHARES[i]));
        require(!bad.condition && bad.fault);
        assert_string_equal(bad.fault->text + bad.fault->at, SHARES[i]);
    }
    assert_contains(read_line("terrain=moon in 5%").fault->error.message, "island");
    assert_non_null(read_line("").fault);
}

TEST(a_line_holds_for_every_seed_or_for_its_share)
{
    assert_false(is_met("feature!=star_fissure", "link_panel"));
    assert_true(is_met("feature!=star_fissure", "link_panel; caves"));
    assert_true(is_met("feature=star_fissure in 15%", "link_panel"));
    assert_false(is_met("feature=star_fissure in 25%", "link_panel"));
    assert_true(is_met("verdict=rejected", "caves"));
    assert_false(is_met("feature=caves in 1%", "caves"));
}

TEST(books_share_the_lines_that_they_have_in_common)
{
    ExpectationMemory memory = {.catalog = CATALOG};
    const Expectations first =
        expectations_recall(&memory, fixture_book("expect: biome=Mesa"), ARENA);
    const Expectations second =
        expectations_recall(&memory, fixture_book("expect: pages=0; expect: biome=Mesa"), ARENA);
    assert_ptr_equal(first.items[0].condition, second.items[1].condition);
    assert_int_equal(second.items[1].line, 2);
    expectation_memory_free(&memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_may_end_in_a_share),
        cmocka_unit_test(a_bad_line_is_blamed_where_it_goes_wrong),
        cmocka_unit_test(a_line_holds_for_every_seed_or_for_its_share),
        cmocka_unit_test(books_share_the_lines_that_they_have_in_common),
    };
    return RUN_TESTS(tests);
}
