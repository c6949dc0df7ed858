/* The runs of a column, and the order of the steps. */
#include "preview/scene/blocks/masonry.h"

#include <stdlib.h>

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

void masonry_build(Masonry *masonry, const World *world, Tract *tract, Point place, int32_t scale)
{
    const Point corner = {place.x * TRACT_SIDE, place.z * TRACT_SIDE};
    masonry->world = masonry->surveyor.world = world;
    masonry->yard = area_grown(area_from(corner, TRACT_SIDE, TRACT_SIDE), 1);
    masonry->scale = scale;
    masonry->sites.count = masonry->clearings.count = 0;
    masonry_survey_land(masonry);
    if (scale == 1)
        masonry_find_sites(masonry);
    masonry_lay_ground(masonry);
    masonry_grow_plants(masonry);
    masonry_raise_sites(masonry);
    tract->place = place;
    tract->scale = scale;
    masonry_finish(masonry, tract);
}

void masonry_free(Masonry *masonry)
{
    if (!masonry)
        return;
    surveyor_free(&masonry->surveyor);
    free(masonry->sites.items);
    free(masonry->clearings.items);
    free(masonry);
}
