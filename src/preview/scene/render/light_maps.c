#include "preview/scene/render/light_maps.h"

#include <stdlib.h>

enum {
    LAMP_REACH = 3, /* cells */
    BRUSH = 8,      /* texels that are drawn at once */
};

void shadow_map_aim(ShadowMap *map, const Lens *lens, Bearing light, float ahead, float radius,
                    float detail)
{
    const int32_t side = (int32_t)(2 * radius * detail);
    if (side != map->side) {
        free(map->texels);
        map->texels = NEW(int16_t, side * side + 2);
    }
    const float cosine = sqrtf(light.x * light.x + light.z * light.z);
    *map = (ShadowMap){map->texels, side,   light.x / cosine, light.z / cosine,
                       light.y,     cosine, .detail = detail};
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

/* Whole vectors are rewritten, of which only the first texels change. */
static inline void brush_lines(int16_t *texels, int32_t stride, int32_t lines, int32_t count,
                               int16_t depth)
{
    int16_t brush[BRUSH];
#pragma omp simd
    for (int16_t k = 0; k < (int16_t)BRUSH; k++)
        brush[k] = (int16_t)(k < (int16_t)count ? depth : INT16_MIN);
    for (; lines > 0; lines--, texels += stride) {
#pragma omp simd
        for (int32_t k = 0; k < BRUSH; k++)
            texels[k] = (int16_t)MAXIMUM(texels[k], brush[k]);
    }
}

/* The sides that face away from the light outline all that is solid, so the others are left out. */
static void draw_cards(const ShadowBand *band, const ShadowCard *card, const ShadowCard *end)
{
    const ShadowMap map = band->map;
    const uint32_t away =
        (map.toward_x > 0 ? SIDE_WEST : SIDE_EAST) | (map.toward_z > 0 ? SIDE_NORTH : SIDE_SOUTH);
    const float half = (fabsf(map.toward_x) + fabsf(map.toward_z)) * MAXIMUM(map.detail, 1) / 2;
    const float pace = map.cosine * map.detail / STEPS;
    for (; card < end; card++) {
        if (!(card->open & away))
            continue;
        const float line =
            band->line + 0.5F +
            ((float)card->z * map.toward_x - (float)card->x * map.toward_z) * map.detail;
        const int32_t first = MAXIMUM((int32_t)(line - half), band->first);
        const int32_t last = MINIMUM((int32_t)(line + half), band->end);
        if (first >= last)
            continue;
        const float toward =
            band->toward + (float)card->x * map.toward_x + (float)card->z * map.toward_z;
        const float zero = map.rise_zero + 0.5F - toward * map.sine * map.detail;
        const int16_t depth = (int16_t)(toward * SHADOW_DEPTH_UNIT);
        /* A card reaches down to meet the one in front of it. */
        const int32_t low =
            MAXIMUM((int32_t)(zero + (float)card->bottom * pace - 2 * half * map.sine), 0);
        const int32_t high = MINIMUM((int32_t)(zero + (float)card->top * pace), map.side - BRUSH);
        for (int32_t k = low; k < high; k += BRUSH)
            brush_lines(&map.texels[(ptrdiff_t)first * map.side + k], map.side, last - first,
                        MINIMUM(high - k, BRUSH), depth);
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
           map->rise_zero + low * map->detail < (float)map->side;
}

void shadow_map_draw(const ShadowMap *map, int32_t band_number, const Lens *lens,
                     const Tract *const *tracts, int32_t count)
{
    ShadowBand band = {*map, map->side * band_number / SHADOW_BANDS,
                       .end = map->side * (band_number + 1) / SHADOW_BANDS};
    /* Two such bytes are far behind everything. */
    memset(&map->texels[(ptrdiff_t)band.first * map->side], 0x80,
           (size_t)(band.end - band.first) * (size_t)map->side * sizeof *map->texels);
    for (int32_t i = 0; i < count; i++) {
        const Tract *tract = tracts[i];
        const float corner_x = (float)(tract->place.x * TRACT_SIDE - lens->origin.x) + 0.5F;
        const float corner_z = (float)(tract->place.z * TRACT_SIDE - lens->origin.z) + 0.5F;
        band.line =
            map->line_zero + (corner_z * map->toward_x - corner_x * map->toward_z) * map->detail;
        band.toward = corner_x * map->toward_x + corner_z * map->toward_z;
        if (!may_shade(&band, tract))
            continue;
        draw_cards(&band, tract->cards, tract->cards + tract->coarse_count);
        if (map->detail >= 2)
            draw_cards(&band, tract->cards + tract->first_fine,
                       tract->cards + tract->card_capacity);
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
        for (int32_t k = 0; k < tracts[i]->lamps.count; k++) {
            const Lamp *lamp = &tracts[i]->lamps.items[k];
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
