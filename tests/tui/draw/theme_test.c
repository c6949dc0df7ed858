/* Colours, as xterm shows them. */
#include "tests/support/check.h"
#include "tui/draw/display.h"
#include "tui/draw/theme.h"

#include <math.h>

static Rgb in_xterm(Ink ink)
{
    static const Rgb FIRST[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const Rgb LEVELS[] = {0, 95, 135, 175, 215, 255};
    const Hue hue = ink.foreground;
    if (hue < ANSI_COLORS)
        return FIRST[hue < BASIC_COLORS && ink.effects & EFFECT_BOLD ? hue + BASIC_COLORS : hue];
    const int32_t cube = hue - ANSI_COLORS;
    return LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];
}

/* As WCAG defines it. */
static double luminance(Rgb rgb)
{
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int32_t i = 0; i < COUNT_OF(WEIGHTS); i++) {
        const double level = (rgb >> 8 * i & 0xff) / 255.0;
        sum += WEIGHTS[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

TEST(every_look_is_legible_on_white_and_on_black_with_any_number_of_colours)
{
    static const int32_t COLORS[] = {BASIC_COLORS, ANSI_COLORS, PALETTE_COLORS, TRUE_COLORS};
    for (int32_t i = 0; i < COUNT_OF(COLORS); i++) {
        const double least = COLORS[i] < PALETTE_COLORS ? 3 : 3.5;
        for (int32_t look = 0; look < LOOK_COUNT; look++) {
            const Ink ink = ink_within(INKS[look], COLORS[i]);
            assert_true(ink.background == HUE_DEFAULT && ink.foreground < COLORS[i]);
            if (ink.foreground == HUE_DEFAULT)
                continue;
            const double level = luminance(in_xterm(ink)) + 0.05;
            assert_true(1.05 / level >= least && level / 0.05 >= least);
        }
    }
}

TEST(with_eight_colours_the_cursor_a_selection_and_a_fault_still_differ)
{
    const Hue cursor = ink_within(INKS[LOOK_CURSOR], BASIC_COLORS).foreground;
    const Hue selected = ink_within(INKS[LOOK_SELECTED], BASIC_COLORS).foreground;
    const Hue fatal = ink_within(INKS[LOOK_FATAL_CURSOR], BASIC_COLORS).foreground;
    assert_true(cursor != selected && selected != fatal && fatal != cursor);
    assert_int_equal(ink_within(INKS[LOOK_KEY], 0).foreground, HUE_DEFAULT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_look_is_legible_on_white_and_on_black_with_any_number_of_colours),
        cmocka_unit_test(with_eight_colours_the_cursor_a_selection_and_a_fault_still_differ),
    };
    return RUN_TESTS(tests);
}
