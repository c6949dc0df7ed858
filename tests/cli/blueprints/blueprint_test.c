/* `binder master` and `binder eval`, as a user runs them. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <string.h>

static const char *small_file(void)
{
    fixture_file("small.bp", "@blueprint Small\n@property name = \"Tiny\"\n"
                             "@property pages = (terrain/flat (pick (sky/end)))\n@end\n"
                             "@blueprint Mixed\n@property pages = (if (chance 0.5) angle/east "
                             "lighting/bright)\n@end\n"
                             "@blueprint ../odd/one : Small\n@end\n"
                             "@blueprint Risky\n@property n = (/ 1 (rand 0 9))\n@end\n");
    return "small.bp";
}

static int32_t count_lines(const char *text)
{
    int32_t lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

TEST(master_prints_a_book_that_check_reads)
{
    small_file();
    const Outcome checked = run_shell("binder master Small -b small.bp --seed -9223372036854775807 "
                                      "| tee small.book | binder check --json -");
    assert_int_equal(checked.status, 0);
    assert_string_equal(json_at(checked.out, "seed"), "\"-9223372036854775807\"");
    assert_string_equal(
        json_at(checked.out, "pages"),
        "[\"rivencraft:link_panel\",\"rivencraft:terrain/flat\",\"rivencraft:sky/end\"]");
    assert_contains(fixture_read(fixture_path("small.book")), "name: Tiny\n");
}

TEST(the_shared_options_go_into_the_book)
{
    const Outcome outcome = BINDER(NULL, "master", "Small", "-b", small_file(), "--name", "Other",
                                   "--mod", "sereneseasons", "-o", "other.book");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "");
    assert_contains(fixture_read(fixture_path("other.book")),
                    "name: Other\nseed: 0\nmods: sereneseasons\n");
}

TEST(a_rejected_book_is_printed_with_a_warning)
{
    const Outcome outcome =
        BINDER("@blueprint A @property pages = angle/east @end", "master", "A", "-b", "-");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "angle/east");
    assert_contains(outcome.err, "rejected (unsupported-effect)");
}

static const char FAMILY[] = "@blueprint F @property name = (pick (\"A\" \"B\" \"C\"))\n"
                             "@property pages = ((pick (terrain/flat terrain/void blank))) @end";

TEST(a_summary_charts_the_ages_and_counts_names_and_matches)
{
    const char *json =
        BINDER(FAMILY, "master", "F", "-b", "-", "--summary", "--json", "--where", "terrain=void")
            .out;
    assert_string_equal(json_at(json, "repeated_names"), "997");
    assert_string_equal(json_at(json, "instability"), "{\"0\":1000}");
    assert_string_equal(json_at(json, "matching"), json_at(json, "terrain.rivencraft:void"));
    assert_near(strtod(json_at(json, "matching"), NULL), 1000 * (1 + 1.0 / 15) / 3, 50);
    const char *text =
        BINDER(FAMILY, "master", "F", "-b", "-", "--summary", "--where", "terrain=void").out;
    assert_contains(text, "Matching terrain=void");
    assert_contains(text, "3 different names");
    assert_contains(text, "\nWeather\n");
}

TEST(where_keeps_only_the_masters_that_are_certain)
{
    assert_int_equal(BINDER(FAMILY, "master", "F", "-b", "-", "-n", "40", "-o", "voids", "--where",
                            "terrain=void")
                         .status,
                     0);
    assert_string_equal(run_shell("ls voids | grep -c .; cat voids/* | grep -c terrain/void").out,
                        "40\n40\n");
    assert_contains(BINDER(FAMILY, "master", "F", "-b", "-", "--where", "terrain=flat").out,
                    "terrain/flat\n");
    assert_int_equal(BINDER(FAMILY, "master", "F", "-b", "-", "--where", "terrain=moon").status, 2);
}

TEST(unique_says_how_few_names_there_are)
{
    const Outcome outcome = BINDER(FAMILY, "master", "F", "-b", "-", "-n", "5", "--unique");
    assert_int_equal(outcome.status, 1);
    assert_int_equal(count_lines(outcome.out), 3);
    assert_contains(outcome.err, "found only 3 of 5");
}

TEST(a_batch_is_json_lines_whose_seeds_are_strings_and_wrap)
{
    const Outcome batch =
        BINDER(NULL, "master", "FrozenAge", "-n", "2", "--seed", "9223372036854775807");
    const Outcome second =
        BINDER(NULL, "master", "FrozenAge", "--json", "--seed", "-9223372036854775808");
    assert_int_equal(count_lines(batch.out), 2);
    assert_contains(batch.out, "{\"blueprint\":\"FrozenAge\",\"seed\":\"9223372036854775807\",");
    assert_string_equal(strchr(batch.out, '\n') + 1, second.out);
    assert_string_equal(json_at(second.out, "seed"), "\"-9223372036854775808\"");
}

TEST(a_batch_goes_into_a_folder_and_stays_in_it)
{
    const Outcome outcome = BINDER(NULL, "master", "../odd/one", "-b", small_file(), "-n", "3",
                                   "--seed", "9", "-o", "new/books");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(run_shell("ls new/books").out,
                        "___odd_one-10.book\n___odd_one-11.book\n___odd_one-9.book\n");
    assert_string_equal(fixture_read(fixture_path("new/books/___odd_one-10.book")),
                        BINDER(NULL, "master", "Small", "-b", small_file(), "--seed", "10").out);
    assert_int_equal(BINDER(NULL, "master", "Dunes", "--json", "-o", "new").status, 0);
    assert_string_equal(json_at(fixture_read(fixture_path("new/Dunes-0.json")), "blueprint"),
                        "\"Dunes\"");
}

TEST(a_summary_agrees_with_check)
{
    const char *json = BINDER(NULL, "master", "Mixed", "-b", small_file(), "-n", "40", "--summary",
                              "--json", "-o", "mixed")
                           .out;
    const char *bound = run_shell("binder check --json mixed/* | grep -c 'bindable\":true'").out;
    assert_string_equal(json_at(json, "samples"), "40");
    assert_string_equal(TEXT_JOIN(fixture_arena(), json_at(json, "bindable"), "\n"), bound);
    assert_string_equal(json_at(json, "instability.500"), json_at(json, "bindable"));
    assert_string_equal(json_at(json, "diagnostics.bright-lighting"), json_at(json, "bindable"));

    const Outcome text = BINDER(NULL, "master", "Mixed", "-b", small_file(), "--summary");
    assert_int_equal(text.status, 0);
    assert_contains(text.out, " of 1,000 bind (");
    assert_contains(text.out, "unsupported-effect");
}

TEST(a_fault_shows_its_line_with_a_caret)
{
    fixture_file("bad.bp", "@blueprint A\r\n\t@property rooms = (Cellar, \"\033[2J\")\r\n@end\r\n");
    const Outcome outcome = BINDER(NULL, "master", "A", "-b", "bad.bp", "-o", "never.book");
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.err, "binder: bad.bp:2:21: Cellar is not defined\n"
                                     " @property rooms = (Cellar, \"\ufffd[2J\")\n"
                                     "                    ^\n");
    assert_int_not_equal(run_shell("test -e never.book").status, 0);
}

TEST(a_batch_names_the_seed_that_failed)
{
    const Outcome outcome = BINDER(NULL, "master", "Risky", "-b", small_file(), "-n", "1000");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "division by zero");
    assert_contains(outcome.err,
                    text_format(fixture_arena(), "stopped at seed %d\n", count_lines(outcome.out)));
}

TEST(bad_usage_and_failed_writes_are_status_2)
{
    static const char *const COMMANDS[] = {
        "binder master",
        "binder master Nobody",
        "binder master Dunes --list",
        "binder master Dunes -n 0",
        "binder master Dunes -b absent.bp",
        "binder master Dunes -n 2 -o /dev/null/books",
        "binder master Dunes -n 1000000000 >/dev/full",
        "echo >own.bp; binder master Dunes -b own.bp -o ./own.bp",
        "binder eval '(+ 1'",
        "binder eval 1 >/dev/full",
    };
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const Outcome outcome = run_shell(COMMANDS[i]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "binder: ");
    }
}

TEST(later_files_win_over_packs_and_packs_over_the_bundle)
{
    fixture_file(
        "pack/data/a/rivencraft/blueprints/good.bp",
        "@global who = \"pack\"\n@global kept = 1\n@blueprint Dunes @property by = $who @end");
    fixture_file("pack/data/a/rivencraft/blueprints/worse.bp", "@global kept = 2\n@oops");
    fixture_file("one.bp", "@global who = \"one\"");
    fixture_file("two.bp", "@global who = \"two\"");
    const Outcome packed = BINDER(NULL, "master", "Dunes", "--json", "--pack", "pack");
    assert_int_equal(packed.status, 0);
    assert_string_equal(json_at(packed.out, "properties"), "{\"by\":\"pack\"}");
    assert_contains(packed.err, "worse.bp:2:1: expected a command");
    assert_string_equal(
        BINDER(NULL, "eval", "($who $kept)", "--pack", "pack", "-b", "one.bp", "-b", "two.bp").out,
        "[\"two\",1]\n");
    /* A command that uses no blueprint does not even read them. */
    assert_string_equal(BINDER("link_panel", "check", "-", "--pack", "pack").err, "");
}

TEST(eval_follows_the_seed)
{
    const char *first = BINDER(NULL, "eval", "(rand 1 1000000000)").out;
    assert_string_equal(BINDER(NULL, "eval", "(rand 1 1000000000)", "--seed", "0").out, first);
    assert_string_not_equal(BINDER(NULL, "eval", "(rand 1 1000000000)", "--seed", "1").out, first);
}

TEST(the_list_describes_what_makes_books)
{
    const Outcome text = BINDER(NULL, "master", "--list", "-b", small_file());
    assert_contains(text.out, "\nSmall\n");
    assert_contains(text.out, "Snowbound land");
    assert_lacks(text.out, "Risky");
    assert_string_equal(
        json_at(BINDER(NULL, "master", "--list", "--json", "-b", small_file()).out, "0"),
        "{\"name\":\"../odd/one\",\"description\":\"\",\"file\":\"small.bp\"}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(master_prints_a_book_that_check_reads),
        cmocka_unit_test(the_shared_options_go_into_the_book),
        cmocka_unit_test(a_rejected_book_is_printed_with_a_warning),
        cmocka_unit_test(a_summary_charts_the_ages_and_counts_names_and_matches),
        cmocka_unit_test(where_keeps_only_the_masters_that_are_certain),
        cmocka_unit_test(unique_says_how_few_names_there_are),
        cmocka_unit_test(a_batch_is_json_lines_whose_seeds_are_strings_and_wrap),
        cmocka_unit_test(a_batch_goes_into_a_folder_and_stays_in_it),
        cmocka_unit_test(a_summary_agrees_with_check),
        cmocka_unit_test(a_fault_shows_its_line_with_a_caret),
        cmocka_unit_test(a_batch_names_the_seed_that_failed),
        cmocka_unit_test(bad_usage_and_failed_writes_are_status_2),
        cmocka_unit_test(later_files_win_over_packs_and_packs_over_the_bundle),
        cmocka_unit_test(eval_follows_the_seed),
        cmocka_unit_test(the_list_describes_what_makes_books),
    };
    return RUN_TESTS(tests);
}
