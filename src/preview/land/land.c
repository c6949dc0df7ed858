/* Setting the land up from a plan, and reading columns from it. */
#include "preview/land/land.h"

#include "base/text/text.h"

enum {
    HILL_WAVELENGTH = 190,
    RIDGE_WAVELENGTH = 340,
    PILLAR_WAVELENGTH = 56,
};

const BiomeColors PLAIN_COLORS = {0x78a7ff, 0xc0d8ff, 0x3f76e4, 0x050533, 0x91bd59, 0x77ab2f};

/* Each is 0.45 times as long as the one before, so that their lattices never line up. */
static void draw_octaves(Random *random, Octave *octaves, int32_t count, int32_t wavelength)
{
    for (int32_t i = 0; i < count; i++, wavelength = wavelength * 9 / 20)
        octaves[i] = octave_draw(random, wavelength);
}

/* Gradient noise is zero on its lattice: this keeps its extremes away from the origin. */
static void pin_to_origin(Octave *octave)
{
    octave->u &= 0xffff0000U;
    octave->v &= 0xffff0000U;
}

/* Noise that every column needs anyway, about as long as a cell. */
static void choose_warps(Land *land)
{
    int32_t hill = 0;
    for (int32_t cell = 256; cell > land->controller->cell && hill < 4; cell /= 2)
        hill++;
    land->warps[0] = hill == 0 ? OCTAVE_RIDGES + 1 : OCTAVE_HILLS + hill - 1;
    land->warps[1] = OCTAVE_HILLS + MINIMUM(hill, 3) - (hill == 4);
}

static void draw_noises(Land *land, Random *random)
{
    Octave *octaves = land->octaves;
    const int32_t climates = land->terrain->climates;
    draw_octaves(random, &octaves[OCTAVE_CONTINENTS], 3, land->terrain->continents);
    draw_octaves(random, &octaves[OCTAVE_HILLS], 5, HILL_WAVELENGTH);
    draw_octaves(random, &octaves[OCTAVE_RIDGES], 2, RIDGE_WAVELENGTH);
    draw_octaves(random, &octaves[OCTAVE_PILLARS], 2, PILLAR_WAVELENGTH);
    pin_to_origin(&octaves[OCTAVE_CONTINENTS]);
    pin_to_origin(&octaves[OCTAVE_PILLARS]);
    pin_to_origin(&octaves[OCTAVE_PILLARS + 1]);
    land->cell_salt = random_next(random);
    choose_warps(land);
    land->octave_count = OCTAVE_MOUNTAINS;
    if (land->controller->layout == LAYOUT_CLIMATE) {
        octaves[OCTAVE_MOUNTAINS] = octave_draw(random, climates * 3 / 5);
        octaves[OCTAVE_RIVERS] = octave_draw(random, climates * 3 / 5);
        octaves[OCTAVE_WARMTH] = octave_draw(random, climates * 2);
        octaves[OCTAVE_HUMIDITY] = octave_draw(random, climates / 2);
        octaves[OCTAVE_VARIETY] = octave_draw(random, climates / 3);
        land->octave_count = OCTAVE_PILLARS;
    }
}

static LandBiome describe_biome(const Atlas *atlas, const Catalog *catalog, const char *id,
                                Arena *arena)
{
    const int32_t index = catalog_find_value(catalog, ROLE_BIOME, id);
    Biome facts = {
        .meets = NEED_SURFACE_BIOME, .temperature = 0.5, .downfall = 0.5, .colors = PLAIN_COLORS};
    if (index != NONE)
        facts = catalog->biomes[index];
    facts.id = text_copy(arena, id);
    return (LandBiome){
        .look = atlas_biome(atlas, &facts),
        .name = text_copy(arena, catalog_value_name(catalog, ROLE_BIOME, id, arena)),
        .downfall = facts.downfall,
        .colors = facts.colors,
        .meets = facts.meets,
        .loaded = index != NONE,
    };
}

/* While there are letters to spare, no two biomes look alike on a terminal without colour. */
static void separate_glyphs(LandBiome *biomes, int32_t count)
{
    const char *spare = "abcdefghijklmnopqrstuvwxyz234-<>";
    bool taken[UINT8_MAX + 1] = {0};
    bool wanted[UINT8_MAX + 1] = {0};
    for (int32_t i = 0; i < count; i++)
        wanted[(uint8_t)biomes[i].look.glyph] = true;
    for (int32_t i = 0; i < count; i++) {
        BiomeLook *look = &biomes[i].look;
        while (*spare && wanted[(uint8_t)*spare])
            spare++;
        if (taken[(uint8_t)look->glyph] && look->relief->depth == 0 && *spare)
            look->glyph = *spare++;
        taken[(uint8_t)look->glyph] = true;
    }
}

static void gather_biomes(Land *land, const Atlas *atlas, const Catalog *catalog, const Plan *plan,
                          Arena *arena)
{
    land->slot_count = MAXIMUM(plan->biome_count, 1);
    LandBiome *biomes = ARENA_NEW(arena, LandBiome, land->slot_count);
    int32_t *slots = ARENA_NEW(arena, int32_t, land->slot_count);
    Table seen = {.arena = arena};
    for (int32_t i = 0; i < land->slot_count; i++) {
        const char *id = plan->biome_count > 0 ? plan->biomes[i] : "minecraft:the_void";
        int32_t *index = table_slot(&seen, id);
        if (*index == NONE) {
            *index = land->biome_count++;
            biomes[*index] = describe_biome(atlas, catalog, id, arena);
        }
        slots[i] = *index;
    }
    separate_glyphs(biomes, land->biome_count);
    land->biomes = biomes;
    land->slot_biomes = slots;
}

static const Relief *slot_relief(const Land *land, int32_t slot)
{
    return land->biomes[land->slot_biomes[slot]].look.relief;
}

/* Small patches are drawn towards the mean, or a peak beside a plain would be a needle. */
static const int32_t *pack_reliefs(const Land *land, Arena *arena)
{
    const int32_t count = land->slot_count;
    float mean_lift = 0;
    float mean_roughness = 0;
    for (int32_t slot = 0; slot < count; slot++) {
        mean_lift += (float)slot_relief(land, slot)->lift / (float)count;
        mean_roughness += (float)slot_relief(land, slot)->roughness / (float)count;
    }
    const float kept = land->controller->contrast;
    int32_t *packed = ARENA_NEW(arena, int32_t, count + 2 * RELIEF_PADDING) + RELIEF_PADDING;
    for (int32_t slot = -RELIEF_PADDING; slot < count + RELIEF_PADDING; slot++) {
        const Relief *relief = slot_relief(land, (slot + RELIEF_PADDING * count) % count);
        const float lift = mean_lift + ((float)relief->lift - mean_lift) * kept;
        const float roughness = mean_roughness + ((float)relief->roughness - mean_roughness) * kept;
        const int32_t depth = relief->depth > 0 ? relief->depth : 4;
        packed[slot] = (int32_t)(lift + 0.5F) | (int32_t)(roughness + 0.5F) << 8 | depth << 16 |
                       (relief->depth > 0 ? INT32_MIN : 0);
    }
    return packed;
}

static const int32_t *pack_paints(const Land *land, Arena *arena)
{
    int32_t *paints = ARENA_NEW(arena, int32_t, land->biome_count);
    for (int32_t i = 0; i < land->biome_count; i++) {
        const BiomeLook *look = &land->biomes[i].look;
        paints[i] = (int32_t)look->color | look->canopy << PAINT_CANOPY_SHIFT |
                    look->warmth << PAINT_WARMTH_SHIFT | (look->relief->depth > 0 ? INT32_MIN : 0);
    }
    return paints;
}

Land *land_make(const Atlas *atlas, const Catalog *catalog, const Plan *plan, Arena *arena)
{
    Land *land = ARENA_NEW(arena, Land, 1);
    land->terrain = atlas_terrain(atlas, &plan->profile);
    land->controller = atlas_controller(atlas, plan->choice[ROLE_CONTROLLER]);
    Random random = random_stream((uint64_t)plan->seed, random_key("land"));
    draw_noises(land, &random);
    gather_biomes(land, atlas, catalog, plan, arena);
    if (land->controller->layout == LAYOUT_CLIMATE)
        land->climate_biomes = land_share_climates(land, arena);
    else
        land->slot_reliefs = pack_reliefs(land, arena);
    land->paints = pack_paints(land, arena);
    land->wide = lanes_are_wide();
    return land;
}

void land_sample(const Land *land, LandBatch *batch, int32_t count)
{
    (land->wide ? land_sample_wide : land_sample_portable)(land, batch, count);
}

float land_thickness(const Land *land, float room)
{
    const float inward = sqrtf(MAXIMUM(room, 0));
    return land->terrain->landform == LANDFORM_CAVERN ? 14 + 56 * inward
                                                      : 2 + 24 * inward + 52 * MAXIMUM(room, 0);
}

Column land_column(const Land *land, float level, float room, int32_t biome)
{
    const bool cavern = land->terrain->landform == LANDFORM_CAVERN;
    if (room <= 0 && !cavern)
        return (Column){.height = NO_GROUND, .biome = biome};
    const int32_t height = level_height(level);
    const int32_t depth = land->terrain->sea_level - 1 - height;
    return (Column){height, biome, room > 0 && depth > 0 ? depth : 0, room <= 0};
}

void land_columns(const Land *land, const Point *points, int32_t count, Column *columns)
{
    LandBatch batch;
    memset(batch.x, 0, sizeof batch.x);
    memset(batch.z, 0, sizeof batch.z);
    for (int32_t i = 0; i < count; i++) {
        batch.x[i] = points[i].x;
        batch.z[i] = points[i].z;
    }
    land_sample(land, &batch, count);
    for (int32_t i = 0; i < count; i++)
        columns[i] = land_column(land, batch.level[i], batch.room[i], batch.biome[i]);
}

Column land_column_at(const Land *land, Point point)
{
    Column column;
    land_columns(land, &point, 1, &column);
    return column;
}
