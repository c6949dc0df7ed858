/* The faces of blocks, for vectors of any width (see preview/simd/lanes.h): texture, then light. */
#ifndef BINDER_PREVIEW_SCENE_SHADE_SHADER_BLOCKS_H
#define BINDER_PREVIEW_SCENE_SHADE_SHADER_BLOCKS_H

#include "preview/scene/shade/shader_sky.h"

enum { TEXELS = 8 /* along a block */ };

/* What a vector's worth of rays hit. */
typedef struct Faces {
    Vectors ray; /* unit vectors */
    Vectors at;  /* just inside the block */
    Vectors normal;
    Floats depth;
    Floats blur; /* blocks to a pixel */
    Floats far;  /* from 0 to 1, as steps of ground merge into a slope */
    Floats below_top, above_foot;
    Ints traits, top, side;
    Ints coat, texture;
} Faces;

/* As light (see Tint), with the darkest lifted a little so that obsidian keeps its form. */
LANEWISE Colors coat_light(Ints coat)
{
    const Colors colors =
        added(spread((Tint){0.075F, 0.075F, 0.075F}), unpack(coat), all(0.88F / 255));
    return filtered(colors, colors);
}

LANEWISE Floats strength(Ints texture, int32_t shift)
{
    return to_floats(texture >> shift & 15) * (1.0F / 15);
}

LANEWISE Ints has(Ints bits, int32_t flag)
{
    return (bits & flag) != 0;
}

/* Six bits with a sign. */
LANEWISE Floats slope_of(Ints traits, int32_t shift)
{
    return to_floats((Ints)((Bits)traits << (26 - shift)) >> 26) * (1.0F / 8);
}

LANEWISE Colors tint_season(const Atmosphere *air, const Faces *faces, Colors colors)
{
    const Ints leaves = has(faces->texture, TEXTURE_LEAVES);
    const Floats variety = to_floats(faces->traits >> RUN_VARIETY & 7) * (1.0F / 7);
    const Colors turned =
        overlay(spread(air->grass), leaves,
                mix(spread(air->leaves), spread(air->other_leaves), variety * variety));
    return mix(colors, turned,
               where(has(faces->texture, TEXTURE_GRASS | TEXTURE_LEAVES), all(air->season)));
}

/* The lines between planks and bricks. */
LANEWISE Floats masonry_lines(const Faces *faces, Ints x, Ints y, Ints z)
{
    const Ints up = pick_ints(faces->side, y, z);
    const Ints across = pick_ints(faces->side, x + z, x) + (up & 4);
    return where((up & 3) == 0, strength(faces->texture, TEXTURE_SEAMS)) +
           where(((across & 7) == 0) & ((up & 3) != 0), strength(faces->texture, TEXTURE_JOINTS));
}

LANEWISE Colors add_strata(const Faces *faces, Ints layer, Colors colors)
{
    const Ints hash = (Ints)hash_point(layer >> 1, (Ints){0}, 0);
    const Floats band =
        where(has(faces->texture, TEXTURE_BANDED), byte_of(hash, 1) * (1.0F / 255) - 0.45F);
    return filtered(colors, (Colors){1 + band * 1.3F, 1 + band * 1.7F + positive(band - 0.3F) * 7,
                                     1 + band + positive(band - 0.3F) * 16});
}

/* Also settles which coat a side shows: the cap hangs over it, and rock lies under the soil. */
LANEWISE Colors face_color(const Shading *shading, const RayHits *hits, int32_t row, Faces *faces)
{
    const Atmosphere *air = &shading->air;
    const Point origin = shading->lens.origin;
    const Ints x = round_down(faces->at.x * (float)TEXELS) + (origin.x & 0xfffff) * TEXELS;
    const Ints y = round_down(faces->at.y * (float)TEXELS);
    const Ints z = round_down(faces->at.z * (float)TEXELS) + (origin.z & 0xfffff) * TEXELS;
    const Floats of_block = signed_part(hash_cell(x >> 3, y >> 3, z >> 3));
    const Floats of_strip = signed_part(hash_point(x, z, 1));
    const Ints ground = has(faces->traits, RUN_GROUND);
    const Floats fringe =
        0.3F + of_strip * 0.12F + where(ground, 0.12F + faces->far * (1.2F + faces->blur * 3));
    const Ints capped = faces->top | (faces->side & (faces->below_top < fringe));
    faces->coat = load(&hits->coat[row]);
    faces->coat = pick_ints(faces->side & (faces->below_top > 3.5F + of_block),
                            load(&hits->deep[row]), faces->coat);
    faces->coat = pick_ints(faces->side & ground & capped, load(&hits->cap[row]), faces->coat);
    faces->texture =
        look_up(shading->textures, faces->coat >> COAT_TEXTURE_SHIFT & (MOST_TEXTURES - 1));

    Colors colors = coat_light(faces->coat);
    if (air->season > 0)
        colors = tint_season(air, faces, colors);
    if (any(has(faces->texture, TEXTURE_BANDED)))
        colors = add_strata(faces, y >> 3, colors);
    const Floats meadow = noise(&shading->octaves[OCTAVE_MEADOW], x, z);
    const Floats lush = where(has(faces->texture, TEXTURE_GRASS), meadow * 0.22F);
    colors.red *= 1 + lush;
    const Floats fine = within_unit(1.5F - faces->blur * (TEXELS * 0.8F));
    const Floats of_texel = pick(faces->side & has(faces->texture, TEXTURE_STREAKED), of_strip,
                                 signed_part(hash_cell(x, y, z)));
    Floats shade =
        (of_texel * strength(faces->texture, TEXTURE_GRAIN) * 0.8F -
         masonry_lines(faces, x, y, z) * 0.9F) *
            fine +
        of_block * strength(faces->texture, TEXTURE_PATCH) * within_unit(1.5F - faces->blur) * 0.7F;

    /* Snow lies on what faces the sky, thinly under trees, and never on what glows. */
    const Floats cover = pick(has(faces->traits, RUN_SNOWY), all(1), all(air->snow)) -
                         where(has(faces->traits, RUN_SHELTERED), all(0.3F));
    const Ints snowy =
        capped &
        (cover * 1.5F - 0.7F > meadow * 0.6F + of_block * 0.2F + where(~ground, all(0.3F)) +
                                   where(~ground, of_block * 0.45F)) &
        (cover > 0) & ((Bits)faces->coat >> COAT_GLOW_SHIFT == 0) & (load(&hits->water[row]) == 0);
    shade = pick(snowy, shade * 0.18F, shade);
    return scaled(overlay(colors, snowy, spread((Tint){0.8F, 0.85F, 0.93F})),
                  positive(1 + shade + meadow * 0.06F));
}

/* How much of the sky reaches it, past the blocks beside it and above it. */
LANEWISE Floats openness(const Faces *faces)
{
    const Floats east = faces->at.x - to_floats(round_down(faces->at.x));
    const Floats south = faces->at.z - to_floats(round_down(faces->at.z));
    const Ints corners = faces->traits >> RUN_CORNERS;
    const Floats hemmed =
        between(between(to_floats(corners & 3), to_floats(corners >> 2 & 3), east),
                between(to_floats(corners >> 4 & 3), to_floats(corners >> 6 & 3), east), south);
    const Floats at_foot =
        1 - ease_out(magnitude(faces->above_foot) *
                     pick(has(faces->traits, RUN_GROUND), all(0.55F), all(0.3F)));
    const Floats closed = pick(faces->side, at_foot * 0.5F, where(faces->top, hemmed * 0.21F));
    const Floats merged = where(has(faces->traits, RUN_GROUND), faces->far * 0.8F) +
                          where(has(faces->traits, RUN_SLIGHT), all(0.7F));
    return (1 - closed * (1 - merged)) * pick(has(faces->traits, RUN_SHELTERED), all(0.7F), all(1));
}

/* From 0 in shadow to 1, and -1 where the map has no say. */
LANEWISE Floats look_for_shadow(const ShadowMap *map, const Faces *faces)
{
    const float offset = 0.12F + 1.1F / map->detail;
    const Vectors at = {faces->at.x + faces->normal.x * offset,
                        faces->at.y + faces->normal.y * offset + offset * 0.3F,
                        faces->at.z + faces->normal.z * offset};
    const Floats toward = at.x * map->toward_x + at.z * map->toward_z;
    const Floats line =
        (at.z * map->toward_x - at.x * map->toward_z) * map->detail + (map->line_zero - 0.5F);
    const Floats rise =
        (at.y * map->cosine - toward * map->sine) * map->detail + (map->rise_zero - 0.5F);
    const Ints inside = (least(line, rise) > 0) & (most(line, rise) < (float)(map->side - 1));
    const Ints whole_line = to_ints(where(inside, line));
    const Ints whole_rise = to_ints(where(inside, rise));
    const Ints index = whole_line * map->side + whole_rise;
    const Ints depth = to_ints((toward + 0.8F) * (float)SHADOW_DEPTH_UNIT);
    const Floats up = rise - to_floats(whole_rise);
    Floats lit[2];
    for (int32_t i = 0; i < 2; i++) {
        const Ints pair = look_up_pairs(map->texels, index + i * map->side);
        lit[i] =
            where((Ints)((Bits)pair << 16) >> 16 <= depth, 1 - up) + where(pair >> 16 <= depth, up);
    }
    return pick(inside, between(lit[0], lit[1], line - to_floats(whole_line)), all(-1));
}

LANEWISE Floats sunshine(const Shading *shading, const Faces *faces)
{
    const Lens *lens = &shading->lens;
    Floats lit = all(-1);
    if (any(faces->depth < NEAR_SHADOW_DEPTH))
        lit = pick(faces->depth < NEAR_SHADOW_DEPTH, look_for_shadow(&shading->shadows[0], faces),
                   lit);
    if (any(lit < 0))
        lit = pick(lit < 0, look_for_shadow(&shading->shadows[1], faces), lit);
    lit = between(magnitude(lit), all(0.85F),
                  within_unit(faces->depth * (4 / lens->reach[TIER_NEAR]) - 2.6F));
    const Floats clouds =
        noise(&shading->octaves[OCTAVE_CLOUDS + 1],
              noise_place(faces->at.x + cloud_drift(&shading->air), lens->origin.x),
              noise_place(faces->at.z, lens->origin.z));
    return lit * (1 - within_unit((clouds + shading->air.cover - 0.62F) * 3) * 0.5F);
}

LANEWISE Floats lamp_byte(const Ints cells[4], int32_t byte, Floats east, Floats south)
{
    return between(between(byte_of(cells[0], byte), byte_of(cells[1], byte), east),
                   between(byte_of(cells[2], byte), byte_of(cells[3], byte), east), south);
}

LANEWISE Colors add_lamplight(const Shading *shading, const Faces *faces, Colors light, Floats open)
{
    const LampMap *map = shading->lamps;
    const Floats x =
        (faces->at.x + faces->normal.x * 2 - (float)map->corner.x) * (1.0F / LAMP_SPACING) - 0.5F;
    const Floats z =
        (faces->at.z + faces->normal.z * 2 - (float)map->corner.z) * (1.0F / LAMP_SPACING) - 0.5F;
    const Ints inside = (least(x, z) > 0) & (most(x, z) < LAMP_MAP_SIDE - 1);
    const Ints index = to_ints(where(inside, z)) * LAMP_MAP_SIDE + to_ints(where(inside, x));
    const uint32_t *table = map->cells;
    Ints cells[4] = {look_up(table, index) & inside};
    if (!any(cells[0] != 0))
        return light;
    for (int32_t i = 1; i < 4; i++)
        cells[i] = look_up(table, index + i % 2 + i / 2 * LAMP_MAP_SIDE);
    const Floats east = x - to_floats(to_ints(x));
    const Floats south = z - to_floats(to_ints(z));
    const Floats rise =
        faces->at.y - shading->lens.y - (lamp_byte(cells, 3, east, south) - 128) * 2;
    const Colors lamps = {lamp_byte(cells, 2, east, south), lamp_byte(cells, 1, east, south),
                          lamp_byte(cells, 0, east, south)};
    const Floats reach =
        where(cells[0] != 0, open * (LAMP_BRIGHTEST * 2.2F / 255 * shading->air.lamps) /
                                 (1 + rise * rise * 0.02F));
    return added(light, lamps, reach);
}

/* What gives light shows its own colour, lava with a crust, and the starfield has depth of its own.
 */
LANEWISE Colors add_glow(const Shading *shading, const Faces *faces, Colors own, Colors colors)
{
    const Floats glow =
        to_floats((Ints)((Bits)faces->coat >> COAT_GLOW_SHIFT)) * (1.0F / BRIGHTEST_GLOW);
    const Point origin = shading->lens.origin;
    const Ints x = noise_place(faces->at.x + faces->at.y, origin.x);
    const Ints z = noise_place(faces->at.z + (float)shading->air.moment.seconds * 0.1F, origin.z);
    const Floats heat = noise(&shading->octaves[OCTAVE_RIPPLES], x, z) +
                        noise(&shading->octaves[OCTAVE_RIPPLES + 1], x, z) * 0.5F;
    const Floats molten = where(has(faces->texture, TEXTURE_MOLTEN), heat);
    const Colors hot =
        filtered(own, (Colors){1 + molten * 0.5F, positive(1 + molten * 1.2F), all(1)});
    const Colors lit = added(scaled(colors, 1 - glow * 0.85F), hot, glow * (0.5F + glow * 1.5F));
    const Floats stars = starlight(faces->ray, shading->star_detail * 0.8F, 4) * 2;
    const Colors field =
        added(scaled(own, positive(0.1F + heat * 0.12F)), spread((Tint){0.7F, 0.95F, 1}), stars);
    return overlay(overlay(colors, glow > 0, lit), has(faces->texture, TEXTURE_STARRY), field);
}

LANEWISE Colors shade_faces(const Shading *shading, const RayHits *hits, int32_t row, Faces *faces)
{
    const Atmosphere *air = &shading->air;
    const Colors own = face_color(shading, hits, row, faces);
    const Floats open = openness(faces);

    /* The steps of a hill are lit as its slope, the more so from afar; a cliff stays a cliff. */
    const Vectors slope = {-slope_of(faces->traits, RUN_SLOPE_X), all(1),
                           -slope_of(faces->traits, RUN_SLOPE_Z)};
    const Floats steep = square_root(slope.x * slope.x + slope.z * slope.z + 1);
    const Ints stepped =
        has(faces->traits, RUN_GROUND) &
        (faces->top | (faces->side & (faces->below_top < steep * (1 + faces->blur * 6) + 1)));
    const Floats merged = where(stepped, 0.35F + faces->far * 0.55F) +
                          where(has(faces->traits, RUN_SLIGHT), all(0.8F));
    const Vectors normal = {between(faces->normal.x, slope.x / steep, merged),
                            between(faces->normal.y, 1 / steep, merged),
                            between(faces->normal.z, slope.z / steep, merged)};
    const Floats facing = along(normal, air->light_from);
    const Floats through = where(has(faces->texture, TEXTURE_LEAVES), all(0.14F));
    /* The two kinds of side always differ, and a cliff darkens downwards: that keeps forms legible.
     */
    const Floats sunk = where(faces->side & has(faces->traits, RUN_GROUND),
                              least(faces->below_top * 0.018F, all(0.55F)));
    const Floats exposure = (1 - sunk) * (1 - magnitude(normal.x) * 0.22F);
    Floats direct = square_root(positive(facing)) * 0.45F * (0.6F + normal.y * 0.4F) +
                    positive(facing) * 0.6F + through;
    if (air->shadows)
        direct *= sunshine(shading, faces);
    Colors light = scaled(spread(air->ambient), (0.86F + normal.y * 0.14F) * open);
    light = added(light, spread(air->light),
                  direct * (0.35F + open * 0.65F) + positive(0.07F - normal.y * 0.07F) * open);
    light = scaled(light, exposure);
    if (shading->lamps->lit)
        light = add_lamplight(shading, faces, light, open);
    const Colors colors = filtered(own, light);
    return any((Bits)faces->coat >> COAT_GLOW_SHIFT != 0) ? add_glow(shading, faces, own, colors)
                                                          : colors;
}

#endif
