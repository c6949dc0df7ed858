/* Planning one region: its chance, its selection, and its attempts with their tests. */
#include "preview/planner/planner.h"

_Static_assert(4 * (LARGEST_FOOTPRINT / EDGE_STEP + 1) <= MOST_SAMPLES &&
                   (int)MOST_ATTEMPTS <= MOST_SAMPLES,
               "all middles, and all of a footprint's edges, are sampled in one call each");

/* From a stream of its own, so that a change to the parts moves no attempt. */
static Plot draw_selection(const Kind *kind, Point region)
{
    const SurfaceRule *rule = kind->rule;
    Random random = random_stream(~kind->seed, point_key(region));
    int32_t total = 0;
    for (int32_t i = 0; i < rule->choice_count; i++)
        total += rule->choices[i].weight;
    Plot plot = {.choice = rule->choices};
    for (int32_t ticket = random_below(&random, total); ticket >= plot.choice->weight;)
        ticket -= plot.choice++->weight;
    for (int32_t i = 0; i < plot.choice->part_count; i++)
        plot.parts |= (uint32_t)random_chance(&random, plot.choice->parts[i].percent, 100) << i;
    return plot;
}

/* A centre's offset along one axis, given how far the blended ground reaches to either side. */
static int32_t draw_offset(Random *random, const Grid *grid, int32_t before, int32_t after)
{
    const int32_t separated = (grid->spacing - grid->separation) * CHUNK - 1;
    const int32_t last = clamp(separated, before, grid->spacing * CHUNK - 1 - after);
    return before + random_below(random, last - before + 1);
}

static Plot draw_attempt(Random *random, const Kind *kind, Area region, Plot plot)
{
    plot.turn = random_below(random, TURN_COUNT);
    plot.centre = (Point){0, 0};
    const Area reach = area_grown(plot_footprint(&plot), kind->rule->blend);
    plot.centre.x = region.x0 + draw_offset(random, &kind->grid, -reach.x0, reach.x1);
    plot.centre.z = region.z0 + draw_offset(random, &kind->grid, -reach.z0, reach.z1);
    return plot;
}

static Fate test_column(const Planner *planner, const Kind *kind, const Column *column,
                        bool with_biome)
{
    if (!column_is_open(column))
        return FATE_NO_GROUND;
    if (with_biome && kind->biomes && !kind->biomes[column->biome])
        return FATE_WRONG_BIOME;
    const int32_t allowed = kind->rule->water_depth;
    const bool sunk =
        allowed > 0 ? column->water_depth > allowed : column->height < planner->terrain.sea_level;
    return sunk ? FATE_UNDER_WATER : FATE_PLACED;
}

/* Every EDGE_STEP blocks along each edge, and the corners. */
static int32_t list_edge(Area area, Point points[MOST_SAMPLES])
{
    int32_t count = 0;
    for (int32_t x = area.x0; x < area.x1 + EDGE_STEP; x += EDGE_STEP) {
        points[count++] = (Point){MINIMUM(x, area.x1), area.z0};
        points[count++] = (Point){MINIMUM(x, area.x1), area.z1};
    }
    for (int32_t z = area.z0 + EDGE_STEP; z < area.z1; z += EDGE_STEP) {
        points[count++] = (Point){area.x0, z};
        points[count++] = (Point){area.x1, z};
    }
    return count;
}

/* Sets the plot's floor and biome if the ground suits it. */
static Fate test_attempt(const Planner *planner, const Kind *kind, const Column *middle,
                         const Occupied *occupied, Plot *plot)
{
    Fate fate = test_column(planner, kind, middle, true);
    if (fate != FATE_PLACED)
        return fate;
    Point points[MOST_SAMPLES];
    Column edge[MOST_SAMPLES];
    const Area footprint = plot_footprint(plot);
    const int32_t count = list_edge(footprint, points);
    planner->terrain.sample(planner->terrain.source, points, count, edge);
    int32_t lowest = middle->height;
    int32_t highest = middle->height;
    for (int32_t i = 0; i < count; i++) {
        const Fate here = test_column(planner, kind, &edge[i], !kind->middle_only);
        fate = MINIMUM(fate, here);
        lowest = MINIMUM(lowest, edge[i].height);
        highest = MAXIMUM(highest, edge[i].height);
    }
    if (fate != FATE_PLACED)
        return fate;
    plot->floor = lowest;
    plot->biome = middle->biome;
    if (highest - lowest > kind->rule->max_slope)
        return FATE_TOO_STEEP;
    const bool taken = occupied && occupied->test(occupied->context, footprint, kind->rule->margin);
    return taken ? FATE_OCCUPIED : FATE_PLACED;
}

Fate planner_plan(const Planner *planner, const Kind *kind, Point region, const Occupied *occupied,
                  Plot *plot)
{
    const SurfaceRule *rule = kind->rule;
    Random random;
    if (!grid_draw(&kind->grid, kind->seed, region, &random))
        return FATE_NO_CANDIDATE;

    /* Columns come cheaper by the batch, so all middles are sampled at once. */
    const Plot selection = draw_selection(kind, region);
    const int32_t count = rule->attempts;
    Plot attempts[MOST_ATTEMPTS];
    Point centres[MOST_ATTEMPTS] = {0};
    Column middles[MOST_ATTEMPTS];
    for (int32_t i = 0; i < count; i++) {
        attempts[i] = draw_attempt(&random, kind, grid_region_area(&kind->grid, region), selection);
        centres[i] = attempts[i].centre;
    }
    planner->terrain.sample(planner->terrain.source, centres, count, middles);

    Fate best = FATE_NO_GROUND;
    *plot = (Plot){.centre = centres[0]};
    for (int32_t i = 0; i < count; i++) {
        const bool preferred = !rule->prefer_water || middles[i].water_depth > 0;
        if (best == FATE_PLACED && !preferred)
            continue;
        const Fate fate = test_attempt(planner, kind, &middles[i], occupied, &attempts[i]);
        best = MAXIMUM(best, fate);
        if (fate == FATE_PLACED)
            *plot = attempts[i];
        if (fate == FATE_PLACED && preferred)
            break;
    }
    return best;
}
