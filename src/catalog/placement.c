#include "catalog/placement.h"

#include <math.h>

enum { MILLION = 1000000, WIDEST_SPACING = 4096, MOST_STARTS = MILLION };

static const char *const PLACEMENT_TYPE_NAMES[PLACEMENT_TYPE_COUNT] = {"grid", "rings", "attempts"};
const char *const PLACEMENT_FIELDS[] = {"type",  "spacing", "separation", "chance", "distance",
                                        "count", "spread",  "per_chunk",  NULL};

Placement placement_read(JsonReader *reader, const cJSON *object)
{
    Placement placement = {.type = (PlacementType)json_choice(
                               reader, object, "type", PLACEMENT_TYPE_NAMES, PLACEMENT_TYPE_COUNT)};
    switch (placement.type) {
    case PLACEMENT_GRID:
        placement.spacing = json_integer(reader, object, "spacing", 1, WIDEST_SPACING);
        placement.separation = json_integer(reader, object, "separation", 0, placement.spacing - 1);
        placement.chance = json_number(reader, object, "chance", 0, 1);
        break;
    case PLACEMENT_RINGS:
        placement.distance = json_integer(reader, object, "distance", 1, WIDEST_SPACING);
        placement.count = json_integer(reader, object, "count", 1, MOST_STARTS);
        placement.spread = json_integer(reader, object, "spread", 1, MOST_STARTS);
        break;
    case PLACEMENT_ATTEMPTS:
        placement.per_chunk = json_integer(reader, object, "per_chunk", 1, MOST_STARTS);
        break;
    }
    return placement;
}

void placement_write(cJSON *object, const Placement *placement)
{
    json_add_string(object, "type", PLACEMENT_TYPE_NAMES[placement->type]);
    switch (placement->type) {
    case PLACEMENT_GRID:
        json_add_number(object, "spacing", placement->spacing);
        json_add_number(object, "separation", placement->separation);
        json_add_number(object, "chance", placement->chance);
        break;
    case PLACEMENT_RINGS:
        json_add_number(object, "distance", placement->distance);
        json_add_number(object, "count", placement->count);
        json_add_number(object, "spread", placement->spread);
        break;
    case PLACEMENT_ATTEMPTS:
        json_add_number(object, "per_chunk", placement->per_chunk);
        break;
    }
}

/* Shrinks the grid until a chance of at most 1 gives the rate. */
static Placement denser_grid(const Rule *structure, int32_t pages)
{
    /* In whole millionths, so that rounding cannot move a spacing across a perfect square. */
    const Placement *vanilla = &structure->placement;
    const int64_t rate = pages * llround(vanilla->chance * MILLION);
    const int64_t area = (int64_t)vanilla->spacing * vanilla->spacing;
    int64_t spacing = vanilla->spacing;
    while (spacing > 1 && rate * spacing * spacing > area * MILLION)
        spacing--;
    const double millionths = (double)(rate * spacing * spacing) / (double)area * structure->share;
    return (Placement){
        .type = PLACEMENT_GRID,
        .spacing = (int32_t)spacing,
        .separation = (int32_t)(vanilla->separation * spacing / vanilla->spacing),
        .chance = fmin(1, round(millionths) / MILLION),
    };
}

Placement placement_for_pages(const Rule *structure, int32_t pages)
{
    Placement placement = structure->placement;
    if (placement.type == PLACEMENT_GRID)
        return denser_grid(structure, pages);
    placement.count *= pages;
    placement.spread *= pages;
    placement.per_chunk *= pages;
    return placement;
}
