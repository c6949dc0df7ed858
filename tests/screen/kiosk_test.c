#include "tests/screen/screen.h"
#include "tests/support/check.h"
#include "tests/support/run.h"

#define CTRL_Q "\021"

TEST(a_visitor_goes_through_a_task_into_the_age_and_the_report_shows_it)
{
    screen_new_home();
    Screen *screen = screen_start(120, 36, "binder demo --kiosk --record visits");
    screen_expect(screen, "Every book is a world");
    screen_try(screen, " ", "Blossom Hills");
    screen_expect(screen, "Recording");
    screen_click(screen, "Try a task");
    screen_click(screen, "The Way Home");
    screen_expect(screen, "□ A Star Fissure leads home");
    screen_try(screen, "xyzzy", "No page matches");
    screen_send(screen, ESC);
    screen_click(screen, "Hint");
    screen_expect(screen, "Hint 1 of 2");
    screen_try(screen, "star fis" ENTER, "Well done");
    screen_click(screen, "Step into your Age");
    screen_expect(screen, "Name your Age");
    screen_try(screen, "Homeward" ENTER, "Back to my book");
    screen_expect(screen, "Homeward");
    screen_expect(screen, "an impression");
    screen_click(screen, "Leave");
    screen_expect(screen, "What confused you?");
    screen_try(screen, "the <b>seed</b>" ENTER, "Start empty");
    screen_send(screen, CTRL_Q);
    assert_int_equal(screen_finish(screen), 0);

    assert_true(home_has("visits/visit-*-1.png"));
    const Outcome report = BINDER(NULL, "report", home_path("visits"));
    assert_string_equal(report.err, "");
    assert_contains(report.out, "# Playtest report: 1 visit\n");
    assert_contains(report.out, "| `1-the-way-home` | 1 | 1 | ");
    assert_contains(report.out, "- `xyzzy` (1)");
    assert_contains(report.out, "- `the <b>seed</b>` (1)");
    assert_contains(report.out, "| Star Fissure | 1 |");
}

TEST(without_record_a_kiosk_stays_open_and_writes_nothing)
{
    screen_new_home();
    Screen *screen = screen_start(80, 24, "binder demo --kiosk");
    screen_try(screen, "\003qq" ENTER "villages" ENTER "\023\003", "This is a kiosk");
    assert_false(screen_shows(screen, "Recording"));
    screen_try(screen, "\024" ENTER, "Back to my book");
    screen_close(screen);
    assert_false(home_has("*"));
}

TEST(a_full_disk_is_shown_and_stops_nothing)
{
    screen_new_home();
    Screen *screen =
        screen_start(80, 24, "sh -c 'ulimit -f 0; exec binder demo --kiosk --record visits'");
    screen_try(screen, "x" ENTER, "Cannot record: File too large");
    screen_try(screen, "villages" ENTER, "▪ Villages");
    screen_send(screen, CTRL_Q);
    assert_int_equal(screen_finish(screen), 0);
}

TEST(a_host_s_own_tasks_take_the_place_of_the_bundled_ones)
{
    screen_new_home();
    home_file("own/wet.book", "task: Let it rain.\nexpect: weather=rain\nLink Panel\n");
    Screen *screen = screen_start(80, 24, "binder demo --tasks own");
    screen_try(screen, "x" LEFT ENTER, "Let it rain.");
    assert_false(screen_shows(screen, "The Way Home"));
    screen_try(screen, ENTER, "□ weather=rain");
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_visitor_goes_through_a_task_into_the_age_and_the_report_shows_it),
        cmocka_unit_test(without_record_a_kiosk_stays_open_and_writes_nothing),
        cmocka_unit_test(a_full_disk_is_shown_and_stops_nothing),
        cmocka_unit_test(a_host_s_own_tasks_take_the_place_of_the_bundled_ones),
    };
    return RUN_TESTS(tests);
}
