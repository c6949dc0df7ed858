/* The runs of a column, and the finishing of a tract from them. */
#include "preview/scene/blocks/masonry.h"

#include <stdlib.h>

enum { SHELTER_REACH = 12 * STEPS };

/* Empties a range of heights. Returns where a run that fills it belongs, or NONE if there is no
 * room. */
static int32_t clear_range(RunStack *stack, int32_t bottom, int32_t top)
{
    BlockRun *runs = stack->runs;
    int32_t end = stack->count;
    while (end > 0 && runs[end - 1].bottom >= top)
        end--;
    int32_t first = end;
    while (first > 0 && runs[first - 1].top > bottom)
        first--;
    if (stack->count - (end - first) + 3 > MOST_RUNS)
        return NONE;
    if (first == end)
        return first;

    BlockRun lower = runs[first];
    BlockRun upper = runs[end - 1];
    const bool keeps_lower = lower.bottom < bottom;
    const bool keeps_upper = upper.top > top;
    if (lower.traits & RUN_GROUND) {
        /* What was dug down to is soil or rock, and no longer follows the land's slope. */
        lower.cap = lower.side = lower.top - bottom > 3 * STEPS ? lower.deep : lower.side;
        lower.traits = lower.top - bottom > 3 * STEPS ? RUN_SHELTERED : 0;
    }
    lower.top = (int16_t)bottom;
    upper.bottom = (int16_t)top;
    const int32_t rest = first + keeps_lower + keeps_upper;
    memmove(&runs[rest], &runs[end], (size_t)(stack->count - end) * sizeof *runs);
    stack->count += rest - end;
    if (keeps_lower)
        runs[first] = lower;
    if (keeps_upper)
        runs[rest - 1] = upper;
    return first + keeps_lower;
}

void stack_carve(RunStack *stack, int32_t bottom, int32_t top)
{
    if (bottom < top)
        clear_range(stack, bottom, top);
}

void stack_put(RunStack *stack, BlockRun run)
{
    const int32_t at = run.bottom < run.top ? clear_range(stack, run.bottom, run.top) : NONE;
    if (at == NONE)
        return;
    BlockRun *runs = stack->runs;
    for (int32_t i = stack->count++; i > at; i--)
        runs[i] = runs[i - 1];
    runs[at] = run;
}

static bool is_solid_at(const RunStack *stack, int32_t height)
{
    for (const BlockRun *run = stack->runs; run < stack->runs + stack->count; run++)
        if (run->top > height)
            return run->bottom <= height && !run->slim;
    return false;
}

/* For each corner of a top, how many of the three blocks that rise beside it are there. */
static uint32_t hemmed_corners(const RunStack *stack, int32_t top)
{
    const int32_t above = top + STEPS / 2;
    const uint32_t west = is_solid_at(stack - 1, above);
    const uint32_t east = is_solid_at(stack + 1, above);
    uint32_t corners = 0;
    for (int32_t south = 0; south < 2; south++) {
        const RunStack *row = south ? stack + YARD_SIDE : stack - YARD_SIDE;
        const uint32_t middle = is_solid_at(row, above);
        corners |= ((west + middle + is_solid_at(row - 1, above)) |
                    (east + middle + is_solid_at(row + 1, above)) << 2)
                   << (4 * south);
    }
    return corners << RUN_CORNERS;
}

static int32_t lowest_exposed(const RunStack *stack, const BlockRun *run)
{
    const RunStack *beside[] = {stack - 1, stack + 1, stack - YARD_SIDE, stack + YARD_SIDE};
    int32_t lowest = run->top - STEPS;
    for (int32_t i = 0; i < COUNT_OF(beside); i++) {
        const BlockRun *first = beside[i]->runs;
        if (beside[i]->count == 0 || first->bottom > run->bottom)
            return run->bottom;
        lowest = MINIMUM(lowest, first->top);
    }
    return MAXIMUM(lowest, run->bottom);
}

static void add_light(Lamp *lamp, const BlockRun *run)
{
    const float size = run->slim ? 1 : (float)MINIMUM(run->top - run->bottom, 3 * STEPS) / STEPS;
    const float strength = (float)(run->cap >> COAT_GLOW_SHIFT) * size / (BRIGHTEST_GLOW * 255.0F);
    const float y = (float)MINIMUM(run->top, run->exposed + 2 * STEPS) / STEPS;
    lamp->y = lamp->red + lamp->blue > 0 ? MINIMUM(lamp->y, y) : y;
    lamp->red += (float)(run->cap >> 16 & 0xff) * strength;
    lamp->green += (float)(run->cap >> 8 & 0xff) * strength;
    lamp->blue += (float)(run->cap & 0xff) * strength;
}

static bool are_alike(const BlockRun *lower, const BlockRun *upper)
{
    return lower->top == upper->bottom && lower->slim == upper->slim &&
           lower->side == upper->side && lower->deep == upper->deep &&
           !((lower->traits | upper->traits) & RUN_GROUND);
}

/* Writes a column's runs as the renderer wants them, and returns their number. */
static int32_t finish_column(const RunStack *stack, BlockRun *out, Lamp *lamp)
{
    int32_t count = 0;
    for (int32_t i = 0; i < stack->count; i++) {
        BlockRun run = stack->runs[i];
        while (i + 1 < stack->count && are_alike(&run, &stack->runs[i + 1]))
            run.top = stack->runs[++i].top;
        const BlockRun *above = i + 1 < stack->count ? &stack->runs[i + 1] : NULL;
        const int32_t gap = above && !above->slim ? above->bottom - run.top : SKY_HIGH;
        run.exposed = (int16_t)(i == 0 ? lowest_exposed(stack, &run) : run.bottom);
        if (gap > 0 && !run.slim)
            run.traits |= hemmed_corners(stack, run.top);
        if (gap > 0 && gap < SHELTER_REACH)
            run.traits |= RUN_SHELTERED;
        if (run.cap >> COAT_GLOW_SHIFT)
            add_light(lamp, &run);
        out[count++] = run;
        const int16_t surface = (int16_t)stack->water_top;
        if (stack->water && surface > run.top && (!above || surface <= above->bottom))
            out[count++] =
                (BlockRun){surface, surface, surface, .water = true, .cap = stack->water};
    }
    return count;
}

static void keep_lamps(const Masonry *masonry, Tract *tract, const Lamp *lamps)
{
    enum { ACROSS = TRACT_SIDE / LAMP_SPACING };
    tract->lamp_count = 0;
    for (int32_t i = 0; i < ACROSS * ACROSS; i++) {
        if (lamps[i].red + lamps[i].blue == 0)
            continue;
        RESERVE(tract->lamps, tract->lamp_capacity, tract->lamp_count + 1);
        Lamp *lamp = &tract->lamps[tract->lamp_count++];
        *lamp = lamps[i];
        lamp->at = (Point){masonry->yard.x0 + 1 + i % ACROSS * LAMP_SPACING,
                           masonry->yard.z0 + 1 + i / ACROSS * LAMP_SPACING};
    }
}

static void finish(const Masonry *masonry, Tract *tract)
{
    Lamp lamps[TRACT_SIDE * TRACT_SIDE / (LAMP_SPACING * LAMP_SPACING)] = {0};
    int32_t needed = 1;
    for (const RunStack *stack = masonry->stacks; stack < masonry->stacks + YARD_COLUMNS; stack++)
        needed += stack->count + (stack->water != 0);
    RESERVE(tract->runs, tract->run_capacity, needed);
    int32_t count = 0;
    for (int32_t z = 0; z < TRACT_SIDE; z++) {
        for (int32_t x = 0; x < TRACT_SIDE; x++) {
            tract->starts[z * TRACT_SIDE + x] = (uint16_t)count;
            count += finish_column(
                &masonry->stacks[(z + 1) * YARD_SIDE + x + 1], &tract->runs[count],
                &lamps[z / LAMP_SPACING * (TRACT_SIDE / LAMP_SPACING) + x / LAMP_SPACING]);
        }
    }
    tract->starts[COUNT_OF(tract->starts) - 1] = (uint16_t)count;
    tract->lowest = SKY_HIGH;
    tract->highest = -SKY_HIGH;
    for (const BlockRun *run = tract->runs; run < tract->runs + count; run++) {
        tract->lowest = MINIMUM(tract->lowest, run->exposed);
        tract->highest = MAXIMUM(tract->highest, run->top);
    }
    keep_lamps(masonry, tract, lamps);
}

void masonry_build(Masonry *masonry, const World *world, Tract *tract, Point place, int32_t scale)
{
    const Point corner = {place.x * TRACT_SIDE, place.z * TRACT_SIDE};
    masonry->world = masonry->surveyor.world = world;
    masonry->yard =
        (Area){corner.x - 1, corner.z - 1, corner.x + TRACT_SIDE, corner.z + TRACT_SIDE};
    masonry->scale = scale;
    masonry->sites.count = masonry->clearing_count = 0;
    masonry_survey_land(masonry);
    if (scale == 1)
        masonry_find_sites(masonry);
    masonry_lay_ground(masonry);
    masonry_grow_plants(masonry);
    masonry_raise_sites(masonry);
    finish(masonry, tract);
    tract->place = place;
    tract->scale = scale;
}

void masonry_clear(Masonry *masonry)
{
    surveyor_free(&masonry->surveyor);
    free(masonry->sites.items);
    free(masonry->clearings);
    masonry->sites = (SiteList){0};
    masonry->clearings = NULL;
    masonry->clearing_capacity = 0;
}
