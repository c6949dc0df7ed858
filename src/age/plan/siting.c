#include "age/plan/siting.h"

#include "base/text/text.h"

#include <math.h>

enum {
    BLOCKS_A_CHUNK = 16,
    FIRST_RING = 4, /* times a placement's distance, from the centre */
};

Siting siting_of(const Catalog *catalog, const Plan *plan, const char *structure)
{
    const int32_t rule = catalog_find_value(catalog, ROLE_STRUCTURE, structure);
    if (rule == NONE)
        return (Siting){0};
    Siting siting = {.drowned = catalog_rule(catalog, ROLE_STRUCTURE, rule)->on_land};
    for (int32_t i = 0; i < plan->biome_count; i++) {
        const int32_t biome = catalog_find_value(catalog, ROLE_BIOME, plan->biomes[i]);
        siting.hosts += biome != NONE && (catalog->biomes[biome].meets >> rule & 1U);
        siting.drowned =
            siting.drowned && biome != NONE && biome_is(&catalog->biomes[biome], TAG_OCEAN);
    }
    return siting;
}

/* In blocks, to two figures: more would claim more than is known. */
static const char *distance(double chunks, Arena *arena)
{
    const double blocks = chunks * BLOCKS_A_CHUNK;
    const double unit = pow(10, floor(log10(blocks)) - 1);
    return text_thousands(arena, (uint64_t)llround(round(blocks / unit) * unit));
}

const char *describe_rate(const Catalog *catalog, const Plan *plan, const PlanStructure *structure,
                          Arena *arena)
{
    const Placement *placement = &structure->placement;
    const Siting siting = siting_of(catalog, plan, structure->structure);
    if (plan->profile.ground == GROUND_VOID || siting.drowned)
        return "nowhere to stand";
    const char *where = structure->override ? ", outside its biomes" : "";
    if (placement->type == PLACEMENT_RINGS)
        return text_format(arena, "%d in rings, the nearest about %s blocks from the centre%s",
                           placement->count, distance(FIRST_RING * placement->distance, arena),
                           where);
    if (placement->type == PLACEMENT_ATTEMPTS)
        return text_format(arena, "%d attempts a chunk%s", placement->per_chunk, where);
    double share = 1;
    if (siting.hosts > 0 && siting.hosts < plan->biome_count) {
        share = (double)siting.hosts / plan->biome_count;
        where = text_format(arena, ", in %d of %d biomes", siting.hosts, plan->biome_count);
    }
    /* Or more, because the ground may not suit a candidate. */
    return TEXT_JOIN(
        arena, "about ",
        distance(placement->spacing / sqrt(fmax(placement->chance, 1e-6) * share), arena),
        " blocks apart or more", where);
}
