/* why, solve and find --pin. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

static const char JUNGLE[] = "link_panel\nterrain/flat\nbiome/jungle\ncontroller/single\n";
static const char PANEL[] = "link_panel\n";

TEST(why_answers_each_condition_as_text_as_json_and_for_chat)
{
    const Outcome text = BINDER(JUNGLE, "why", "-", "structure=villages", "terrain=flat");
    assert_int_equal(text.status, 0);
    assert_true(text_starts_with(text.out, "Villages: impossible. The Age's only biome is Jungle"));
    assert_true(text_ends_with(
        text.out, "\n\nFlat World: certain. The book's terrain is Flat World (slot 1).\n"));

    const char *json = BINDER(JUNGLE, "why", "-", "structure=villages", "terrain=flat",
                              "weather=normal", "day=1.5 and phase=7", "--json")
                           .out;
    static const char *const FIELDS[][2] = {
        {"0.condition", "\"structure=villages\""},
        {"0.answer", "\"impossible\""},
        {"0.share", "0"},
        {"0.slots", "[2]"},
        {"0.change", "{\"add\":[\"rivencraft:structure/villages\"],\"remove\":[]}"},
        {"1.answer", "\"certain\""},
        {"1.share", "1"},
        {"1.change", "null"},
        {"2.answer", "\"chance\""},
        {"3.answer", "\"never\""},
    };
    for (int32_t i = 0; i < COUNT_OF(FIELDS); i++)
        assert_string_equal(json_at(json, FIELDS[i][0]), FIELDS[i][1]);
    assert_contains(BINDER(JUNGLE, "why", "-", "structure=villages", "--short").out,
                    "only biome is Jungle");
    assert_int_equal(BINDER(JUNGLE, "why", "-", "sky=end", "--short", "--json").status, 2);
}

TEST(why_has_status_one_for_a_rejected_book_and_still_answers)
{
    const Outcome outcome =
        BINDER("link_panel\nterrain/void\nfeature/rocks\n", "why", "-", "verdict=rejected");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "verdict=rejected: certain.");
}

TEST(a_bad_condition_gets_a_caret_in_every_command)
{
    const Outcome outcomes[] = {
        BINDER(PANEL, "why", "-", "sky=end or wether=rain"),
        BINDER(NULL, "solve", "--where", "sky=end or wether=rain"),
        BINDER(PANEL, "odds", "-", "--where", "sky=end or wether=rain"),
        BINDER("expect: sky=end or wether=rain\nlink_panel\n", "solve", "-"),
    };
    for (int32_t i = 0; i < COUNT_OF(outcomes); i++) {
        assert_int_equal(outcomes[i].status, 2);
        assert_contains(outcomes[i].err, "did you mean weather?");
        assert_contains(outcomes[i].err, "\n  sky=end or wether=rain\n             ^~~~~~\n");
    }
    assert_int_equal(BINDER(NULL, "solve").status, 2);
}

TEST(a_solved_book_passes_its_own_test)
{
    const Outcome certain = BINDER(NULL, "solve", "--where=sky=end or sun=dark",
                                   "--where=feature!=star_fissure", "--name=Dusk");
    assert_contains(certain.out, "expect: (sky=end or sun=dark) and feature!=star_fissure\n");
    assert_contains(certain.out, "name: Dusk");
    assert_contains(certain.err, "Certain, with 2 pages and instability 0.");
    assert_int_equal(BINDER(NULL, "test", fixture_file("certain.book", certain.out)).status, 0);

    const Outcome likely =
        BINDER(NULL, "solve", "--where=feature=none", "-o", "likely.book", "--json");
    assert_string_equal(json_at(likely.out, "certain"), "false");
    assert_string_equal(json_at(likely.out, "pages.0"), "\"rivencraft:link_panel\"");
    assert_contains(fixture_read(fixture_path("likely.book")), "expect: feature=none in 79%");
    assert_int_equal(BINDER(NULL, "test", "likely.book").status, 0);
}

TEST(solve_takes_a_books_own_lines_and_warns_of_those_that_it_breaks)
{
    const Outcome own = BINDER("expect: sky=end\nlink_panel\n", "solve", "-");
    assert_contains(own.err, "The change: add End Sky.");
    assert_string_equal(BINDER(own.out, "solve", "-", "--where=sky=end").out, own.out);
    assert_contains(BINDER(own.out, "solve", "-", "--where=sky=nether").err,
                    "--where clashes with the book's own");
    assert_contains(BINDER("expect: feature=none|ravines\nlink_panel\n", "solve", "-",
                           "--where=feature!=star_fissure")
                        .out,
                    "feature/ravines");
}

TEST(solve_keeps_to_a_players_pages_and_names_the_one_that_is_missing)
{
    const char *have = fixture_file("chest.txt", "2x Villages\nFlat World\nEternal Storm\n");
    const Outcome outcome = BINDER(NULL, "solve", "--have", have,
                                   "--where=structure=villages x2 and lighting=dark", "--json");
    assert_string_equal(json_at(outcome.out, "pages.2"), "\"rivencraft:structure/villages\"");
    assert_near(strtod(json_at(outcome.out, "share"), NULL), 0.2, 0.01);
    assert_contains(outcome.err, "would help most is Dark Lighting: with it, certain.");
    const Outcome none = BINDER(NULL, "solve", "--have", have, "--where=sky=end");
    assert_int_equal(none.status, 1);
    assert_contains(none.err, "would help most is End Sky");
}

TEST(conditions_that_clash_write_nothing)
{
    const Outcome outcome =
        BINDER(NULL, "solve", "--where=weather=rain", "--where=sky=end and weather=snow", "-o",
               "clash.book", "--json");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "`weather=rain` and `weather=snow` clash");
    assert_string_equal(json_at(outcome.out, "clash"), "[\"weather=rain\",\"weather=snow\"]");
    assert_int_not_equal(run_shell("test -e clash.book").status, 0);
    assert_contains(BINDER(NULL, "solve", "--where=day>2").err, "no day is over 2");
    assert_contains(BINDER(NULL, "solve", "--where=verdict=rejected").err, "The book is rejected.");
    assert_contains(BINDER(NULL, "solve", "--where=season=winter").err, "--mod sereneseasons");
    assert_int_equal(BINDER(NULL, "solve", "--where=season=winter", "--mod=sereneseasons").status,
                     0);
}

static const char *answer_after_pinning(const char *condition, const char *from)
{
    const Outcome pinned =
        BINDER(PANEL, "find", "-", "--where", condition, "--from", from, "--pin");
    assert_lacks(pinned.err, "is certain");
    return json_at(BINDER(pinned.out, "why", "-", condition, "--json").out, "0.answer");
}

TEST(a_pinned_book_keeps_its_conditions_for_every_seed)
{
    assert_string_equal(answer_after_pinning("instability=0", "9"), "\"certain\"");
    assert_string_equal(answer_after_pinning("material=none and structure!=villages|dungeons", "0"),
                        "\"certain\"");
    assert_string_equal(answer_after_pinning("day>1.1 and day<1.2 or day>1.9", "0"), "\"certain\"");
    assert_contains(BINDER(PANEL, "find", "-", "--where=feature=none", "--pin").err,
                    "this one does for 81.0% of seeds");
    const Outcome lost = BINDER(PANEL, "find", "-", "--where=phase=150", "--pin");
    assert_true(lost.status == 1 && !*lost.out);
    assert_contains(lost.err, "none of their pinned books");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(why_answers_each_condition_as_text_as_json_and_for_chat),
        cmocka_unit_test(why_has_status_one_for_a_rejected_book_and_still_answers),
        cmocka_unit_test(a_bad_condition_gets_a_caret_in_every_command),
        cmocka_unit_test(a_solved_book_passes_its_own_test),
        cmocka_unit_test(solve_takes_a_books_own_lines_and_warns_of_those_that_it_breaks),
        cmocka_unit_test(solve_keeps_to_a_players_pages_and_names_the_one_that_is_missing),
        cmocka_unit_test(conditions_that_clash_write_nothing),
        cmocka_unit_test(a_pinned_book_keeps_its_conditions_for_every_seed),
    };
    return RUN_TESTS(tests);
}
