#include "preview/scene/render/light_maps.h"

#include <stdlib.h>

enum {
    LAMP_REACH = 3,    /* cells */
    SLIMMEST_CARD = 5, /* eighths of a block: anything slimmer casts no shadow */
};

void shadow_map_aim(ShadowMap *map, const Lens *lens, Bearing light, float ahead, float radius,
                    float detail)
{
    const int32_t side = (int32_t)(2 * radius * detail);
    if (side != map->lines) {
        free(map->texels);
        map->texels = NEW(int16_t, side * side + 2);
    }
    const float cosine = sqrtf(light.x * light.x + light.z * light.z);
    *map = (ShadowMap){map->texels,      side,    side,   light.x / cosine,
                       light.z / cosine, light.y, cosine, .detail = detail};
    const float x = lens->x + lens->forward_x * ahead;
    const float z = lens->z + lens->forward_z * ahead;
    const float toward = x * map->toward_x + z * map->toward_z;
    map->line_zero = floorf((radius - (z * map->toward_x - x * map->toward_z)) * detail);
    map->rise_zero = floorf((radius - (lens->y * map->cosine - toward * map->sine)) * detail);
}

/* Some lines of a map, and one tract's corner as the light sees it. */
typedef struct ShadowBand {
    ShadowMap map;
    int32_t first, end;
    float line, toward;
} ShadowBand;

static void draw_cards(const ShadowBand *band, const BlockRun *run, const BlockRun *end, float line,
                       float toward)
{
    const ShadowMap *map = &band->map;
    const float half = (fabsf(map->toward_x) + fabsf(map->toward_z)) * map->detail / 2;
    const int32_t first = MAXIMUM((int32_t)(line - half + 0.5F), band->first);
    const int32_t last = MINIMUM((int32_t)(line + half + 0.5F), band->end);
    const float zero = map->rise_zero + 0.5F - toward * map->sine * map->detail;
    const float pace = map->cosine * map->detail / STEPS;
    const int16_t depth = (int16_t)(toward * SHADOW_DEPTH_UNIT);
    for (; first < last && run < end; run++) {
        if (run->water || (run->slim && run->slim < SLIMMEST_CARD))
            continue;
        /* A card reaches down to meet the one in front of it. */
        const int32_t low =
            MAXIMUM((int32_t)(zero + (float)run->exposed * pace - 2 * half * map->sine), 0);
        const int32_t high = MINIMUM((int32_t)(zero + (float)run->top * pace), map->length);
        for (int32_t i = first; i < last; i++) {
            int16_t *texels = &map->texels[(ptrdiff_t)i * map->length];
            for (int32_t k = low; k < high; k++)
                texels[k] = (int16_t)MAXIMUM(texels[k], depth);
        }
    }
}

static bool may_shade(const ShadowBand *band, const Tract *tract)
{
    const ShadowMap *map = &band->map;
    const float middle = TRACT_SIDE / 2.0F;
    const float half = (fabsf(map->toward_x) + fabsf(map->toward_z)) * (middle + 1);
    const float line = band->line + (map->toward_x - map->toward_z) * middle * map->detail;
    const float toward = band->toward + (map->toward_x + map->toward_z) * middle;
    const float low = (float)tract->lowest / STEPS * map->cosine - (toward + half) * map->sine;
    const float high = (float)tract->highest / STEPS * map->cosine - (toward - half) * map->sine;
    return line + half * map->detail > (float)band->first &&
           line - half * map->detail < (float)band->end &&
           map->rise_zero + high * map->detail > 0 &&
           map->rise_zero + low * map->detail < (float)map->length;
}

void shadow_map_draw(const ShadowMap *map, int32_t band_number, const Lens *lens,
                     const Tract *const *tracts, int32_t count)
{
    ShadowBand band = {*map, map->lines * band_number / SHADOW_BANDS,
                       .end = map->lines * (band_number + 1) / SHADOW_BANDS};
    /* Two such bytes are far behind everything. */
    memset(&map->texels[(ptrdiff_t)band.first * map->length], 0x80,
           (size_t)(band.end - band.first) * (size_t)map->length * sizeof *map->texels);
    for (int32_t i = 0; i < count; i++) {
        const Tract *tract = tracts[i];
        const float corner_x = (float)(tract->place.x * TRACT_SIDE - lens->origin.x) + 0.5F;
        const float corner_z = (float)(tract->place.z * TRACT_SIDE - lens->origin.z) + 0.5F;
        band.line =
            map->line_zero + (corner_z * map->toward_x - corner_x * map->toward_z) * map->detail;
        band.toward = corner_x * map->toward_x + corner_z * map->toward_z;
        if (!may_shade(&band, tract))
            continue;
        for (int32_t column = 0; column < TRACT_SIDE * TRACT_SIDE; column++) {
            const float x = (float)(column & (TRACT_SIDE - 1));
            const float z = (float)(column >> TRACT_SHIFT);
            draw_cards(&band, &tract->runs[tract->starts[column]],
                       &tract->runs[tract->starts[column + 1]],
                       band.line + (z * map->toward_x - x * map->toward_z) * map->detail,
                       band.toward + x * map->toward_x + z * map->toward_z);
        }
    }
}

static void shine(LampMap *map, const Lamp *lamp, Point cell)
{
    /* Many glowing blocks together are not so many times as bright as one. */
    const float sum = lamp->red + lamp->green + lamp->blue;
    const float strength = 1 / sqrtf(sum * (1 + sum * 0.25F));
    for (int32_t z = -LAMP_REACH; z <= LAMP_REACH; z++) {
        for (int32_t x = -LAMP_REACH; x <= LAMP_REACH; x++) {
            const float away = (float)(x * x + z * z);
            const float weight =
                strength *
                (MAXIMUM(1 - away / (LAMP_REACH * LAMP_REACH), 0) / (1 + away * 0.5F) + 1e-4F);
            float *sums = map->sums[(cell.z + z) * LAMP_MAP_SIDE + cell.x + x];
            sums[0] += lamp->blue * weight;
            sums[1] += lamp->green * weight;
            sums[2] += lamp->red * weight;
            sums[3] += lamp->y * sum * weight;
            sums[4] += sum * weight;
        }
    }
}

static uint32_t pack_light(const float sums[5], float eye)
{
    if (sums[4] == 0)
        return 0;
    uint32_t packed = (uint32_t)clamp((int32_t)((sums[3] / sums[4] - eye) / 2 + 128.5F), 0, 255)
                      << 24;
    for (int32_t i = 0; i < 3; i++)
        packed |= (uint32_t)(sums[i] / (LAMP_BRIGHTEST + sums[4]) * 255) << (8 * i);
    return packed;
}

void lamp_map_draw(LampMap *map, const Lens *lens, const Tract *const *tracts, int32_t count)
{
    const float ahead = LAMP_MAP_SIDE * 0.4F;
    map->corner =
        (Point){((int32_t)(lens->x / LAMP_SPACING + lens->forward_x * ahead) - LAMP_MAP_SIDE / 2) *
                    LAMP_SPACING,
                ((int32_t)(lens->z / LAMP_SPACING + lens->forward_z * ahead) - LAMP_MAP_SIDE / 2) *
                    LAMP_SPACING};
    const Area inside = area_grown((Area){0, 0, LAMP_MAP_SIDE - 1, LAMP_MAP_SIDE - 1}, -LAMP_REACH);
    map->lit = false;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t k = 0; k < tracts[i]->lamp_count; k++) {
            const Lamp *lamp = &tracts[i]->lamps[k];
            const Point cell = {(lamp->at.x - lens->origin.x - map->corner.x) / LAMP_SPACING,
                                (lamp->at.z - lens->origin.z - map->corner.z) / LAMP_SPACING};
            if (!area_holds(inside, cell))
                continue;
            if (!map->lit)
                memset(map->sums, 0, sizeof map->sums);
            map->lit = true;
            shine(map, lamp, cell);
        }
    }
    for (int32_t i = 0; map->lit && i < COUNT_OF(map->cells); i++)
        map->cells[i] = pack_light(map->sums[i], lens->y);
}
