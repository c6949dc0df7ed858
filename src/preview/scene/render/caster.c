#include "preview/scene/render/caster.h"

/* Nothing nearer is drawn, which keeps every row within 32 bits. */
static const float NEAREST = 0.1F;

typedef struct RayWalk {
    const Lens *lens;
    RayPlane plane;
    RayHits hits;
    float eye;         /* its height, in steps */
    float horizon;     /* the row, and half a row for rounding */
    float focal;       /* for a step */
    int32_t low, high; /* only the rows from one up to the other can still be open */
    int32_t floor;     /* the ground's top in the last column */
} RayWalk;

/* The ray's way through one column or tract. Scales are rows for each step of height. */
typedef struct Crossing {
    float enter, leave;
    float near_scale, far_scale;
    BlockFace face;
} Crossing;

static inline int32_t row_at(const RayWalk *walk, int32_t height, float scale)
{
    return (int32_t)(walk->horizon + (walk->eye - (float)height) * scale);
}

static inline int32_t next_open(int32_t *open, int32_t row)
{
    while (open[row] != row)
        row = open[row] = open[open[row]];
    return row;
}

/* After the rows from `first` up to `end` were covered. */
static inline void narrow(RayWalk *walk, int32_t first, int32_t end)
{
    if (end == walk->high) {
        while (first > walk->low && walk->hits.traits[first - 1])
            first--;
        walk->high = first;
    }
    if (first <= walk->low)
        walk->low = next_open(walk->hits.open, end);
}

static inline void paint_level(RayWalk *walk, int32_t first, int32_t end, const BlockRun *run,
                               BlockFace face)
{
    first = MAXIMUM(first, walk->low);
    end = MINIMUM(end, walk->high);
    if (first >= end)
        return;
    const RayHits *hits = &walk->hits;
    const uint32_t traits = run->traits | (uint32_t)face << RUN_FACE;
    const float height = (float)(face == FACE_TOP ? run->top : run->bottom) * (1.0F / STEPS);
    const Coat coat = face == FACE_TOP ? run->cap : run->deep;
    for (int32_t row = next_open(hits->open, first); row < end;
         row = next_open(hits->open, row + 1)) {
        hits->traits[row] = traits;
        hits->where[row] = height;
        hits->coat[row] = coat;
        hits->open[row] = end;
    }
    narrow(walk, first, end);
}

static inline void paint_side(RayWalk *walk, int32_t first, int32_t end, const BlockRun *run,
                              const Crossing *crossing)
{
    first = MAXIMUM(first, walk->low);
    end = MINIMUM(end, walk->high);
    if (first >= end)
        return;
    const RayHits *hits = &walk->hits;
    const uint32_t traits = run->traits | (uint32_t)crossing->face << RUN_FACE;
    const int32_t foot = walk->floor < run->top ? MAXIMUM(walk->floor, run->bottom) : run->bottom;
    const int32_t ends = run->top * 0x10000 + (foot & 0xffff);
    const BlockRun copy = *run;
    const float depth = crossing->enter;
    for (int32_t row = next_open(hits->open, first); row < end;
         row = next_open(hits->open, row + 1)) {
        hits->traits[row] = traits;
        hits->where[row] = depth;
        hits->coat[row] = copy.side;
        hits->cap[row] = copy.cap;
        hits->deep[row] = copy.deep;
        hits->ends[row] = ends;
        hits->open[row] = end;
    }
    narrow(walk, first, end);
}

static inline void paint_water(RayWalk *walk, int32_t first, int32_t end, const BlockRun *run)
{
    const RayHits *hits = &walk->hits;
    for (int32_t row = MAXIMUM(first, walk->low); row < MINIMUM(end, walk->high); row++) {
        if (!hits->traits[row] && !hits->water[row]) {
            hits->water[row] = run->cap;
            hits->water_level[row] = (float)run->top * (1.0F / STEPS);
        }
    }
}

/* The way through a run that is narrower than its column, whose middle is given from the eye. */
static bool cross_slim(const RayWalk *walk, const BlockRun *run, float x, float z,
                       Crossing *crossing)
{
    const float half = (float)run->slim / 16;
    const float middle_x = x / walk->plane.x;
    const float middle_z = z / walk->plane.z;
    const float half_x = half / fabsf(walk->plane.x);
    const float half_z = half / fabsf(walk->plane.z);
    const float enter = MAXIMUM(middle_x - half_x, middle_z - half_z);
    const float leave = MINIMUM(middle_x + half_x, middle_z + half_z);
    if (enter >= leave || enter < NEAREST)
        return false;
    *crossing = (Crossing){enter, leave, walk->focal / enter, walk->focal / leave,
                           middle_x - half_x > middle_z - half_z ? FACE_ACROSS_X : FACE_ACROSS_Z};
    return true;
}

static inline void paint_run(RayWalk *walk, const BlockRun *run, const Crossing *crossing)
{
    const int32_t top = row_at(walk, run->top, crossing->near_scale);
    const int32_t bottom = row_at(walk, run->bottom, crossing->near_scale);
    if (run->water) {
        if ((float)run->top < walk->eye)
            paint_water(walk, row_at(walk, run->top, crossing->far_scale), top, run);
        return;
    }
    paint_side(walk, top, bottom, run, crossing);
    if ((float)run->top < walk->eye)
        paint_level(walk, row_at(walk, run->top, crossing->far_scale), top, run, FACE_TOP);
    else if ((float)run->bottom > walk->eye)
        paint_level(walk, bottom, row_at(walk, run->bottom, crossing->far_scale), run, FACE_UNDER);
}

/* Runs hide each other from the eye's height outwards, so they are painted in that order. */
static inline void paint_column(RayWalk *walk, const BlockRun *first, const BlockRun *end,
                                const Crossing *crossing, float x, float z)
{
    const BlockRun *overhead = end;
    while (overhead > first && (float)overhead[-1].bottom > walk->eye)
        overhead--;
    const ptrdiff_t below = overhead - first;
    for (ptrdiff_t i = 0; i < end - first; i++) {
        const BlockRun *run = i < below ? overhead - 1 - i : first + i;
        Crossing through = *crossing;
        if (!run->slim || cross_slim(walk, run, x, z, &through))
            paint_run(walk, run, &through);
    }
}

/* One axis of a walk over a grid. */
typedef struct GridAxis {
    int32_t cell, step;
    float next, stride; /* the depth of the next boundary, and between two */
} GridAxis;

static inline GridAxis start_axis(float eye, float pace, float size, int32_t cell)
{
    const int32_t step = pace > 0 ? 1 : -1;
    return (GridAxis){cell, step, ((float)(cell + (step > 0)) * size - eye) / pace,
                      size / fabsf(pace)};
}

/* The eye is given from the tract's corner. */
static void walk_tract(RayWalk *walk, const Tract *tract, float eye_x, float eye_z, Crossing whole)
{
    const float size = (float)tract->scale;
    const RayPlane plane = walk->plane;
    GridAxis x =
        start_axis(eye_x, plane.x, size,
                   clamp((int32_t)((eye_x + plane.x * whole.enter) / size), 0, TRACT_SIDE - 1));
    GridAxis z =
        start_axis(eye_z, plane.z, size,
                   clamp((int32_t)((eye_z + plane.z * whole.enter) / size), 0, TRACT_SIDE - 1));
    Crossing crossing = whole;
    crossing.far_scale = crossing.near_scale;
    while (((x.cell | z.cell) & -TRACT_SIDE) == 0 && crossing.enter < whole.leave) {
        const bool along_x = x.next < z.next;
        crossing.leave = MAXIMUM(along_x ? x.next : z.next, crossing.enter);
        crossing.near_scale = crossing.far_scale;
        crossing.far_scale = walk->focal / crossing.leave;
        const uint16_t *starts = &tract->starts[z.cell * TRACT_SIDE + x.cell];
        const BlockRun *first = &tract->runs[starts[0]];
        const BlockRun *end = &tract->runs[starts[1]];
        if (first < end) {
            const float above = walk->eye - (float)end[-1].top;
            const float rows = MINIMUM(above * crossing.near_scale, above * crossing.far_scale);
            if ((int32_t)(walk->horizon + rows) < walk->high)
                paint_column(walk, first, end, &crossing, (float)x.cell + 0.5F - eye_x,
                             (float)z.cell + 0.5F - eye_z);
            walk->floor = first->top;
        }
        crossing.enter = crossing.leave;
        crossing.face = along_x ? FACE_ACROSS_X : FACE_ACROSS_Z;
        x.cell += along_x ? x.step : 0;
        z.cell += along_x ? 0 : z.step;
        x.next += along_x ? x.stride : 0;
        z.next += along_x ? 0 : z.stride;
    }
}

static void walk_tier(RayWalk *walk, const TractStore *store, Tier tier, float from, float to)
{
    const Lens *lens = walk->lens;
    const int32_t blocks = TRACT_SIDE * tier_scale(tier);
    const float size = (float)blocks;
    const Point home = {lens->origin.x / blocks, lens->origin.z / blocks};
    GridAxis x = start_axis(lens->x, walk->plane.x, size,
                            (int32_t)floorf((lens->x + walk->plane.x * from) / size));
    GridAxis z = start_axis(lens->z, walk->plane.z, size,
                            (int32_t)floorf((lens->z + walk->plane.z * from) / size));
    Crossing crossing = {.enter = from, .face = FACE_ACROSS_X};
    while (crossing.enter < to && walk->low < walk->high) {
        const bool along_x = x.next < z.next;
        crossing.leave = MAXIMUM(MINIMUM(along_x ? x.next : z.next, to), crossing.enter);
        crossing.near_scale = walk->focal / crossing.enter;
        crossing.far_scale = walk->focal / crossing.leave;
        const Tract *tract = store_find(store, tier, (Point){home.x + x.cell, home.z + z.cell});
        if (tract && tract->lowest <= tract->highest &&
            MINIMUM(row_at(walk, tract->highest, crossing.near_scale),
                    row_at(walk, tract->highest, crossing.far_scale)) < walk->high)
            walk_tract(walk, tract, lens->x - (float)x.cell * size, lens->z - (float)z.cell * size,
                       crossing);
        crossing.enter = crossing.leave;
        crossing.face = along_x ? FACE_ACROSS_X : FACE_ACROSS_Z;
        GridAxis *axis = along_x ? &x : &z;
        axis->cell += axis->step;
        axis->next += axis->stride;
    }
}

void cast_column(const Lens *lens, const TractStore *store, RayPlane plane, const RayHits *hits)
{
    RayWalk walk = {
        lens, plane,        *hits,    lens->y * STEPS, lens->horizon + 0.5F, lens->focal / STEPS,
        0,    lens->height, -SKY_HIGH};
    memset(hits->traits, 0, (size_t)lens->height * sizeof *hits->traits);
    memset(hits->water, 0, (size_t)lens->height * sizeof *hits->water);
#pragma omp simd
    for (int32_t row = 0; row <= walk.high; row++)
        hits->open[row] = row;
    const float near = lens->reach[TIER_NEAR] / plane.length;
    walk_tier(&walk, store, TIER_NEAR, NEAREST, near);
    walk_tier(&walk, store, TIER_FAR, near, lens->reach[TIER_FAR] / plane.length);
}
