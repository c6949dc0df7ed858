/* What each pixel of one column sees: a walk over the grid, from the eye outwards. */
#ifndef BINDER_PREVIEW_SCENE_RENDER_CASTER_H
#define BINDER_PREVIEW_SCENE_RENDER_CASTER_H

#include "preview/scene/blocks/tract_store.h"
#include "preview/scene/render/lens.h"

typedef enum BlockFace { FACE_NONE, FACE_TOP, FACE_UNDER, FACE_ACROSS_X, FACE_ACROSS_Z } BlockFace;

/* Arrays by row. Each has room for some rows more, because shading works in whole vectors. */
typedef struct RayHits {
    uint32_t
        *traits;  /* the run's, with the face at RUN_FACE; the next three count unless it is none */
    float *where; /* the height of a top or an underside, or the depth of a side */
    Coat *coat;
    Coat *cap, *deep; /* of a side's run, like the next */
    int32_t *ends;    /* in the high half its top, and in the low half where it leaves the floor */
    Coat *water;      /* 0 unless the ray goes through a surface, at this height: */
    float *water_level;
    int32_t *open; /* the walk's own: a row, or one nearer to the next that nothing covers yet */
} RayHits;

void cast_column(const Lens *lens, const TractStore *store, RayPlane plane, const RayHits *hits);

#endif
