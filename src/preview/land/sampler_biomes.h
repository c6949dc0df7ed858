/* The layouts of the biomes, for vectors of any width: see preview/simd/lanes.h. */
#ifndef BINDER_PREVIEW_LAND_SAMPLER_BIOMES_H
#define BINDER_PREVIEW_LAND_SAMPLER_BIOMES_H

#include "preview/land/land.h"
#include "preview/simd/noise.h"

/* The noise that every layout and landform builds on. */
typedef struct Fields {
    Ints x, z;
    Floats octaves[OCTAVE_COUNT]; /* the land's first `octave_count` */
    Floats hills;                 /* about -1 to 1 */
    Floats detail;                /* their finer part, which frays coasts and borders */
    Floats ridges;                /* 0 in the valleys to about 1 on the crests */
    Floats continent;             /* about -1 to 1 */
    Floats inland;                /* negative under the open sea */
} Fields;

/* What the biomes around a column ask of its height, in blocks. */
typedef struct Blend {
    Floats lift, roughness, depth;
    Floats shore; /* from -1 in a biome under water, through 0 at its border, to 1 */
    Ints biome;
} Blend;

LANEWISE Blend blend_single(const Land *land)
{
    const Ints relief = land->slot_reliefs[0] + (Ints){0};
    return (Blend){byte_of(relief, 0), byte_of(relief, 1), byte_of(relief, 2),
                   pick(relief < 0, all(-1), all(1)), (Ints){0}};
}

/* Sums over the nine cells around a column. */
typedef struct Neighbours {
    Floats weight, lift, roughness, depth;
    Floats dry, wet; /* the weight of the nearest of each, the second negated */
    Floats nearest;  /* the greater of the two */
    Ints slot;       /* of that one */
} Neighbours;

/* A cell whose heart is (dx, dz) cells away. None outside the nine is near enough to weigh. */
LANEWISE void add_neighbour(Neighbours *sum, const Land *land, Ints slot, Floats dx, Floats dz)
{
    const Floats nearness = positive(1.44F - (dx * dx + dz * dz));
    const Floats weight = nearness * nearness * nearness;
    const Ints relief = look_up(land->slot_reliefs, slot);
    const Floats signed_weight = (Floats)((Ints)weight | (relief & INT32_MIN));
    sum->weight += weight;
    sum->lift += weight * byte_of(relief, 0);
    sum->roughness += weight * byte_of(relief, 1);
    sum->depth += weight * byte_of(relief, 2);
    sum->dry = most(signed_weight, sum->dry);
    sum->wet = least(signed_weight, sum->wet);
    sum->slot = pick_ints(weight > sum->nearest, slot, sum->slot);
    sum->nearest = most(weight, sum->nearest);
}

LANEWISE Blend blend_neighbours(const Land *land, const Neighbours *sum)
{
    const Floats share = 1 / sum->weight;
    return (Blend){sum->lift * share, sum->roughness * share, sum->depth * share,
                   (sum->dry + sum->wet) / sum->nearest, look_up(land->slot_biomes, sum->slot)};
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
    return blend_neighbours(land, &sum);
}

/* Each column belongs to the nearest of some scattered hearts, seen through a warp. */
LANEWISE Blend blend_cells(const Land *land, const Fields *fields)
{
    const int32_t cell = land->controller->cell;
    const int32_t shift = __builtin_ctz((uint32_t)cell);
    const Floats *hill = &fields->octaves[OCTAVE_HILLS];
    const Floats long_warp = fields->octaves[land->warps[0]] * 0.34F;
    const Floats short_warp = fields->octaves[land->warps[1]] * 0.24F;
    const float fray = MINIMUM(22 / (float)cell, 0.12F);
    const Floats x = within_cell(fields->x, cell) + long_warp + short_warp +
                     (hill[2] + hill[3] * 0.45F - hill[4] * 0.15F) * fray;
    const Floats z = within_cell(fields->z, cell) + long_warp - short_warp +
                     (hill[1] * 1.4F - hill[3] * 0.45F - hill[4] * 0.15F) * fray;
    const Ints cell_x = (fields->x >> shift) + round_down(x);
    const Ints cell_z = (fields->z >> shift) + round_down(z);
    /* Hearts keep a fifth of a cell from its sides. */
    const Floats from_x = x - to_floats(round_down(x)) - 0.2F;
    const Floats from_z = z - to_floats(round_down(z)) - 0.2F;
    Neighbours sum = {0};
#pragma GCC unroll 9
    for (int32_t i = 0; i < 9; i++) {
        const int32_t column = i % 3 - 1;
        const int32_t row = i / 3 - 1;
        const Bits hash = hash_point(cell_x + column, cell_z + row, land->cell_salt);
        add_neighbour(&sum, land, (Ints)((hash >> 16) * (uint32_t)land->slot_count >> 16),
                      from_x - (float)column - byte_of((Ints)hash, 0) * (0.6F / 255),
                      from_z - (float)row - byte_of((Ints)hash, 1) * (0.6F / 255));
    }
    return blend_neighbours(land, &sum);
}

/* Under Native the relief comes first, with ranges and rivers, and the biome follows from it. */
LANEWISE Blend blend_climate(const Fields *fields)
{
    const Floats uplift = fields->octaves[OCTAVE_MOUNTAINS] + fields->continent * 0.35F;
    const Floats mountain = ease((uplift + 0.14F) * 1.25F);
    const Floats course = fields->octaves[OCTAVE_RIVERS] + fields->hills * 0.1F;
    const Floats bank = magnitude(course) - 0.016F + mountain * mountain * 0.2F;
    const Floats shore = least(bank * pick(bank < 0, all(60), all(6)), all(1));
    return (Blend){9 + mountain * 55, 12 + mountain * 88, all(4), shore, (Ints){0}};
}

/* One of `count` steps, each about as likely as another. */
LANEWISE Ints climate_step(Floats value, int32_t count)
{
    return to_ints(ease(value * 0.66F + 0.5F) * ((float)count - 0.01F));
}

LANEWISE Ints climate_biome(const Land *land, const Fields *fields, Floats height)
{
    const Floats *octaves = fields->octaves;
    const Floats fray = fields->detail * 0.1F;
    const Ints warmth = climate_step(octaves[OCTAVE_WARMTH] + fields->hills * 0.07F, WARMTH_COUNT);
    const Ints humidity = climate_step(octaves[OCTAVE_HUMIDITY] + fray, HUMIDITY_COUNT);
    const Ints variety = climate_step(octaves[OCTAVE_VARIETY] - fray * 1.4F, VARIETY_COUNT);
    const Ints dry = ZONE_LAND - (height > 30) - (height > 58) - (height > 88) +
                     ((fields->inland < 0.025F) & (height < 3));
    const Ints wet = ZONE_RIVER + (fields->inland < 0) + (height < -22);
    const Ints zone = pick_ints(height < 0, wet, dry);
    return look_up(land->climate_biomes,
                   ((zone * WARMTH_COUNT + warmth) * HUMIDITY_COUNT + humidity) * VARIETY_COUNT +
                       variety);
}

/* Under Native the biome is left for climate_biome. */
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
        return blend_climate(fields);
    }
}

#endif
