/* Resolving the kinds, and the geometry of a plot. */
#include "preview/planner/planner.h"

#include "base/table.h"

static bool is_block(const Catalog *catalog, const char *id)
{
    return catalog_find_value(catalog, ROLE_MATERIAL, id) != NONE;
}

static const char *unknown_block(const Catalog *catalog, const SurfaceRule *rule)
{
    for (const Choice *choice = rule->choices; choice < rule->choices + rule->choice_count;
         choice++)
        for (int32_t i = 0; i < choice->part_count; i++)
            if (!is_block(catalog, choice->parts[i].block))
                return choice->parts[i].block;
    return NULL;
}

static bool can_be_built(const Catalog *catalog, const Kind *kind, StringList *warnings)
{
    const char *block = unknown_block(catalog, kind->rule);
    if (!block && is_block(catalog, kind->rule->foundation))
        return true;
    strings_addf(warnings, "%s is left out: its %s %s is unknown", kind->name,
                 block ? "block" : "foundation", block ? block : kind->rule->foundation);
    return false;
}

/* The same rate on regions that hold the largest choice, up to one candidate in each. */
static Grid roomy_grid(Grid grid, const SurfaceRule *rule)
{
    int32_t side = 0;
    for (int32_t i = 0; i < rule->choice_count; i++)
        side = MAXIMUM(side, MAXIMUM(rule->choices[i].width, rule->choices[i].depth));
    const int32_t spacing = (side + 2 * rule->blend + CHUNK - 1) / CHUNK;
    if (spacing <= grid.spacing)
        return grid;
    const double chance = grid.chance * spacing * spacing / (grid.spacing * grid.spacing);
    return (Grid){spacing, grid.separation, MINIMUM(chance, 1)};
}

Planner planner_make(Terrain terrain, const Catalog *catalog, const Kind *kinds, int32_t count,
                     uint64_t seed, Arena *arena)
{
    Planner planner = {terrain, ARENA_NEW(arena, Kind, count), .warnings.arena = arena};
    for (int32_t i = 0; i < count; i++) {
        Kind kind = kinds[i];
        kind.grid = roomy_grid(kind.grid, kind.rule);
        kind.seed = random_derive(seed, random_key(kind.name));
        if (can_be_built(catalog, &kind, &planner.warnings))
            planner.kinds[planner.kind_count++] = kind;
    }
    SORT(planner.kinds, planner.kind_count, sorted_compare);
    strings_sort_unique(&planner.warnings);
    return planner;
}

const Kind *planner_find(const Planner *planner, const char *name)
{
    const int32_t index = sorted_find(planner->kinds, planner->kind_count, sizeof(Kind), name);
    return index == NONE ? NULL : &planner->kinds[index];
}

Area plot_footprint(const Plot *plot)
{
    const Choice *choice = plot->choice;
    return plot->turn % 2 ? area_around(plot->centre, choice->depth, choice->width)
                          : area_around(plot->centre, choice->width, choice->depth);
}

Area plot_part_area(const Plot *plot, const PlotPart *part)
{
    const Area box = area_turned(part->box, plot->choice->width, plot->choice->depth, plot->turn);
    const Area footprint = plot_footprint(plot);
    return area_moved(box, footprint.x0, footprint.z0);
}

float plot_level(const Plot *plot, int32_t blend, Point point, float natural)
{
    const int32_t distance = area_distance(plot_footprint(plot), point);
    const float level = (float)plot->floor + 0.5F;
    if (distance > blend)
        return natural;
    return distance <= 1 ? level : level + (natural - level) * (float)(distance - 1) / (float)blend;
}
