/* The shape of the land, for vectors of any width: see preview/simd/lanes.h. */
#ifndef BINDER_PREVIEW_LAND_SAMPLER_H
#define BINDER_PREVIEW_LAND_SAMPLER_H

#include "preview/land/sampler_biomes.h"

LANEWISE Floats crest(Floats value)
{
    const Floats height = positive(1 - magnitude(value) * 1.25F);
    return height * height;
}

LANEWISE Floats sum_continents(const Floats octaves[3])
{
    return octaves[0] + octaves[1] * 0.55F + octaves[2] * 0.3F;
}

LANEWISE void read_fields(Fields *fields, const Land *land)
{
    for (int32_t i = 0; i < land->octave_count; i++)
        fields->octaves[i] = noise(&land->octaves[i], fields->x, fields->z);
    const Floats *hill = &fields->octaves[OCTAVE_HILLS];
    fields->detail = hill[1] + hill[2] * 0.5F + hill[3] * 0.2F + hill[4] * 0.05F;
    fields->hills = hill[0] + fields->detail * 0.5F;

    /* Each finer crest grows on the one before, which leaves the valleys smooth. */
    const Floats range = crest(fields->octaves[OCTAVE_RIDGES] + fields->detail * 0.09F);
    const Floats spurs = crest(fields->octaves[OCTAVE_RIDGES + 1] + hill[2] * 0.08F);
    const Floats crags = crest(hill[1] + hill[3] * 0.08F) * (0.65F + 0.35F * crest(hill[2]));
    /* The hills part them into summits and saddles. */
    const Floats summits = within_unit(0.6F + fields->hills * 0.6F);
    fields->ridges = range * (0.14F + summits * 0.36F) + fields->hills * 0.07F +
                     (range + 0.45F) * (spurs * 0.36F * summits + (spurs + 0.6F) * crags * 0.13F);

    fields->continent =
        sum_continents(&fields->octaves[OCTAVE_CONTINENTS]) + fields->detail * 0.13F;
    /* Native's seas are biomes of their own, so they may take more of the world. */
    const float land_bias = land->terrain->land_bias - (land->climate_biomes ? 0.16F : 0);
    fields->inland =
        land->terrain->landform == LANDFORM_HILLS ? fields->continent + land_bias : all(1);
}

/* Above the water's surface, or below it if negative. */
LANEWISE Floats natural_height(const Fields *fields, const Blend *blend)
{
    const Floats craggy = within_unit((blend->roughness - 4) * (1.0F / 50));
    const Floats swell = fields->hills * 0.6F + fields->octaves[OCTAVE_RIDGES] * 0.3F;
    const Floats form = between(swell, fields->ridges * 1.5F - 0.5F, craggy);
    const Floats ascent =
        ease_out(fields->inland / (0.16F + blend->lift * 0.008F)) * ease_out(blend->shore);
    const Floats land = (blend->lift + blend->roughness * form) * ascent;
    const Floats bed = 1 + fields->hills * 0.22F;
    const Floats open_sea = ease_out(fields->inland * -1.3F) * 36 * bed;
    const Floats basin = ease_out(-blend->shore) * blend->depth * bed + 0.25F;
    return land - most(open_sea, where(blend->shore < 0, basin));
}

typedef struct Surface {
    Floats height; /* above the terrain's base */
    Floats room, grain;
} Surface;

LANEWISE Floats peaks_of(const Land *land, const Fields *fields, const Blend *blend)
{
    const Floats rise = ease(fields->inland * 2.4F) * ease(blend->shore);
    const Floats massif = positive(fields->ridges * 0.95F + fields->hills * 0.2F - 0.1F);
    return massif * (massif * 0.6F + 0.5F) * rise * land->terrain->peaks;
}

LANEWISE void shape_hills(Surface *surface, const Land *land)
{
    const Floats height = most(surface->height, positive(surface->height) * land->terrain->gain);
    /* The highest summits are squeezed under the build limit rather than cut off by it. */
    surface->height =
        pick(surface->height < 0, surface->height, least(height, 170 + (height - 170) * 0.35F));
}

LANEWISE void shape_islands(Surface *surface, const Land *land, const Fields *fields)
{
    const Floats room = fields->continent + land->terrain->land_bias;
    const Floats rim = ease_out(room * 3);
    surface->height = positive(surface->height) * land->terrain->gain * (0.7F + 0.3F * rim) +
                      rim * 3 + fields->octaves[OCTAVE_HILLS] * 8;
    surface->room = room;

    /* The same outline, moved to the south-east, passes for the rock under the rim. */
    Floats moved[3];
    for (int32_t i = 0; i < COUNT_OF(moved); i++)
        moved[i] = noise(&land->octaves[OCTAVE_CONTINENTS + i], fields->x - 7, fields->z - 20);
    const Floats overhead =
        sum_continents(moved) + fields->detail * 0.13F + land->terrain->land_bias;
    surface->grain = pick(room > 0, surface->grain, overhead + surface->grain * 0.03F);
}

LANEWISE void shape_cavern(Surface *surface, const Land *land, const Fields *fields,
                           const Blend *blend)
{
    const Floats rock = noise(&land->octaves[OCTAVE_PILLARS], fields->x, fields->z) +
                        noise(&land->octaves[OCTAVE_PILLARS + 1], fields->x, fields->z) * 0.4F;
    const Floats walls = positive(fields->continent - 0.35F) * 1.6F;
    surface->room = 0.46F - rock - walls + fields->octaves[OCTAVE_HILLS + 4] * 0.04F;
    const Floats floor = (fields->continent * 17 + fields->detail * 4 + 1) * ease_out(blend->shore);
    surface->height = surface->height * land->terrain->gain + floor;
}

LANEWISE void shape_surface(Surface *surface, const Land *land, const Fields *fields,
                            const Blend *blend)
{
    switch (land->terrain->landform) {
    case LANDFORM_HILLS:
        shape_hills(surface, land);
        break;
    case LANDFORM_ISLANDS:
        shape_islands(surface, land, fields);
        break;
    case LANDFORM_CAVERN:
        shape_cavern(surface, land, fields, blend);
        break;
    case LANDFORM_FLAT:
        surface->height = all(0.5F);
        break;
    case LANDFORM_VOID:
        *surface = (Surface){all(0), least(fields->continent * 0.3F - 0.35F, all(-0.01F)), all(-1)};
        break;
    }
}

LANE_TARGET void LANE_NAME(land_sample)(const Land *land, LandBatch *batch, int32_t count)
{
    const TerrainLook *terrain = land->terrain;
    for (int32_t first = 0; first < count; first += LANE_COUNT) {
        Fields fields;
        fields.x = load(&batch->x[first]);
        fields.z = load(&batch->z[first]);
        read_fields(&fields, land);
        Blend blend = blend_biomes(land, &fields);
        const Ints speckle = (Ints)hash_point(fields.x >> 1, fields.z >> 1, land->cell_salt);
        Surface surface = {natural_height(&fields, &blend), all(1),
                           fields.octaves[OCTAVE_HILLS + 4] * 0.6F + to_floats(speckle) * 0x1p-32F};
        if (terrain->peaks > 0)
            surface.height += peaks_of(land, &fields, &blend);
        if (land->climate_biomes)
            blend.biome = climate_biome(land, &fields, surface.height);
        shape_surface(&surface, land, &fields, &blend);

        const Floats level = least(surface.height + (float)terrain->base, all((float)terrain->top));
        store(&batch->level[first], (Ints)level);
        store(&batch->room[first], (Ints)surface.room);
        store(&batch->grain[first], (Ints)surface.grain);
        store(&batch->biome[first], blend.biome);
    }
}

#endif
