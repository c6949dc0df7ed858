/* The land, sixteen columns at a time. */
#include "preview/land.h"

#ifdef __x86_64__
#define LANE_COUNT 16
#define LANE_TARGET __attribute__((target("avx512f,avx512dq")))
#include "preview/land_kernel.h"

LANE_TARGET void land_kernel_avx512(const Land *land, Batch *batch, int32_t count)
{
    sample_batch(land, batch, count);
}
#endif
