/*
 * The look of the land, for vectors of any width (see preview/simd/lanes.h): hill shading,
 * rock and snow, water by its depth, coasts, pillars and the void.
 */
#ifndef BINDER_PREVIEW_MAP_PAINT_PAINTER_H
#define BINDER_PREVIEW_MAP_PAINT_PAINTER_H

#include "preview/map/paint/painting.h"
#include "preview/simd/colors.h"

enum {
    SUNLIGHT = 0xfffae1,
    SHADE = 0x161a3a,
    ROCK = 0x857c74,
    SNOW = 0xf4f7fc,
    SAND = 0xe2d4a0,
    FOAM = 0xd6f0f2,
    SHALLOWS = 0x5cb6d0,
    SHELF = 0x2c74b6,
    ABYSS = 0x0e2a78,
    THIN_LAVA = 0xd63e0e,
    DEEP_LAVA = 0xffba38,
    NIGHT = 0x0b0b1a,
    NEBULA = 0x181b30,
    STARLIGHT = 0xd6d0ff,
    RIFT = 0x2a0e66,
    UNDERSIDE = 0x5c4c46,
    CAVE_GLOOM = 0x6a6058,
    PILLAR_RIM = 0x57505a,
    PILLAR_CORE = 0x16141b,
};

/* The eye does not miss them, and a picture is a third smaller for their being all alike. */
enum { UNSEEN_BITS = 0x030303 };

/* A vector's worth of a line. */
typedef struct Stretch {
    Ints x, z;
    Floats height; /* above the water's surface */
    Floats room, grain;
    Ints finish, natural;
    Ints paint; /* the biome's, packed as in a Land */
    Floats steepness;
    Floats light; /* from about -1 in full shade, through 0 on level ground */
} Stretch;

LANEWISE Colors lit(Colors colors, Floats light)
{
    colors = mix(colors, plain(SUNLIGHT), within_unit(light * 0.62F));
    return mix(colors, plain(SHADE), within_unit(light * -0.56F));
}

/* One point in `rarity`, a power of two, has a star. */
LANEWISE Colors starry(Colors sky, const Stretch *here, int32_t rarity)
{
    const Ints hash = (Ints)hash_point(here->x, here->z, 0);
    const Floats brightness = byte_of(hash, 0) * (1.0F / 255);
    return mix(sky, plain(STARLIGHT),
               where((hash >> 16 & (rarity - 1)) == 0, 0.15F + 0.7F * brightness * brightness));
}

LANEWISE Floats top_at(const Planes *planes, int32_t index)
{
    return (Floats)load(&planes->level[index]) + (Floats)load(&planes->rise[index]);
}

LANEWISE Stretch read_stretch(const Painting *painting, int32_t line, int32_t column)
{
    const Planes *planes = &painting->planes;
    const int32_t stride = painting->stride;
    const int32_t index = line * stride + column;
    const Floats east =
        (top_at(planes, index + 1) - top_at(planes, index - 1)) * painting->steepening /
        to_floats(load(&painting->xs[column + 1]) - load(&painting->xs[column - 1]));
    const Floats south =
        (top_at(planes, index + stride) - top_at(planes, index - stride)) *
        (painting->steepening / (float)(painting->zs[line + 1] - painting->zs[line - 1]));
    const Floats slant = square_root(east * east + south * south + 1);
    const Ints finish = load(&planes->finish[index]);
    return (Stretch){
        .x = load(&painting->xs[column]),
        .z = painting->zs[line] + (Ints){0},
        .height =
            (Floats)load(&planes->level[index]) - (float)(painting->land->terrain->sea_level - 1),
        .room = (Floats)load(&planes->room[index]),
        .grain = (Floats)load(&planes->grain[index]),
        .finish = finish,
        .natural = finish == FINISH_NATURAL,
        .paint = look_up(painting->land->paints, load(&planes->biome[index])),
        .steepness = slant - 1,
        /* The sun stands in the north-west. */
        .light = ((east + south) * 0.62F + 0.67F) / slant - 0.67F,
    };
}

/* Sand by the sea, and bare rock and snow on the heights, with the biome always showing through. */
LANEWISE Colors weather(Colors colors, const Stretch *here)
{
    const Floats height = pick(here->natural, here->height, all(1));
    const Floats warmth = to_floats(here->paint >> PAINT_WARMTH_SHIFT & 7);
    const Floats bare =
        within_unit((height - TREE_LINE) * 0.02F) * within_unit(0.3F + here->steepness * 0.7F);
    const Floats snow =
        height - SNOW_LINE - warmth * SNOW_LINE_STEP + here->grain * 8 - here->steepness * 6;
    colors = mix(colors, plain(SAND), within_unit(1.6F - magnitude(height) * 1.6F) * 0.5F);
    colors = mix(colors, plain(ROCK), bare * 0.7F);
    return mix(colors, plain(SNOW), within_unit(snow * 0.05F) * 0.85F);
}

LANEWISE Colors water(const Painting *painting, int32_t index, const Stretch *here, Colors bed)
{
    const Floats depth = positive(-here->height);
    if (painting->land->terrain->lava)
        return mix(plain(THIN_LAVA), plain(DEEP_LAVA), within_unit((depth + here->grain) * 0.12F));
    Colors colors = mix(plain(SHALLOWS), plain(SHELF), least(depth * (1.0F / 9), all(1)));
    colors = mix(colors, plain(ABYSS), within_unit((depth - 9) * (1.0F / 32)));

    /* A sea's own biome tints it; any other, and what is built, shows only through the shallows. */
    const Ints frozen = (here->paint >> PAINT_WARMTH_SHIFT & 7) == 0;
    const Floats showing =
        pick(here->paint < 0, 0.3F + where(frozen, all(0.25F)), 0.05F + 0.3F / (1 + depth));
    colors = mix(colors, bed, pick(here->natural, showing, all(0.55F)));

    const float *level = &painting->planes.level[index];
    const Floats highest =
        most(most((Floats)load(level - 1), (Floats)load(level + 1)),
             most((Floats)load(level - painting->stride), (Floats)load(level + painting->stride)));
    const Ints ashore = highest >= (float)(painting->land->terrain->sea_level - 1);
    return mix(colors, plain(FOAM), where(ashore, all(0.12F + 0.3F * painting->mottling)));
}

/* Gloom that deepens towards the rock, which is drawn as if cut through. Lava has its own light. */
LANEWISE Colors enclose(Colors colors, const Stretch *here, Ints glowing)
{
    const Colors dim = mix(plain(PILLAR_CORE), mix(colors, plain(CAVE_GLOOM), all(0.28F)),
                           0.55F + within_unit(here->room * 4) * 0.4F);
    const Colors pillar =
        mix(plain(PILLAR_RIM), plain(PILLAR_CORE), ease_out(here->grain * 0.1F - here->room * 5));
    return overlay(overlay(dim, glowing, colors), here->natural & (here->room <= 0), pillar);
}

LANEWISE Colors suspend(Colors colors, const Stretch *here)
{
    const Colors sky = mix(plain(NIGHT), plain(NEBULA), within_unit(here->room * 2.5F + 1));
    const Floats near_the_rim = here->grain / most(here->grain - here->room, all(0.001F));
    const Colors rock =
        mix(plain(NEBULA), plain(UNDERSIDE), within_unit(near_the_rim * 0.9F + 0.2F));
    return overlay(colors, here->natural & (here->room <= 0),
                   overlay(starry(sky, here, 512), here->grain > 0, rock));
}

LANEWISE Colors paint_stretch(const Painting *painting, int32_t index, const Stretch *here)
{
    const Planes *planes = &painting->planes;
    const TerrainLook *terrain = painting->land->terrain;
    const Ints wet = (here->height < 0) & (here->height + (Floats)load(&planes->rise[index]) < 0);
    const Floats canopy = to_floats(here->paint >> PAINT_CANOPY_SHIFT & 15);
    Floats texture = here->grain * canopy * (painting->mottling * 0.022F);
    Colors colors = unpack(pick_ints(here->natural, here->paint, load(&planes->cover[index])));
    if (terrain->landform == LANDFORM_HILLS) {
        colors = weather(colors, here);
        texture += least(here->height, all(TREE_LINE)) * (0.2F / TREE_LINE);
    }
    if (painting->chunk_lines)
        texture -=
            where(((here->x & (CHUNK - 1)) == 0) | ((here->z & (CHUNK - 1)) == 0), all(0.07F));
    colors = overlay(colors, wet, water(painting, index, here, colors));

    /* A pool is level, and shaded only by its north-western bank. */
    const Ints banked = load(&planes->finish[index - painting->stride - 1]) != FINISH_FLUID;
    Floats light = pick(wet, here->light * 0.3F, here->light + where(here->natural, texture));
    light = pick(here->finish == FINISH_FLUID, where(banked, all(-0.5F)), light);
    colors = lit(colors, light - where(load(&planes->shadow[index]) != 0, all(0.5F)));

    if (terrain->landform == LANDFORM_CAVERN)
        return enclose(colors, here, terrain->lava ? wet : (Ints){0});
    if (terrain->landform == LANDFORM_ISLANDS || terrain->landform == LANDFORM_VOID)
        return suspend(colors, here);
    return colors;
}

LANE_TARGET void LANE_NAME(paint_line)(const Painting *painting, int32_t line)
{
    for (int32_t column = 1; column < painting->stride - 1; column += LANE_COUNT) {
        const int32_t index = line * painting->stride + column;
        const Stretch here = read_stretch(painting, line, column);
        Colors colors = paint_stretch(painting, index, &here);
        if (any(here.finish == FINISH_STARS))
            colors = overlay(colors, here.finish == FINISH_STARS, starry(plain(RIFT), &here, 4));
        const Ints rgb =
            to_ints(colors.red) << 16 | to_ints(colors.green) << 8 | to_ints(colors.blue);
        store(&painting->planes.color[index], rgb | UNSEEN_BITS);
    }
}

#endif
