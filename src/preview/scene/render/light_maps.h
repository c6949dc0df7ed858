/* Where shadows fall and where lamps shine, around the eye. Places are from the lens's origin. */
#ifndef BINDER_PREVIEW_SCENE_RENDER_LIGHT_MAPS_H
#define BINDER_PREVIEW_SCENE_RENDER_LIGHT_MAPS_H

#include "preview/scene/blocks/tract.h"
#include "preview/scene/render/lens.h"
#include "preview/scene/sky/atmosphere.h"

enum {
    SHADOW_BANDS = 4,      /* of a map, that threads may draw at once */
    SHADOW_DEPTH_UNIT = 8, /* to a block */
    LAMP_MAP_SIDE = 144,   /* cells of LAMP_SPACING */
    LAMP_BRIGHTEST = 4,    /* the light that a full byte stands for */
};

/* Up to this depth the finer of two maps is used. */
#define NEAR_SHADOW_DEPTH 80.0F

/*
 * The land as the light sees it, with each column as an upright card. A texel holds how far towards
 * the light the foremost card stands.
 */
typedef struct ShadowMap {
    int16_t *texels; /* lines across the light, each running upwards */
    int32_t side;
    float toward_x, toward_z; /* a unit vector */
    float sine, cosine;       /* of the light's height */
    float detail;             /* texels to a block */
    float line_zero, rise_zero;
} ShadowMap;

/* Aims it at a ball around a place ahead of the eye. A zeroed map is ready; its holder frees
 * `texels`. */
void shadow_map_aim(ShadowMap *map, const Lens *lens, Bearing light, float ahead, float radius,
                    float detail);
void shadow_map_draw(const ShadowMap *map, int32_t band, const Lens *lens,
                     const Tract *const *tracts, int32_t count);

/* Bytes, from the lowest: blue, green and red, then the lamps' height from the eye's, halved, plus
 * 128. */
typedef struct LampMap {
    uint32_t cells[LAMP_MAP_SIDE * LAMP_MAP_SIDE];
    float sums[LAMP_MAP_SIDE * LAMP_MAP_SIDE][5];
    Point corner; /* in blocks */
    bool lit;
} LampMap;

void lamp_map_draw(LampMap *map, const Lens *lens, const Tract *const *tracts, int32_t count);

#endif
