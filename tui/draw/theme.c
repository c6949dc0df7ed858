#include "tui/draw/theme.h"

#include "tui/draw/display.h"

#include <utf8proc.h>

enum {
    RED = 1,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    BRIGHT = 8,
    LIGHT_BLUE = BRIGHT + BLUE, /* plain blue is lost on black */
};

const Ink INKS[LOOK_COUNT] = {
    [LOOK_PLAIN] = {HUE_DEFAULT, HUE_DEFAULT, 0},
    [LOOK_STRONG] = {HUE_DEFAULT, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_FAINT] = {HUE_DEFAULT, HUE_DEFAULT, EFFECT_DIM},
    [LOOK_ACCENT] = {CYAN, HUE_DEFAULT, 0},
    [LOOK_KEY] = {CYAN, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_CURSOR] = {CYAN, HUE_DEFAULT, EFFECT_REVERSE},
    [LOOK_SELECTED] = {LIGHT_BLUE, HUE_DEFAULT, EFFECT_REVERSE},
    [LOOK_GOOD] = {GREEN, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_NOTE] = {LIGHT_BLUE, HUE_DEFAULT, 0},
    [LOOK_WARNING] = {YELLOW, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_FATAL] = {RED, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_FATAL_CURSOR] = {RED, HUE_DEFAULT, EFFECT_BOLD | EFFECT_REVERSE},
    [LOOK_SEEDED] = {MAGENTA, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_NONE] = {HUE_DEFAULT, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_TERRAIN] = {YELLOW, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_BIOME] = {GREEN, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_CONTROLLER] = {CYAN, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_WEATHER] = {LIGHT_BLUE, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_SEASON] = {GREEN, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_LIGHTING] = {YELLOW, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_SKY] = {CYAN, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_MODIFIER] = {BRIGHT + MAGENTA, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_CELESTIAL] = {LIGHT_BLUE, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_FEATURE] = {MAGENTA, HUE_DEFAULT, 0},
};

static Hue hue_within(Hue hue, int32_t colors)
{
    if (hue >= HUE_RGB)
        return hue_of_rgb((Rgb)hue, colors);
    if (hue < colors)
        return hue;
    return colors > 0 && hue < ANSI_COLORS ? hue - BRIGHT : HUE_DEFAULT;
}

Ink ink_within(Ink ink, int32_t colors)
{
    return (Ink){hue_within(ink.foreground, colors), hue_within(ink.background, colors),
                 ink.effects};
}

Look stage_look(Stage stage)
{
    return (Look)(LOOK_STAGES + stage);
}

Look severity_look(Severity severity)
{
    static const Look LOOKS[SEVERITY_COUNT] = {LOOK_PLAIN, LOOK_NOTE, LOOK_WARNING, LOOK_FATAL};
    return LOOKS[severity];
}

const char *severity_sign(Severity severity)
{
    static const char *const SIGNS[SEVERITY_COUNT] = {" ", "i", "!", "✖"};
    return SIGNS[severity];
}

char ascii_stand_in(int32_t character)
{
    static const struct {
        const uint_least32_t *signs;
        char ascii;
    } STAND_INS[] = {
        {U"─·–—", '-'}, {U"│", '|'},      {U"╭╮╰╯├┤✔", '+'}, {U"▸›→", '>'},
        {U"‹←", '<'},   {U"↑", '^'},      {U"↓", 'v'},       {U"▪•", '*'},
        {U"▫□", 'o'},   {U"▣┃█━▀▄", '#'}, {U"✖", 'X'},       {U"×", 'x'},
        {U"…±", '~'},   {U"╸", ':'},      {U"‘’", '\''},     {U"“”", '"'},
    };
    for (int32_t i = 0; i < COUNT_OF(STAND_INS); i++)
        for (const uint_least32_t *sign = STAND_INS[i].signs; *sign; sign++)
            if (*sign == (uint_least32_t)character)
                return STAND_INS[i].ascii;
    int32_t letter = 0;
    const utf8proc_ssize_t count = utf8proc_decompose_char(
        character, &letter, 1, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK, NULL);
    return (char)(count == 1 && letter >= ' ' && letter <= '~' ? letter : '?');
}
