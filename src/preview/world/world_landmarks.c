/* What is laid out once for a whole Age: the Star Fissure and the rings of strongholds. */
#include "preview/turn.h"
#include "preview/world/world.h"

enum {
    FISSURE_OFFSET = 8, /* into the spawn's chunk, and up to a chunk more */
    WIDEST_SPAN = 9,
    FISSURE_RIM = 2, /* of ground, to either side */
};

/* A crack that wanders, and is widest half-way along. */
static Area next_span(Random *random, Area previous, int32_t from_the_end)
{
    const int32_t width = MINIMUM(1 + from_the_end + random_below(random, 3), WIDEST_SPAN);
    const int32_t middle = floor_divide(previous.x0 + previous.x1, 2) + random_below(random, 5) - 2;
    const int32_t x0 = clamp(middle - (width - 1) / 2, previous.x0 - width + 1, previous.x1);
    return (Area){x0, previous.z1 + 1, x0 + width - 1, previous.z1 + SPAN_DEPTH};
}

Fissure fissure_beside(Point spawn, uint64_t seed)
{
    Random random = random_stream(seed, random_key("star_fissure"));
    Fissure fissure = {.span_count =
                           FEWEST_SPANS + random_below(&random, MOST_SPANS - FEWEST_SPANS + 1)};
    Point *start = &fissure.start;
    start->x = floor_divide(spawn.x, CHUNK) * CHUNK + FISSURE_OFFSET + random_below(&random, CHUNK);
    start->z = floor_divide(spawn.z, CHUNK) * CHUNK + FISSURE_OFFSET + random_below(&random, CHUNK);
    fissure.bounds = fissure.spans[0] = area_from(*start, 1 + random_below(&random, 2), SPAN_DEPTH);
    for (int32_t i = 1; i < fissure.span_count; i++) {
        const Area span = fissure.spans[i] =
            next_span(&random, fissure.spans[i - 1], MINIMUM(i, fissure.span_count - 1 - i));
        fissure.bounds = (Area){MINIMUM(fissure.bounds.x0, span.x0), start->z,
                                MAXIMUM(fissure.bounds.x1, span.x1), span.z1};
    }
    return fissure;
}

bool fissure_lies_in_ground(const Land *land, Point spawn, uint64_t seed)
{
    const Fissure fissure = fissure_beside(spawn, seed);
    Point ends[2 * MOST_SPANS] = {0};
    Column columns[2 * MOST_SPANS];
    int32_t count = 0;
    for (const Area *span = fissure.spans; span < fissure.spans + fissure.span_count; span++) {
        ends[count++] = (Point){span->x0 - FISSURE_RIM, span->z0 - 1};
        ends[count++] = (Point){span->x1 + FISSURE_RIM, span->z1 + 1};
    }
    land_columns(land, ends, count, columns);
    for (int32_t i = 0; i < count; i++)
        if (!column_is_open(&columns[i]))
            return false;
    return true;
}

static int32_t ring_coordinate(double blocks)
{
    return (int32_t)CLAMPED(blocks, -2.0 * WORLD_EDGE, 2.0 * WORLD_EDGE);
}

Point *rings_lay_out(const Placement *placement, uint64_t seed, Arena *arena)
{
    Point *points = ARENA_NEW(arena, Point, placement->count);
    Random random = {seed};
    int32_t places = MAXIMUM(placement->spread, 1);
    for (int32_t ring = 0, done = 0; done < placement->count; ring++) {
        if (ring > 0)
            places = MINIMUM(places + 2 * places / (ring + 1), placement->count - done + 1);
        const double first = random_fraction(&random);
        for (int32_t i = 0; i < places && done < placement->count; i++) {
            const double steps = 4 + 6.0 * ring + (random_fraction(&random) - 0.5) * 2.5;
            const double radius = steps * placement->distance * CHUNK;
            const Direction direction = direction_at(first + (double)i / places);
            points[done++] = (Point){ring_coordinate(direction.x * radius),
                                     ring_coordinate(direction.z * radius)};
        }
    }
    return points;
}
