/* The atlas's entries about the sky and all that changes with time. */
#include "preview/looks/looks_file.h"

static const char *const FALL_NAMES[] = {"none", "rain", "snow", "by_biome"};

void atlas_read_daylight(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    DaylightLook *look = item;
    const bool first = atlas->daylight.count == 0;
    *look = (DaylightLook){
        .hour = (float)json_number(reader, json, "hour", first ? 0 : look[-1].hour + 0.01,
                                   first ? 0 : 23.99),
        .zenith = atlas_read_color(reader, json, "zenith"),
        .horizon = atlas_read_color(reader, json, "horizon"),
        .glow = atlas_read_color(reader, json, "glow"),
        .light = atlas_read_color(reader, json, "light"),
        .ambient = atlas_read_color(reader, json, "ambient"),
        .cloud = atlas_read_color(reader, json, "cloud"),
        .shade = atlas_read_color(reader, json, "shade"),
        .stars = atlas_read_percent(reader, json, "stars", 0),
    };
}

void atlas_read_sky(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    (void)atlas;
    const bool open = !json_field(json, "horizon");
    *(SkyLook *)item = (SkyLook){
        .open = open,
        .zenith = open ? 0 : atlas_read_color(reader, json, "zenith"),
        .horizon = open ? 0 : atlas_read_color(reader, json, "horizon"),
        .tint = open ? 0 : atlas_read_color(reader, json, "tint"),
        .cavern = atlas_read_color(reader, json, "cavern"),
        .haze = atlas_read_percent(reader, json, "haze", 100),
        .wisps = atlas_read_percent(reader, json, "wisps", 0),
        .grain = atlas_read_percent(reader, json, "grain", 0),
    };
}

void atlas_read_sun(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    (void)atlas;
    *(bool *)item = json_flag(reader, json, "dark");
}

void atlas_read_weather(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    (void)atlas;
    *(WeatherLook *)item = (WeatherLook){
        .cloud = atlas_read_percent(reader, json, "cloud", 0),
        .gloom = atlas_read_percent(reader, json, "gloom", 0),
        .haze = atlas_read_percent(reader, json, "haze", 100),
        .fall = json_field(json, "fall")
                    ? (Fall)json_choice(reader, json, "fall", FALL_NAMES, COUNT_OF(FALL_NAMES))
                    : FALL_NONE,
        .lightning = json_flag(reader, json, "lightning"),
        .spell_seconds = json_integer_or(reader, json, "spell_seconds", 1, 100000, 0),
    };
}

void atlas_read_season(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    SeasonLook *look = item;
    *look = (SeasonLook){
        .strength = atlas_read_percent(reader, json, "strength", 0),
        .snow = atlas_read_percent(reader, json, "snow", 0),
        .cycle = json_strings(reader, json, "cycle", &atlas->arena),
    };
    if (look->strength > 0) {
        look->grass = atlas_read_color(reader, json, "grass");
        look->leaves = atlas_read_color(reader, json, "leaves");
        look->other_leaves = atlas_read_color(reader, json, "other_leaves");
    }
}

void atlas_read_lighting(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    (void)atlas;
    *(LightingLook *)item = (LightingLook){atlas_read_percent(reader, json, "gain", 100),
                                           atlas_read_percent(reader, json, "lift", 0)};
}

const WeatherLook *atlas_weather(const Atlas *atlas, const char *name)
{
    return looks_find_or_first(&atlas->weathers, name);
}

const SeasonLook *atlas_season(const Atlas *atlas, const char *name)
{
    return looks_find_or_first(&atlas->seasons, name);
}

Heavens atlas_heavens(const Atlas *atlas, const char *const choices[])
{
    return (Heavens){
        .sky = looks_find_or_first(&atlas->skies, choices[ROLE_SKY]),
        .weather = atlas_weather(atlas, choices[ROLE_WEATHER]),
        .season = atlas_season(atlas, choices[ROLE_SEASON]),
        .lighting = looks_find_or_first(&atlas->lightings, choices[ROLE_LIGHTING]),
        .dark_sun = *(const bool *)looks_find_or_first(&atlas->suns, choices[ROLE_CELESTIAL]),
        .daylight = atlas->daylight.items,
        .daylight_count = atlas->daylight.count,
    };
}
