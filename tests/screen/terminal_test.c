/* Terminals of every kind and size, and leaving them as they were. */
#include "tests/screen/screen.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <signal.h>

static const char FAULTY[] = "name: Café 世界\nlink_panel\nEternal Rain\nFlat World\nIce\nSpikes\n";

static Screen *start_faulty(const char *command)
{
    screen_new_home();
    home_file("a.book", FAULTY);
    return screen_start(80, 24, command);
}

static bool has_color(ScreenCell cell)
{
    return cell.color != NONE || cell.background != NONE;
}

static bool fights_themes(ScreenCell cell)
{
    return cell.background != NONE;
}

TEST(without_a_terminal_it_names_the_batch_commands)
{
    const Outcome outcome = BINDER(NULL, "edit", "a.book");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "binder compile");
    assert_int_equal(BINDER(NULL, "demo").status, 2);
}

TEST(it_keeps_to_the_default_background)
{
    Screen *screen = start_faulty("binder a.book");
    assert_true(screen_count(screen, has_color) > 0);
    assert_int_equal(screen_count(screen, fights_themes), 0);
    screen_try(screen, "?", "Help");
    assert_int_equal(screen_count(screen, fights_themes), 0);
    screen_close(screen);
}

TEST(the_signs_work_without_colour)
{
    Screen *screen = start_faulty("NO_COLOR=1 binder a.book");
    screen_expect(screen, "Flat World ! +100");
    screen_expect(screen, "Spikes ╯ ✖");
    assert_true(screen_find(screen, "▸ Standard World").reverse);
    assert_int_equal(screen_count(screen, has_color), 0);
    screen_close(screen);
}

TEST(the_c_locale_gets_only_ascii)
{
    Screen *screen = start_faulty("LANG=C binder a.book");
    screen_expect(screen, "Cafe ????");
    screen_expect(screen, "X rejected");
    screen_try(screen, "xx2", "100,000 seeds");
    screen_try(screen, "34\xff/é", "Search");
    for (const char *byte = screen_output(screen); *byte; byte++)
        assert_true((uint8_t)*byte < 0x80);
    screen_close(screen);
}

TEST(names_are_clipped_by_cells_and_their_controls_stay_out)
{
    Screen *screen = screen_open(
        80, 24,
        "name: a\033]0,evil\a\xc2\x9b;link_panel;世界世界世界世界世界世界世界;e\xcc\x81\033[5m");
    const ScreenCell wide = screen_find(screen, "… ✖│");
    assert_int_equal(screen_cell(screen, 0, wide.y).y + 1,
                     screen_find(screen, "e\xcc\x81\xef\xbf\xbd[5m ✖│").y);
    assert_int_equal(screen_find(screen, "✖│").x, 48);
    assert_lacks(screen_output(screen), "\033]0");
    assert_lacks(screen_output(screen), "\033[5m");
    assert_lacks(screen_output(screen), "\xc2\x9b");
    screen_close(screen);
}

TEST(a_small_terminal_shows_one_pane_and_a_resize_brings_the_rest)
{
    Screen *screen = screen_open(50, 14, "link_panel");
    assert_false(screen_shows(screen, "Book 0/252"));
    screen_try(screen, ENTER, "Standard World is in slot 1.");
    screen_try(screen, "\t", "Book 1/252");
    screen_expect(screen, "Left to the seed");
    screen_try(screen, "\t", "Terrain Standard slot 1");
    screen_resize(screen, 1, 1);
    screen_step(screen, "?");
    screen_resize(screen, 160, 50);
    screen_try(screen, ESC, "Book 1/252");
    screen_expect(screen, "5 Link Panel");
    screen_close(screen);
}

TEST(a_lone_escape_is_a_key_and_unknown_sequences_are_not)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    screen_try(screen,
               "/\033[1;7P\033[99~\033[M xx\xff"
               "flat",
               "/ flat │");
    screen_try(screen, "\033", "[Terrain]");
    screen_close(screen);
}

TEST(an_unknown_terminal_is_taken_for_xterm_and_a_dumb_one_is_refused)
{
    Screen *screen = start_faulty("TERM=xterm-of-tomorrow binder a.book");
    screen_expect(screen, "Book 4/252");
    screen_close(screen);
    screen = start_faulty("TERM=dumb binder a.book");
    screen_expect(screen, "set TERM");
    assert_int_equal(screen_finish(screen), 2);
}

TEST(ctrl_z_gives_the_terminal_back_until_the_job_is_continued)
{
    Screen *screen = start_faulty("sh -mc 'binder a.book; echo stopped; read line; fg'");
    screen_send(screen, "\032");
    screen_expect_output(screen, "stopped");
    assert_contains(screen_output(screen), "\033[?1003l");
    screen_try(screen, "\n", "Book 4/252");
    assert_contains(screen_expect_output(screen, "stopped"), "\033[?1003h");
    screen_try(screen, "x", "Book 3/252");
    screen_send(screen, "qy");
    assert_int_equal(screen_finish(screen), 0);
}

TEST(an_interrupt_restores_the_terminal_and_is_not_taken_for_a_verdict)
{
    Screen *screen = start_faulty("binder a.book");
    screen_signal(screen, SIGINT);
    screen_expect_output(screen, "\033[?1006l");
    screen_expect_output(screen, "\033[?1049l");
    assert_int_equal(screen_finish(screen), 128 + SIGINT);
}

/* In a kiosk, where no key can write a file or end the program. */
TEST(the_real_program_takes_thousands_of_random_keys_clicks_and_resizes)
{
    static const char *const SPECIAL[] = {UP,  DOWN, LEFT, RIGHT, ENTER,  ENTER,
                                          ESC, ESC,  "\t", "世",  "\xff", (PASTE("ice, é"))};
    static const int32_t BUTTONS[] = {0, 0, 32, 35, 64, 65};
    screen_new_home();
    Screen *screen = screen_start(80, 24, "binder demo --kiosk --idle 1000");
    Random random = random_stream(7, 0);
    for (int32_t step = 0; step < 3000; step++) {
        const ScreenCell cell = {.x = random_below(&random, 130), .y = random_below(&random, 40)};
        const int32_t kind = random_below(&random, 100);
        if (kind < 2)
            screen_resize(screen, cell.x + 1, cell.y + 1);
        else if (kind < 8)
            screen_step(screen, "\f");
        else if (kind < 25)
            screen_mouse(screen, BUTTONS[random_below(&random, COUNT_OF(BUTTONS))], cell,
                         random_chance(&random, 3, 4));
        else if (kind < 55)
            screen_send(screen, SPECIAL[random_below(&random, COUNT_OF(SPECIAL))]);
        else
            screen_send(screen, (char[]){(char)(' ' + random_below(&random, '~' - ' ')), '\0'});
    }
    screen_resize(screen, 100, 30);
    screen_step(screen, "\f");
    screen_send(screen, "\021");
    assert_int_equal(screen_finish(screen), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_terminal_it_names_the_batch_commands),
        cmocka_unit_test(it_keeps_to_the_default_background),
        cmocka_unit_test(the_signs_work_without_colour),
        cmocka_unit_test(the_c_locale_gets_only_ascii),
        cmocka_unit_test(names_are_clipped_by_cells_and_their_controls_stay_out),
        cmocka_unit_test(a_small_terminal_shows_one_pane_and_a_resize_brings_the_rest),
        cmocka_unit_test(a_lone_escape_is_a_key_and_unknown_sequences_are_not),
        cmocka_unit_test(an_unknown_terminal_is_taken_for_xterm_and_a_dumb_one_is_refused),
        cmocka_unit_test(ctrl_z_gives_the_terminal_back_until_the_job_is_continued),
        cmocka_unit_test(an_interrupt_restores_the_terminal_and_is_not_taken_for_a_verdict),
        cmocka_unit_test(the_real_program_takes_thousands_of_random_keys_clicks_and_resizes),
    };
    return RUN_TESTS(tests);
}
