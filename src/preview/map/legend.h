/* What a view shows, in words: for the picture, the terminal and the UI alike. */
#ifndef BINDER_PREVIEW_MAP_LEGEND_H
#define BINDER_PREVIEW_MAP_LEGEND_H

#include "preview/map/renderer.h"

#define MAP_TOO_WIDE "The view is too wide to mark every site: zoom in."

extern const Mark SPAWN_MARK;

typedef struct BiomeShare {
    int32_t biome;
    double share; /* of the view's columns */
} BiomeShare;

/* Features of one kind and material share an entry. */
typedef struct LegendEntry {
    const Layer *layer;
    const char *status; /* "12 of 16 placed (3 too steep)", or "" */
} LegendEntry;

typedef struct Legend {
    const BiomeShare *biomes; /* those in view, the largest first */
    int32_t biome_count;
    double no_ground; /* its share */
    const LegendEntry *entries;
    int32_t entry_count;
    bool too_wide;     /* some kind of site is not marked */
    const char *place; /* "1,024 blocks around 0, 0" */
} Legend;

/* Shares come from a fixed number of samples. Text and arrays are in the arena. */
Legend legend_make(const World *world, const MapView *view, const Census *census, Arena *arena);

/* Where a biome stands among the shares, or NONE. */
int32_t legend_position(const Legend *legend, int32_t biome);

/* "34%" or "<1%". */
const char *legend_percent(double share, Arena *arena) NEVER_NULL;

#endif
