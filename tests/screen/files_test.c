/* Saving, opening, and never losing work. */
#include "tests/screen/screen.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <glob.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static const char KEPT[] = "state/binder/*.book";

TEST(saving_keeps_comments_and_unknown_pages)
{
    Screen *screen = screen_open(80, 24, "# mine;link_panel;Volcano  # hot");
    screen_try(screen, ENTER "\023", "Saved a.book");
    assert_string_equal(fixture_read(home_path("a.book")),
                        "# mine\nlink_panel\nVolcano  # hot\nterrain/standard\n");
    screen_send(screen, "\003");
    assert_int_equal(screen_finish(screen), 0);
}

TEST(quitting_with_unsaved_work_asks)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    screen_try(screen, ENTER "q", "unsaved changes");
    screen_try(screen, "ns", "Saved");
    screen_try(screen, "d", "2 ▪ Standard World");
    screen_expect_file(screen, KEPT, "standard x2");
    screen_send(screen, "qy");
    assert_int_equal(screen_finish(screen), 0);
    assert_false(home_has(KEPT));
    assert_lacks(fixture_read(home_path("a.book")), "x2");
}

TEST(a_new_book_is_named_on_the_way_out)
{
    screen_new_home();
    Screen *screen = screen_start(80, 24, "binder edit --name '../Frost Mere!'");
    screen_try(screen, ENTER "qs", "File frost-mere.book");
    screen_send(screen, ENTER);
    assert_int_equal(screen_finish(screen), 0);
    assert_contains(fixture_read(home_path("frost-mere.book")), "terrain/standard");
}

TEST(a_file_that_changed_or_is_anothers_is_not_overwritten_unasked)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    home_file("a.book", "# theirs\n");
    home_file("b.book", "# other\n");
    screen_try(screen, ENTER "s", "a.book has changed on disk");
    screen_try(screen, ENTER "Sb.book" ENTER, "b.book exists");
    screen_try(screen, "nwb.book" ENTER, "b.book: it is a book");
    assert_string_equal(fixture_read(home_path("a.book")), "# theirs\n");
    assert_string_equal(fixture_read(home_path("b.book")), "# other\n");
    screen_try(screen, "nsy", "Saved a.book");
    screen_try(screen, "wa.book" ENTER, "the book's own file");
    screen_close(screen);
}

TEST(the_plan_is_offered_a_name_beside_the_book)
{
    screen_new_home();
    home_file("ages/frost.book", "link_panel\n");
    Screen *screen = screen_start(80, 24, "binder ages/frost.book");
    screen_try(screen, "w", "File ages/frost.plan.json");
    screen_try(screen, ENTER, "Wrote the plan");
    screen_send(screen, ENTER "w" ENTER);
    screen_expect_file(screen, "ages/frost.plan.json", "rivencraft:terrain/standard");
    screen_close(screen);
}

TEST(a_failed_save_says_why_and_does_not_quit)
{
    screen_new_home();
    home_file("gone/a.book", "link_panel\n");
    Screen *screen = screen_start(80, 24, "binder gone/a.book");
    require(unlink(home_path("gone/a.book")) == 0 && rmdir(home_path("gone")) == 0);
    screen_try(screen, ENTER "qs", "Not saved: gone/a.book: cannot write: No such file");
    screen_try(screen, "Slost/b.book" ENTER, "Not saved: lost/b.book");
    screen_try(screen, "\025b.book" ENTER, "Saved b.book");
    screen_expect(screen, "1 ▪ Standard World");
    screen_close(screen);
}

TEST(open_completes_paths_and_never_saves_over_a_players_file)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    home_file("tickets/first.txt", "flat, plains, eternal rain\n");
    home_file("tickets/fiend.txt", "");
    screen_try(screen, "oti\t\t", "File tickets/fi ");
    screen_try(screen, DOWN ENTER, "empty");
    screen_try(screen, DOWN ENTER, "3 ▪ Eternal Rain");
    screen_try(screen, "s", "File tickets/first.book");
    screen_close(screen);
}

TEST(an_unreadable_book_is_refused_before_the_screen_opens)
{
    Screen *screen = screen_open(80, 24, "seed: soon");
    screen_expect(screen, "binder: a.book");
    assert_int_equal(screen_finish(screen), 2);
}

static void expect_recovery(const char *command)
{
    Screen *screen = screen_start(80, 24, command);
    screen_expect(screen, "Work on a.book was left unsaved");
    screen_try(screen, "y", "1 ▪ Standard World");
    screen_expect(screen, "a.book*");
    screen_send(screen, "sq");
    assert_int_equal(screen_finish(screen), 0);
    assert_string_equal(fixture_read(home_path("a.book")), "link_panel\nterrain/standard\n");
    assert_false(home_has(KEPT));
}

TEST(work_survives_sigterm)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    screen_try(screen, ENTER, "a.book*");
    screen_close(screen);
    expect_recovery("binder a.book");
}

TEST(work_survives_a_closed_terminal)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    screen_try(screen, ENTER, "a.book*");
    screen_hang_up(screen);
    assert_int_equal(screen_finish(screen), 128 + SIGHUP);
    expect_recovery("binder");
}

TEST(work_survives_sigkill_and_a_running_copy_keeps_its_own)
{
    Screen *first = screen_open(80, 24, "link_panel");
    screen_send(first, ENTER);
    screen_expect_file(first, KEPT, "terrain/standard");
    Screen *second = screen_start(80, 24, "binder a.book");
    screen_try(second, "Rj" ENTER, "1 ▪ Flat World");
    screen_expect_file(second, KEPT, "terrain/flat");
    screen_send(second, "qy");
    assert_int_equal(screen_finish(second), 0);
    screen_signal(first, SIGKILL);
    assert_int_equal(screen_finish(first), 128 + SIGKILL);
    expect_recovery("binder a.book");
}

TEST(other_work_is_mentioned_and_can_be_put_off_or_deleted)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    screen_try(screen, ENTER, "a.book*");
    screen_close(screen);
    screen = screen_start(120, 36, "binder b.book");
    screen_expect(screen, "R offers to recover it.");
    screen_try(screen, "RnR", "y yes, recover");
    screen_try(screen, "dR", "There is no unsaved work");
    assert_false(home_has(KEPT));
    screen_close(screen);
}

TEST(an_unusable_state_folder_is_reported)
{
    screen_new_home();
    home_file("state", "a file");
    Screen *screen = screen_start(80, 24, "binder");
    screen_try(screen, ENTER, "not being kept for recovery");
    screen_close(screen);
}

TEST(no_key_replaces_a_file_that_the_run_has_read)
{
    static const char TICKET[] = "Name: Bob\nFlat World\nPlains\n";
    screen_new_home();
    home_file("ticket.txt", TICKET);
    Screen *screen = screen_start(120, 24, "binder edit ticket.txt -o ticket.txt");
    screen_try(screen, "w", "No plan was written: ticket.txt: the output would replace its own");
    screen_try(screen, "s", "File ticket.book");
    screen_try(screen, "ticket.txt" ENTER, "Not saved: ticket.txt: the output would replace");
    assert_string_equal(fixture_read(home_path("ticket.txt")), TICKET);
    screen_close(screen);
}

TEST(a_plan_goes_over_another_book_only_after_a_yes)
{
    screen_new_home();
    home_file("b.book", "link_panel\n");
    Screen *screen = screen_start(80, 24, "binder edit a.book -o b.book");
    screen_try(screen, "w", "b.book: it is a book, and the output is not. Overwrite it?");
    screen_send(screen, ENTER);
    screen_expect_gone(screen, "Overwrite");
    assert_string_equal(fixture_read(home_path("b.book")), "link_panel\n");
    screen_try(screen, "wy", "Wrote the plan to b.book");
    assert_contains(fixture_read(home_path("b.book")), "binder-plan");
    screen_close(screen);
}

TEST(a_book_of_any_name_can_be_saved_again_and_again)
{
    screen_new_home();
    Screen *screen = screen_start(80, 24, "binder edit ages.txt");
    screen_try(screen, ENTER "s", "Saved ages.txt");
    screen_try(screen, "oages.txt" ENTER "ds", "2 ▪ Standard World");
    screen_expect_file(screen, "ages.txt", "standard x2");
    screen_close(screen);
}

static mode_t mode_of(const char *pattern)
{
    glob_t found;
    struct stat status;
    require(glob(home_path(pattern), 0, NULL, &found) == 0 &&
            stat(found.gl_pathv[0], &status) == 0);
    globfree(&found);
    return status.st_mode & 0777;
}

TEST(unsaved_work_is_private_and_ignores_a_relative_state_folder)
{
    screen_new_home();
    Screen *screen = screen_start(80, 24, "HOME=$PWD XDG_STATE_HOME=rel binder");
    screen_send(screen, ENTER);
    screen_expect_file(screen, ".local/state/binder/*.book", "terrain/standard");
    assert_false(home_has("rel"));
    assert_int_equal(mode_of(".local/state"), 0700);
    assert_int_equal(mode_of(".local/state/binder"), 0700);
    assert_int_equal(mode_of(".local/state/binder/*.book"), 0600);
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_keeps_comments_and_unknown_pages),
        cmocka_unit_test(quitting_with_unsaved_work_asks),
        cmocka_unit_test(a_new_book_is_named_on_the_way_out),
        cmocka_unit_test(a_file_that_changed_or_is_anothers_is_not_overwritten_unasked),
        cmocka_unit_test(the_plan_is_offered_a_name_beside_the_book),
        cmocka_unit_test(a_failed_save_says_why_and_does_not_quit),
        cmocka_unit_test(open_completes_paths_and_never_saves_over_a_players_file),
        cmocka_unit_test(an_unreadable_book_is_refused_before_the_screen_opens),
        cmocka_unit_test(work_survives_sigterm),
        cmocka_unit_test(work_survives_a_closed_terminal),
        cmocka_unit_test(work_survives_sigkill_and_a_running_copy_keeps_its_own),
        cmocka_unit_test(other_work_is_mentioned_and_can_be_put_off_or_deleted),
        cmocka_unit_test(an_unusable_state_folder_is_reported),
        cmocka_unit_test(no_key_replaces_a_file_that_the_run_has_read),
        cmocka_unit_test(a_plan_goes_over_another_book_only_after_a_yes),
        cmocka_unit_test(a_book_of_any_name_can_be_saved_again_and_again),
        cmocka_unit_test(unsaved_work_is_private_and_ignores_a_relative_state_folder),
    };
    return RUN_TESTS(tests);
}
