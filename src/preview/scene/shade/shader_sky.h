/* The sky in any direction, for vectors of any width: see preview/simd/lanes.h. */
#ifndef BINDER_PREVIEW_SCENE_SHADE_SHADER_SKY_H
#define BINDER_PREVIEW_SCENE_SHADE_SHADER_SKY_H

#include "preview/scene/shade/shading.h"
#include "preview/simd/colors.h"
#include "preview/simd/noise.h"

enum {
    CLOUD_HEIGHT = 170, /* above the eye, wherever that is */
    CLOUD_SPEED = 2,    /* blocks a second */
};

typedef struct Vectors {
    Floats x, y, z;
} Vectors;

LANEWISE Colors spread(Tint tint)
{
    return (Colors){all(tint.red), all(tint.green), all(tint.blue)};
}

LANEWISE Colors scaled(Colors colors, Floats by)
{
    return (Colors){colors.red * by, colors.green * by, colors.blue * by};
}

LANEWISE Colors filtered(Colors a, Colors b)
{
    return (Colors){a.red * b.red, a.green * b.green, a.blue * b.blue};
}

LANEWISE Colors added(Colors a, Colors b, Floats by)
{
    return (Colors){a.red + b.red * by, a.green + b.green * by, a.blue + b.blue * by};
}

LANEWISE Floats along(Vectors vectors, Bearing bearing)
{
    return vectors.x * bearing.x + vectors.y * bearing.y + vectors.z * bearing.z;
}

LANEWISE Bits hash_cell(Ints x, Ints y, Ints z)
{
    return hash_point((Ints)((Bits)x + (Bits)y * 0x632be5abU), z, 0);
}

/* From -1 to 1. */
LANEWISE Floats signed_part(Bits hash)
{
    return to_floats((Ints)hash) * 0x1p-31F;
}

/* Places from the lens's origin, as noise takes them. Far from zero they may wrap. */
LANEWISE Ints noise_place(Floats blocks, int32_t origin)
{
    return (Ints)((Bits)to_ints(blocks * (float)NOISE_UNIT) + (uint32_t)origin * NOISE_UNIT);
}

/* The air alone: this is the colour of fog too. */
LANEWISE Colors sky_gradient(const Atmosphere *air, Vectors ray)
{
    const Floats up = most(ray.y, ray.y * -air->abyss);
    const Floats height = least(up * 1.3F / (up + 0.3F), all(1));
    const Colors pole = overlay(spread(air->zenith), ray.y < 0, spread(air->nadir));
    const Floats sunward = along(ray, air->sun) * 0.5F + 0.5F;
    const Floats wide = sunward * sunward * sunward;
    const Floats low = 1 - height;
    const Floats aside = 1 - sunward;
    const Colors colors = mix(spread(air->horizon), pole, height * (2 - height));
    const Floats glow = wide * wide * low * low * (0.55F + low * 0.45F) + wide * low * 0.08F;
    const Floats halo = 1 / (1 + aside * 210);
    return added(
        mix(colors, spread(tint_scaled(air->glow, 1.15F)), glow * MINIMUM(air->glow.red, 0.9F)),
        spread(air->halo), halo * 0.8F);
}

/* One cell in `rarity`, a power of two, has a star near its middle. */
LANEWISE Floats starlight(Vectors ray, float detail, int32_t rarity)
{
    const Vectors at = {ray.x * detail, ray.y * detail, ray.z * detail};
    const Ints x = round_down(at.x);
    const Ints y = round_down(at.y);
    const Ints z = round_down(at.z);
    const Vectors off = {at.x - to_floats(x) - 0.5F, at.y - to_floats(y) - 0.5F,
                         at.z - to_floats(z) - 0.5F};
    const Ints hash = (Ints)hash_cell(x, y, z);
    const Floats size = byte_of(hash, 0) * (1.0F / 255);
    const Floats core = positive(1 - (off.x * off.x + off.y * off.y + off.z * off.z) * 3.4F);
    return where((hash >> 16 & (rarity - 1)) == 0,
                 core * core * (0.06F + size * size * (0.25F + size * size * size * size * 1.8F)));
}

/* The stars wheel with the sun, and are thickest along one band. */
LANEWISE Colors add_stars(const Shading *shading, Vectors ray, Colors colors)
{
    const Atmosphere *air = &shading->air;
    const Direction turn = direction_at(air->moment.hour / 24);
    const Vectors fixed = {ray.x * (float)turn.x + ray.y * (float)turn.z,
                           ray.y * (float)turn.x - ray.x * (float)turn.z, ray.z};
    const Floats off_band = along(fixed, (Bearing){0.25F, 0.62F, 0.74F});
    const Ints u = to_ints((fixed.x + fixed.y * 0.6F) * 5000);
    const Ints v = to_ints((fixed.z - fixed.y * 0.7F) * 5000);
    const Floats dust = noise(&shading->octaves[OCTAVE_CLOUDS + 1], u, v) +
                        noise(&shading->octaves[OCTAVE_CLOUDS + 3], u, v) * 0.45F;
    const Floats band = positive(0.7F + dust * 0.7F) / (1 + off_band * off_band * 70);
    const Floats shown =
        within_unit(most(ray.y, ray.y * -air->abyss) * 7 + air->abyss * 0.4F) * air->stars;
    colors = added(colors, spread((Tint){0.036F, 0.03F, 0.062F}), band * band * shown);
    return added(colors, spread((Tint){0.85F, 0.9F, 1}),
                 starlight(fixed, shading->star_detail, 32) * shown * (0.7F + band));
}

/* A square, as the game's is. */
LANEWISE Colors add_sun(const Atmosphere *air, Vectors ray, Colors colors)
{
    const Bearing sun = air->sun;
    const float level = sqrtf(sun.x * sun.x + sun.z * sun.z);
    const Floats across = along(ray, (Bearing){sun.z / level, 0, -sun.x / level});
    const Floats up = along(ray, (Bearing){-sun.x * sun.y / level, level, -sun.z * sun.y / level});
    const Floats out = most(magnitude(across), magnitude(up)) - 0.042F;
    const Floats shown =
        where(along(ray, sun) > 0, within_unit(ray.y * 90 + air->abyss * 90) * air->sun_shown);
    colors = added(colors, spread(air->halo), shown / (1 + positive(out) * 130));
    return mix(colors, spread(air->disc), within_unit(out * -500) * shown);
}

LANEWISE Floats cloud_masses(const Shading *shading, Ints x, Ints z)
{
    const Octave *octaves = &shading->octaves[OCTAVE_CLOUDS];
    return noise(&octaves[0], x, z) + noise(&octaves[1], x, z) * 0.6F;
}

LANEWISE float cloud_drift(const Atmosphere *air)
{
    return (float)(air->moment.seconds * CLOUD_SPEED);
}

/* Where there is no ground, a second layer lies as far below. */
LANEWISE Colors add_clouds(const Shading *shading, Vectors ray, Colors colors)
{
    const Atmosphere *air = &shading->air;
    const Octave *octaves = &shading->octaves[OCTAVE_CLOUDS];
    const Floats up = most(ray.y, ray.y * -air->abyss);
    const Floats distance = (float)CLOUD_HEIGHT / (positive(up) + 0.09F);
    const Floats drift = pick(ray.y < 0, all(5000), all(cloud_drift(air)));
    const Ints x = noise_place(ray.x * distance + shading->lens.x + drift, shading->lens.origin.x);
    const Ints z = noise_place(ray.z * distance + shading->lens.z, shading->lens.origin.z);
    const Floats masses = cloud_masses(shading, x, z);
    const Floats bias = (air->cover - 0.52F) * 2.3F + where(ray.y < 0, all(0.3F));
    if (!any(masses + bias > -0.6F))
        return colors;
    const Floats puffs = noise(&octaves[2], x, z) * 0.34F +
                         (0.3F - magnitude(noise(&octaves[3], x, z))) * -0.24F +
                         noise(&octaves[4], x, z) * 0.07F;
    const Floats density = masses + bias + most(puffs, all(-0.6F));
    /* A cloud is bright where it thins towards the sun, and on its near edge, which is its top. */
    const Floats beyond = cloud_masses(
        shading, (Ints)((Bits)x + (Bits)to_ints(air->light_from.x * 260 - ray.x * 240)),
        (Ints)((Bits)z + (Bits)to_ints(air->light_from.z * 260 - ray.z * 240)));
    const Floats lit = within_unit(0.8F + (masses - beyond) * 1.3F -
                                   least(density, 0.6F + (masses + puffs) * 0.5F) * 0.62F);
    const Floats sunward = positive(along(ray, air->sun));
    const Floats near_sun = sunward * sunward * sunward;
    const Colors cloud = added(mix(spread(air->cloud_shade), spread(air->cloud), lit),
                               spread(air->glow), near_sun * near_sun * (0.12F + lit * 0.4F));
    const Floats opacity =
        where(masses + bias > -0.6F, ease(least(density, masses + bias + 0.6F) * 2.6F));
    return mix(colors, cloud, opacity * ease(up * 6.5F) * (air->clouds_shown * 0.96F));
}

static LANE_TARGET void paint_sky(const Shading *shading, const Vectors *rays, Colors *out)
{
    const Atmosphere *air = &shading->air;
    const Vectors ray = *rays;
    Colors colors = *out;
    if (air->stars > 0)
        colors = add_stars(shading, ray, colors);
    if (air->sun_shown > 0)
        colors = add_sun(air, ray, colors);
    if (air->clouds_shown > 0)
        colors = add_clouds(shading, ray, colors);
    if (air->grain > 0) {
        const float detail = shading->star_detail * 0.7F;
        const Bits hash = hash_cell(round_down(ray.x * detail), round_down(ray.y * detail),
                                    round_down(ray.z * detail));
        colors =
            scaled(colors, 1 + signed_part(hash) * air->grain * within_unit(magnitude(ray.y) * 9));
    }
    *out = colors;
}

#endif
