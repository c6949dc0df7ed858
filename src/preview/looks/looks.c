/* Opening the atlas, its entries about the land, and the look-ups. */
#include "preview/looks/looks_file.h"

#include "base/text/text.h"

#include <pthread.h>
#include <stdlib.h>

static const char *const LANDFORM_NAMES[] = {"hills", "islands", "cavern", "flat", "void"};
static const char *const LAYOUT_NAMES[] = {"single", "tiles", "cells", "climate"};
static const char *const ZONE_NAMES[] = {"deep_ocean", "ocean", "river",  "beach",
                                         "land",       "hills", "slopes", "peaks"};
static const char *const WARMTH_NAMES[] = {"frozen", "cold", "temperate", "warm", "hot"};

/* The temperature at which each warmth ends. */
static const double WARMTH_LIMITS[WARMTH_COUNT - 1] = {0.15, 0.45, 0.85, 1.5};

static const void *looks_item(const LookTable *looks, int32_t index)
{
    return (const char *)looks->items + (size_t)index * looks->size;
}

const void *looks_find(const LookTable *looks, const char *key)
{
    const int32_t index = table_get(&looks->index, key);
    return index == NONE ? NULL : looks_item(looks, index);
}

const void *looks_find_or_first(const LookTable *looks, const char *key)
{
    return looks_item(looks, key ? MAXIMUM(table_get(&looks->index, key), 0) : 0);
}

const void *looks_read_name(const LookTable *looks, JsonReader *reader, const cJSON *object,
                            const char *key)
{
    const char *name = json_string_or(reader, object, key, NULL);
    if (name && !looks_find(looks, name))
        json_reject(reader, key, "a name that is listed");
    return looks_find_or_first(looks, name);
}

float atlas_read_percent(JsonReader *reader, const cJSON *object, const char *key, int32_t fallback)
{
    return (float)json_integer_or(reader, object, key, 0, 1000, fallback) / 100;
}

Rgb atlas_read_color(JsonReader *reader, const cJSON *object, const char *key)
{
    const char *text = json_string(reader, object, key);
    if (text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdef") == 6)
        return (Rgb)strtoul(text + 1, NULL, 16);
    json_reject(reader, key, "a colour such as #8db360");
    return 0;
}

static void read_terrain(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    (void)atlas;
    *(TerrainLook *)item = (TerrainLook){
        .ground = (Ground)json_choice(reader, json, "ground", GROUND_NAMES, GROUND_COUNT),
        .noise = json_string_or(reader, json, "noise", NULL),
        .landform = (Landform)json_choice(reader, json, "landform", LANDFORM_NAMES,
                                          COUNT_OF(LANDFORM_NAMES)),
        .sea_level = json_integer(reader, json, "sea_level", -64, 320),
        .base = json_integer(reader, json, "base", -64, 320),
        .top = json_integer_or(reader, json, "top", -64, 320, 319),
        .continents = json_integer_or(reader, json, "continents", 64, 8192, 1300),
        .climates = json_integer_or(reader, json, "climates", 64, 8192, 1500),
        .land_bias = (float)json_integer_or(reader, json, "land_bias", -100, 100, 36) / 100,
        .gain = (float)json_integer_or(reader, json, "relief_percent", 0, 400, 100) / 100,
        .peaks = (float)json_integer_or(reader, json, "peaks", 0, 400, 0),
        .lava = json_flag(reader, json, "lava"),
    };
}

static void read_dimension(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    (void)atlas;
    *(int32_t *)item = json_integer(reader, json, "bottom", -2032, 2031);
}

static void read_controller(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    (void)atlas;
    ControllerLook *look = item;
    *look = (ControllerLook){
        .name = json->string,
        .layout = (Layout)json_choice(reader, json, "layout", LAYOUT_NAMES, COUNT_OF(LAYOUT_NAMES)),
        .cell = json_integer_or(reader, json, "cell", 4, 4096, CHUNK),
        .contrast = (float)json_integer_or(reader, json, "contrast_percent", 0, 100, 100) / 100,
        .patchwork = json_flag(reader, json, "middle_biome_only"),
    };
    if (look->cell & (look->cell - 1))
        json_reject(reader, "cell", "a power of two");
}

static void read_relief(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    (void)atlas;
    *(Relief *)item = (Relief){
        .lift = json_integer(reader, json, "lift", 0, 120),
        .roughness = json_integer(reader, json, "roughness", 0, 120),
        .depth = json_integer_or(reader, json, "depth", 1, 120, 0),
        .zone = (Zone)json_choice(reader, json, "zone", ZONE_NAMES, ZONE_COUNT),
    };
}

static void read_biome(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    BiomeLook *look = item;
    *look = (BiomeLook){
        .id = json->string,
        .color = atlas_read_color(reader, json, "color"),
        .glyph = json_string(reader, json, "glyph")[0],
        .relief = looks_read_name(&atlas->reliefs, reader, json, "relief"),
        .warmth = json_field(json, "warmth")
                      ? json_choice(reader, json, "warmth", WARMTH_NAMES, WARMTH_COUNT)
                      : NONE,
        .weight = json_integer_or(reader, json, "weight", 1, 100, 4),
        .canopy = json_integer_or(reader, json, "canopy", 0, 10, 1),
        .ground = looks_read_name(&atlas->grounds, reader, json, "ground"),
    };
    const cJSON *list = json_field(json, "plants");
    PlantShare *plants = ARENA_NEW(&atlas->arena, PlantShare, cJSON_GetArraySize(list));
    look->plants = plants;
    const cJSON *plant = NULL;
    cJSON_ArrayForEach (plant, list) {
        plants[look->plant_count++] =
            (PlantShare){looks_find_or_first(&atlas->plants, plant->string),
                         (float)json_number(reader, list, plant->string, 0, CHUNK)};
        if (!looks_find(&atlas->plants, plant->string))
            json_reject(reader, plant->string, "the name of a plant");
    }
}

static bool read_looks(Atlas *atlas, LookTable *looks, const cJSON *entries, EntryReader *read,
                       Error *error)
{
    JsonReader reader = {error, true};
    looks->items = arena_allocate(&atlas->arena, (size_t)cJSON_GetArraySize(entries), looks->size);
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, entries) {
        read(atlas, &reader, entry, (char *)looks->items + (size_t)looks->count * looks->size);
        if (!reader.ok)
            return FAIL_AT(error, "%s", entry->string);
        *table_slot(&looks->index, entry->string) = looks->count;
        for (const char *const *like = json_strings(&reader, entry, "like", &atlas->arena); *like;)
            *table_slot(&looks->index, *like++) = looks->count;
        looks->count++;
    }
    return looks->count > 0 || FAIL(error, "there are no entries");
}

/* A file of symbols/preview/, or one section of it. Each may name entries of those before it. */
typedef struct LookSource {
    const char *file, *section;
    size_t table; /* its offset in the atlas */
    size_t size;
    EntryReader *read;
} LookSource;

#define INTO(table, Type) offsetof(Atlas, table), sizeof(Type)
static const LookSource SOURCES[] = {
    {"surfaces", "textures", INTO(textures, const char *const *), atlas_read_texture},
    {"blocks", NULL, INTO(blocks, BlockCoats), atlas_read_block},
    {"models", "plants", INTO(plants, Model), atlas_read_model},
    {"models", "features", INTO(feature_models, Model), atlas_read_model},
    {"models", "parts", INTO(parts, Model), atlas_read_model},
    {"surfaces", "grounds", INTO(grounds, GroundLook), atlas_read_ground},
    {"terrains", NULL, INTO(terrains, TerrainLook), read_terrain},
    {"dimensions", NULL, INTO(dimensions, int32_t), read_dimension},
    {"controllers", NULL, INTO(controllers, ControllerLook), read_controller},
    {"reliefs", NULL, INTO(reliefs, Relief), read_relief},
    {"biomes", NULL, INTO(biomes, BiomeLook), read_biome},
    {"structures", NULL, INTO(structures, StructureLook), atlas_read_structure},
    {"features", NULL, INTO(features, FeatureLook), atlas_read_feature},
    {"sky", "daylight", INTO(daylight, DaylightLook), atlas_read_daylight},
    {"sky", "skies", INTO(skies, SkyLook), atlas_read_sky},
    {"sky", "suns", INTO(suns, bool), atlas_read_sun},
    {"sky", "weathers", INTO(weathers, WeatherLook), atlas_read_weather},
    {"sky", "seasons", INTO(seasons, SeasonLook), atlas_read_season},
    {"sky", "lightings", INTO(lightings, LightingLook), atlas_read_lighting},
};

static struct {
    Atlas atlas;
    bool ok;
    Error error;
} opened;

/* The atlas borrows strings from the trees, so its arena keeps them. */
static bool read_sources(Atlas *atlas, Error *error)
{
    const cJSON *tree = NULL;
    for (const LookSource *source = SOURCES; source < SOURCES + COUNT_OF(SOURCES); source++) {
        const char *path = TEXT_JOIN(&atlas->arena, "symbols/preview/", source->file, ".json");
        const BundledFile *file = bundle_next(path, NULL);
        if (!file)
            return FAIL(error, "%s is missing", path);
        if (!tree || !text_equal(source[-1].file, source->file))
            tree = json_parse_bundled(file, &atlas->arena);
        LookTable *looks = (LookTable *)(void *)((char *)atlas + source->table);
        looks->size = source->size;
        if (!read_looks(atlas, looks, source->section ? json_field(tree, source->section) : tree,
                        source->read, error))
            return FAIL_AT(error, "%s", path);
    }
    return true;
}

static void open_once(void)
{
    opened.ok = read_sources(&opened.atlas, &opened.error);
}

const Atlas *atlas_open(Error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_once);
    if (!opened.ok)
        *error = opened.error;
    return opened.ok ? &opened.atlas : NULL;
}

const TerrainLook *atlas_terrain(const Atlas *atlas, const Profile *profile)
{
    const TerrainLook *looks = atlas->terrains.items;
    const TerrainLook *fallback = looks;
    for (const TerrainLook *look = looks; look < looks + atlas->terrains.count; look++) {
        if (look->ground == profile->ground && text_equal(look->noise, profile->noise))
            return look;
        if (look->ground == profile->ground && !look->noise)
            fallback = look;
    }
    return fallback;
}

const ControllerLook *atlas_controller(const Atlas *atlas, const char *name)
{
    return looks_find_or_first(&atlas->controllers, name);
}

const StructureLook *atlas_structure(const Atlas *atlas, const char *name)
{
    return looks_find_or_first(&atlas->structures, name);
}

const FeatureLook *atlas_feature(const Atlas *atlas, const char *name)
{
    return looks_find_or_first(&atlas->features, name);
}

int32_t atlas_dimension_bottom(const Atlas *atlas, const char *dimension_type)
{
    return *(const int32_t *)looks_find_or_first(&atlas->dimensions, dimension_type);
}

Rgb color_from_name(const char *id)
{
    return rgb_mix((Rgb)(random_key(id) & 0xffffff), 0x999999, 0.35F);
}

/* The entry of biomes.json that stands for the biome's tags. */
static const char *nearest_sort(const Biome *biome)
{
    static const BiomeTag TELLING[] = {TAG_OCEAN, TAG_RIVER,  TAG_BEACH, TAG_MOUNTAIN,
                                       TAG_CAVE,  TAG_NETHER, TAG_END};
    static const char *const SORTS[] = {"#ocean", "#river",  "#beach", "#mountain",
                                        "#cave",  "#nether", "#end"};
    for (int32_t i = 0; i < COUNT_OF(TELLING); i++)
        if (biome_is(biome, TELLING[i]))
            return SORTS[i];
    if (biome->temperature < WARMTH_LIMITS[0])
        return "#snowy";
    return biome->downfall < 0.2 ? "#dry" : biome->downfall > 0.6 ? "#wooded" : "#open";
}

BiomeLook atlas_biome(const Atlas *atlas, const Biome *biome)
{
    const bool known = looks_find(&atlas->biomes, biome->id) != NULL;
    BiomeLook look = *(const BiomeLook *)looks_find_or_first(
        &atlas->biomes, known ? biome->id : nearest_sort(biome));
    look.id = biome->id;
    if (!known) {
        const Rgb land = look.ground->grassy ? (Rgb)biome->colors.grass : look.color;
        const Rgb own = look.relief->depth > 0 ? (Rgb)biome->colors.water : land;
        look.color = rgb_mix(rgb_mix(look.color, own, 0.75F), color_from_name(biome->id), 0.2F);
    }
    if (look.warmth == NONE) {
        look.warmth = 0;
        while (look.warmth < WARMTH_COUNT - 1 && biome->temperature >= WARMTH_LIMITS[look.warmth])
            look.warmth++;
    }
    return look;
}
