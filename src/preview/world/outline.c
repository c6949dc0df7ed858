#include "preview/world/outline.h"

#include "preview/turn.h"

static const Rgb PETALS[] = {0xf2709c, 0xffe14d, 0xf7f7f2, 0xe5484d, 0x8f9bff};

/* An irregular round: a disc in the middle and smaller ones around it. */
static void trace_cluster(Outline *outline, Random *random, Disc whole, int32_t lobes)
{
    const double first = random_fraction(random);
    for (int32_t i = 0; i <= lobes; i++) {
        const Direction direction = direction_at(first + (double)i / lobes);
        Disc lobe = whole;
        lobe.radius *= i == 0 ? 0.66F : 0.25F + 0.3F * (float)random_fraction(random);
        lobe.height *= lobe.radius / whole.radius;
        const float away =
            i == 0 ? 0
                   : (whole.radius - lobe.radius) * (0.6F + 0.4F * (float)random_fraction(random));
        lobe.centre.x += (int32_t)(direction.x * away);
        lobe.centre.z += (int32_t)(direction.z * away);
        outline->discs[outline->count++] = lobe;
    }
}

/* A winding line of discs, out from the middle both ways, that thins towards its ends. */
static void trace_chain(Outline *outline, Random *random, Disc whole, float radius, double curl)
{
    const double start = random_fraction(random);
    for (int32_t half = 0; half < 2; half++) {
        double heading = start + half * 0.5;
        double bend = 0;
        Direction offset = {0, 0};
        for (int32_t step = 0; step < (int32_t)(whole.radius - radius); step++) {
            Disc link = whole;
            link.along = (float)(half ? -step : step) / whole.radius;
            link.centre.x += (int32_t)floor(offset.x);
            link.centre.z += (int32_t)floor(offset.z);
            link.radius = radius * (1 - link.along * link.along * 0.9F);
            outline->discs[outline->count++] = link;
            bend = bend * 0.8 + (random_fraction(random) - 0.5) * curl;
            heading += bend;
            const Direction direction = direction_at(heading);
            offset = (Direction){offset.x + direction.x, offset.z + direction.z};
        }
    }
}

static void trace_plants(Outline *outline, Random *random, Disc whole, const FeatureLook *look)
{
    const Rgb petals = PETALS[random_below(random, COUNT_OF(PETALS))];
    const int32_t reach = look->shape == SHAPE_TREE ? CHUNK / 2 : 4;
    for (int32_t i = 0; i < look->copies; i++) {
        Disc plant = whole;
        plant.centre.x += random_below(random, 2 * reach + 1) - reach;
        plant.centre.z += random_below(random, 2 * reach + 1) - reach;
        const Rgb leaves = rgb_mix(whole.color, 0x9cc24a, (float)random_fraction(random) * 0.3F);
        plant.color = look->shape == SHAPE_TREE ? leaves : petals;
        outline->discs[outline->count++] = plant;
    }
}

void outline_trace(Outline *outline, const Layer *layer, const Site *site)
{
    const FeatureLook *look = layer->feature;
    Random random = site->random;
    Disc whole = {.centre = site->plot.centre,
                  .radius = (float)(site->footprint.x1 - site->plot.centre.x),
                  .height = (float)look->height,
                  .pointed = look->shape == SHAPE_SPIKE,
                  .color = layer->mark.color};
    outline->count = 0;
    if (shape_is_plant(look->shape)) {
        trace_plants(outline, &random, whole, look);
    } else if (look->shape == SHAPE_POOL) {
        trace_cluster(outline, &random, whole, 4);
    } else if (look->shape == SHAPE_ISLAND) {
        whole.base = whole.height;
        whole.height = whole.radius / 7;
        trace_cluster(outline, &random, whole, 9);
    } else if (look->shape == SHAPE_TENDRIL) {
        whole.base = whole.height;
        whole.height = 2;
        trace_chain(outline, &random, whole, 2, 0.04);
    } else if (look->shape == SHAPE_RAVINE) {
        whole.base = -whole.height;
        whole.height = 0;
        trace_chain(outline, &random, whole, 4, 0.008);
    } else {
        outline->discs[outline->count++] = whole;
    }
}

int32_t feature_height(const FeatureLook *look, const Site *site)
{
    const int32_t radius = site->footprint.x1 - site->plot.centre.x;
    if (look->shape == SHAPE_ISLAND)
        return radius / 7 + 2;
    if (look->model && look->model->round)
        return 2 * radius + 1;
    const int32_t height = look->height * (look->shape == SHAPE_TENDRIL ? 4 : 1);
    return height * 2 * radius / (look->smallest + look->largest);
}

int32_t feature_base(const World *world, const FeatureLook *look, const Site *site)
{
    if (look->shape != SHAPE_ISLAND)
        return site->plot.floor;
    const int32_t spread = (int32_t)(site->random.state >> 56) * look->height / 1024;
    return MAXIMUM(site->plot.floor, world->land->terrain->sea_level) + look->height * 7 / 8 +
           spread;
}

IslandColumn outline_island(const Outline *outline, Point point)
{
    IslandColumn column = {0, 0};
    for (const Disc *disc = outline->discs; disc < outline->discs + outline->count; disc++) {
        const float inward = disc_inwardness(disc, point);
        if (inward <= 0)
            continue;
        const float depth =
            1 + disc->radius * (1.15F * (1 - sqrtf(1 - inward)) + 0.3F * sqrtf(inward));
        column = (IslandColumn){MAXIMUM(column.rise, disc->height * inward),
                                MAXIMUM(column.depth, depth)};
    }
    return column;
}
