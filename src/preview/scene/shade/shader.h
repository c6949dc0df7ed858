/* One column of the picture, for vectors of any width (see preview/simd/lanes.h): fog and water. */
#ifndef BINDER_PREVIEW_SCENE_SHADE_SHADER_H
#define BINDER_PREVIEW_SCENE_SHADE_SHADER_H

#include "preview/scene/shade/shader_blocks.h"

static const float SKY_DEPTH = 1e6F;
static const float FAR_DEPTH = 220;

LANEWISE Ints rows_from(int32_t row)
{
    static const int32_t LANES[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return load(LANES) + row;
}

/* The rise of each ray for a block of depth, never quite 0. */
LANEWISE Floats slopes_at(const Lens *lens, int32_t row)
{
    const Floats slopes = (lens->horizon - 0.5F - to_floats(rows_from(row))) / lens->focal;
    return pick(slopes == 0, all(1e-6F), slopes);
}

LANEWISE Floats lengths_of(RayPlane plane, Floats slope)
{
    return square_root(plane.length * plane.length + slope * slope);
}

/* Thicker low down. */
LANEWISE Floats fog_at(const Shading *shading, Floats distance, Floats y)
{
    const Floats mist = within_unit((shading->lowland + 50 - y) * (1.0F / 70));
    const Floats thickness = distance * shading->air.fog * (0.75F + mist * 0.45F);
    return 1 - 1 / (1 + thickness * (0.22F + thickness * (1.3F + thickness * 0.7F)));
}

/* Where the land ends, it gives way to the sky behind it. */
LANEWISE Floats fading_at(const Shading *shading, Floats distance)
{
    return ease(distance * (3 / shading->lens.reach[TIER_FAR]) - 2);
}

LANEWISE Faces read_faces(const Shading *shading, RayPlane plane, const RayHits *hits, int32_t row,
                          Floats slope)
{
    const Lens *lens = &shading->lens;
    Faces faces = {.traits = load(&hits->traits[row])};
    const Ints face = faces.traits >> RUN_FACE;
    const Floats place = (Floats)load(&hits->where[row]);
    faces.top = face == FACE_TOP;
    faces.side = face >= FACE_ACROSS_X;
    faces.depth = pick(faces.side, place, (place - lens->y) / slope);
    faces.depth = pick(face == FACE_NONE, all(1),
                       least(positive(faces.depth), all(2 * lens->reach[TIER_FAR])));
    faces.normal = (Vectors){where(face == FACE_ACROSS_X, all(plane.x > 0 ? -1 : 1)),
                             where(faces.top, all(1)) - where(face == FACE_UNDER, all(1)),
                             where(face == FACE_ACROSS_Z, all(plane.z > 0 ? -1 : 1))};
    faces.at = (Vectors){lens->x + faces.depth * plane.x - faces.normal.x * 0.01F,
                         lens->y + faces.depth * slope - faces.normal.y * 0.01F,
                         lens->z + faces.depth * plane.z - faces.normal.z * 0.01F};
    const Ints ends = load(&hits->ends[row]);
    faces.below_top = to_floats(ends >> 16) * (1.0F / STEPS) - faces.at.y;
    faces.above_foot = faces.at.y - to_floats((Ints)((Bits)ends << 16) >> 16) * (1.0F / STEPS);
    faces.blur = faces.depth / lens->focal;
    faces.far = within_unit(
        most(faces.depth * (1.0F / 110), faces.depth * (3.5F / shading->sharpness)) - 0.15F);
    return faces;
}

LANEWISE void shade_rows(const Shading *shading, RayPlane plane, const ShadedColumn *column,
                         int32_t row)
{
    const Floats slope = slopes_at(&shading->lens, row);
    const Floats length = lengths_of(plane, slope);
    const Floats inverse = 1 / length;
    const Vectors ray = {plane.x * inverse, slope * inverse, plane.z * inverse};
    const Ints open = load(&column->hits.traits[row]) == 0;
    const Colors air = sky_gradient(&shading->air, ray);
    Colors colors = air;
    Floats depth = all(SKY_DEPTH);
    Floats fading = all(1);
    if (any(~open)) {
        Faces faces = read_faces(shading, plane, &column->hits, row, slope);
        faces.ray = ray;
        /* What lies under water gets its fog with the surface. Peaks keep the haze of the horizon.
         */
        const Floats distance = where(load(&column->hits.water[row]) == 0, faces.depth * length);
        const Colors haze = mix(air, spread(shading->air.horizon), within_unit(ray.y * 3) * 0.7F);
        colors = mix(shade_faces(shading, &column->hits, row, &faces), haze,
                     fog_at(shading, distance, faces.at.y));
        fading = pick(open, fading, fading_at(shading, distance));
        depth = pick(open, depth, faces.depth);
    }
    if (any(fading > 0)) {
        Colors sky = air;
        paint_sky(shading, &ray, &sky);
        colors = overlay(mix(colors, sky, fading), open, sky);
    }
    store(&column->red[row], (Ints)colors.red);
    store(&column->green[row], (Ints)colors.green);
    store(&column->blue[row], (Ints)colors.blue);
    store(&column->depth[row], (Ints)depth);
}

/* The row at which a row's hit shows in a surface that lies `drop` below the eye. */
LANEWISE float mirror_row(const Lens *lens, const ShadedColumn *column, int32_t row, float drop)
{
    return 2 * lens->horizon - 1 - (float)row + 2 * drop * lens->focal / column->depth[row];
}

/* A reflection lies in the same column as its object, and the nearer the water, the higher that is.
 */
LANEWISE void find_reflections(const Lens *lens, const ShadedColumn *column)
{
    const RayHits *hits = &column->hits;
    int32_t seen = 0;
    for (int32_t row = MAXIMUM((int32_t)lens->horizon, 1); row < lens->height; row++) {
        if (!hits->water[row])
            continue;
        if (!hits->water[row - 1])
            seen = row - 1;
        const float drop = lens->y - hits->water_level[row];
        while (seen > 0 && mirror_row(lens, column, seen, drop) < (float)row - 0.5F)
            seen--;
        const float miss = fabsf(mirror_row(lens, column, seen, drop) - (float)row);
        const bool found =
            hits->traits[seen] && !hits->water[seen] && miss < 2 + lens->focal * 0.04F;
        column->mirrored[row] = found ? seen : NONE;
    }
}

LANEWISE Colors reflection(const Shading *shading, const ShadedColumn *column, int32_t row,
                           Vectors ray, Ints wet, Floats sway)
{
    Colors colors = sky_gradient(&shading->air, ray);
    const Ints own = rows_from(row);
    const Ints swayed =
        to_ints(least(positive(to_floats(own) + sway), all((float)(shading->lens.height - 1))));
    const Ints from = pick_ints(look_up(column->hits.water, swayed) != 0, swayed, own);
    const Ints seen = pick_ints(wet, look_up(column->mirrored, from), (Ints){0});
    if (any(seen < 0))
        paint_sky(shading, &ray, &colors);
    const Ints index = seen & (seen >= 0);
    return overlay(colors, seen >= 0,
                   (Colors){(Floats)look_up(column->red, index),
                            (Floats)look_up(column->green, index),
                            (Floats)look_up(column->blue, index)});
}

LANEWISE Colors add_water(const Shading *shading, RayPlane plane, const ShadedColumn *column,
                          int32_t row, Colors bed)
{
    const Lens *lens = &shading->lens;
    const Atmosphere *air = &shading->air;
    const Ints wet = load(&column->hits.water[row]) != 0;
    const Floats slope = slopes_at(lens, row);
    const Floats length = lengths_of(plane, slope);
    const Vectors ray = {plane.x / length, slope / length, plane.z / length};
    const Floats level = (Floats)load(&column->hits.water_level[row]);
    const Floats depth = pick(
        wet, least(magnitude((level - lens->y) / slope), all(2 * lens->reach[TIER_FAR])), all(1));
    const float drift = (float)air->moment.seconds * 0.4F;
    const Ints x = noise_place(lens->x + depth * plane.x + drift, lens->origin.x);
    const Ints z = noise_place(lens->z + depth * plane.z, lens->origin.z);
    const Floats calm = 1 / (1 + depth * (3 / shading->sharpness));
    const Floats swell = noise(&shading->octaves[OCTAVE_RIPPLES], x, z) * calm;
    const Floats ripple = noise(&shading->octaves[OCTAVE_RIPPLES + 1], x, z) * calm * calm;
    const Vectors mirrored = {ray.x - ray.z * ripple * 0.03F,
                              magnitude(-ray.y + (swell + ripple * 0.7F) * 0.05F),
                              ray.z + ray.x * ripple * 0.03F};
    const Colors seen =
        reflection(shading, column, row, mirrored, wet, (swell + ripple) * lens->focal * 0.008F);

    /* Red is lost first. */
    const Floats sunk =
        positive((Floats)load(&column->depth[row]) - depth) * (magnitude(slope) + length * 0.12F) +
        0.4F;
    const Colors own = coat_light(load(&column->hits.water[row]));
    const Colors body = filtered(scaled(own, all(0.3F)),
                                 spread(tint_sum(air->ambient, tint_scaled(air->light, 0.5F))));
    const Floats clear = 1 / (1 + sunk * (0.14F + sunk * 0.012F));
    const Colors stained = filtered(bed, (Colors){clear * clear * (0.35F + own.red * 0.6F),
                                                  clear * (0.55F + own.green * 0.9F),
                                                  clear * (0.5F + own.blue * 0.55F)});
    const Floats grazing = 1 - least(mirrored.y, all(1));
    const Floats shine = 0.06F + grazing * grazing * grazing * grazing * 0.78F;
    const Colors colors = mix(added(stained, body, 1 - clear * clear), seen, shine);
    const Floats fog =
        between(fog_at(shading, depth * length, level), all(1), fading_at(shading, depth * length));
    return overlay(bed, wet, mix(colors, sky_gradient(air, ray), fog));
}

/* Bright light is squeezed rather than cut off, and the middle gets a little contrast. */
LANEWISE Ints to_byte(Floats light)
{
    const Floats over = positive(light - 0.55F);
    const Floats value = square_root(within_unit(light - over + over / (1 + over * 2.1F)));
    return to_ints((value + value * (1 - value) * (value - 0.3F) * 0.45F) * 255 + 0.5F);
}

LANE_TARGET void LANE_NAME(shade_column)(const Shading *shading, RayPlane plane,
                                         const ShadedColumn *column)
{
    const int32_t height = shading->lens.height;
    Ints watery = {0};
    for (int32_t row = 0; row < height; row += LANE_COUNT) {
        shade_rows(shading, plane, column, row);
        watery |= load(&column->hits.water[row]);
    }
    if (any(watery != 0))
        find_reflections(&shading->lens, column);
    for (int32_t row = 0; row < height; row += LANE_COUNT) {
        Colors colors = {(Floats)load(&column->red[row]), (Floats)load(&column->green[row]),
                         (Floats)load(&column->blue[row])};
        const Ints wet = load(&column->hits.water[row]) != 0;
        if (any(wet))
            colors = add_water(shading, plane, column, row, colors);
        const Ints far = ((Floats)load(&column->depth[row]) > FAR_DEPTH) & ~wet;
        const Ints glow = (load(&column->hits.traits[row]) != 0) &
                          (Ints)((Bits)load(&column->hits.coat[row]) >> COAT_GLOW_SHIFT);
        const Bits kind =
            (Bits)pick_ints(glow > 0, glow * (PIXEL_GLOWING / BRIGHTEST_GLOW), far & PIXEL_FAR);
        store(&column->color[row], to_byte(colors.red) << 16 | to_byte(colors.green) << 8 |
                                       to_byte(colors.blue) | (Ints)(kind << PIXEL_KIND_SHIFT));
    }
}

#endif
