/* What the pages of sky, sun, weather, season and lighting look like. Strengths run from 0 to 1. */
#ifndef BINDER_PREVIEW_LOOKS_SKY_LOOKS_H
#define BINDER_PREVIEW_LOOKS_SKY_LOOKS_H

#include "preview/raster/color.h"

#include <stdbool.h>

/* The Overworld's light at one hour. */
typedef struct DaylightLook {
    float hour;
    Rgb zenith, horizon;
    Rgb glow;           /* of the horizon under the sun */
    Rgb light, ambient; /* from the sun or the night sky, and from all around */
    Rgb cloud, shade;
    float stars;
} DaylightLook;

typedef struct SkyLook {
    bool open; /* it has a sun, clouds and stars; if not, the next three count */
    Rgb zenith, horizon, tint;
    Rgb cavern; /* the haze under a roof */
    float haze; /* multiplies the fog */
    float wisps, grain;
} SkyLook;

typedef enum Fall { FALL_NONE, FALL_RAIN, FALL_SNOW, FALL_BY_BIOME } Fall;

typedef struct WeatherLook {
    float cloud, gloom;
    float haze; /* multiplies the fog */
    Fall fall;
    bool lightning;
    int32_t spell_seconds; /* clear and wet spells take turns; 0 if it never changes */
} WeatherLook;

typedef struct SeasonLook {
    Rgb grass, leaves, other_leaves;
    float strength, snow;
    const char *const *cycle; /* the seasons that it goes through, up to a NULL */
} SeasonLook;

typedef struct LightingLook {
    float gain;
    float lift; /* the least light that anything gets */
} LightingLook;

/* The looks of a plan's pages. They belong to the atlas. */
typedef struct Heavens {
    const SkyLook *sky;
    const WeatherLook *weather;
    const SeasonLook *season;
    const LightingLook *lighting;
    bool dark_sun;
    const DaylightLook *daylight; /* in the order of their hours, from 0 */
    int32_t daylight_count;
} Heavens;

#endif
