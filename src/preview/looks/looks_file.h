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
    LookTable terrains, dimensions, controllers, reliefs, biomes, blocks, structures, features;
    Arena arena;
};

/* Each fills in `item` from an entry, whose key, `json->string`, lasts as long as the atlas. */
typedef void EntryReader(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item);
EntryReader atlas_read_structure;
EntryReader atlas_read_feature;

/* A required "#rrggbb". */
Rgb atlas_read_color(JsonReader *reader, const cJSON *object, const char *key);

#endif
