/* Turning a plan's structures and features into layers. */
#include "preview/world/world.h"

#include "base/text/text.h"

#include <math.h>

/* Far beyond any book's; they keep a plan from elsewhere within 32 bits and within memory. */
enum {
    WIDEST_SPACING = 4096,
    MOST_RING_POINTS = 1 << 20,
};

/*
 * Which of the land's biomes meet a need. Of one that is not loaded nothing is known, except that
 * it must be the one that meets the need if no other does.
 */
static const bool *biomes_meeting(World *world, Needs need)
{
    const Land *land = world->land;
    bool *meets = ARENA_NEW(&world->arena, bool, land->biome_count);
    bool any = false;
    for (int32_t i = 0; i < land->biome_count; i++)
        any |= meets[i] = (land->biomes[i].meets & need) != 0;
    for (int32_t i = 0; i < land->biome_count && !any; i++)
        meets[i] = !land->biomes[i].loaded;
    return meets;
}

static const bool *structure_biomes(World *world, const Catalog *catalog,
                                    const PlanStructure *structure)
{
    const int32_t rule = rules_find(&catalog->rules, ROLE_STRUCTURE, structure->structure);
    if (structure->override || rule == NONE ||
        catalog_rule(catalog, ROLE_STRUCTURE, rule)->any_biome)
        return NULL;
    return biomes_meeting(world, (Needs)1 << rule);
}

static void lay_rings(World *world, Layer *layer, Placement placement)
{
    placement.count = clamp(placement.count, 1, MOST_RING_POINTS);
    placement.spread = clamp(placement.spread, 1, MOST_RING_POINTS);
    layer->method = METHOD_RINGS;
    layer->ring_points = rings_lay_out(&placement, layer->seed, &world->arena);
    layer->ring_point_count = placement.count;
    const double disc = M_PI * (double)point_distance_squared(
                                   layer->ring_points[placement.count - 1], (Point){0, 0});
    layer->grid = (Grid){.spacing = 1, .chance = placement.count * (CHUNK * CHUNK / (disc + 1))};
}

static Layer structure_layer(World *world, const Catalog *catalog, const PlanStructure *structure)
{
    Arena *arena = &world->arena;
    const Placement *placement = &structure->placement;
    const StructureLook *look = atlas_structure(world->atlas, structure->structure);
    const char *name = catalog_value_name(catalog, ROLE_STRUCTURE, structure->structure, arena);
    const int32_t spacing = clamp(placement->spacing, 1, WIDEST_SPACING);
    Layer layer = {
        .kind = text_copy(arena, structure->structure),
        .name = structure->count > 1 ? text_format(arena, "%s x%d", name, structure->count)
                                     : text_copy(arena, name),
        .method = look->surface ? METHOD_PLANNED : METHOD_BURIED,
        .mark = look->mark,
        .structure = look,
        .listed = placement->type != PLACEMENT_ATTEMPTS,
        .biomes = structure_biomes(world, catalog, structure),
        .seed = random_derive((uint64_t)world->seed, random_key(structure->structure)),
        .grid = {spacing, clamp(placement->separation, 0, spacing - 1), placement->chance},
    };
    if (placement->type == PLACEMENT_RINGS)
        lay_rings(world, &layer, *placement);
    if (placement->type == PLACEMENT_ATTEMPTS) {
        layer.method = METHOD_UNSEEN;
        layer.note = "too dense to mark";
    }
    return layer;
}

/* "Spikes of Packed Ice", but not "Lava Lakes of Lava". */
static const char *feature_name(const Catalog *catalog, const PlanFeature *feature, Arena *arena)
{
    const char *name = catalog_value_name(catalog, ROLE_FEATURE, feature->feature, arena);
    const char *material =
        feature->material ? catalog_value_name(catalog, ROLE_MATERIAL, feature->material, arena)
                          : "";
    return text_starts_with(name, material) ? text_copy(arena, name)
                                            : TEXT_JOIN(arena, name, " of ", material);
}

/* `occurrence` counts the earlier pages of the same feature, so that other pages move nothing. */
static Layer feature_layer(World *world, const Catalog *catalog, const PlanFeature *feature,
                           int32_t occurrence)
{
    Arena *arena = &world->arena;
    const FeatureLook *look = atlas_feature(world->atlas, feature->feature);
    const uint64_t seed = random_derive((uint64_t)world->seed, random_key(feature->feature));
    Layer layer = {
        .kind = text_copy(arena, feature->feature),
        .name = feature_name(catalog, feature, arena),
        .material = text_copy(arena, feature->material),
        .method = look->shape == SHAPE_FISSURE ? METHOD_FISSURE : METHOD_SCATTERED,
        .mark = look->mark,
        .block = feature->material ? atlas_material(world->atlas, catalog, feature->material)
                                   : look->block,
        .feature = look,
        .listed = look->listed,
        .seed = random_derive(seed, (uint64_t)occurrence),
        .grid = {.spacing = 1, .chance = 1.0 / look->one_in},
    };
    if (feature->material)
        layer.mark.color = layer.block.top & COAT_COLOR;
    if (shape_is_plant(look->shape))
        layer.biomes = biomes_meeting(world, NEED_SURFACE_BIOME);
    if (look->shape == SHAPE_HIDDEN)
        layer.method = METHOD_UNSEEN;
    if (look->shape == SHAPE_HIDDEN || look->shape == SHAPE_MOUTH)
        layer.note = "underground";
    return layer;
}

static void sample_land(const void *land, const Point *points, int32_t count, Column *columns)
{
    land_columns(land, points, count, columns);
}

static void start_planner(World *world, const Catalog *catalog, Layer *layers, int32_t count)
{
    Kind *kinds = ARENA_NEW(&world->arena, Kind, count);
    int32_t kind_count = 0;
    for (const Layer *layer = layers; layer < layers + count; layer++)
        if (layer->method == METHOD_PLANNED)
            kinds[kind_count++] = (Kind){.name = layer->kind,
                                         .rule = layer->structure->surface,
                                         .grid = layer->grid,
                                         .biomes = layer->biomes,
                                         .middle_only = world->land->controller->patchwork};
    Planner *planner = &world->planner;
    const Terrain terrain = {sample_land, world->land, world->land->terrain->sea_level};
    *planner =
        planner_make(terrain, catalog, kinds, kind_count, (uint64_t)world->seed, &world->arena);
    for (int32_t i = 0; i < planner->warnings.count; i++)
        strings_add(&world->warnings, planner->warnings.items[i]);
    for (Layer *layer = layers; layer < layers + count; layer++) {
        if (layer->method != METHOD_PLANNED)
            continue;
        layer->planned = planner_find(planner, layer->kind);
        if (layer->planned)
            layer->grid = layer->planned->grid;
        else
            *layer = (Layer){layer->kind,         layer->name,
                             .note = "left out",  .method = METHOD_UNSEEN,
                             .mark = layer->mark, .structure = layer->structure};
    }
}

void world_add_layers(World *world, const Catalog *catalog, const Plan *plan)
{
    Layer *layers = ARENA_NEW(&world->arena, Layer, plan->structure_count + plan->feature_count);
    int32_t count = 0;
    for (int32_t i = 0; i < plan->structure_count; i++)
        layers[count++] = structure_layer(world, catalog, &plan->structures[i]);
    start_planner(world, catalog, layers, count);

    Table occurrences = {.arena = &world->arena};
    for (int32_t i = 0; i < plan->feature_count; i++) {
        const PlanFeature *feature = &plan->features[i];
        const int32_t occurrence = ++*table_slot(&occurrences, feature->feature);
        if (occurrence == 0 || !atlas_feature(world->atlas, feature->feature)->once)
            layers[count++] = feature_layer(world, catalog, feature, occurrence);
    }
    world->layers = layers;
    world->layer_count = count;
}
