#include "base/text/text.h"
#include "cli/frame/command.h"
#include "grammar/diagnostic.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define ARENA fixture_arena()

static const char LATE[] = "seed: 42\nlink_panel\nweather/rain\nFlat World\n";
static const char REJECTED[] = "link_panel\nterrain/flat\nfeature/caves\n";

TEST(check_reads_like_a_compiler)
{
    fixture_file("late.book", LATE);
    const Outcome outcome = BINDER(NULL, "check", "late.book");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "late.book:4: warning[out-of-order]: Flat World is too late");
    assert_contains(outcome.out, "  4 | Flat World\n    | ^^^^^^^^^^ slot 2, instability +100\n    "
                                 "= help: Move it before Eternal Rain (slot 1).\n");
    assert_contains(outcome.out, "late.book: bindable, partial, instability 100\n");
}

TEST(the_repeats_of_a_line_share_a_diagnostic)
{
    const char *out = BINDER("link_panel\nvillages x200", "check", "-").out;
    assert_contains(out, "slots 4 to 200, instability +100 each\n");
    assert_lacks(strstr(out, "[repeated-structure]") + 1, "[repeated-structure]");
}

TEST(check_json_has_the_promised_fields)
{
    const char *out =
        BINDER("seed: 9007199254740993\nlink_panel\nrain\nflat\nNo Such", "check", "-", "--json")
            .out;
    assert_string_equal(json_at(out, "bindable"), "false");
    assert_string_equal(json_at(out, "kind"), "\"partial\"");
    assert_string_equal(json_at(out, "instability"), "100");
    assert_string_equal(json_at(out, "seed"), "\"9007199254740993\"");
    assert_string_equal(json_at(out, "pages"), "[\"rivencraft:link_panel\",\"rivencraft:weather/"
                                               "rain\",\"rivencraft:terrain/flat\",\"No Such\"]");
    assert_contains(
        json_at(out, "diagnostics.0"),
        "{\"code\":\"out-of-order\",\"severity\":\"warning\",\"slot\":2,\"cost\":100,\"message\":");
    assert_contains(json_at(out, "diagnostics.2"),
                    "\"slot\":null,\"cost\":0,\"branch\":\"controller\"");
}

TEST(check_reads_every_book_and_gives_the_highest_status)
{
    fixture_file("late.book", LATE);
    fixture_file("rejected.book", REJECTED);
    assert_int_equal(BINDER(NULL, "check", "rejected.book", "late.book").status, 1);
    assert_int_equal(BINDER(NULL, "check", "late.book", "--max-instability", "100").status, 0);
    assert_int_equal(BINDER(NULL, "check", "late.book", "--max-instability", "99").status, 1);
    const Outcome outcome = BINDER(NULL, "check", "absent.book", "late.book");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "absent.book: cannot read: No such file");
    assert_contains(outcome.out, "bindable");
}

TEST(a_book_in_display_names_keeps_its_bad_lines)
{
    static const char *const BOOKS[] = {"# mine\nLink Panel\nDark Ocean\nFlat World",
                                        "name: A\nLink Panel\nDark Ocean\nSnow, Forest",
                                        "Link Panel\nDark Ocean\nFlat World"};
    for (int32_t i = 0; i < COUNT_OF(BOOKS); i++) {
        const Outcome outcome =
            BINDER(NULL, "check", fixture_file("named.book", BOOKS[i]), "--json");
        assert_int_equal(outcome.status, 1);
        assert_string_equal(json_at(outcome.out, "pages.1"), "\"Dark Ocean\"");
    }
    assert_int_equal(BINDER("Link Panel\nObsidian Block\nRocks", "check", "-").status, 0);
    assert_int_equal(BINDER("Link Panel\nPlains, Desert\n3x Villages", "check", "-").status, 0);
}

TEST(options_override_or_add_to_the_file)
{
    const char *out = BINDER("name: A\nseed: 1\nmods: a\nlink_panel\nwinter", "--mod",
                             "SereneSeasons", "compile", "-", "--name=B", "--seed", "-7")
                          .out;
    assert_string_equal(json_at(out, "name"), "\"B\"");
    assert_string_equal(json_at(out, "seed"), "\"-7\"");
    assert_string_equal(json_at(out, "mods"), "[\"a\",\"sereneseasons\"]");
    assert_int_equal(BINDER(LATE, "check", "-", "--mod-version", "0.5.0.0").status, 1);
    assert_int_equal(BINDER(LATE, "check", "-", "--mod-version", "0.4.2.0").status, 2);
    assert_contains(BINDER("mod-version: 0.4.2.9", "check", "-").err, "compiled no plans");
    assert_int_equal(BINDER("mod-version: 0.4.2.9", "check", "-", "--mod-version=0.5.1.0").status,
                     0);
    assert_int_equal(BINDER(LATE, "check", "-", "--seed", "1.5").status, 2);
}

TEST(a_failure_leaves_an_existing_file_as_it_was)
{
    const char *plan = fixture_file("old.json", "old");
    const char *book = fixture_file("own.book", LATE);
    const Outcome rejected = BINDER(REJECTED, "compile", "-", "-o", plan);
    assert_int_equal(rejected.status, 1);
    assert_contains(rejected.err, "terrain-mismatch");
    assert_int_equal(run_shell("ulimit -f 1; binder compile own.book -o old.json").status, 2);
    assert_int_equal(BINDER(NULL, "compile", "own.book", "-o", book).status, 2);
    assert_int_equal(run_shell("binder compile - -o own.book <own.book").status, 2);
    assert_true(text_starts_with(
        run_shell("echo before; binder compile own.book -o /dev/stdout").out, "before\n{"));
    assert_string_equal(fixture_read(plan), "old");
    assert_string_equal(fixture_read(book), LATE);
    assert_contains(BINDER(LATE, "compile", "-", "-o", "absent/plan.json").err,
                    "absent/plan.json: cannot write");
}

TEST(a_full_device_or_a_closed_pipe_is_status_2)
{
    fixture_file("late.book", LATE);
    const Outcome full = run_shell("binder compile late.book >/dev/full");
    assert_int_equal(full.status, 2);
    assert_contains(full.err, "No space left");
    assert_contains(BINDER(LATE, "compile", "-", "-o", "/dev/full").err, "No space left");
    assert_string_equal(run_shell("{ binder find late.book --where terrain=flat -n 9999999 --count "
                                  "9999999; echo $? >&2; } | true")
                            .err,
                        "2\n");
}

TEST(show_marks_what_was_written_and_what_was_seeded)
{
    const Outcome outcome = BINDER("link_panel\nrain\nsnow\nvillages x3", "show", "-");
    assert_contains(outcome.out, "unused");
    assert_contains(outcome.out, "3-5 Villages x3");
    assert_contains(outcome.out, "slot 2\n");
    assert_contains(outcome.out, "seeded\n");
    assert_contains(outcome.out, "not its draws");
    assert_string_equal(BINDER(LATE, "show", "-", "--json").out, BINDER(LATE, "compile", "-").out);
    assert_int_equal(BINDER(REJECTED, "show", "-").status, 1);
    assert_int_equal(BINDER(LATE, "show", "-", "--json", "--markdown").status, 2);
}

TEST(pages_lists_searches_and_selects)
{
    const char *all = BINDER(NULL, "pages", "--json").out;
    assert_int_equal(cJSON_GetArraySize(parsed_json(all)), fixture_catalog()->page_count);
    assert_contains(json_at(BINDER(NULL, "pages", "blank", "--json").out, "0"),
                    "\"id\":\"rivencraft:blank\",\"name\":\"Blank "
                    "Page\",\"tab\":null,\"role\":\"blank\",\"value\":null");
    assert_contains(BINDER(NULL, "pages").out, "Biome Generation\n  controller/native");
    assert_int_equal(cJSON_GetArraySize(parsed_json(
                         BINDER(NULL, "pages", "(& [role:biome] [hosts:villages])", "--json").out)),
                     6);
    assert_int_equal(BINDER(NULL, "pages", "(& [role:biome]").status, 2);
    assert_int_equal(BINDER(NULL, "pages", "zzzzzz").status, 1);
}

TEST(explain_shows_every_code_raised)
{
    for (int32_t code = 0; code < CODE_COUNT; code++)
        assert_contains(BINDER(NULL, "explain", CODES[code].name).out,
                        TEXT_JOIN(ARENA, "[", CODES[code].name, "]"));
    assert_contains(BINDER(NULL, "explain").out, "The order of pages");
    assert_contains(BINDER(NULL, "explain", "out-of-oder").err, "did you mean out-of-order?");
}

TEST(fix_says_the_score_before_and_after)
{
    const Outcome outcome = BINDER(LATE, "fix", "-");
    assert_string_equal(outcome.out, "seed: 42\n\nlink_panel\nFlat World\nweather/rain\n");
    assert_contains(outcome.err, "instability 100 -> 0");
    assert_int_equal(BINDER(REJECTED, "fix", "-").status, 1);
    assert_contains(BINDER(REJECTED, "fix", "-", "--drop-rejected").out,
                    "# feature/caves (dropped: terrain-mismatch)");
}

TEST(diff_tells_pages_from_ages)
{
    fixture_file("late.book", LATE);
    require(run_shell("binder fix late.book -o fixed.book && binder compile late.book -o late.json")
                .status == 0);
    assert_int_equal(BINDER(NULL, "diff", "late.book", "late.json").status, 0);
    const Outcome reordered = BINDER(NULL, "diff", "late.json", "fixed.book", "--json");
    assert_int_equal(reordered.status, 1);
    assert_string_equal(json_at(reordered.out, "same_age"), "true");
    assert_string_equal(
        json_at(reordered.out, "pages"),
        "[{\"page\":\"rivencraft:weather/rain\",\"a\":1,\"b\":null},{\"page\":\"rivencraft:weather/"
        "rain\",\"a\":null,\"b\":2}]");
    assert_contains(BINDER("seed: 42\nlink_panel\nsnow\nflat", "diff", "late.book", "-").out,
                    "Weather      - Eternal Rain\n               + Eternal Snow\n");
    assert_contains(BINDER(REJECTED, "diff", "late.book", "-").out, "no Age to compare");
}

TEST(every_command_has_help_and_bad_usage_is_status_2)
{
    for (int32_t c = 0; c < command_count(); c++) {
        assert_contains(BINDER(NULL, command_at(c)->name, "--help").out, command_at(c)->example);
        assert_int_equal(BINDER(NULL, command_at(c)->name, "--no-such-option").status, 2);
    }
    assert_contains(BINDER(NULL, "--help").out, "unofficial");
    assert_contains(BINDER(NULL, "help", "odds").out, "Usage: binder odds");
    assert_true(text_starts_with(BINDER(NULL, "--version").out, "binder "));
    assert_contains(BINDER(NULL, "chekc", "a.book").err, "did you mean check?");
    assert_contains(BINDER(NULL, "check", "a.book", "--jsno").err, "did you mean --json?");
    assert_contains(BINDER(NULL, "check", "--ver").err, "--ver could be --verbose or --version");
    assert_contains(BINDER(NULL, "compile", "a.book", "-o").err, "needs its PLAN");
    assert_contains(BINDER(NULL, "diff", "a.book").err, "needs BOOK BOOK");
    assert_int_equal(BINDER(NULL, "pages", "--color=sometimes").status, 2);
}

TEST(colour_is_for_terminals_unless_asked_for)
{
    assert_lacks(BINDER(REJECTED, "check", "-").out, "\033");
    assert_contains(BINDER(REJECTED, "check", "-", "--color=always").out, "\033[1;31mrejected");
    assert_lacks(BINDER(LATE, "check", "-", "--color=always").out, "31m");
}

TEST(a_decimal_comma_locale_changes_nothing)
{
    if (run_shell("mkdir locales && localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8").status != 0)
        skip();
    static const char GERMAN[] = "export LOCPATH=$PWD/locales LC_ALL=de_DE.UTF-8;";
    static const char WORK[] = "binder compile half.book | tee half.json; binder show half.json; "
                               "binder odds half.book -n 999;"
                               "binder map half.json --json; binder eval '(* 1.5 0.25)'";
    fixture_file("half.book", "link_panel\nnadir\nrising\nnadir\nsun\nvillages x3\n");
    assert_string_equal(run_shell(TEXT_JOIN(ARENA, GERMAN, "locale decimal_point")).out, ",\n");
    assert_string_equal(run_shell(TEXT_JOIN(ARENA, GERMAN, WORK)).out, run_shell(WORK).out);
}

TEST(a_folder_is_checked_briefly_and_a_wrong_operand_is_explained)
{
    fixture_file("many/a.book", "link_panel\nterrain/flat\n");
    fixture_file("none/own.bp", "");
    const Outcome outcome = BINDER(NULL, "check", "many");
    assert_contains(outcome.out, "many/a.book: bindable, partial");
    assert_lacks(outcome.out, "warning[incomplete]");
    assert_contains(BINDER(NULL, "test", "none").err, "no *.book file");
    assert_contains(BINDER(NULL, "master", "none/own.bp").err, "--list -b none/own.bp");
}

TEST(a_hostile_name_stays_text_everywhere)
{
    static const char NAME[] = "\"A\" *b*\n# c|\033[2J\xc2\x9b";
    static const char *const WRITERS[] = {"check", "compile", "show", "fix", "pin", "odds"};
    fixture_file("\033[2J.book", "link_panel\nflat # \033[2J\n");
    for (int32_t i = 0; i < COUNT_OF(WRITERS); i++) {
        const Outcome outcome = BINDER(NULL, WRITERS[i], "\033[2J.book", "--name", NAME);
        assert_int_equal(outcome.status, 0);
        assert_null(strpbrk(TEXT_JOIN(ARENA, outcome.out, outcome.err), "\033\x9b"));
    }
    assert_string_equal(
        json_field(parsed_json(BINDER(LATE, "compile", "-", "--name", NAME).out), "name")
            ->valuestring,
        NAME);
    assert_contains(BINDER(LATE, "show", "-", "--markdown", "--name", NAME).out,
                    ": `\"A\" *b* # c|\uFFFD[2J\uFFFD`\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_reads_like_a_compiler),
        cmocka_unit_test(the_repeats_of_a_line_share_a_diagnostic),
        cmocka_unit_test(check_json_has_the_promised_fields),
        cmocka_unit_test(check_reads_every_book_and_gives_the_highest_status),
        cmocka_unit_test(a_book_in_display_names_keeps_its_bad_lines),
        cmocka_unit_test(options_override_or_add_to_the_file),
        cmocka_unit_test(a_failure_leaves_an_existing_file_as_it_was),
        cmocka_unit_test(a_full_device_or_a_closed_pipe_is_status_2),
        cmocka_unit_test(show_marks_what_was_written_and_what_was_seeded),
        cmocka_unit_test(pages_lists_searches_and_selects),
        cmocka_unit_test(explain_shows_every_code_raised),
        cmocka_unit_test(fix_says_the_score_before_and_after),
        cmocka_unit_test(diff_tells_pages_from_ages),
        cmocka_unit_test(every_command_has_help_and_bad_usage_is_status_2),
        cmocka_unit_test(colour_is_for_terminals_unless_asked_for),
        cmocka_unit_test(a_decimal_comma_locale_changes_nothing),
        cmocka_unit_test(a_folder_is_checked_briefly_and_a_wrong_operand_is_explained),
        cmocka_unit_test(a_hostile_name_stays_text_everywhere),
    };
    return RUN_TESTS(tests);
}
