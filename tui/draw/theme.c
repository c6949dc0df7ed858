#include "tui/draw/theme.h"

#include "tui/draw/display.h"

#include <utf8proc.h>

/* Of xterm's first sixteen, only red, magenta and light blue stand out from white and from black.
 */
enum {
    RED = 1,
    BASIC_BLUE = 4,
    BASIC_MAGENTA = 5,
    LIGHT_BLUE = 12,

    /* These are the same in every theme. */
    GREEN = 28,
    TEAL = 31,
    AZURE = 32,
    BLUE = 33,
    OLIVE = 64,
    VIOLET = 98,
    BROWN = 130,
    MAGENTA = 134,
    AMBER = 166,
    ROSE = 168,
};

const Ink INKS[LOOK_COUNT] = {
    [LOOK_PLAIN] = {HUE_DEFAULT, HUE_DEFAULT, 0},
    [LOOK_STRONG] = {HUE_DEFAULT, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_FAINT] = {HUE_DEFAULT, HUE_DEFAULT, EFFECT_DIM},
    [LOOK_ACCENT] = {TEAL, HUE_DEFAULT, 0},
    [LOOK_KEY] = {TEAL, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_CURSOR] = {TEAL, HUE_DEFAULT, EFFECT_REVERSE},
    [LOOK_SELECTED] = {VIOLET, HUE_DEFAULT, EFFECT_REVERSE},
    [LOOK_GOOD] = {OLIVE, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_NOTE] = {BLUE, HUE_DEFAULT, 0},
    [LOOK_WARNING] = {AMBER, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_FATAL] = {RED, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_FATAL_CURSOR] = {RED, HUE_DEFAULT, EFFECT_BOLD | EFFECT_REVERSE},
    [LOOK_SEEDED] = {MAGENTA, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_NONE] = {HUE_DEFAULT, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_TERRAIN] = {BROWN, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_BIOME] = {GREEN, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_CONTROLLER] = {TEAL, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_WEATHER] = {BLUE, HUE_DEFAULT, 0},
    [LOOK_STAGES + STAGE_SEASON] = {OLIVE, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_LIGHTING] = {BROWN, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_SKY] = {AZURE, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_MODIFIER] = {ROSE, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_CELESTIAL] = {BLUE, HUE_DEFAULT, EFFECT_BOLD},
    [LOOK_STAGES + STAGE_FEATURE] = {MAGENTA, HUE_DEFAULT, 0},
};

static Hue hue_within(Hue hue, int32_t colors)
{
    if (hue >= HUE_RGB)
        return hue_of_rgb((Rgb)hue, colors);
    if (hue < colors)
        return hue;
    if (colors == 0)
        return HUE_DEFAULT;
    if (hue == BLUE || hue == TEAL || hue == AZURE)
        return colors < ANSI_COLORS ? BASIC_BLUE : LIGHT_BLUE;
    return hue == MAGENTA || hue == AMBER || hue == VIOLET || hue == ROSE ? BASIC_MAGENTA
                                                                          : HUE_DEFAULT;
}

Ink ink_within(Ink ink, int32_t colors)
{
    Ink shown = {hue_within(ink.foreground, colors), hue_within(ink.background, colors),
                 ink.effects};
    /* Plain blue is lost on black, and bold is the only way to a lighter one. */
    if (shown.foreground == BASIC_BLUE && shown.background == HUE_DEFAULT)
        shown.effects |= EFFECT_BOLD;
    return shown;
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

const char *verdict_label(const Reading *reading)
{
    if (reading_unread(reading) > 0)
        return "? provisional";
    return reading->rejected ? "✖ rejected" : "✔ bindable";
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
