/* Turning the yard into a tract, with all that each run owes to its neighbours. */
#include "preview/scene/blocks/masonry.h"

enum {
    SHELTER_REACH = 12 * STEPS,
    SLIMMEST_CARD = 5, /* eighths of a block: anything slimmer casts no shadow */
    LAMPS_ACROSS = TRACT_SIDE / LAMP_SPACING,
};

typedef struct Finishing {
    Tract *tract;
    int32_t run_count;
    int32_t highest_water;
    int16_t peaks[YARD_COLUMNS];
    Lamp lamps[LAMPS_ACROSS * LAMPS_ACROSS];
} Finishing;

static inline bool is_solid_at(const RunStack *stack, const int16_t *peak, int32_t offset,
                               int32_t height)
{
    if (peak[offset] <= height)
        return false;
    const BlockRun *run = stack[offset].runs;
    while (run->top <= height)
        run++;
    return run->bottom <= height && !run->slim;
}

/* For each corner of a top, how many of the three blocks that rise beside it are there. */
static uint32_t hemmed_corners(const RunStack *stack, const int16_t *peak, int32_t top)
{
    enum { NW = 1, NE = 1 << 2, SW = 1 << 4, SE = 1 << 6 };
    static const int32_t OFFSETS[] = {-YARD_SIDE - 1, -YARD_SIDE, -YARD_SIDE + 1, -1, 1,
                                      YARD_SIDE - 1,  YARD_SIDE,  YARD_SIDE + 1};
    static const uint32_t CORNERS[] = {NW, NW + NE, NE, NW + SW, NE + SE, SW, SW + SE, SE};
    uint32_t corners = 0;
#pragma GCC unroll 8
    for (int32_t i = 0; i < COUNT_OF(OFFSETS); i++)
        corners += is_solid_at(stack, peak, OFFSETS[i], top + STEPS / 2) ? CORNERS[i] : 0;
    return corners << RUN_CORNERS;
}

/* Of a column's first run: which sides are open, and from what height. */
static uint8_t expose(const RunStack *stack, BlockRun *run)
{
    static const int32_t OFFSETS[] = {-1, 1, -YARD_SIDE, YARD_SIDE};
    int32_t lowest = run->top;
    uint32_t open = 0;
#pragma GCC unroll 4
    for (int32_t i = 0; i < COUNT_OF(OFFSETS); i++) {
        const RunStack *beside = &stack[OFFSETS[i]];
        if (beside->count == 0 || !(beside->runs[0].traits & RUN_GROUND) ||
            beside->runs[0].bottom >= run->top)
            return ALL_SIDES;
        lowest = MINIMUM(lowest, beside->runs[0].top);
        open |= (uint32_t)(beside->runs[0].top < run->top) << i;
    }
    run->exposed = (int16_t)MAXIMUM(lowest, run->bottom);
    return (uint8_t)open;
}

static void wet(const RunStack *stack, BlockRun *run)
{
    static const int32_t OFFSETS[] = {-1, 1, -YARD_SIDE, YARD_SIDE, 0};
#pragma GCC unroll 5
    for (int32_t i = 0; i < COUNT_OF(OFFSETS); i++) {
        const RunStack *beside = &stack[OFFSETS[i]];
        if (beside->water && beside->water_top > (OFFSETS[i] ? run->bottom : run->top)) {
            run->wet |= (uint8_t)(1 << i);
            run->water = beside->water;
            run->water_top = (int16_t)beside->water_top;
        }
    }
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

static void finish_column(Finishing *finishing, const RunStack *stack, const int16_t *peak,
                          Point at)
{
    Tract *tract = finishing->tract;
    BlockRun *run = &tract->runs[finishing->run_count];
    const BlockRun *end = stack->runs + stack->count;
    for (const BlockRun *next = stack->runs; next < end; run++) {
        *run = *next++;
        run->exposed = run->bottom;
        const uint8_t open =
            next == stack->runs + 1 && run->traits & RUN_GROUND ? expose(stack, run) : ALL_SIDES;
        while (next < end && are_alike(run, next))
            run->top = next++->top;
        const int32_t gap = next < end && !next->slim ? next->bottom - run->top : SKY_HIGH;
        if (gap > 0 && !run->slim && tract->scale == 1)
            run->traits |= hemmed_corners(stack, peak, run->top);
        if (gap > 0 && gap < SHELTER_REACH)
            run->traits |= RUN_SHELTERED;
        if (run->cap >> COAT_GLOW_SHIFT)
            add_light(&finishing->lamps[at.z / LAMP_SPACING * LAMPS_ACROSS + at.x / LAMP_SPACING],
                      run);
        if (open && (!run->slim || run->slim >= SLIMMEST_CARD) && tract->scale == 1) {
            /* From afar, one column of four stands for anything but ground. */
            const bool coarse = run->traits & RUN_GROUND || (at.x | at.z) % 2 == 0;
            tract->cards[coarse ? tract->coarse_count++ : --tract->first_fine] =
                (ShadowCard){(uint8_t)at.x, (uint8_t)at.z, open, run->exposed, run->top};
            tract->lowest = MINIMUM(tract->lowest, run->exposed);
        }
        if (run->bottom < finishing->highest_water)
            wet(stack, run);
    }
    const int32_t column = at.z * TRACT_SIDE + at.x;
    tract->peaks[column] = (int16_t)(stack->count > 0 ? run[-1].top : -SKY_HIGH);
    tract->highest = MAXIMUM(tract->highest, tract->peaks[column]);
    finishing->run_count = (int32_t)(run - tract->runs);
    tract->starts[column + 1] = (uint16_t)finishing->run_count;
}

static void keep_lamps(const Finishing *finishing)
{
    Tract *tract = finishing->tract;
    tract->lamps.count = 0;
    for (int32_t i = 0; i < COUNT_OF(finishing->lamps); i++) {
        Lamp lamp = finishing->lamps[i];
        lamp.at = (Point){tract->place.x * TRACT_SIDE + i % LAMPS_ACROSS * LAMP_SPACING,
                          tract->place.z * TRACT_SIDE + i / LAMPS_ACROSS * LAMP_SPACING};
        if (lamp.red + lamp.blue > 0)
            APPEND(&tract->lamps, lamp);
    }
}

void masonry_finish(const Masonry *masonry, Tract *tract)
{
    Finishing finishing = {.tract = tract, .highest_water = -SKY_HIGH};
    int32_t needed = 1;
    for (int32_t i = 0; i < YARD_COLUMNS; i++) {
        const RunStack *stack = &masonry->stacks[i];
        finishing.peaks[i] =
            (int16_t)(stack->count > 0 ? stack->runs[stack->count - 1].top : -SKY_HIGH);
        needed += stack->count;
        if (stack->water)
            finishing.highest_water = MAXIMUM(finishing.highest_water, stack->water_top);
    }
    RESERVE(tract->runs, tract->run_capacity, needed);
    RESERVE(tract->cards, tract->card_capacity, needed);
    tract->coarse_count = 0;
    tract->first_fine = tract->card_capacity;
    tract->lowest = SKY_HIGH;
    tract->highest = -SKY_HIGH;
    for (int32_t z = 0; z < TRACT_SIDE; z++) {
        for (int32_t x = 0, i = (z + 1) * YARD_SIDE + 1; x < TRACT_SIDE; x++, i++)
            finish_column(&finishing, &masonry->stacks[i], &finishing.peaks[i], (Point){x, z});
    }
    keep_lamps(&finishing);
}
