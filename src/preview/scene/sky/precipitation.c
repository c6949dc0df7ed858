#include "preview/scene/sky/precipitation.h"

enum {
    RAIN_DROPS = 2600, /* in a picture of USUAL_HEIGHT rows; a small one has fewer */
    SNOW_FLAKES = 2200,
    USUAL_HEIGHT = 720,
    BOLT_JOINTS = 22,
};

static void brush(const Image *image, int32_t x, int32_t y, Rgb color, float opacity, bool behind)
{
    if (x < 0 || y < 0 || x >= image->width || y >= image->height)
        return;
    Rgb *pixel = &image->pixels[(ptrdiff_t)y * image->width + x];
    if (!behind || *pixel >> PIXEL_KIND_SHIFT == PIXEL_FAR)
        *pixel = rgb_mix(*pixel, color, MINIMUM(opacity, 1)) | (*pixel & ~(Rgb)COAT_COLOR);
}

/* A soft line that runs downwards. */
typedef struct Streak {
    float x, y, right, down, width;
    Rgb color;
    float opacity;
    bool behind;
} Streak;

static void draw_streak(const Image *image, Streak streak)
{
    const int32_t first = (int32_t)floorf(streak.y);
    const int32_t end = MAXIMUM((int32_t)floorf(streak.y + streak.down), first + 1);
    const float half = MAXIMUM(streak.width, 1);
    for (int32_t y = first; y < end; y++) {
        const float middle = streak.x + streak.right * (float)(y - first) / (float)(end - first);
        for (int32_t x = (int32_t)ceilf(middle - half); (float)x < middle + half; x++) {
            const float nearness = 1 - fabsf((float)x - middle) / half;
            brush(image, x, y, streak.color,
                  streak.opacity * nearness * (streak.behind ? nearness : 1), streak.behind);
        }
    }
}

static void draw_bolt(const Image *image, Random random, Streak from, int32_t joints)
{
    const float step = (float)image->height * 0.03F;
    for (int32_t i = 0; i < joints; i++) {
        from.right = step * ((float)random_fraction(&random) - 0.5F) * 1.7F + from.right * 0.3F;
        from.down = step * (0.5F + (float)random_fraction(&random));
        Streak glare = from;
        glare.width *= 22;
        glare.color = 0xb4b8ff;
        glare.opacity = 0.3F;
        draw_streak(image, glare);
        draw_streak(image, from);
        from.x += from.right;
        from.y += from.down;
        Streak branch = from;
        branch.width *= 0.5F;
        branch.right = step * (i % 2 ? 3.0F : -3.0F);
        if (joints == BOLT_JOINTS && i % 5 == 2)
            draw_bolt(image, (Random){random.state * 31}, branch, 6);
    }
}

static float wrapped(double part)
{
    return (float)(part - floor(part));
}

static void draw_fall(const Image *image, const Atmosphere *air, double facing)
{
    const bool snow = air->fall == FALL_SNOW;
    const float width = (float)image->width;
    const float height = (float)image->height;
    const float size = height / USUAL_HEIGHT;
    const float light = MINIMUM(0.45F + tint_brightness(air->ambient) * 1.6F, 1);
    const Rgb color = rgb_mix(0x20283c, snow ? 0xffffff : 0xd4e0f0, light);
    const float count = (float)(snow ? SNOW_FLAKES : RAIN_DROPS) * air->fall_strength *
                        MINIMUM(size * 1.2F, 1) * MINIMUM(width / height, 4) * 0.56F;
    const Raster raster = image_raster(image);
    Random random = random_stream(0, 0);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        const double chance = random_fraction(&random);
        const float near = (float)(chance * chance * chance);
        const double fallen = air->moment.seconds * (snow ? 0.07 : 1.1) * (0.5 + near);
        const float y = wrapped(random_fraction(&random) + fallen) * 1.1F * height - 0.1F * height;
        const float x = wrapped(random_fraction(&random) - facing / 72 + fallen * 0.1) * width;
        const float length = MAXIMUM((12 + 44 * near) * size, 2.5F);
        if (snow)
            raster_disc(&raster, (Point){(int32_t)x, (int32_t)y}, (0.6F + 2.2F * near) * size,
                        color, 0.85F);
        else
            draw_streak(image, (Streak){x, y, length * (air->bolt ? 0.35F : 0.16F), length,
                                        (0.6F + near) * size, color, 0.16F + 0.26F * near, false});
    }
}

void precipitation_draw(const Image *image, const Atmosphere *air, double facing)
{
    if (air->bolt) {
        Random random = random_stream(air->bolt, 0);
        const float x = (0.2F + 0.6F * (float)random_fraction(&random)) * (float)image->width;
        const float width = (float)image->height * 2.6F / USUAL_HEIGHT;
        draw_bolt(image, random, (Streak){x, 0, 0, 0, width, 0xffffff, 2.5F, true}, BOLT_JOINTS);
    }
    if (air->fall != FALL_NONE)
        draw_fall(image, air, facing);
}
