/* Native's table: which of the preset's biomes has each zone, warmth, humidity and variety. */
#include "preview/land/land.h"

#include <stdlib.h>

/* A preset may lack a zone or a warmth; the biomes that are least unlike it then stand in. */
static int32_t unlikeness(const BiomeLook *look, Zone zone, int32_t warmth)
{
    const Zone own = look->relief->zone;
    const bool crosses_the_shore = (own < ZONE_BEACH) != (zone < ZONE_BEACH);
    const int32_t zones = abs((int32_t)own - (int32_t)zone) + (crosses_the_shore ? ZONE_COUNT : 0);
    /* Among the heights, the climate counts for nearly as much as the zone. */
    const int32_t zone_weight = own >= ZONE_HILLS && zone >= ZONE_HILLS ? 2 : WARMTH_COUNT;
    /* Between two that are equally near, frozen loses: ice has no place in a cold sea. */
    return 2 * (zones * zone_weight + abs(look->warmth - warmth)) + (look->warmth == 0);
}

static int compare_downfall(const void *a, const void *b)
{
    const LandBiome *first = *(const LandBiome *const *)a;
    const LandBiome *second = *(const LandBiome *const *)b;
    if (first->downfall != second->downfall)
        return first->downfall < second->downfall ? -1 : 1;
    return strcmp(first->look.id, second->look.id);
}

/* Writes the biomes of one zone and warmth, driest first. */
static int32_t list_rivals(const Land *land, Zone zone, int32_t warmth, const LandBiome **rivals)
{
    int32_t count = 0;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < land->biome_count; i++) {
        const int32_t apart = unlikeness(&land->biomes[i].look, zone, warmth);
        if (apart < least) {
            least = apart;
            count = 0;
        }
        if (apart == least)
            rivals[count++] = &land->biomes[i];
    }
    SORT(rivals, count, compare_downfall);
    return count;
}

/* The rivals follow each other up one humidity and down the next, so each gets one patch. */
static void share_out(const Land *land, const LandBiome *const *rivals, int32_t count,
                      int32_t *climates)
{
    int64_t total = 0;
    for (int32_t i = 0; i < count; i++)
        total += rivals[i]->look.weight;
    int64_t given = 0;
    for (int32_t i = 0, step = 0; i < count; i++) {
        given += rivals[i]->look.weight;
        for (; step < given * CLIMATE_COUNT / total; step++) {
            const bool down = step / VARIETY_COUNT % 2;
            climates[down ? step ^ (VARIETY_COUNT - 1) : step] =
                (int32_t)(rivals[i] - land->biomes);
        }
    }
}

const int32_t *land_share_climates(const Land *land, Arena *arena)
{
    int32_t *table = ARENA_NEW(arena, int32_t, ZONE_COUNT * WARMTH_COUNT * CLIMATE_COUNT);
    const LandBiome **rivals = ARENA_NEW(arena, const LandBiome *, land->biome_count);
    int32_t *climates = table;
    for (Zone zone = ZONE_DEEP_OCEAN; zone <= ZONE_PEAKS; zone++) {
        for (int32_t warmth = 0; warmth < WARMTH_COUNT; warmth++, climates += CLIMATE_COUNT)
            share_out(land, rivals, list_rivals(land, zone, warmth, rivals), climates);
    }
    return table;
}
