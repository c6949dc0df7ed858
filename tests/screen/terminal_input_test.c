/* No byte that the user did not mean as a command edits a book. */
#include "base/text/text.h"
#include "tests/screen/screen.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <glib.h>

static const char BOOK[] = "link_panel\nFlat World\nPlains\nDesert\n";

static Screen *start_on(const char *environment, const char *book)
{
    screen_new_home();
    home_file("a.book", book);
    return screen_start(80, 24, TEXT_JOIN(fixture_arena(), environment, " binder a.book"));
}

TEST(pastes_are_bracketed_on_every_ansi_terminal_whatever_its_name)
{
    /* The first may be missing from terminfo, and is then taken for xterm. */
    static const char *const WITH_MOUSE[] = {"TERM=vte-256color", "TERM=screen", "TERM=rxvt"};
    for (int32_t i = 0; i <= COUNT_OF(WITH_MOUSE); i++) {
        const bool mouse = i < COUNT_OF(WITH_MOUSE);
        Screen *screen = start_on(mouse ? WITH_MOUSE[i] : "TERM=vt220", BOOK);
        screen_expect_output(screen, "\033[?2004h");
        assert_int_equal(strstr(screen_output(screen), "\033[?1006h") != NULL, mouse);
        screen_send(screen, "q");
        assert_int_equal(screen_finish(screen), 0);
    }
}

TEST(replies_and_unbound_alt_keys_leave_the_book_alone)
{
    Screen *screen = start_on("", BOOK);
    screen_try(screen,
               "\t\033P>|XTerm(379)\033\\\033]11;rgb:dddd/0000/ffff\a\033_Gi=31;OK\033\\"
               "\033x\033d\033r\033[3;3~\033\033[3~u",
               "to undo");
    screen_expect(screen, "Book 3/252");
    screen_send(screen, "q");
    assert_int_equal(screen_finish(screen), 0);
}

TEST(keys_are_taken_from_terminfo_too)
{
    static const char *const CASES[][3] = {
        {"TERM=rxvt", "\t\033[ax", "Book 1/252"},      /* Shift-Up selects a second page */
        {"TERM=rxvt", "\t\033Oax", "Book 2/252"},      /* Ctrl-Up selects none */
        {"TERM=linux", "\033\t\033\tx", "Book 2/252"}, /* Shift-Tab goes round backwards */
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Screen *screen = start_on(CASES[i][0], BOOK);
        screen_try(screen, CASES[i][1], CASES[i][2]);
        screen_send(screen, "qy");
        assert_int_equal(screen_finish(screen), 0);
    }
}

TEST(under_gnu_screen_a_long_book_is_copied_in_strings_that_it_passes_on)
{
    Screen *screen = start_on("TERM=screen STY=1.pts", "link_panel\nVillages x63\nFlowers\n");
    screen_send(screen, "Y");
    screen_expect_output(screen, "\a\033\\");
    GString *joined = g_string_new(NULL);
    for (const char *at = strstr(screen_output(screen), "\033P\033]52"); at;
         at = strstr(at, "\033P")) {
        const char *end = strstr(at += 2, "\033\\");
        assert_true(end && end - at < 256);
        g_string_append_len(joined, at, end - at);
    }
    gsize size = 0;
    char *book = (char *)g_base64_decode(joined->str + strlen("\033]52;c;"), &size);
    assert_contains(text_slice(fixture_arena(), book, size), "Flowers");
    g_free(book);
    g_string_free(joined, true);
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pastes_are_bracketed_on_every_ansi_terminal_whatever_its_name),
        cmocka_unit_test(replies_and_unbound_alt_keys_leave_the_book_alone),
        cmocka_unit_test(keys_are_taken_from_terminfo_too),
        cmocka_unit_test(under_gnu_screen_a_long_book_is_copied_in_strings_that_it_passes_on),
    };
    return RUN_TESTS(tests);
}
