/* Pictures on the real program's terminal. */
#include "tests/screen/screen.h"
#include "tests/support/check.h"

#define SIXELS_BEGIN "\033P0;1;0q"

static Screen *start(const char *command)
{
    screen_new_home();
    home_file("a.book", "seed: 7\nlink_panel\nFlat World\nPlains\nZenith Phase\nNormal Sun\n");
    return screen_start(100, 30, command);
}

static int32_t count(const char *text, const char *part)
{
    int32_t found = 0;
    for (; (text = strstr(text, part)); text++)
        found++;
    return found;
}

static bool is_true_color(ScreenCell cell)
{
    return cell.background >= SCREEN_RGB;
}

TEST(blocks_are_in_true_colour_only_where_that_is_promised)
{
    Screen *screen = start("COLORTERM=truecolor binder a.book");
    screen_expect(screen, "an impression");
    assert_true(screen_count(screen, is_true_color) > 200);
    screen_close(screen);
    screen = start("binder a.book");
    screen_expect(screen, "an impression");
    assert_contains(screen_output(screen), "48;5;");
    assert_lacks(screen_output(screen), "8;2;");
    screen_close(screen);
}

TEST(a_terminal_that_reports_sixels_gets_them_and_is_cleared_of_them_at_the_end)
{
    Screen *screen = start("binder a.book");
    screen_answer(screen, SIXEL_ANSWER);
    screen_expect_output(screen, SIXELS_BEGIN);
    screen_send(screen, "q");
    screen_expect_output(screen, "\033[?1049l");
    const char *last_words = screen_expect_output(screen, "\033[?2004l");
    assert_contains(last_words, "\033[2J");
    assert_int_equal(screen_finish(screen), 0);
}

TEST(kitty_is_known_by_name_and_its_images_go_when_it_is_suspended)
{
    Screen *screen = start("TERM=xterm-kitty sh -mc 'binder a.book; echo stopped'");
    screen_expect_output(screen, "a=T,");
    screen_send(screen, "\032");
    screen_expect_output(screen, "stopped");
    assert_contains(screen_expect_output(screen, "\033[?2004l"), "a=d,d=I");
    screen_finish(screen);
}

TEST(keys_are_answered_and_no_picture_queues_while_the_terminal_has_not_caught_up)
{
    Screen *screen = start("COLORTERM=truecolor binder a.book");
    screen_try(screen, "5 ", "▸ 12:");
    screen_answer(screen, NULL);
    const size_t before = strlen(screen_output(screen));
    for (int32_t i = 0; i < 10; i++) {
        screen_try(screen, RIGHT RIGHT "?", "type to search");
        screen_send(screen, ESC);
        screen_expect_gone(screen, "type to search");
    }
    assert_in_range(count(screen_output(screen) + before, "\033[c"), 0, 1);
    screen_answer(screen, PLAIN_ANSWER);
    screen_try(screen, "0", " 12:00 ");
    screen_close(screen);
}

TEST(a_command_asks_the_terminal_and_leaves_no_answer_for_the_shell)
{
    screen_new_home();
    home_file("a.book", "link_panel\nFlat World\n");
    /* The harness waits for a first frame, which the shell stands in for. */
    Screen *screen = screen_start(40, 12,
                                  "sh -c 'printf \"\\033[?2026l\"; read x; binder view a.book; "
                                  "echo end; read x; echo \"<$x>\"'");
    screen_answer(screen, SIXEL_ANSWER);
    screen_send(screen, "\n");
    assert_contains(screen_expect_output(screen, SIXELS_BEGIN), "q\"1;1;");
    screen_expect_output(screen, "end\r\n");
    screen_send(screen, "\n");
    screen_expect_output(screen, "<>");
    assert_int_equal(screen_finish(screen), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_in_true_colour_only_where_that_is_promised),
        cmocka_unit_test(
            a_terminal_that_reports_sixels_gets_them_and_is_cleared_of_them_at_the_end),
        cmocka_unit_test(kitty_is_known_by_name_and_its_images_go_when_it_is_suspended),
        cmocka_unit_test(
            keys_are_answered_and_no_picture_queues_while_the_terminal_has_not_caught_up),
        cmocka_unit_test(a_command_asks_the_terminal_and_leaves_no_answer_for_the_shell),
    };
    return RUN_TESTS(tests);
}
