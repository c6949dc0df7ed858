/* What each biome grows by itself, on the ground and under a cave's roof. */
#include "preview/scene/blocks/masonry.h"

enum {
    PLACES_IN_CHUNK = CHUNK * CHUNK / (PLANT_SPACING * PLANT_SPACING),
    HANGING_ONE_IN = 14, /* places */
    SMALLEST_TREE = 5,   /* anything narrower is not seen from afar */
    PLANT_TREE_LINE = TREE_LINE + 34,
};

const Model *plant_choose(const Land *land, const BiomeLook *look, float level, float grain,
                          uint32_t hash)
{
    const float height = level - (float)(land->terrain->sea_level - 1);
    const bool hills = land->terrain->landform == LANDFORM_HILLS;
    if (look->plant_count == 0 || height < (hills && look->relief->lift > 2 ? 1.5F : 0) ||
        (hills && height + grain * 16 > PLANT_TREE_LINE))
        return NULL;
    float ticket = (float)(hash * 0x9e3779b1U >> 8) * 0x1p-24F * PLACES_IN_CHUNK;
    for (int32_t i = 0; i < look->plant_count; i++) {
        ticket -= look->plants[i].per_chunk;
        if (ticket < 0)
            return look->plants[i].model;
    }
    return NULL;
}

bool masonry_is_cleared(const Masonry *masonry, Area box)
{
    for (int32_t i = 0; i < masonry->clearings.count; i++)
        if (areas_meet(masonry->clearings.items[i], box))
            return true;
    return false;
}

static void grow(Masonry *masonry, const LandBatch *batch, int32_t i, uint32_t hash)
{
    const Land *land = masonry->world->land;
    const BiomeLook *look = &land->biomes[batch->biome[i]].look;
    const Point at = {batch->x[i], batch->z[i]};
    const bool cavern = land->terrain->landform == LANDFORM_CAVERN;
    if (batch->room[i] <= (cavern ? 0.05F : 0.01F))
        return;
    const Model *model = plant_choose(land, look, batch->level[i], batch->grain[i], hash);
    if (model) {
        ModelStand stand = plant_stand(model, at, level_height(batch->level[i]) + 1, hash);
        stand.traits |= look->warmth == 0 ? RUN_SNOWY : 0;
        if (areas_meet(stand.box, masonry->yard) && !masonry_is_cleared(masonry, stand.box))
            masonry_stand(masonry, &stand);
    }
    if (cavern && (hash >> 20) % HANGING_ONE_IN == 0) {
        const float floor = MAXIMUM(batch->level[i], (float)land->terrain->sea_level);
        const float opening = land_thickness(land, batch->room[i]);
        ModelStand stand = plant_stand(look->ground->hanging, at, 0, hash * 0x2c1b3c6dU);
        stand.height = MINIMUM(stand.height, (int32_t)opening / 3);
        stand.floor = (int32_t)(floor + opening) - stand.height;
        stand.material = look->ground->rock;
        masonry_stand(masonry, &stand);
    }
}

static void grow_near(Masonry *masonry)
{
    const Area reach = area_grown(masonry->yard, WIDEST_PLANT / 2);
    const Point first = {floor_divide(reach.x0, PLANT_SPACING),
                         floor_divide(reach.z0, PLANT_SPACING)};
    const int32_t side = floor_divide(reach.x1, PLANT_SPACING) - first.x + 1;
    LandBatch batch = {0};
    uint32_t hashes[MOST_SAMPLES];
    for (int32_t start = 0; start < side * side; start += MOST_SAMPLES) {
        const int32_t count = MINIMUM(side * side - start, MOST_SAMPLES);
        for (int32_t i = 0; i < count; i++) {
            const Point place = {first.x + (start + i) % side, first.z + (start + i) / side};
            hashes[i] = column_hash(place, masonry->world->land->cell_salt);
            const Point column = plant_column(place, hashes[i]);
            batch.x[i] = column.x;
            batch.z[i] = column.z;
        }
        land_sample(masonry->world->land, &batch, count);
        for (int32_t i = 0; i < count; i++)
            grow(masonry, &batch, i, hashes[i]);
    }
}

/* From afar a tree is one column of its last piece's block, and a wide crown covers its neighbours.
 */
static void grow_far(Masonry *masonry)
{
    const Land *land = masonry->world->land;
    for (int32_t i = 0; i < YARD_COLUMNS; i++) {
        RunStack *stack = &masonry->stacks[i];
        const BiomeLook *look = &land->biomes[stack->biome].look;
        const Point place = {masonry->yard.x0 + i % YARD_SIDE, masonry->yard.z0 + i / YARD_SIDE};
        const Model *model = NULL;
        uint32_t hash = 0;
        int32_t k = 0;
        for (; k < 4 && !model && stack->room > 0 && !stack->water; k++) {
            hash = column_hash((Point){place.x - k % 2, place.z - k / 2}, land->cell_salt);
            model = plant_choose(land, look, stack->level, stack->grain, hash);
            model = model && model->width >= SMALLEST_TREE + (k + 1) / 2 * 2 ? model : NULL;
        }
        if (!model)
            continue;
        const ModelStand stand = plant_stand(model, place, 0, hash);
        const int32_t ground = stack_ground(stack);
        BlockRun run = run_of(piece_block(&stand, &model->pieces[model->piece_count - 1], stack),
                              ground + (k > 1 ? stand.height * 2 / 3 - 1 : 0) * STEPS,
                              ground + (stand.height - 1) * STEPS);
        run.traits = stand.traits | (look->warmth == 0 ? RUN_SNOWY : 0);
        stack_put(stack, run);
    }
}

void masonry_grow_plants(Masonry *masonry)
{
    (masonry->scale == 1 ? grow_near : grow_far)(masonry);
}
