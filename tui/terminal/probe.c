#include "tui/terminal/probe.h"

#include "base/text/text.h"
#include "tui/terminal/terminfo.h"

#include <chafa.h>
#include <langinfo.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    LONGEST_SIDE = 2000, /* cells */
    LARGEST_CELL = 256,  /* pixels a side; more is no true answer */
    LOWEST_CELL = 6,     /* chafa cannot encode less than one row of sixels */
    ENOUGH_SIXEL_COLORS = 256,

    /* The first parameter of an answer, or for sixels any later one. */
    ANSWER_CELL = 6,
    ANSWER_SIXELS = 4,
    ANSWER_SIXEL_COLORS = 1,
    ANSWER_SIXEL_SIZE = 2,
};

/* Only for a terminal that has sixels, since others may take it for an order to scroll. */
static const char QUESTION_SIXELS[] = "\033[?1;1;0S\033[?2;1;0S" QUESTION_ATTRIBUTES;

Rect window_cells(Rect otherwise)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return otherwise;
    return (Rect){0, 0, MINIMUM(size.ws_col, LONGEST_SIDE), MINIMUM(size.ws_row, LONGEST_SIDE)};
}

static bool is_in_multiplexer(void)
{
    const char *name = getenv("TERM");
    return name && (text_starts_with(name, "screen") || text_starts_with(name, "tmux"));
}

static Graphics graphics_by_environment(void)
{
    char **environment = g_get_environ();
    ChafaTermInfo *info = chafa_term_db_detect(chafa_term_db_get_default(), environment);
    const bool kitty =
        chafa_term_info_have_seq(info, CHAFA_TERM_SEQ_BEGIN_KITTY_IMMEDIATE_IMAGE_V1);
    const bool iterm = chafa_term_info_have_seq(info, CHAFA_TERM_SEQ_BEGIN_ITERM2_IMAGE);
    chafa_term_info_unref(info);
    g_strfreev(environment);
    return kitty ? GRAPHICS_KITTY : iterm ? GRAPHICS_ITERM : GRAPHICS_AUTO;
}

DisplayProbe probe_begin(Graphics choice, bool color)
{
    DisplayProbe probe = {.display = {.graphics = choice,
                                      .colors = color ? terminfo_colors() : 0,
                                      .unicode = text_equal(nl_langinfo(CODESET), "UTF-8")}};
    /* A multiplexer inherits the environment of a terminal whose pixels it does not hand on. */
    if (choice == GRAPHICS_AUTO)
        probe.display.graphics =
            probe.display.colors == 0 || is_in_multiplexer() || !isatty(STDOUT_FILENO)
                ? GRAPHICS_BLOCKS
                : graphics_by_environment();
    probe_measure(&probe);
    return probe;
}

static void learn_cell(DisplayProbe *probe, int32_t width, int32_t height)
{
    if (width > 0 && height >= LOWEST_CELL && width <= LARGEST_CELL && height <= LARGEST_CELL)
        probe->display.cell = (PixelSize){width, height};
}

void probe_measure(DisplayProbe *probe)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0)
        learn_cell(probe, size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row);
}

bool probe_is_last_answer(const ControlSequence *sequence)
{
    return sequence->marker == '?' && sequence->final == 'c';
}

static const char *learn_attributes(DisplayProbe *probe, const ControlSequence *answer)
{
    bool has_sixels = false;
    for (int32_t i = 1; i < MOST_PARAMETERS; i++)
        has_sixels |= answer->parameters[i] == ANSWER_SIXELS;
    if (has_sixels && !probe->asked_about_sixels) {
        probe->asked_about_sixels = true;
        return QUESTION_SIXELS;
    }
    /* Sixels are not scaled, so with cells of an unknown size they might spill over the text. */
    const bool fit = has_sixels && probe->display.cell.width > 0 &&
                     (probe->sixel_colors == 0 || probe->sixel_colors >= ENOUGH_SIXEL_COLORS);
    if (probe->display.graphics == GRAPHICS_AUTO && fit)
        probe->display.graphics = GRAPHICS_SIXEL;
    return NULL;
}

const char *probe_learn(DisplayProbe *probe, const ControlSequence *sequence)
{
    const int32_t *values = sequence->parameters;
    const bool about_sixels = sequence->marker == '?' && sequence->final == 'S' && values[1] == 0;
    if (!sequence->marker && sequence->final == 't' && values[0] == ANSWER_CELL)
        learn_cell(probe, values[2], values[1]);
    if (about_sixels && values[0] == ANSWER_SIXEL_COLORS)
        probe->sixel_colors = values[2];
    if (about_sixels && values[0] == ANSWER_SIXEL_SIZE && values[2] > 0 && values[3] > 0)
        probe->display.largest = (PixelSize){values[2], values[3]};
    return probe_is_last_answer(sequence) ? learn_attributes(probe, sequence) : NULL;
}
