/* The land, four columns at a time, in whatever instructions the compiler has. */
#define LANE_COUNT 4
#define LANE_TARGET
#include "preview/land_kernel.h"

void land_kernel_portable(const Land *land, Batch *batch, int32_t count)
{
    sample_batch(land, batch, count);
}
