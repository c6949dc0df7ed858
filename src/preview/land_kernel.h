/* The shape of the land, written once for vectors of any width: see preview/lanes.h. */
#ifndef BINDER_PREVIEW_LAND_KERNEL_H
#define BINDER_PREVIEW_LAND_KERNEL_H

#include "preview/lanes.h"

/* The noise that every layout and landform builds on. */
typedef struct Fields {
    Ints x, z;
    Floats octaves[5]; /* of the hills, longest first */
    Floats hills;      /* about -1 to 1 */
    Floats detail;     /* their finer part, which frays coasts and borders */
    Floats ridges;     /* 0 in the valleys to about 1 on the crests */
    Floats continent;  /* about -1 to 1 */
    Floats inland;     /* negative under the open sea */
} Fields;

/* What the biomes around a column ask of its height, in blocks. */
typedef struct Blend {
    Floats lift, roughness, depth;
    Floats shore; /* from -1 in a biome under water, through 0 at its border, to 1 */
    Ints biome;
} Blend;

LANEWISE Floats crest(Floats value)
{
    const Floats height = positive(1 - magnitude(value) * 1.25F);
    return height * height;
}

LANEWISE Floats continent_at(const Noises *noises, Ints x, Ints z)
{
    return noise(&noises->continent[0], x, z) + noise(&noises->continent[1], x, z) * 0.55F +
           noise(&noises->continent[2], x, z) * 0.3F;
}

LANEWISE Fields read_fields(const Land *land, Ints x, Ints z)
{
    const Noises *noises = &land->noises;
    Fields fields;
    fields.x = x;
    fields.z = z;
    Floats *octaves = fields.octaves;
    for (int32_t i = 0; i < COUNT_OF(fields.octaves); i++)
        octaves[i] = noise(&noises->hill[i], x, z);
    fields.detail = octaves[1] + octaves[2] * 0.5F + octaves[3] * 0.22F + octaves[4] * 0.09F;
    fields.hills = octaves[0] + fields.detail * 0.5F;

    /* Each finer crest grows on the one before, which leaves the valleys smooth. */
    const Floats range = crest(noise(&noises->ridge[0], x, z) + fields.detail * 0.08F);
    const Floats spurs = crest(noise(&noises->ridge[1], x, z) + octaves[2] * 0.1F);
    const Floats crags = crest(octaves[1] + octaves[3] * 0.12F) * (0.7F + 0.3F * crest(octaves[2]));
    fields.ridges = range * 0.45F +
                    (range + 0.25F) * (spurs * 0.26F + (spurs + 0.5F) * crags * 0.13F) +
                    fields.detail * 0.03F;

    fields.continent = continent_at(noises, x, z) + fields.detail * 0.13F;
    const float sea = land->controller->layout == LAYOUT_CLIMATE ? 0.22F : 0.42F;
    fields.inland = land->terrain->landform == LANDFORM_HILLS ? fields.continent + sea : all(1);
    return fields;
}

LANEWISE Floats relief_byte(Ints relief, int32_t byte)
{
    return to_floats(relief >> (8 * byte) & 0xff);
}

LANEWISE Blend blend_single(const Land *land)
{
    const Ints relief = land->slot_reliefs[0] + (Ints){0};
    return (Blend){relief_byte(relief, 0), relief_byte(relief, 1), relief_byte(relief, 2),
                   pick(relief >= RELIEF_WET, all(-1), all(1)), (Ints){0}};
}

/* Sums over the nine cells around a column. */
typedef struct Neighbours {
    Floats weight, lift, roughness, depth;
    Floats nearest, nearest_wet, nearest_dry; /* as weights */
    Ints slot;                                /* of the nearest */
} Neighbours;

/* A cell whose heart is (dx, dz) cells away. None outside the nine is near enough to weigh. */
LANEWISE void add_neighbour(Neighbours *sum, const Land *land, Ints slot, Floats dx, Floats dz)
{
    const Floats nearness = positive(1.44F - (dx * dx + dz * dz));
    const Floats weight = nearness * nearness * nearness;
    const Ints relief = look_up(land->slot_reliefs, slot);
    const Ints wet = relief >= RELIEF_WET;
    sum->weight += weight;
    sum->lift += weight * relief_byte(relief, 0);
    sum->roughness += weight * relief_byte(relief, 1);
    sum->depth += weight * relief_byte(relief, 2);
    sum->slot = pick_ints(weight > sum->nearest, slot, sum->slot);
    sum->nearest_wet = most(sum->nearest_wet, (Floats)(wet & (Ints)weight));
    sum->nearest_dry = most(sum->nearest_dry, (Floats)(~wet & (Ints)weight));
    sum->nearest = most(sum->nearest, weight);
}

LANEWISE Blend blend_neighbours(const Land *land, const Neighbours *sum)
{
    const Floats share = 1 / sum->weight;
    return (Blend){sum->lift * share, sum->roughness * share, sum->depth * share,
                   (sum->nearest_dry - sum->nearest_wet) / sum->nearest,
                   look_up(land->slot_biomes, sum->slot)};
}

/* From 0 to 1 across a cell, at the middle of the block. */
LANEWISE Floats within_cell(Ints coordinate, int32_t cell)
{
    return (to_floats(coordinate & (cell - 1)) + 0.5F) * (1 / (float)cell);
}

LANEWISE Blend blend_tiles(const Land *land, const Fields *fields)
{
    const int32_t cell = land->controller->cell;
    const int32_t shift = __builtin_ctz((uint32_t)cell);
    const Ints diagonal = (fields->x >> shift) + (fields->z >> shift);
    /* Vectors have no remainder. The quotient in floats is at most one too high. */
    const int32_t count = land->slot_count;
    Ints slot = diagonal - round_down(to_floats(diagonal) / (float)count) * count;
    slot += (slot < 0) & count;
    const Floats x = within_cell(fields->x, cell) - 0.5F;
    const Floats z = within_cell(fields->z, cell) - 0.5F;
    Neighbours sum = {0};
    for (int32_t row = -1; row <= 1; row++)
        for (int32_t column = -1; column <= 1; column++)
            add_neighbour(&sum, land, slot + row + column, x - (float)column, z - (float)row);
    sum.slot = slot;
    return blend_neighbours(land, &sum);
}

/* Each column belongs to the nearest of some scattered hearts, seen through a warp. */
LANEWISE Blend blend_cells(const Land *land, const Fields *fields)
{
    const int32_t cell = land->controller->cell;
    const int32_t shift = __builtin_ctz((uint32_t)cell);
    const Floats *octaves = fields->octaves;
    const float fray = cell >= 128 ? 14 / (float)cell : 0.12F;
    const Floats fray_x = (octaves[2] + octaves[3] * 0.6F - octaves[4] * 0.3F) * fray;
    const Floats fray_z = (octaves[1] - octaves[3] * 0.6F - octaves[4] * 0.3F) * fray;
    const Floats warp_x = noise(&land->noises.warp[0], fields->x, fields->z) * 0.3F + fray_x;
    const Floats warp_z = noise(&land->noises.warp[1], fields->x, fields->z) * 0.3F + fray_z;
    const Floats x = within_cell(fields->x, cell) + warp_x;
    const Floats z = within_cell(fields->z, cell) + warp_z;
    const Ints steps_x = round_down(x);
    const Ints steps_z = round_down(z);
    Neighbours sum = {0};
    for (int32_t row = -1; row <= 1; row++) {
        for (int32_t column = -1; column <= 1; column++) {
            const Bits hash = hash_point((fields->x >> shift) + steps_x + column,
                                         (fields->z >> shift) + steps_z + row, land->cell_salt);
            const Ints slot = (Ints)((hash >> 16) * (uint32_t)land->slot_count >> 16);
            const Floats heart_x = relief_byte((Ints)hash, 0) * (0.6F / 255) + 0.2F;
            const Floats heart_z = relief_byte((Ints)hash, 1) * (0.6F / 255) + 0.2F;
            add_neighbour(&sum, land, slot, x - to_floats(steps_x + column) - heart_x,
                          z - to_floats(steps_z + row) - heart_z);
        }
    }
    return blend_neighbours(land, &sum);
}

/* Under Native the relief comes first, with ranges and rivers, and the biome follows from it. */
LANEWISE Blend blend_climate(const Land *land, const Fields *fields)
{
    const Floats uplift = noise(&land->noises.mountain, fields->x, fields->z);
    const Floats mountain = ease((uplift + fields->continent * 0.3F + 0.08F) * 1.3F);
    const Floats course = noise(&land->noises.river, fields->x, fields->z) + fields->hills * 0.11F;
    const Floats bank = magnitude(course) - 0.016F + mountain * mountain * 0.2F;
    const Floats shore = least(bank * pick(bank < 0, all(60), all(7)), all(1));
    return (Blend){8 + mountain * 52, 13 + mountain * 80, all(4), shore, (Ints){0}};
}

/* One of `count` steps, each about as likely as another. */
LANEWISE Ints climate_step(Floats value, int32_t count)
{
    return round_down(ease(value * 0.68F + 0.5F) * ((float)count - 0.01F));
}

LANEWISE Ints climate_biome(const Land *land, const Fields *fields, Floats height)
{
    const Noises *noises = &land->noises;
    const Ints x = fields->x;
    const Ints z = fields->z;
    const Floats fray = fields->detail * 0.06F;
    const Ints warmth =
        climate_step(noise(&noises->warmth, x, z) + fields->hills * 0.05F, WARMTH_COUNT);
    const Ints humidity = climate_step(noise(&noises->humidity, x, z) + fray, HUMIDITY_COUNT);
    const Ints variety = climate_step(noise(&noises->variety, x, z) - fray, VARIETY_COUNT);
    const Ints dry = ZONE_LAND - (height > 30) - (height > 58) - (height > 88) +
                     ((fields->inland < 0.025F) & (height < 3));
    const Ints wet = ZONE_RIVER + (fields->inland < 0) + (height < -22);
    const Ints zone = pick_ints(height < 0, wet, dry);
    return look_up(land->climate_biomes,
                   ((zone * WARMTH_COUNT + warmth) * HUMIDITY_COUNT + humidity) * VARIETY_COUNT +
                       variety);
}

/* How much of its relief the land has gained since the last coast, from 0 to 1. */
LANEWISE Floats ascent(const Fields *fields, const Blend *blend)
{
    return ease_out(fields->inland / (0.16F + blend->lift * 0.009F)) * ease_out(blend->shore);
}

/* Above the water's surface, or below it if negative. */
LANEWISE Floats natural_height(const Fields *fields, const Blend *blend)
{
    const Floats craggy = within_unit((blend->roughness - 14) * (1.0F / 45));
    const Floats form = between(fields->hills * 0.6F, fields->ridges * 1.5F - 0.5F, craggy);
    const Floats land = (blend->lift + blend->roughness * form) * ascent(fields, blend);
    const Floats bed = 1 + fields->hills * 0.22F;
    const Floats open_sea = ease_out(fields->inland * -1.3F) * 36 * bed;
    const Floats basin = ease_out(-blend->shore) * blend->depth * bed + 0.25F;
    const Floats sea = most(open_sea, (Floats)((blend->shore < 0) & (Ints)basin));
    return land - sea;
}

typedef struct Surface {
    Floats height; /* above the terrain's base */
    Floats room, grain;
} Surface;

LANEWISE void shape_hills(Surface *surface, const Land *land, const Fields *fields,
                          const Blend *blend)
{
    const Floats rise = ease(fields->inland * 1.8F) * ease(blend->shore);
    const Floats peaks = fields->ridges * fields->ridges * rise * land->terrain->peaks;
    const Floats height =
        pick(surface->height > 0, surface->height * land->terrain->gain + peaks, surface->height);
    /* The highest summits are squeezed under the build limit rather than cut off by it. */
    surface->height = least(height, 170 + (height - 170) * 0.4F);
}

LANEWISE void shape_islands(Surface *surface, const Land *land, const Fields *fields)
{
    const Floats margin = fields->detail * 0.13F - 0.14F;
    const Floats room = fields->continent - 0.14F;
    const Floats rim = ease_out(room * 3);
    surface->height =
        (positive(surface->height) * land->terrain->gain + 9) * rim + fields->octaves[0] * 8;
    surface->room = room;
    const Floats overhead = continent_at(&land->noises, fields->x - 6, fields->z - 18) + margin;
    surface->grain = pick(room > 0, surface->grain, overhead);
}

LANEWISE void shape_cavern(Surface *surface, const Land *land, const Fields *fields,
                           const Blend *blend)
{
    const Octave *pillar = land->noises.pillar;
    const Floats rock =
        noise(&pillar[0], fields->x, fields->z) + noise(&pillar[1], fields->x, fields->z) * 0.55F;
    const Floats walls = positive(fields->continent - 0.25F) * 1.3F;
    surface->room =
        0.44F - rock - walls * within_unit(rock * 20 + walls) + fields->octaves[4] * 0.05F;
    const Floats floor = (fields->continent * 11 + fields->detail * 3 + 3) * ease_out(blend->shore);
    surface->height = surface->height * land->terrain->gain + floor;
}

LANEWISE Blend blend_biomes(const Land *land, const Fields *fields)
{
    switch (land->controller->layout) {
    case LAYOUT_SINGLE:
        return blend_single(land);
    case LAYOUT_TILES:
        return blend_tiles(land, fields);
    case LAYOUT_CELLS:
        return blend_cells(land, fields);
    default:
        return blend_climate(land, fields);
    }
}

LANEWISE void sample_lanes(const Land *land, Batch *batch, int32_t first)
{
    Ints x;
    Ints z;
    memcpy(&x, &batch->x[first], sizeof x);
    memcpy(&z, &batch->z[first], sizeof z);
    const TerrainLook *terrain = land->terrain;
    const Fields fields = read_fields(land, x, z);
    Blend blend = blend_biomes(land, &fields);
    const Floats speckle = to_floats((Ints)hash_point(x >> 1, z >> 1, land->cell_salt)) * 0x1p-32F;
    Surface surface = {natural_height(&fields, &blend), all(1), fields.octaves[4] * 0.7F + speckle};
    if (land->controller->layout == LAYOUT_CLIMATE)
        blend.biome = climate_biome(land, &fields, surface.height);

    if (terrain->landform == LANDFORM_HILLS)
        shape_hills(&surface, land, &fields, &blend);
    else if (terrain->landform == LANDFORM_ISLANDS)
        shape_islands(&surface, land, &fields);
    else if (terrain->landform == LANDFORM_CAVERN)
        shape_cavern(&surface, land, &fields, &blend);
    else if (terrain->landform == LANDFORM_FLAT)
        surface.height = all(0.5F);
    else
        surface = (Surface){all(0), all(-1), all(-1)};

    const Floats level = least(surface.height + (float)terrain->base, all((float)terrain->top));
    memcpy(&batch->level[first], &level, sizeof level);
    memcpy(&batch->room[first], &surface.room, sizeof level);
    memcpy(&batch->grain[first], &surface.grain, sizeof level);
    memcpy(&batch->biome[first], &blend.biome, sizeof level);
}

LANEWISE void sample_batch(const Land *land, Batch *batch, int32_t count)
{
    for (int32_t first = 0; first < count; first += LANE_COUNT)
        sample_lanes(land, batch, first);
}

#endif
