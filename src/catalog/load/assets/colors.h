/* The colours of biomes and blocks, as 0xRRGGBB or NO_COLOR. */
#ifndef BINDER_CATALOG_LOAD_ASSETS_COLORS_H
#define BINDER_CATALOG_LOAD_ASSETS_COLORS_H

#include "base/io/json.h"
#include "catalog/catalog.h"

/* A field that is a number, as the game has it, or "#rrggbb"; else the fallback. */
int32_t color_field(const cJSON *object, const char *key, int32_t fallback);

/* From a biome's `effects`, which may be NULL, and where those are silent from its climate. */
BiomeColors colors_of_biome(const cJSON *effects, double temperature, double downfall);

/* The mean of a PNG's pixels, each as far as it is opaque. NO_COLOR if none is. */
bool color_of_texture(const char *data, size_t size, int32_t *color, Error *error);

/* Leaves are drawn grey, for the game to tint. Other colours stay. */
int32_t color_of_leaves(int32_t texture);

#endif
