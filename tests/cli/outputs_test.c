/* No output destroys work: the guard, as the commands meet it. */
#include "base/io/file.h"
#include "base/text/text.h"
#include "tests/import/game_files.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

static const char BOOK[] = "# a note\nlink_panel\nFlat World  # why\nVillages x2\n";
static const char LOG[] = "[x/INFO]: {pages:[\"rivencraft:link_panel\"]}\n";

static void lay_out_files(void)
{
    fixture_file("a.book", BOOK);
    fixture_file("b.book", "");
    fixture_file("draft", BOOK);
    fixture_file("ticket.txt", "Hello!\nName: Mine\nI used: Link Panel, Flat World, Desert\n");
    fixture_file("save/latest.log", LOG);
    fixture_file("save/deep/icon.png", "kept");
    fixture_file("own.bp", "");
    game_zip("save.zip", &(GameFile){"latest.log", span_of(LOG)}, 1);
    game_zip("pk.zip", &(GameFile){"data/a/worldgen/biome/b.json", BYTES("{}")}, 1);
}

static void assert_refused(const char *command, const char *victim, const char *reason)
{
    const Span before = game_read(fixture_path(victim));
    const Outcome run = run_shell(command);
    if (run.status != 2)
        fail_msg("%s: status %d", command, run.status);
    assert_contains(run.err, text_last_part(victim));
    assert_contains(run.err, reason);
    assert_true(file_holds(fixture_path(victim), before.start, before.length));
}

TEST(what_was_read_is_not_replaced_even_by_force)
{
    static const char *const CASES[][2] = {
        {"binder import ticket.txt -o ticket.txt", "ticket.txt"},
        {"binder fix ticket.txt -o ./ticket.txt", "ticket.txt"},
        {"binder import - <ticket.txt -o ticket.txt", "ticket.txt"},
        {"ln -sf ticket.txt alias; binder pin alias -o ticket.txt", "ticket.txt"},
        {"binder compile save.zip -o save.zip", "save.zip"},
        {"binder import save -o save/latest.log", "save/latest.log"},
        {"binder import save/ -o save/deep/icon.png", "save/deep/icon.png"},
        {"binder compile a.book --pack pk.zip -o pk.zip", "pk.zip"},
        {"binder compile a.book -o a.book", "a.book"},
        {"binder map a.book --pixels 16 -o a.book", "a.book"},
        {"binder master Dunes -b own.bp -o own.bp", "own.bp"},
    };
    lay_out_files();
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(TEXT_JOIN(fixture_arena(), CASES[i][0], " --force"), CASES[i][1],
                       "its own source");
}

TEST(another_book_needs_force)
{
    lay_out_files();
    assert_refused("binder compile a.book -o b.book", "b.book", "--force");
    assert_refused("binder map a.book --pixels 16 -o b.book", "b.book", "--force");
    assert_refused("binder compile a.book -o draft", "draft", "it is a book");
    assert_int_equal(run_shell("binder compile a.book -o b.book --force").status, 0);
    assert_contains(fixture_read(fixture_path("b.book")), "binder-plan");
}

TEST(a_book_is_rewritten_as_a_book_and_a_plan_as_a_plan)
{
    lay_out_files();
    assert_int_equal(run_shell("binder fix a.book -o a.book && binder import a.book -o a.book && "
                               "binder compile a.book -o p.json && binder compile p.json -o p.json"
                               " && binder import save -o save/new.book"
                               " && binder import save -o save/new.book")
                         .status,
                     0);
    assert_contains(fixture_read(fixture_path("a.book")), "# a note");
    assert_contains(fixture_read(fixture_path("a.book")), "# why");
    assert_refused("binder fix p.json -o p.json", "p.json", "its own source");
}

TEST(a_batch_is_refused_before_it_writes_anything)
{
    assert_int_equal(run_shell("binder master Dunes -n 3 -o play").status, 0);
    assert_int_equal(run_shell("binder master Dunes -n 3 -o play").status, 0);
    assert_refused("rm play/Dunes-0.book; binder master Dunes -n 3 -o play --name New",
                   "play/Dunes-1.book", "--force");
    assert_false(file_is_regular(fixture_path("play/Dunes-0.book")));
    assert_int_equal(run_shell("binder master Dunes -n 3 -o play --name New --force").status, 0);
    assert_contains(fixture_read(fixture_path("play/Dunes-1.book")), "name: New");
}

TEST(an_empty_name_is_no_folder)
{
    const Outcome run = BINDER(NULL, "master", "Dunes", "-n", "2", "-o", "");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "--output needs");
}

TEST(an_abbreviated_option_may_precede_the_command)
{
    lay_out_files();
    assert_int_equal(BINDER(NULL, "--pac", "pk.zip", "check", "a.book").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_read_is_not_replaced_even_by_force),
        cmocka_unit_test(another_book_needs_force),
        cmocka_unit_test(a_book_is_rewritten_as_a_book_and_a_plan_as_a_plan),
        cmocka_unit_test(a_batch_is_refused_before_it_writes_anything),
        cmocka_unit_test(an_empty_name_is_no_folder),
        cmocka_unit_test(an_abbreviated_option_may_precede_the_command),
    };
    return RUN_TESTS(tests);
}
