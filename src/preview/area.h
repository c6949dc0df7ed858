/* Places in an Age, in blocks. X runs east and Z south. */
#ifndef BINDER_PREVIEW_AREA_H
#define BINDER_PREVIEW_AREA_H

#include "base/memory.h"

#include <stdbool.h>

enum {
    CHUNK = 16,
    WORLD_EDGE = 30000000, /* the greatest coordinate */
};

typedef struct Point {
    int32_t x, z;
} Point;

/* Both corners belong to it. */
typedef struct Area {
    int32_t x0, z0, x1, z1;
} Area;

/* Rounds down. The divisor is positive. */
static inline int32_t floor_divide(int64_t number, int64_t divisor)
{
    return (int32_t)(number / divisor - (number % divisor < 0));
}

static inline int32_t clamp(int32_t number, int32_t low, int32_t high)
{
    return CLAMPED(number, low, high);
}

static inline int64_t point_distance_squared(Point a, Point b)
{
    const int64_t x = (int64_t)a.x - b.x;
    const int64_t z = (int64_t)a.z - b.z;
    return x * x + z * z;
}

/* One number for each point, to derive a random stream from. */
static inline uint64_t point_key(Point point)
{
    return (uint64_t)(uint32_t)point.x << 32 | (uint32_t)point.z;
}

static inline Area area_from(Point corner, int32_t width, int32_t depth)
{
    return (Area){corner.x, corner.z, corner.x + width - 1, corner.z + depth - 1};
}

/* With an even side, the centre is the later of the two middle blocks. */
static inline Area area_around(Point centre, int32_t width, int32_t depth)
{
    return area_from((Point){centre.x - width / 2, centre.z - depth / 2}, width, depth);
}

static inline Area area_near(Point centre, int32_t reach)
{
    return (Area){centre.x - reach, centre.z - reach, centre.x + reach, centre.z + reach};
}

static inline Area area_moved(Area area, int32_t east, int32_t south)
{
    return (Area){area.x0 + east, area.z0 + south, area.x1 + east, area.z1 + south};
}

static inline Area area_grown(Area area, int32_t by)
{
    return (Area){area.x0 - by, area.z0 - by, area.x1 + by, area.z1 + by};
}

static inline Point area_middle(Area area)
{
    return (Point){(area.x0 + area.x1) / 2, (area.z0 + area.z1) / 2};
}

static inline bool area_holds(Area area, Point point)
{
    return point.x >= area.x0 && point.x <= area.x1 && point.z >= area.z0 && point.z <= area.z1;
}

static inline bool areas_meet(Area a, Area b)
{
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.z0 <= b.z1 && b.z0 <= a.z1;
}

/* If they do not meet, its corners cross. */
static inline Area area_overlap(Area a, Area b)
{
    return (Area){MAXIMUM(a.x0, b.x0), MAXIMUM(a.z0, b.z0), MINIMUM(a.x1, b.x1),
                  MINIMUM(a.z1, b.z1)};
}

static inline Area area_in_world(Area area)
{
    return area_overlap(area, area_near((Point){0, 0}, WORLD_EDGE));
}

/* A box in a rectangle that starts at 0, 0, once that is turned by so many quarters clockwise. */
static inline Area area_turned(Area box, int32_t width, int32_t depth, int32_t turn)
{
    for (int32_t i = 0; i < turn; i++) {
        const int32_t last_row = (i % 2 ? width : depth) - 1;
        box = (Area){last_row - box.z1, box.x0, last_row - box.z0, box.x1};
    }
    return box;
}

/* The columns in it. */
static inline double area_size(Area area)
{
    return (double)MAXIMUM(area.x1 - area.x0 + 1, 0) * MAXIMUM(area.z1 - area.z0 + 1, 0);
}

/* The steps, straight or diagonal, from the point to the area's rim: negative from within. */
static inline int32_t area_distance(Area area, Point point)
{
    const int32_t x = MAXIMUM(area.x0 - point.x, point.x - area.x1);
    const int32_t z = MAXIMUM(area.z0 - point.z, point.z - area.z1);
    return MAXIMUM(x, z);
}

#endif
