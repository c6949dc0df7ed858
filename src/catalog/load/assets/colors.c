#include "catalog/load/assets/colors.h"

#include "base/text/text.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 3, CHANNEL_BITS = 8, FULL = 0xFF, WHITE = 0xFFFFFF, HEX_DIGITS = 6, HEX = 16 };
enum { MOST_TEXTURE_PIXELS = 1 << 22, MOST_GREY_SPREAD = 12 };

static const BiomeColors PLAINS = {0x78A7FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0x91BD59, 0x77AB2F};

/* The corners of the game's colour maps: hot and wet, hot and dry, and cold. */
static const int32_t GRASS_CORNERS[] = {0x47CD33, 0xBFB755, 0x80B497};
static const int32_t FOLIAGE_CORNERS[] = {0x1ABF00, 0xAEA42A, 0x60A17B};
enum { SWAMP_GRASS = 0x6A7039, DARK_FOREST_SHADE = 0x28340A };

static int32_t channel_of(int32_t color, int32_t channel)
{
    return color >> (channel * CHANNEL_BITS) & FULL;
}

static int32_t mixed(const int32_t colors[], const double weights[], int32_t count)
{
    int32_t color = 0;
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        double sum = 0;
        for (int32_t i = 0; i < count; i++)
            sum += weights[i] * channel_of(colors[i], channel);
        color |= (int32_t)lround(sum) << (channel * CHANNEL_BITS);
    }
    return color;
}

int32_t color_field(const cJSON *object, const char *key, int32_t fallback)
{
    const cJSON *field = json_field(object, key);
    const char *text = cJSON_GetStringValue(field);
    if (cJSON_IsNumber(field) && fabs(field->valuedouble) <= UINT32_MAX)
        return (int32_t)((uint64_t)(int64_t)field->valuedouble & WHITE);
    const bool is_hex = text && text[0] == '#' &&
                        strspn(text + 1, "0123456789abcdefABCDEF") == HEX_DIGITS &&
                        !text[1 + HEX_DIGITS];
    return is_hex ? (int32_t)strtol(text + 1, NULL, HEX) : fallback;
}

BiomeColors colors_of_biome(const cJSON *effects, double temperature, double downfall)
{
    const double heat = fmin(fmax(temperature, 0), 1);
    const double wet = fmin(fmax(downfall, 0), 1);
    const double weights[] = {heat * wet, heat * (1 - wet), 1 - heat};
    BiomeColors colors = {
        .sky = color_field(effects, "sky_color", PLAINS.sky),
        .fog = color_field(effects, "fog_color", PLAINS.fog),
        .water = color_field(effects, "water_color", PLAINS.water),
        .water_fog = color_field(effects, "water_fog_color", PLAINS.water_fog),
        .grass = color_field(effects, "grass_color", NO_COLOR),
        .foliage = color_field(effects, "foliage_color", NO_COLOR),
    };
    if (colors.grass == NO_COLOR)
        colors.grass = mixed(GRASS_CORNERS, weights, COUNT_OF(weights));
    if (colors.foliage == NO_COLOR)
        colors.foliage = mixed(FOLIAGE_CORNERS, weights, COUNT_OF(weights));
    const char *modifier = cJSON_GetStringValue(json_field(effects, "grass_color_modifier"));
    if (text_equal(modifier, "swamp"))
        colors.grass = SWAMP_GRASS;
    else if (text_equal(modifier, "dark_forest"))
        colors.grass = mixed((const int32_t[]){colors.grass, DARK_FOREST_SHADE},
                             (const double[]){0.5, 0.5}, 2);
    return colors;
}

/* The pixels are blue, green, red and opacity. */
static int32_t mean_of(const uint8_t *pixels, size_t count)
{
    uint64_t sums[CHANNELS] = {0};
    uint64_t opacity = 0;
    for (; count > 0; count--, pixels += CHANNELS + 1) {
        opacity += pixels[CHANNELS];
        for (int32_t channel = 0; channel < CHANNELS; channel++)
            sums[channel] += (uint64_t)pixels[channel] * pixels[CHANNELS];
    }
    if (opacity == 0)
        return NO_COLOR;
    int32_t color = 0;
    for (int32_t channel = 0; channel < CHANNELS; channel++)
        color |= (int32_t)((sums[channel] + opacity / 2) / opacity) << (channel * CHANNEL_BITS);
    return color;
}

bool color_of_texture(const char *data, size_t size, int32_t *color, Error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, data, size))
        return FAIL(error, "it is no sound PNG (%s)", image.message);
    const uint64_t count = (uint64_t)image.width * image.height;
    if (count > MOST_TEXTURE_PIXELS) {
        png_image_free(&image);
        return FAIL(error, "it has more than the limit of %d pixels", MOST_TEXTURE_PIXELS);
    }
    image.format = PNG_FORMAT_BGRA;
    uint8_t *pixels = memory_allocate((size_t)count, CHANNELS + 1);
    const bool done = png_image_finish_read(&image, NULL, pixels, 0, NULL);
    *color = done ? mean_of(pixels, (size_t)count) : NO_COLOR;
    free(pixels);
    return done || FAIL(error, "it is no sound PNG (%s)", image.message);
}

int32_t color_of_leaves(int32_t texture)
{
    if (texture == NO_COLOR)
        return texture;
    const int32_t grey = channel_of(texture, 1);
    if (abs(channel_of(texture, 0) - grey) + abs(channel_of(texture, 2) - grey) > MOST_GREY_SPREAD)
        return texture;
    return mixed(&PLAINS.foliage, (const double[]){(double)grey / FULL}, 1);
}
