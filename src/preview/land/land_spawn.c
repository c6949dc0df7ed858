/* The search for the spawn: tiles in rings around the origin, looked into only near a shore. */
#include "preview/land/land.h"

enum {
    TILE = 8,
    CLOSE_RINGS = 3, /* every column of these is looked at */
    SHALLOWS = 6,    /* a tile whose middle lies deeper has no land */
};
_Static_assert(TILE *TILE == MOST_SAMPLES, "a tile is one batch");

/* Nor has one whose middle has less room than this. */
static const float FAR_FROM_OPEN_GROUND = -0.25F;

typedef struct SpawnSearch {
    const Land *land;
    SpawnTest *test;
    uint64_t seed;
    bool afloat; /* ground under water will do */
    Point best;
    int64_t distance; /* squared */
} SpawnSearch;

static void search_tile(SpawnSearch *search, Point middle)
{
    Point points[MOST_SAMPLES];
    Column columns[MOST_SAMPLES];
    for (int32_t i = 0; i < MOST_SAMPLES; i++)
        points[i] = (Point){middle.x + i % TILE - TILE / 2, middle.z + i / TILE - TILE / 2};
    land_columns(search->land, points, MOST_SAMPLES, columns);
    for (int32_t i = 0; i < MOST_SAMPLES; i++) {
        const int64_t distance = point_distance_squared(points[i], (Point){0, 0});
        if ((search->afloat ? column_is_open : column_is_dry)(&columns[i]) &&
            distance < search->distance && search->test(search->land, points[i], search->seed)) {
            search->best = points[i];
            search->distance = distance;
        }
    }
}

/* The middle of one of the 8 x `ring` tiles of a ring. */
static Point tile_middle(int32_t ring, int32_t index)
{
    Point tile = {index / 4 - ring, -ring};
    for (int32_t turn = 0; turn < index % 4; turn++)
        tile = (Point){-tile.z, tile.x};
    return (Point){tile.x * TILE, tile.z * TILE};
}

static bool may_be_nearer(const SpawnSearch *search, Point middle)
{
    const Area tile = area_around(middle, TILE, TILE);
    const Point corner = {clamp(0, tile.x0, tile.x1), clamp(0, tile.z0, tile.z1)};
    return point_distance_squared(corner, (Point){0, 0}) < search->distance;
}

static void search_ring(SpawnSearch *search, int32_t ring)
{
    const float shallows = (float)(search->land->terrain->sea_level - 1 - SHALLOWS);
    LandBatch batch = {0};
    for (int32_t first = 0; first < 8 * ring; first += MOST_SAMPLES) {
        const int32_t count = MINIMUM(8 * ring - first, MOST_SAMPLES);
        for (int32_t i = 0; i < count; i++) {
            const Point middle = tile_middle(ring, first + i);
            batch.x[i] = middle.x;
            batch.z[i] = middle.z;
        }
        land_sample(search->land, &batch, count);
        for (int32_t i = 0; i < count; i++) {
            const Point middle = {batch.x[i], batch.z[i]};
            const bool near_shore = (search->afloat || batch.level[i] >= shallows) &&
                                    batch.room[i] > FAR_FROM_OPEN_GROUND;
            if ((near_shore || ring <= CLOSE_RINGS) && may_be_nearer(search, middle))
                search_tile(search, middle);
        }
    }
}

static bool may_have_land(const Land *land)
{
    const Landform landform = land->terrain->landform;
    bool dry = landform == LANDFORM_ISLANDS || landform == LANDFORM_FLAT ||
               land->controller->layout == LAYOUT_CLIMATE;
    for (int32_t i = 0; i < land->biome_count; i++)
        dry |= land->biomes[i].look.relief->depth == 0;
    return dry;
}

static bool search_rings(SpawnSearch *search)
{
    const int64_t farthest = search->distance;
    search_tile(search, search->best);
    for (int32_t ring = 1; may_be_nearer(search, (Point){-ring * TILE, 0}) ||
                           may_be_nearer(search, (Point){ring * TILE, 0});
         ring++)
        search_ring(search, ring);
    return search->distance < farthest;
}

Point land_spawn(const Land *land, SpawnTest *test, uint64_t seed)
{
    SpawnSearch search = {land, test, seed, .distance = (int64_t)SPAWN_REACH * SPAWN_REACH};
    if (land->terrain->landform != LANDFORM_VOID &&
        !(may_have_land(land) && search_rings(&search))) {
        search.afloat = true;
        search_rings(&search);
    }
    return search.best;
}
