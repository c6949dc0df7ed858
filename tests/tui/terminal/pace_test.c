/* Pictures over links of every speed, on a clock of the test's own. */
#include "tests/support/check.h"
#include "tui/terminal/pace.h"

/* The milliseconds that one portion holds up the link, once the pace has settled. */
static int64_t settled_wait(int64_t bytes_a_millisecond, int64_t latency)
{
    Pace pace = {0};
    int64_t now = 1000000;
    int64_t sending = 0;
    for (int32_t round = 0; round < 8; round++) {
        const int32_t sent = round == 0 ? 0 : pace_allowance(&pace, now);
        pace_asked(&pace, sent, now);
        sending = sent / bytes_a_millisecond;
        now += latency + sending;
        assert_true(round == 0 || pace_allowance(&pace, now) == 0);
        pace_answered(&pace, now);
    }
    return sending;
}

TEST(a_portion_takes_a_moment_on_any_link_or_as_long_as_a_far_one_s_latency)
{
    assert_in_range(settled_wait(50, 5), 40, 60);
    assert_in_range(settled_wait(1000, 20), 40, 60);
    assert_in_range(settled_wait(100000, 0), 40, 60);
    assert_in_range(settled_wait(1000, 200), 160, 240);
}

TEST(a_lost_answer_holds_pictures_back_only_for_a_while)
{
    Pace pace = {0};
    pace_asked(&pace, 0, 100000);
    pace_answered(&pace, 100001);
    pace_asked(&pace, 1000, 100002);
    const int64_t later = 100003 + pace_delay(&pace, 100003);
    assert_true(later > 101000 && pace_allowance(&pace, later) > 0);
    pace_asked(&pace, 1000, later);
    pace_answered(&pace, later + 1);
    assert_true(pace_allowance(&pace, later + 1) > 0);
}

TEST(a_terminal_that_never_answers_is_paced_by_how_long_writing_takes)
{
    Pace pace = {0};
    pace_asked(&pace, 0, 100000);
    assert_true(pace_allowance(&pace, 100001) > 100000);
    assert_false(pace_is_slow(&pace));
    pace_measure(&pace, 100000, 1000);
    assert_true(pace_is_slow(&pace));
    assert_int_equal(pace_allowance(&pace, 101001), 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_portion_takes_a_moment_on_any_link_or_as_long_as_a_far_one_s_latency),
        cmocka_unit_test(a_lost_answer_holds_pictures_back_only_for_a_while),
        cmocka_unit_test(a_terminal_that_never_answers_is_paced_by_how_long_writing_takes),
    };
    return RUN_TESTS(tests);
}
