#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

static void assert_refused(Outcome outcome, const char *cause)
{
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, cause);
}

TEST(an_option_that_would_do_nothing_is_refused)
{
    assert_refused(BINDER(NULL, "demo", "--record", "visits"), "--record needs --kiosk");
    assert_refused(BINDER(NULL, "demo", "--as-in-game"), "--as-in-game needs --kiosk");
    assert_refused(BINDER(NULL, "demo", "--idle", "5"), "--idle needs --kiosk");
}

TEST(it_does_not_start_with_an_unfit_task_or_nowhere_to_record)
{
    fixture_file("tasks/a.book", "task: x\nexpect: terrain=flat\nLink Panel\nFlat World\n");
    fixture_file("tasks/b.book", "task: x\nexpect: terrain=flat and terrain=void\nLink Panel\n");
    const Outcome outcome = BINDER(NULL, "demo", "--tasks", "tasks");
    assert_refused(outcome, "tasks/a.book: the task is already solved");
    assert_refused(outcome, "tasks/b.book: the task has no solution");
    assert_lacks(outcome.err, "terminal");
    assert_refused(BINDER(NULL, "demo", "--kiosk", "--record", "tasks/a.book"), "tasks/a.book");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_option_that_would_do_nothing_is_refused),
        cmocka_unit_test(it_does_not_start_with_an_unfit_task_or_nowhere_to_record),
    };
    return RUN_TESTS(tests);
}
