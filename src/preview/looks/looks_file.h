/* What the files that read the atlas share. */
#ifndef BINDER_PREVIEW_LOOKS_LOOKS_FILE_H
#define BINDER_PREVIEW_LOOKS_LOOKS_FILE_H

#include "base/io/json.h"
#include "preview/looks/looks.h"

/* The entries of one JSON object, by their keys. */
typedef struct LookTable {
    void *items;
    size_t size; /* of one */
    int32_t count;
    Table index;
} LookTable;

struct Atlas {
    LookTable terrains, dimensions, controllers, reliefs, biomes, structures, features;
    LookTable textures, blocks, plants, feature_models, parts, grounds;
    LookTable daylight, skies, suns, weathers, seasons, lightings;
    int32_t packed_textures[MOST_TEXTURES];
    Arena arena;
};

/* NULL if there is none. */
const void *looks_find(const LookTable *looks, const char *key);

/* The first entry of a table is its default, also for a NULL key. */
const void *looks_find_or_first(const LookTable *looks, const char *key) NEVER_NULL;

/* The entry that a field names. Without the field it is the default. */
const void *looks_read_name(const LookTable *looks, JsonReader *reader, const cJSON *object,
                            const char *key) NEVER_NULL;

/* A muted colour that depends on the ID alone. */
Rgb color_from_name(const char *id);

/* Each fills in `item` from an entry, whose key, `json->string`, lasts as long as the atlas. */
typedef void EntryReader(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item);
EntryReader atlas_read_structure, atlas_read_feature;
EntryReader atlas_read_texture, atlas_read_block, atlas_read_model, atlas_read_ground;
EntryReader atlas_read_daylight, atlas_read_sky, atlas_read_sun, atlas_read_weather;
EntryReader atlas_read_season, atlas_read_lighting;

/* An optional percentage, as a part of 1. */
float atlas_read_percent(JsonReader *reader, const cJSON *object, const char *key,
                         int32_t fallback);

/* A required "#rrggbb". */
Rgb atlas_read_color(JsonReader *reader, const cJSON *object, const char *key);

#endif
