#include "preview/raster/color.h"

#include "preview/area.h"

enum {
    CUBE_START = 16,
    CUBE_SIDE = 6,
    GREY_START = 232,
    GREY_COUNT = 24,
    /* The cube is coarse. Without these two, shaded grass and shallow water turn grey. */
    HUE_WEIGHT = 4,
    SATURATION_PERCENT = 135,
};

static const int32_t CUBE_LEVELS[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};

Rgb rgb_dimmed(Rgb rgb)
{
    return ((rgb >> 16) + (rgb >> 8 & 0xff) + (rgb & 0xff)) / 10 * 0x010101;
}

static int32_t difference(const int32_t wanted[3], int32_t red, int32_t green, int32_t blue)
{
    const int32_t r = wanted[0] - red;
    const int32_t g = wanted[1] - green;
    const int32_t b = wanted[2] - blue;
    const int32_t brightness = r + 2 * g + b;
    return brightness * brightness + HUE_WEIGHT * ((r - g) * (r - g) + (b - g) * (b - g));
}

static int32_t level_below(int32_t value)
{
    return value < CUBE_LEVELS[1] ? 0 : MINIMUM((value - 55) / 40, CUBE_SIDE - 2);
}

int32_t rgb_to_terminal(Rgb rgb)
{
    int32_t wanted[3] = {(int32_t)(rgb >> 16), (int32_t)(rgb >> 8 & 0xff), (int32_t)(rgb & 0xff)};
    const int32_t brightness = (wanted[0] + 2 * wanted[1] + wanted[2]) / 4;
    for (int32_t i = 0; i < 3; i++)
        wanted[i] = clamp(brightness + (wanted[i] - brightness) * SATURATION_PERCENT / 100, 0, 255);
    const int32_t step = clamp((brightness - 3) / 10, 0, GREY_COUNT - 1);
    const int32_t grey = 8 + 10 * step;
    int32_t best = GREY_START + step;
    int32_t least = 2 * difference(wanted, grey, grey, grey);
    for (int32_t corner = 0; corner < 8; corner++) {
        const int32_t r = level_below(wanted[0]) + (corner >> 2);
        const int32_t g = level_below(wanted[1]) + (corner >> 1 & 1);
        const int32_t b = level_below(wanted[2]) + (corner & 1);
        const int32_t apart = difference(wanted, CUBE_LEVELS[r], CUBE_LEVELS[g], CUBE_LEVELS[b]) *
                              (r == g && g == b ? 2 : 1);
        if (apart < least) {
            least = apart;
            best = CUBE_START + (r * CUBE_SIDE + g) * CUBE_SIDE + b;
        }
    }
    return best;
}
