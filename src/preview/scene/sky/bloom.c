#include "preview/scene/sky/bloom.h"

#include <stdlib.h>

enum {
    CELLS_ACROSS = 200, /* the picture's longer side */
    BORDER = 2,         /* cells */
};

/* Each cell passes some of its light on, first one way and then back. */
static void smear(Tint *first, int32_t count, ptrdiff_t stride)
{
    const float kept = 0.62F;
    for (int32_t i = 1; i < count; i++)
        first[i * stride] = tint_mix(first[i * stride], first[(i - 1) * stride], kept);
    for (int32_t i = count - 2; i >= 0; i--)
        first[i * stride] = tint_mix(first[i * stride], first[(i + 1) * stride], kept);
}

static Rgb lightened(Rgb pixel, Tint haze)
{
    const Tint light = tint_sum(tint_of(pixel), haze);
    return (pixel & ~(Rgb)COAT_COLOR) | (Rgb)(sqrtf(MINIMUM(light.red, 1)) * 255 + 0.5F) << 16 |
           (Rgb)(sqrtf(MINIMUM(light.green, 1)) * 255 + 0.5F) << 8 |
           (Rgb)(sqrtf(MINIMUM(light.blue, 1)) * 255 + 0.5F);
}

void bloom_draw(const Image *image, float strength)
{
    const int32_t cell = MAXIMUM(MAXIMUM(image->width, image->height) / CELLS_ACROSS, 1);
    const int32_t width = image->width / cell + 2 * BORDER;
    const int32_t height = image->height / cell + 2 * BORDER;
    Tint *cells = NEW(Tint, width * height);
    Rgb *pixel = image->pixels;
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++, pixel++) {
            const uint32_t glow = *pixel >> PIXEL_KIND_SHIFT;
            if (glow <= PIXEL_FAR)
                continue;
            Tint *sum = &cells[(y / cell + BORDER) * width + x / cell + BORDER];
            *sum = tint_sum(*sum, tint_scaled(tint_of(*pixel),
                                              (float)glow / (float)(PIXEL_GLOWING * cell * cell)));
        }
    }
    for (int32_t y = 0; y < height; y++)
        smear(&cells[(ptrdiff_t)y * width], width, 1);
    for (int32_t x = 0; x < width; x++)
        smear(&cells[x], height, width);
    pixel = image->pixels;
    for (int32_t y = 0; y < image->height; y++) {
        const float down = ((float)y + 0.5F) / (float)cell + BORDER - 0.5F;
        for (int32_t x = 0; x < image->width; x++, pixel++) {
            const float across = ((float)x + 0.5F) / (float)cell + BORDER - 0.5F;
            const Tint *near = &cells[(int32_t)down * width + (int32_t)across];
            if (near->red + near->blue < 1e-4F)
                continue;
            const float right = across - (float)(int32_t)across;
            const Tint haze = tint_mix(tint_mix(near[0], near[1], right),
                                       tint_mix(near[width], near[width + 1], right),
                                       down - (float)(int32_t)down);
            /* A lake of lava is not so many times as dazzling as a lantern. */
            *pixel = lightened(
                *pixel, tint_scaled(haze, strength * 2.6F / (1 + tint_brightness(haze) * 14)));
        }
    }
    free(cells);
}
