#include "preview/scene/sky/atmosphere.h"

enum {
    SEASON_SECONDS = 2 * USUAL_DAY_SECONDS,
    BOLT_SECONDS = 4,
    CLEAR_SIGHT = 1150, /* blocks, at which fog takes about two thirds */
    CAVERN_SIGHT = 310,
    WATER_SIGHT = 62,
};

static const float LEAST_LIGHT = 0.09F;

static float unit(double value)
{
    return (float)CLAMPED(value, 0, 1);
}

static Bearing bearing_of(double x, double y, double z)
{
    const double length = sqrt(x * x + y * y + z * z);
    return (Bearing){(float)(x / length), (float)(y / length), (float)(z / length)};
}

/* The biomes around the eye, the nearer for more. */
typedef struct Surroundings {
    Tint sky, fog; /* against those of plain land */
    Column column;
    const LandBiome *biome;
} Surroundings;

static Tint against(int32_t color, int32_t plain)
{
    const Tint a = tint_of((Rgb)color);
    const Tint b = tint_of((Rgb)plain);
    return (Tint){MINIMUM(a.red / b.red, 3), MINIMUM(a.green / b.green, 3),
                  MINIMUM(a.blue / b.blue, 3)};
}

static Surroundings look_around(const Land *land, Point column)
{
    Surroundings around = {.column = land_column_at(land, column)};
    around.biome = &land->biomes[around.column.biome];
    LandBatch batch;
    for (int32_t i = 0; i < MOST_SAMPLES; i++) {
        const Direction direction = direction_at(i * 0.382);
        batch.x[i] = column.x + (int32_t)(direction.x * i * 1.5);
        batch.z[i] = column.z + (int32_t)(direction.z * i * 1.5);
    }
    land_sample(land, &batch, MOST_SAMPLES);
    for (int32_t i = 0; i < MOST_SAMPLES; i++) {
        const BiomeColors *colors = &land->biomes[batch.biome[i]].colors;
        around.sky =
            tint_mix(around.sky, against(colors->sky, PLAIN_COLORS.sky), 1 / (float)(i + 1));
        around.fog =
            tint_mix(around.fog, against(colors->fog, PLAIN_COLORS.fog), 1 / (float)(i + 1));
    }
    return around;
}

static Tint between_hours(Rgb before, Rgb after, float part)
{
    return tint_of(rgb_mix(before, after, part));
}

/* The sun's path leans to the south, and is raised so that it stands clear of the land at 6 and 18.
 */
static void set_daylight(Atmosphere *air, const Heavens *heavens)
{
    const DaylightLook *looks = heavens->daylight;
    const DaylightLook *last = &looks[heavens->daylight_count - 1];
    const double hour = heavens->dark_sun ? 0 : air->moment.hour;
    const DaylightLook *a = looks;
    while (a < last && a[1].hour <= hour)
        a++;
    const DaylightLook *b = a < last ? a + 1 : looks;
    const float part = unit((hour - a->hour) / ((b == looks ? 24 : b->hour) - a->hour));
    air->zenith = between_hours(a->zenith, b->zenith, part);
    air->horizon = between_hours(a->horizon, b->horizon, part);
    air->glow = between_hours(a->glow, b->glow, part);
    air->light = tint_scaled(between_hours(a->light, b->light, part), 1.4F);
    air->ambient = between_hours(a->ambient, b->ambient, part);
    air->cloud = tint_scaled(between_hours(a->cloud, b->cloud, part), 1.3F);
    air->cloud_shade = between_hours(a->shade, b->shade, part);
    air->stars = a->stars + (b->stars - a->stars) * part;

    const Direction phase = direction_at(air->moment.hour / 24);
    air->sun = bearing_of(phase.z, 0.17 - phase.x * 0.84, 0.2 - phase.x * 0.42);
    const float side = air->sun.y > 0 ? 1 : -1;
    air->light_from =
        bearing_of(air->sun.x * side, 0.24 + air->sun.y * side * 0.7, fabsf(air->sun.z) + 0.12);
    air->sun_shown = unit(air->sun.y * 30 + 1);
    air->disc = tint_sum(tint_scaled(air->light, 3), (Tint){3, 1.4F, 0.5F});
    air->halo = tint_scaled(tint_sum(air->light, air->glow), 0.5F * unit(air->sun.y * 8 + 1));
    air->shadows = true;
    air->clouds_shown = 1;
    if (heavens->dark_sun) {
        air->ambient = tint_sum(air->ambient, tint_scaled(air->light, 0.4F));
        air->light = air->disc = (Tint){0};
        air->halo = tint_scaled(tint_of(0x8a4a9a), air->sun_shown);
        air->shadows = false;
    }
}

/* One that changes starts clear; every other spell is wet, and now and then a storm. */
static WeatherLook weather_now(const World *world, double seconds, float *strength)
{
    const WeatherLook *look = world->heavens.weather;
    *strength = 1;
    if (look->spell_seconds == 0)
        return *look;
    const double spells = seconds / look->spell_seconds;
    const double pair = floor(spells / 2);
    const bool stormy = random_derive((uint64_t)world->seed, (uint64_t)pair) % 4 == 0;
    WeatherLook now = *atlas_weather(world->atlas, stormy ? "storm" : "always");
    const float wet = unit((0.5 - fabs(spells - 2 * pair - 1.5)) * 5);
    now.cloud = look->cloud + (now.cloud - look->cloud) * wet;
    now.gloom *= wet;
    now.haze = look->haze + (now.haze - look->haze) * wet;
    now.lightning &= wet == 1;
    *strength = unit(wet * 2 - 1);
    return now;
}

static Tint dulled(Tint tint, float gloom, float dimming)
{
    const Tint grey = tint_scaled((Tint){0.9F, 1, 1.16F}, tint_brightness(tint));
    return tint_scaled(tint_mix(tint, grey, unit(gloom * 1.3) * MINIMUM(0.35F + grey.green * 4, 1)),
                       1 - gloom * gloom * dimming);
}

static void set_weather(Atmosphere *air, const World *world, const LandBiome *biome)
{
    const WeatherLook now = weather_now(world, air->moment.seconds, &air->fall_strength);
    const float sunny = 1 - unit(now.gloom * 1.45);
    air->cover = now.cloud;
    air->fog = now.haze * world->heavens.sky->haze / CLEAR_SIGHT;
    air->ambient = dulled(tint_sum(air->ambient, tint_scaled(air->light, 0.26F * (1 - sunny))),
                          now.gloom, 0.58F);
    air->light = tint_scaled(air->light, 0.1F + 0.9F * sunny);
    air->zenith = dulled(tint_mix(air->zenith, air->horizon, now.gloom * 0.6F), now.gloom, 0.8F);
    air->horizon = dulled(air->horizon, now.gloom, 0.74F);
    air->cloud = dulled(air->cloud, now.gloom, 0.8F);
    air->cloud_shade = dulled(air->cloud_shade, now.gloom, 0.9F);
    air->glow = tint_scaled(air->glow, 0.08F + 0.92F * sunny);
    air->halo = tint_scaled(air->halo, 0.15F + 0.85F * sunny);
    air->shadows &= sunny > 0;
    air->sun_shown *= sunny;
    air->stars *= sunny;
    air->fall = now.fall;
    if (now.fall == FALL_BY_BIOME)
        air->fall = biome->downfall == 0                          ? FALL_NONE
                    : biome->look.warmth == 0 || air->snow > 0.5F ? FALL_SNOW
                                                                  : FALL_RAIN;
    if (now.fall == FALL_SNOW)
        air->snow = MAXIMUM(air->snow, 0.6F);
    const double bolts = air->moment.seconds / BOLT_SECONDS;
    if (now.lightning && bolts - floor(bolts) < 0.12) {
        air->bolt = (uint32_t)random_derive((uint64_t)world->seed, (uint64_t)bolts) | 1;
        air->ambient = tint_scaled(air->ambient, 1.25F);
    }
}

static void set_season(Atmosphere *air, const Atlas *atlas, const SeasonLook *look)
{
    int32_t count = 0;
    while (look->cycle[count])
        count++;
    const double seasons = air->moment.seconds / SEASON_SECONDS;
    const int32_t index = (int32_t)fmod(seasons, MAXIMUM(count, 1));
    const SeasonLook *a = count ? atlas_season(atlas, look->cycle[index]) : look;
    const SeasonLook *b = count ? atlas_season(atlas, look->cycle[(index + 1) % count]) : look;
    const float part = unit((seasons - floor(seasons)) * 2 - 1);
    air->grass = between_hours(a->grass, b->grass, part);
    air->leaves = between_hours(a->leaves, b->leaves, part);
    air->other_leaves = between_hours(a->other_leaves, b->other_leaves, part);
    air->season = a->strength + (b->strength - a->strength) * part;
    air->snow = a->snow + (b->snow - a->snow) * part;
}

static void hide_the_sky(Atmosphere *air)
{
    air->glow = air->halo = (Tint){0};
    air->sun_shown = air->stars = air->clouds_shown = 0;
}

/* The Nether's haze or the End's grain, through which the day is only felt. */
static void close_the_sky(Atmosphere *air, const SkyLook *sky)
{
    const float day = 0.45F + MINIMUM(tint_brightness(air->ambient) * 1.6F, 0.6F);
    const Tint filter = tint_of(sky->tint);
    hide_the_sky(air);
    air->zenith = tint_scaled(tint_of(sky->zenith), day);
    air->horizon = tint_scaled(tint_of(sky->horizon), day);
    air->cloud = tint_scaled(air->horizon, 0.9F);
    air->cloud_shade = air->zenith;
    air->clouds_shown = sky->wisps;
    air->cover = 0.3F + air->cover * 0.5F;
    air->grain = sky->grain;
    air->ambient = tint_scaled(filter, 0.1F + tint_brightness(air->ambient) * 0.75F);
    air->light = tint_scaled(filter, tint_brightness(air->light) * 0.45F);
}

/* A roof keeps out the day and the weather. A little light from one side still shows the forms. */
static void go_under_a_roof(Atmosphere *air, const SkyLook *sky, Tint fog)
{
    const float own = unit(1 - tint_brightness(fog));
    const Tint haze = tint_product(tint_of((Rgb)PLAIN_COLORS.fog), fog);
    hide_the_sky(air);
    air->horizon =
        tint_mix(tint_of(sky->cavern), tint_scaled(haze, 0.075F / (tint_brightness(haze) + 0.002F)),
                 own * 0.85F);
    air->zenith = tint_scaled(air->horizon, 0.35F);
    air->ambient = tint_sum((Tint){0.1F, 0.1F, 0.11F}, tint_scaled(air->horizon, 0.7F));
    air->light = (Tint){0.85F, 0.68F, 0.45F};
    air->light_from = bearing_of(0.7, 0.55, 0.4);
    air->fog = 1.0F / CAVERN_SIGHT;
    air->shadows = false;
    air->grain = air->fall_strength = 0;
    air->bolt = 0;
}

static void go_under_water(Atmosphere *air, const BiomeColors *colors)
{
    const Tint water = tint_mix(tint_of((Rgb)colors->water), (Tint){0.05F, 0.5F, 0.6F}, 0.4F);
    const float day = tint_brightness(tint_sum(air->ambient, air->light));
    hide_the_sky(air);
    air->horizon = tint_sum(tint_scaled(water, day * 0.2F), tint_of((Rgb)colors->water_fog));
    air->zenith = air->cloud_shade = tint_scaled(water, day * 0.6F);
    air->cloud = tint_scaled(water, day * 1.3F);
    air->clouds_shown = air->cover = 0.5F;
    air->ambient = tint_product(air->ambient, (Tint){0.45F, 0.9F, 1.1F});
    air->light = tint_product(air->light, (Tint){0.2F, 0.42F, 0.5F});
    air->fog = 1.0F / WATER_SIGHT;
    air->grain = air->fall_strength = air->snow = 0;
    air->bolt = 0;
}

/* The eye adapts: even the darkest night leaves enough light to tell the land by. */
static void set_lighting(Atmosphere *air, const LightingLook *look)
{
    Tint *const sky[] = {&air->zenith, &air->horizon,     &air->glow,
                         &air->cloud,  &air->cloud_shade, &air->halo};
    const float light = tint_brightness(air->ambient) + tint_brightness(air->light) * 0.5F;
    const float gain = look->gain + LEAST_LIGHT / (light + look->gain * light * light * 30 + 0.01F);
    const float missing = MAXIMUM(look->lift - tint_brightness(air->ambient), 0);
    air->ambient =
        tint_sum(tint_scaled(air->ambient, gain), tint_scaled((Tint){0.9F, 0.95F, 1.1F}, missing));
    air->light = tint_sum(
        tint_scaled(air->light, gain),
        tint_scaled((Tint){1, 1, 1}, MAXIMUM(look->lift - tint_brightness(air->light), 0)));
    for (int32_t i = 0; i < COUNT_OF(sky); i++)
        *sky[i] = tint_scaled(*sky[i], gain * (1 + missing));
}

Atmosphere atmosphere_at(const World *world, Moment moment, Point column, double y)
{
    const Heavens *heavens = &world->heavens;
    const TerrainLook *terrain = world->land->terrain;
    const Surroundings around = look_around(world->land, column);
    const Tint white = {1, 1, 1};
    Atmosphere air = {.moment = moment};
    set_daylight(&air, heavens);
    air.zenith = tint_product(air.zenith, tint_mix(white, around.sky, 0.85F));
    air.horizon = tint_product(air.horizon, tint_mix(white, around.fog, 0.8F));
    set_season(&air, world->atlas, heavens->season);
    set_weather(&air, world, around.biome);
    if (!heavens->sky->open) {
        close_the_sky(&air, heavens->sky);
        const Tint fog = tint_product(around.fog, tint_of((Rgb)PLAIN_COLORS.fog));
        air.horizon = tint_mix(air.horizon, tint_scaled(fog, 2),
                               unit(1 - tint_brightness(around.fog) * 3) * 0.7F);
    }
    if (terrain->landform == LANDFORM_CAVERN)
        go_under_a_roof(&air, heavens->sky, around.fog);
    if (around.column.water_depth > 0 && !terrain->lava && y < terrain->sea_level - 1.0 / 4)
        go_under_water(&air, &around.biome->colors);
    set_lighting(&air, heavens->lighting);
    air.abyss =
        terrain->landform == LANDFORM_ISLANDS || terrain->landform == LANDFORM_VOID ? 1.0F : 0.0F;
    air.nadir = tint_mix(air.horizon, tint_mix(air.zenith, air.cloud_shade, 0.15F), air.abyss);
    air.lamps = 1 / (1 + 3.5F * tint_brightness(tint_sum(air.ambient, air.light)));
    return air;
}
