/* What a terminal is taken to show, from its environment and its answers. */
#include "tests/support/check.h"
#include "tui/terminal/decoder.h"
#include "tui/terminal/probe.h"
#include "tui/terminal/terminfo.h"

static Display after_answers(Graphics choice, const char *answers)
{
    DisplayProbe probe = {.display.graphics = choice};
    Decoder decoder = {0};
    decoder_feed(&decoder, answers, (int32_t)strlen(answers));
    for (Event event; decoder_next(&decoder, true, &event);)
        probe_learn(&probe, &decoder.sequence);
    decoder_free(&decoder);
    return probe.display;
}

#define CELL "\033[6;17;8t"
#define SIXELS "\033[?63;1;2;4;6;9;15;22c"

TEST(sixels_are_used_only_with_a_known_cell_and_enough_colours)
{
    static const char *const UNFIT[] = {
        CELL "\033[?4;6c\033[?4;6c", /* the first number is the model */
        SIXELS SIXELS,
        CELL SIXELS, /* the second question is still open */
        CELL SIXELS "\033[?1;0;16S" SIXELS,
        "\033[6;0;99999t" SIXELS SIXELS,
    };
    for (int32_t i = 0; i < COUNT_OF(UNFIT); i++)
        assert_int_equal(after_answers(GRAPHICS_AUTO, UNFIT[i]).graphics, GRAPHICS_AUTO);
    const char *answers = CELL SIXELS "\033[?1;0;256S\033[?2;0;1000;900S" SIXELS;
    const Display display = after_answers(GRAPHICS_AUTO, answers);
    assert_true(
        display_equal(&display, &(Display){GRAPHICS_SIXEL, 0, false, {8, 17}, {1000, 900}}));
    assert_int_equal(after_answers(GRAPHICS_BLOCKS, answers).graphics, GRAPHICS_BLOCKS);
}

TEST(colours_are_counted_from_terminfo_and_what_the_environment_promises)
{
    static const struct {
        const char *terminal, *variable, *value;
        int32_t colors;
    } CASES[] = {
        {"xterm-256color", "COLORTERM", "", 256},
        {"xterm-256color", "COLORTERM", "truecolor", TRUE_COLORS},
        {"xterm", "COLORTERM", "", 8},
        {"xterm", "XTERM_VERSION", "XTerm(379)", TRUE_COLORS},
        {"tmux-256color", "XTERM_VERSION", "XTerm(379)", 256},
        {"screen-256color", "COLORTERM", "24bit", 256},
        {"vt100", "COLORTERM", "truecolor", 0},
    };
    unsetenv("XTERM_VERSION");
    unsetenv("COLORTERM");
    unsetenv("TMUX");
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        setenv("TERM", CASES[i].terminal, true);
        setenv(CASES[i].variable, CASES[i].value, true);
        require(terminfo_load());
        assert_int_equal(probe_begin(GRAPHICS_AUTO, true).display.colors, CASES[i].colors);
        assert_int_equal(probe_begin(GRAPHICS_AUTO, false).display.colors, 0);
        terminfo_unload();
        unsetenv(CASES[i].variable);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixels_are_used_only_with_a_known_cell_and_enough_colours),
        cmocka_unit_test(colours_are_counted_from_terminfo_and_what_the_environment_promises),
    };
    return RUN_TESTS(tests);
}
