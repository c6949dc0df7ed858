#include "tui/draw/ink.h"

#include "base/memory.h"
#include "tui/draw/display.h"

#include <stdio.h>

/* As xterm has them. A theme's may differ, but seldom in hue. */
static const Rgb ANSI_PALETTE[ANSI_COLORS] = {
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
    0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
};

/* Hue counts for more than brightness, or every landscape would be grey. */
static int32_t difference(Rgb a, Rgb b)
{
    const int32_t red = (int32_t)(a >> 16) - (int32_t)(b >> 16);
    const int32_t green = (int32_t)(a >> 8 & 0xff) - (int32_t)(b >> 8 & 0xff);
    const int32_t blue = (int32_t)(a & 0xff) - (int32_t)(b & 0xff);
    const int32_t brightness = (red + 2 * green + blue) / 2;
    return brightness * brightness +
           3 * ((red - green) * (red - green) + (blue - green) * (blue - green));
}

static Hue nearest_ansi_hue(Rgb rgb, int32_t colors)
{
    Hue best = 0;
    for (Hue hue = 1; hue < colors; hue++)
        if (difference(rgb, ANSI_PALETTE[hue]) < difference(rgb, ANSI_PALETTE[best]))
            best = hue;
    return best;
}

int32_t brightness_of(Rgb rgb)
{
    return (int32_t)((rgb >> 16 & 0xff) + 2 * (rgb >> 8 & 0xff) + (rgb & 0xff)) / 4;
}

/* Both in percent of what it has. */
static Rgb enhanced(Rgb rgb, int32_t brightness, int32_t saturation)
{
    const int32_t grey = brightness_of(rgb);
    Rgb result = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        const int32_t level =
            grey * brightness + ((int32_t)(rgb >> shift & 0xff) - grey) * saturation;
        result |= (Rgb)CLAMPED(level / 100, 0, 0xff) << shift;
    }
    return result;
}

Hue hue_of_scenery(Rgb rgb, int32_t colors)
{
    enum { DUSK = 140 }; /* below this brightness the 256 have few soft colours, and many greys */
    if (colors != PALETTE_COLORS)
        return hue_of_rgb(rgb, colors);
    const int32_t grey = brightness_of(rgb);
    const int32_t red = (int32_t)(rgb >> 16 & 0xff);
    const int32_t green = (int32_t)(rgb >> 8 & 0xff);
    const int32_t blue = (int32_t)(rgb & 0xff);
    if (red <= green && green <= blue && 5 * (blue - red) < grey) /* haze would be speckled lilac */
        return hue_of_rgb(enhanced(rgb, 100, 0), colors);
    const int32_t dark = CLAMPED(DUSK - grey, 0, 50);
    return hue_of_rgb(enhanced(rgb, 100 + dark / 4, 110 + dark), colors);
}

int32_t ink_mix(Rgb rgb, int32_t colors, Ink *ink)
{
    static const int32_t SHADES[] = {' ', U'░', U'▒'}; /* by the quarters that they cover */
    enum { CLASH = 100 }; /* a mix of unlike colours looks speckled, and this much less alike */
    rgb = enhanced(rgb, 100, 200); /* so few colours have no soft ones */
    int32_t least = INT32_MAX;
    int32_t shade = 0;
    for (Hue back = 0; back < colors; back++) {
        for (Hue front = 0; front < colors; front++) {
            const int32_t clash = difference(ANSI_PALETTE[back], ANSI_PALETTE[front]) / CLASH;
            for (int32_t i = 0; i < COUNT_OF(SHADES) && clash < least; i++) {
                const Rgb mix = rgb_mix(ANSI_PALETTE[back], ANSI_PALETTE[front], (float)i / 4);
                if (clash + difference(rgb, mix) < least) {
                    least = clash + difference(rgb, mix);
                    *ink = (Ink){front, back, 0};
                    shade = SHADES[i];
                }
            }
        }
    }
    return shade;
}

Hue hue_of_rgb(Rgb rgb, int32_t colors)
{
    rgb &= 0xffffff;
    if (colors >= TRUE_COLORS)
        return HUE_RGB | (Hue)rgb;
    if (colors >= PALETTE_COLORS)
        return rgb_to_terminal(rgb);
    return colors > 0 ? nearest_ansi_hue(rgb, colors) : HUE_DEFAULT;
}

/* `plane` is 30 for the foreground and 40 for the background. */
static int write_hue(char *bytes, size_t room, int plane, Hue hue)
{
    if (hue == HUE_DEFAULT)
        return snprintf(bytes, room, "%d;", plane + 9);
    if (hue >= HUE_RGB)
        return snprintf(bytes, room, "%d;2;%d;%d;%d;", plane + 8, hue >> 16 & 0xff, hue >> 8 & 0xff,
                        hue & 0xff);
    if (hue >= ANSI_COLORS)
        return snprintf(bytes, room, "%d;5;%d;", plane + 8, hue);
    return snprintf(bytes, room, "%d;", plane + hue % BASIC_COLORS + hue / BASIC_COLORS * 60);
}

size_t ink_change_hues(Ink *current, Ink wanted, char bytes[LONGEST_HUE_CHANGE])
{
    if (current->foreground == wanted.foreground && current->background == wanted.background)
        return 0;
    size_t length = (size_t)snprintf(bytes, LONGEST_HUE_CHANGE, "\033[");
    if (current->foreground != wanted.foreground)
        length +=
            (size_t)write_hue(bytes + length, LONGEST_HUE_CHANGE - length, 30, wanted.foreground);
    if (current->background != wanted.background)
        length +=
            (size_t)write_hue(bytes + length, LONGEST_HUE_CHANGE - length, 40, wanted.background);
    bytes[length - 1] = 'm';
    current->foreground = wanted.foreground;
    current->background = wanted.background;
    return length;
}
