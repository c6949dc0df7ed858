/* The worker alone, and behind the UI. CI runs this suite under ThreadSanitizer too. */
#include "tests/support/check.h"
#include "tests/tui/driver.h"

#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { ENDLESS = -1 };

typedef struct Countdown {
    int32_t name;
    int32_t steps_left;
} Countdown;

static atomic_int alive;

static bool count_down(void *job)
{
    Countdown *countdown = job;
    return countdown->steps_left == ENDLESS || --countdown->steps_left > 0;
}

static void free_countdown(void *job)
{
    alive--;
    free(job);
}

static const JobKind FIRST = {count_down, free_countdown};
static const JobKind SECOND = {count_down, free_countdown};

static void submit(Worker *worker, const JobKind *kind, int32_t name, int32_t steps)
{
    Countdown *countdown = NEW(Countdown, 1);
    *countdown = (Countdown){name, steps};
    alive++;
    worker_submit(worker, kind, countdown);
}

static Worker *start(void)
{
    Error error;
    Worker *worker = worker_start(&error);
    require(worker);
    return worker;
}

static bool wakes(const Worker *worker, int milliseconds)
{
    return poll(&(struct pollfd){worker_descriptor(worker), POLLIN, 0}, 1, milliseconds) == 1;
}

static int32_t take_name(Worker *worker, const JobKind *kind)
{
    Countdown *countdown = worker_take(worker, kind);
    if (!countdown)
        return NONE;
    const int32_t name = countdown->name;
    free_countdown(countdown);
    return name;
}

TEST(a_finished_job_wakes_the_descriptor_and_is_handed_back_once)
{
    Worker *worker = start();
    assert_false(wakes(worker, 0));
    submit(worker, &FIRST, 7, 100);
    assert_true(wakes(worker, -1));
    worker_acknowledge(worker);
    assert_false(wakes(worker, 0));
    assert_true(worker_holds(worker, &FIRST));
    assert_int_equal(take_name(worker, &FIRST), 7);
    assert_int_equal(take_name(worker, &FIRST), NONE);
    assert_false(worker_holds(worker, &FIRST));
    worker_stop(worker);
}

TEST(the_newest_job_of_a_kind_wins_and_the_others_are_freed)
{
    Worker *worker = start();
    for (int32_t name = 0; name < 2000; name++)
        submit(worker, &FIRST, name, name % 3 ? 1 + name % 5 : ENDLESS);
    submit(worker, &FIRST, 2000, 3);
    worker_finish(worker);
    assert_int_equal(take_name(worker, &FIRST), 2000);
    assert_int_equal(alive, 0);
    worker_stop(worker);
}

TEST(an_endless_job_holds_up_neither_another_kind_nor_the_end)
{
    Worker *worker = start();
    submit(worker, &FIRST, 1, ENDLESS);
    submit(worker, &SECOND, 2, 50);
    assert_true(wakes(worker, -1));
    assert_int_equal(take_name(worker, &FIRST), NONE);
    assert_int_equal(take_name(worker, &SECOND), 2);
    worker_stop(worker);
    assert_int_equal(alive, 0);
}

TEST(clearing_drops_running_and_finished_jobs_alike)
{
    Worker *worker = start();
    submit(worker, &FIRST, 1, ENDLESS);
    submit(worker, &SECOND, 2, 1);
    assert_true(wakes(worker, -1));
    worker_clear(worker);
    assert_int_equal(alive, 0);
    assert_int_equal(take_name(worker, &SECOND), NONE);
    worker_stop(worker);
}

TEST(edits_made_under_running_jobs_end_in_the_frame_of_the_last_book)
{
    static const char BOOK[] = "seed: 3;link_panel;Plains;Desert;Villages";
    for (const char *view = "23"; *view; view++) {
        App *app = drive_open(90, 28, BOOK);
        drive_key(app, *view);
        const char *first = drive_text(app);
        for (const char *key = "xuduruxxuuKu"; *key; key++) {
            drive_key(app, *key);
            app_draw(app);
            app_tick(app, 0);
        }
        assert_string_equal(drive_text(app), first);
        drive_key(app, 'r');
        app_tick(app, 0);
        app_free(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_job_wakes_the_descriptor_and_is_handed_back_once),
        cmocka_unit_test(the_newest_job_of_a_kind_wins_and_the_others_are_freed),
        cmocka_unit_test(an_endless_job_holds_up_neither_another_kind_nor_the_end),
        cmocka_unit_test(clearing_drops_running_and_finished_jobs_alike),
        cmocka_unit_test(edits_made_under_running_jobs_end_in_the_frame_of_the_last_book),
    };
    return RUN_TESTS(tests);
}
