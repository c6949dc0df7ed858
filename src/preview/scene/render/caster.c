#include "preview/scene/render/caster.h"

/* Nothing nearer is drawn, which keeps every row within 32 bits. */
static const float NEAREST = 0.1F;

/* Of a block of depth; twice the farthest depth fits 32 bits. */
static const float TICKS = 0x1p18F;
static const float FARTHEST = 4000;

typedef struct RayWalk {
    const Lens *lens;
    RayPlane plane;
    RayHits hits;
    float eye;                   /* its height, in steps */
    float horizon;               /* the row, and half a row for rounding */
    float focal;                 /* for a step */
    int32_t low, high;           /* only the rows from one up to the other can still be open */
    uint32_t facing_x, facing_z; /* the sides that face the eye */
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

/* Before the rows are covered. */
static void paint_water(RayWalk *walk, int32_t first, int32_t end, const BlockRun *run)
{
    const RayHits *hits = &walk->hits;
    const float level = (float)run->water_top * (1.0F / STEPS);
    if ((float)run->water_top >= walk->eye)
        return;
    for (int32_t row = first; row < end; row++) {
        if (!hits->traits[row]) {
            hits->water[row] = run->water;
            hits->water_level[row] = level;
        }
    }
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
    if (run->wet & SIDE_TOP)
        paint_water(walk, first, end, run);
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
    if (run->wet & (crossing->face == FACE_ACROSS_X ? walk->facing_x : walk->facing_z))
        paint_water(walk, MAXIMUM(first, row_at(walk, run->water_top, crossing->near_scale)), end,
                    run);
    const int32_t ends = run->top * 0x10000 + (run->exposed & 0xffff);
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

/* The way through a run that is narrower than its column, whose middle is given from the eye. */
static inline bool cross_slim(const RayWalk *walk, const BlockRun *run, float x, float z,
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

static inline __attribute__((always_inline)) void paint_run(RayWalk *walk, const BlockRun *run,
                                                            Crossing crossing, float x, float z)
{
    if (run->slim && !cross_slim(walk, run, x, z, &crossing))
        return;
    const int32_t top = row_at(walk, run->top, crossing.near_scale);
    if (top < walk->high)
        paint_side(walk, top, row_at(walk, run->bottom, crossing.near_scale), run, &crossing);
    if ((float)run->top < walk->eye)
        paint_level(walk, row_at(walk, run->top, crossing.far_scale), top, run, FACE_TOP);
    else if ((float)run->bottom > walk->eye)
        paint_level(walk, row_at(walk, run->bottom, crossing.near_scale),
                    row_at(walk, run->bottom, crossing.far_scale), run, FACE_UNDER);
}

/* Runs hide each other from the eye's height outwards, so they are painted in that order. */
static inline void paint_column(RayWalk *walk, const BlockRun *first, const BlockRun *end,
                                const Crossing *crossing, float x, float z)
{
    const BlockRun *overhead = end;
    while (overhead > first && (float)overhead[-1].bottom > walk->eye)
        overhead--;
    for (const BlockRun *run = overhead; run > first;)
        paint_run(walk, --run, *crossing, x, z);
    for (const BlockRun *run = overhead; run < end; run++)
        paint_run(walk, run, *crossing, x, z);
}

/* One axis of a walk over a grid. Depths are in ticks, so that a step needs no branch. */
typedef struct GridAxis {
    int32_t cell, step;
    int32_t next, stride; /* the depth of the next boundary, and between two */
} GridAxis;

static inline int32_t to_ticks(float depth)
{
    return (int32_t)(MINIMUM(depth, FARTHEST) * TICKS);
}

static inline GridAxis start_axis(float eye, float pace, float size, int32_t cell)
{
    const int32_t step = pace > 0 ? 1 : -1;
    const float next = ((float)(cell + (step > 0)) * size - eye) / pace;
    return (GridAxis){cell, step, to_ticks(MAXIMUM(next, 0)), to_ticks(size / fabsf(pace))};
}

/* The height, at a depth in ticks, up to which all is hidden behind what was painted. */
typedef struct HiddenLine {
    float start, pace;
} HiddenLine;

/* It holds for the whole of a column, given the depth at which the ray leaves that. */
static inline HiddenLine hidden_line(const RayWalk *walk, int32_t widest)
{
    const float pace = (walk->horizon - (float)walk->high) / (walk->focal * TICKS);
    return (HiddenLine){walk->eye - MAXIMUM(pace, 0) * (float)widest, pace};
}

/* The eye is given from the tract's corner. Most columns are hidden, and cost only the inner loop.
 */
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
    const int64_t last_x =
        x.next + (int64_t)x.stride * (x.step > 0 ? TRACT_SIDE - 1 - x.cell : x.cell);
    const int64_t last_z =
        z.next + (int64_t)z.stride * (z.step > 0 ? TRACT_SIDE - 1 - z.cell : z.cell);
    const int32_t last = (int32_t)MINIMUM(MINIMUM(last_x, last_z), to_ticks(whole.leave));
    const int32_t start = z.cell * TRACT_SIDE + x.cell;
    const int32_t widest = MINIMUM(x.stride, z.stride);
    const int32_t z_step = z.step * TRACT_SIDE;
    HiddenLine hidden = hidden_line(walk, widest);
    for (int32_t column = start;;) {
        const int32_t leave = MINIMUM(x.next, z.next);
        if (__builtin_expect(
                (float)tract->peaks[column] > hidden.start + hidden.pace * (float)leave, 0)) {
            const int32_t from_x = x.next - x.stride;
            const int32_t from_z = z.next - z.stride;
            Crossing crossing = {column == start ? whole.enter
                                                 : (float)MAXIMUM(from_x, from_z) / TICKS,
                                 (float)leave / TICKS,
                                 .face = column == start   ? whole.face
                                         : from_x > from_z ? FACE_ACROSS_X
                                                           : FACE_ACROSS_Z};
            crossing.enter = MAXIMUM(crossing.enter, NEAREST);
            crossing.near_scale = walk->focal / crossing.enter;
            crossing.far_scale = walk->focal / MAXIMUM(crossing.leave, NEAREST);
            paint_column(walk, &tract->runs[tract->starts[column]],
                         &tract->runs[tract->starts[column + 1]], &crossing,
                         (float)(column & (TRACT_SIDE - 1)) + 0.5F - eye_x,
                         (float)(column >> TRACT_SHIFT) + 0.5F - eye_z);
            hidden = hidden_line(walk, widest);
        }
        if (leave >= last)
            return;
        const int32_t along_x = -(x.next < z.next);
        column += z_step + ((x.step - z_step) & along_x);
        x.next += x.stride & along_x;
        z.next += z.stride & ~along_x;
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
        crossing.leave =
            MAXIMUM(MINIMUM((float)(along_x ? x.next : z.next) / TICKS, to), crossing.enter);
        crossing.near_scale = walk->focal / crossing.enter;
        crossing.far_scale = walk->focal / crossing.leave;
        const Tract *tract = store_find(store, tier, (Point){home.x + x.cell, home.z + z.cell});
        if (tract && tract->highest > -SKY_HIGH &&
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
    RayWalk walk = {lens,
                    plane,
                    *hits,
                    lens->y * STEPS,
                    lens->horizon + 0.5F,
                    lens->focal / STEPS,
                    0,
                    lens->height,
                    plane.x > 0 ? SIDE_WEST : SIDE_EAST,
                    plane.z > 0 ? SIDE_NORTH : SIDE_SOUTH};
    memset(hits->traits, 0, (size_t)lens->height * sizeof *hits->traits);
    memset(hits->water, 0, (size_t)lens->height * sizeof *hits->water);
#pragma omp simd
    for (int32_t row = 0; row <= walk.high; row++)
        hits->open[row] = row;
    const float near = lens->reach[TIER_NEAR] / plane.length;
    walk_tier(&walk, store, TIER_NEAR, NEAREST, near);
    walk_tier(&walk, store, TIER_FAR, near, lens->reach[TIER_FAR] / plane.length);

    /* A sea whose bed is out of reach goes on to the horizon. */
    for (int32_t row = walk.high - 1; walk.high < lens->height && hits->water[walk.high] &&
                                      row >= 0 && (float)row > walk.horizon && !hits->traits[row];
         row--) {
        hits->water[row] = hits->water[walk.high];
        hits->water_level[row] = hits->water_level[walk.high];
    }
}
