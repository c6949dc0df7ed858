/* `binder test`, and `binder check` of a folder, as a user runs them. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

static const char *quests(void)
{
    fixture_file("quests/1.book",
                 "name: Landing\nexpect: feature=star_fissure\nlink_panel\nflat\nstar_fissure\n");
    fixture_file("quests/act 2/2.book",
                 "name: =1+1, \"so\"\nexpect: feature!=star_fissure\nexpect: time=stopped in "
                 "10%\nlink_panel\nrain\nisland\n");
    fixture_file("quests/3.book", "link_panel\nflat\ncaves\n");
    fixture_file("quests/notes.txt", "no book");
    fixture_file("quests/._1.book", "\xff");
    return "quests";
}

TEST(a_failing_line_comes_with_its_share_and_a_seed_that_shows_it)
{
    const Outcome outcome = BINDER(NULL, "test", quests());
    assert_int_equal(outcome.status, 1);
    assert_contains(
        outcome.out,
        "line 2: feature!=star_fissure: holds for 81.5% of seeds; fails with --seed 5\n");
    assert_contains(BINDER(NULL, "show", "quests/act 2/2.book", "--seed", "5").out, "Star Fissure");
    assert_lacks(outcome.out, "time=stopped");
    assert_contains(outcome.out, "it does not bind: terrain-mismatch");
    assert_contains(outcome.out, "3 books: 1 passed, 2 failed\n");
    assert_int_equal(BINDER(NULL, "test", "quests/1.book").status, 0);
    assert_int_equal(BINDER("expect: verdict=rejected\ncaves\n", "test", "-").status, 0);
}

TEST(json_has_a_line_for_each_book)
{
    quests();
    const char *line = BINDER(NULL, "test", "quests/act 2", "--json", "--column", "terrain",
                              "--column", "weather=rain")
                           .out;
    assert_string_equal(json_at(line, "file"), "\"quests/act 2/2.book\"");
    assert_string_equal(json_at(line, "passed"), "false");
    assert_string_equal(json_at(line, "expectations.1.text"), "\"time=stopped in 10%\"");
    assert_string_equal(json_at(line, "expectations.1.passed"), "true");
    assert_near(strtod(json_at(line, "expectations.1.share"), NULL), 1.0 / 7, 0.01);
    assert_string_equal(json_at(line, "columns"), "{\"terrain\":\"Island\",\"weather=rain\":1}");
}

TEST(columns_mark_what_is_seeded_and_no_name_is_a_formula)
{
    const char *table =
        BINDER(NULL, "test", quests(), "--column", "Terrain", "--column", "lighting").out;
    assert_contains(table, "Flat     ");
    assert_contains(table, "*\n");
    assert_contains(table, "* is seeded");
    const char *csv = BINDER(NULL, "test", "quests/", "--csv", "--column", "terrain=flat").out;
    assert_contains(csv, "file,name,result,verdict,instability,pages,terrain=flat,remarks\nquests/"
                         "1.book,Landing,pass,bindable,0,2,1.000000,\n");
    assert_contains(csv, "2.book,\"'=1+1, \"\"so\"\"\",FAIL,bindable,100,2,0.000000,");
    const Outcome bad = BINDER(NULL, "test", "quests", "--column", "colour");
    assert_int_equal(bad.status, 2);
    assert_string_equal(bad.out, "");
}

TEST(csv_and_json_name_the_seeded_columns)
{
    static const char BOOK[] = "link_panel\nflat\n";
    const char *csv = BINDER(BOOK, "test", "-", "--csv", "--column", "weather", "--column",
                             "terrain", "--column", "day")
                          .out;
    assert_contains(csv, ",Flat,");
    assert_contains(csv, ",\"seeded: weather, day\"\n");
    assert_lacks(csv, "*");
    const char *json =
        BINDER(BOOK, "test", "-", "--json", "--column", "weather", "--column", "terrain").out;
    assert_string_equal(json_at(json, "seeded"), "[\"weather\"]");
}

TEST(an_unreadable_line_is_an_error_that_names_it)
{
    const char *file = fixture_file("bad.book", "link_panel\n\nexpect: terrain=moon\n");
    quests();
    const Outcome tested = BINDER(NULL, "test", file, "quests/1.book");
    assert_int_equal(tested.status, 2);
    assert_contains(tested.err, "bad.book: line 3: ");
    assert_contains(tested.err, "^~~~");
    assert_contains(tested.out, "1 passed, 0 failed, 1 unreadable");
    assert_int_equal(BINDER(NULL, "check", file).status, 2);
}

TEST(a_book_with_an_unreadable_line_has_a_row_that_says_why)
{
    static const char BOOK[] = "expect: sky=moon\nexpect: terrain=void\nexpect: pages=1\n"
                               "link_panel\nflat\n";
    const Outcome table = BINDER(BOOK, "test", "-");
    assert_int_equal(table.status, 2);
    assert_contains(table.out, "<stdin>  Unnamed Age  ERROR   bindable  0            1\n"
                               "  line 1: sky=moon: cannot be read: no such sky");
    assert_contains(table.out, "  line 2: terrain=void: holds for 0% of seeds");
    assert_contains(table.out, "1 book: 0 passed, 0 failed, 1 unreadable\n");
    assert_contains(BINDER(BOOK, "test", "-", "--csv").out,
                    "<stdin>,Unnamed Age,ERROR,bindable,0,1,\"line 1: sky=moon: cannot be read: ");
    const Outcome json = BINDER(BOOK, "test", "-", "--json");
    assert_int_equal(json.status, 2);
    assert_string_equal(json_at(json.out, "passed"), "false");
    assert_string_equal(json_at(json.out, "expectations.0.share"), "null");
    assert_contains(json_at(json.out, "expectations.0.error"), "no such sky");
    assert_string_equal(json_at(json.out, "expectations.2.share"), "1");
}

TEST(against_shows_a_line_that_only_the_pack_makes_readable)
{
    fixture_file("heath/data/x/worldgen/biome/heath.json", "{\"temperature\": 1, \"downfall\": 0}");
    const Outcome outcome =
        BINDER("expect: biome!=x:heath\nlink_panel\n", "test", "-", "--against", "heath");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.out, "before  ERROR");
    assert_contains(outcome.out, "after   pass");
    assert_contains(outcome.out,
                    "1 book: 1 changed by heath; with it, 0 passed, 0 failed, 1 unreadable");
}

TEST(against_lists_only_the_books_that_a_pack_changes)
{
    fixture_file("cheap/data/x/rivencraft/rules/costs.json", "{\"misplaced\": 30}");
    const Outcome outcome = BINDER(NULL, "test", quests(), "--against", "cheap");
    assert_lacks(outcome.out, "Landing");
    assert_contains(outcome.out, "3 books: 1 changed by cheap");
    const char *line = BINDER("expect: instability=100\nlink_panel\nrain\nflat\n", "test", "-",
                              "--against", "cheap", "--json")
                           .out;
    assert_string_equal(json_at(line, "before.passed"), "true");
    assert_string_equal(json_at(line, "after.instability"), "30");
    assert_string_equal(json_at(line, "passed"), "false");
    assert_int_equal(BINDER(NULL, "test", "quests", "--against", "nowhere").status, 2);
}

TEST(a_plan_says_when_the_rules_were_changed)
{
    fixture_file("dear/data/x/rivencraft/rules/costs.json", "{\"misplaced\": 300}");
    const char *plan = BINDER("link_panel\n", "compile", "-", "--pack", "dear").out;
    assert_string_equal(json_at(plan, "rule_changes"), "[\"costs.misplaced = 300\"]");
    assert_int_equal(BINDER(plan, "show", "-").status, 0);
    assert_lacks(BINDER("link_panel\n", "compile", "-").out, "rule_changes");
}

TEST(check_of_a_folder_ends_with_totals_by_code)
{
    const Outcome outcome = BINDER(NULL, "check", quests());
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "3 books: 2 bindable, 1 rejected\n");
    assert_contains(outcome.out, "  incomplete                 11 in 3 books\n");
    assert_lacks(BINDER(NULL, "check", "quests/1.book").out, "1 book");
    assert_lacks(BINDER(NULL, "check", "quests", "--json").out, "3 books");
}

TEST(hints_are_in_check_and_in_no_plan)
{
    static const char BOOK[] = "link_panel\nterrain/void\nvillages\n";
    assert_contains(BINDER(BOOK, "check", "-").out, "<stdin>:3: hint[no-room]: Villages");
    const char *json = BINDER(BOOK, "check", "-", "--json").out;
    assert_string_equal(json_at(json, "hints.0.code"), "\"no-room\"");
    assert_string_equal(json_at(json, "hints.0.slot"), "2");
    assert_lacks(BINDER(BOOK, "compile", "-").out, "no-room");
}

TEST(the_stored_book_with_directives_still_loads_and_passes)
{
    const char *path = fixture_source_path("tests/fixtures/format-1-expect.book");
    const Outcome outcome = BINDER(NULL, "test", path, "--json");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(json_at(outcome.out, "expectations.3.text"), "\"instability<=100\"");
    assert_string_equal(BINDER(NULL, "fix", path).out, fixture_read(path));
    assert_lacks(BINDER(NULL, "compile", path).out, "eternal_night");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failing_line_comes_with_its_share_and_a_seed_that_shows_it),
        cmocka_unit_test(json_has_a_line_for_each_book),
        cmocka_unit_test(columns_mark_what_is_seeded_and_no_name_is_a_formula),
        cmocka_unit_test(csv_and_json_name_the_seeded_columns),
        cmocka_unit_test(an_unreadable_line_is_an_error_that_names_it),
        cmocka_unit_test(a_book_with_an_unreadable_line_has_a_row_that_says_why),
        cmocka_unit_test(against_shows_a_line_that_only_the_pack_makes_readable),
        cmocka_unit_test(against_lists_only_the_books_that_a_pack_changes),
        cmocka_unit_test(a_plan_says_when_the_rules_were_changed),
        cmocka_unit_test(check_of_a_folder_ends_with_totals_by_code),
        cmocka_unit_test(hints_are_in_check_and_in_no_plan),
        cmocka_unit_test(the_stored_book_with_directives_still_loads_and_passes),
    };
    return RUN_TESTS(tests);
}
