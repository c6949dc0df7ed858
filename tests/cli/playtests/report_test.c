#include "base/text/text.h"
#include "tests/playtest/sample_visits.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define HEADER "{\"format\":\"binder-visit\",\"version\":1}\n"

/* A visitor who meets a page out of order in a task, and mends it so after so many seconds. */
static void visit(const char *folder, VisitMode mode, Happening how, int32_t seconds)
{
    Recorder *recorder = sample_recorder(folder, mode);
    record_book(recorder, fixture_bind("Link Panel;Eternal Rain;Flat World"), "task", "order");
    record_note(recorder, HAPPENING_HINT, "Move it.");
    if (seconds > 0) {
        sample_change(recorder, seconds, how, "Flat World;Eternal Rain;Villages;Villages");
        record_note(recorder, HAPPENING_SOLVED, NULL);
    }
    record_query(recorder, seconds % 2 ? "Dragon " : "dragon", 0);
    recorder_close(recorder, "next");
}

static void record_visits(void)
{
    visit("one", VISIT_ASSISTED, HAPPENING_FIX, 2);
    visit("one", VISIT_ASSISTED, HAPPENING_EDIT, 9);
    visit("one", VISIT_ASSISTED, HAPPENING_EDIT, 0);
    visit("two", VISIT_AS_IN_GAME, HAPPENING_EDIT, 70);
}

TEST(json_adds_up_both_modes)
{
    const Outcome report = BINDER(NULL, "report", "one", "two", "--json");
    assert_int_equal(report.status, 0);
    assert_string_equal(report.err, "");
    assert_string_equal(json_at(report.out, "visits"), "4");
    assert_contains(json_at(report.out, "diagnostics.out-of-order"),
                    "{\"met\":4,\"by_hand\":2,\"by_key\":1,\"left\":1,\"median_seconds\":9,");
    assert_string_equal(json_at(report.out, "tasks.order"),
                        "{\"tried\":4,\"solved\":3,\"median_seconds\":9,\"hints\":4}");
    assert_string_equal(json_at(report.out, "failed_searches"), "{\"Dragon\":4}");
    assert_string_equal(json_at(report.out, "pages.rivencraft:structure/villages"), "3");
    assert_string_equal(json_at(report.out, "modes.as-in-game.visits"), "1");
}

TEST(markdown_keeps_the_modes_apart)
{
    const char *report = BINDER(NULL, "report", "one", "two").out;
    const char *second = strstr(report, "## As in the game");
    require(second != NULL);
    const char *first = text_slice(fixture_arena(), report, (size_t)(second - report));
    assert_contains(first, "| `out-of-order` | 3 | 1 | 1 | 1 | 6 s | `Flat World ");
    assert_contains(first, "| `order` | 3 | 2 | 6 s | 3 |");
    assert_contains(first, "- `Dragon` (3)");
    assert_contains(first, "|--:|\n| Villages | 2 | 2 |");
    assert_contains(first, "| Flat World | 3 | 0 |");
    assert_contains(first, "\n`out-of-order`: Pages go in the order");
    assert_contains(second, "| `out-of-order` | 1 | 1 | 0 | 0 | 1 min 10 s |");
    assert_lacks(BINDER(NULL, "report", "one").out, "As in the game");
}

TEST(the_rule_that_most_never_mend_comes_first)
{
    Recorder *recorder = sample_recorder("three", VISIT_ASSISTED);
    sample_change(recorder, 1, HAPPENING_EDIT, "Flat World;Spikes");
    sample_change(recorder, 1, HAPPENING_EDIT, "Flat World;Eternal Rain;Eternal Snow");
    recorder_close(recorder, "next");
    const char *report = BINDER(NULL, "report", "three").out;
    assert_contains(report, "---|\n| `conflicting-choice` ");
    assert_true(strstr(report, "`terrain-mismatch`") < strstr(report, "`incomplete`"));
}

TEST(what_a_visitor_typed_stays_text)
{
    fixture_file("typed/a.jsonl", HEADER
                 "{\"t\":1,\"event\":\"remark\",\"text\":\"@all `x` | <b>\\n# y\\u001b[2J\"}\n"
                 "{\"t\":2,\"event\":\"met\",\"code\":\"new|code\",\"text\":\"a|b\"}\n"
                 "{\"t\":3,\"event\":\"edit\",\"pages\":[\"[x](y)\"]}\n");
    const char *report = BINDER(NULL, "report", "typed").out;
    assert_contains(report, "\n- `` @all `x` | <b> # y\uFFFD[2J `` (1)\n");
    assert_contains(report, "\n| `new\\|code` | 1 | 0 | 0 | 1 | - | `a\\|b` |\n");
    assert_contains(report, "\n| `[x](y)` | 1 | 1 |\n");
    assert_lacks(BINDER(NULL, "report", "typed", "--json").out, "\033");
}

TEST(foreign_files_are_named_and_passed_over)
{
    fixture_file("mixed/notes.txt", "bring tape");
    fixture_file("mixed/log.jsonl", "{\"level\":\"info\"}\n");
    fixture_file("mixed/empty.jsonl", "");
    fixture_file("mixed/future.jsonl", "{\"format\":\"binder-visit\",\"version\":2}\n");
    fixture_file("mixed/visit-1-1.png", "a postcard");
    fixture_file("mixed/deep/cut.jsonl",
                 "\uFEFF{\"format\":\"binder-visit\",\"version\":1}\r\n\r\n"
                 "{\"t\":1,\"event\":\"remark\",\"text\":\"kept\"}\r\n{\"t\":\"soon\"}\r\n"
                 "{\"t\":2,\"event\":\"something new\"}\r\n{\"t\":2,\"event\":\"rem");
    const Outcome report = BINDER(NULL, "report", "mixed", "--json");
    assert_int_equal(report.status, 0);
    assert_string_equal(json_at(report.out, "visits"), "1");
    assert_string_equal(json_at(report.out, "cut_off"), "1");
    assert_string_equal(json_at(report.out, "remarks"), "{\"kept\":1}");
    assert_contains(report.err, "mixed/notes.txt: passed over: not the record of a visit");
    assert_contains(report.err, "mixed/log.jsonl: passed over: not the record of a visit");
    assert_contains(report.err, "mixed/empty.jsonl: passed over: the file is empty");
    assert_contains(report.err, "mixed/future.jsonl: passed over: a record of version 2");
    assert_contains(report.err, "cut.jsonl: 2 lines are cut off or damaged");
    assert_lacks(report.err, ".png");
}

TEST(a_visit_that_was_collected_twice_counts_once_and_whole)
{
    const char *path = sample_path("two");
    const char *text = fixture_read(path);
    fixture_bytes(TEXT_JOIN(fixture_arena(), "noon/", text_last_part(path)), text,
                  strcspn(text, "\n"));
    const Outcome report = BINDER(NULL, "report", "noon", "two", path, "--json");
    assert_string_equal(json_at(report.out, "visits"), "1");
    assert_string_equal(json_at(report.out, "tasks.order.solved"), "1");
    assert_contains(report.err, "counts once");
}

TEST(no_visit_is_a_no_and_no_folder_is_trouble)
{
    fixture_file("none/readme.txt", "");
    const Outcome none = BINDER(NULL, "report", "none", "--json");
    assert_int_equal(none.status, 1);
    assert_string_equal(json_at(none.out, "visits"), "0");
    const Outcome missing = BINDER(NULL, "report", "one", "nowhere");
    assert_int_equal(missing.status, 2);
    assert_contains(missing.err, "nowhere");
    assert_string_equal(missing.out, "");
}

TEST(a_report_never_replaces_a_record)
{
    assert_int_equal(BINDER(NULL, "report", "two", "-o", sample_path("two")).status, 2);
    assert_contains(fixture_read(sample_path("two")), "binder-visit");
    assert_int_equal(BINDER(NULL, "report", "two", "-o", "report.md").status, 0);
    assert_contains(fixture_read(fixture_path("report.md")), "# Playtest report: 1 visit\n");
}

TEST(a_record_of_version_1_always_loads)
{
    const Outcome report = BINDER(
        NULL, "report", fixture_source_path("tests/fixtures/format-1.visit.jsonl"), "--json");
    assert_string_equal(report.err, "");
    assert_string_equal(json_at(report.out, "modes.assisted.finished_ages"), "1");
    assert_string_equal(json_at(report.out, "cut_off"), "0");
    assert_string_equal(json_at(report.out, "diagnostics.out-of-order.by_key"), "1");
    assert_string_equal(json_at(report.out, "diagnostics.terrain-mismatch.by_hand"), "1");
    assert_string_equal(json_at(report.out, "tasks.1-the-way-home.solved"), "1");
    assert_string_equal(json_at(report.out, "tasks.1-the-way-home.hints"), "1");
    assert_string_equal(json_at(report.out, "failed_searches"), "{\"xyzzy\":1}");
    assert_string_equal(json_at(report.out, "remarks"), "{\"Why is the order so strict?\":1}");
    assert_string_equal(json_at(report.out, "pages.rivencraft:feature/star_fissure"), "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_adds_up_both_modes),
        cmocka_unit_test(markdown_keeps_the_modes_apart),
        cmocka_unit_test(the_rule_that_most_never_mend_comes_first),
        cmocka_unit_test(what_a_visitor_typed_stays_text),
        cmocka_unit_test(foreign_files_are_named_and_passed_over),
        cmocka_unit_test(a_visit_that_was_collected_twice_counts_once_and_whole),
        cmocka_unit_test(no_visit_is_a_no_and_no_folder_is_trouble),
        cmocka_unit_test(a_report_never_replaces_a_record),
        cmocka_unit_test(a_record_of_version_1_always_loads),
    };
    record_visits();
    return RUN_TESTS(tests);
}
