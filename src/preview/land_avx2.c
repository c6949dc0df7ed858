/* The land, eight columns at a time. */
#include "preview/land.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANE_COUNT 8
#define LANE_TARGET __attribute__((target("avx2")))
#define LANE_GATHER(table, indexes) _mm256_i32gather_epi32((table), (__m256i)(indexes), 4)
#include "preview/land_kernel.h"

LANE_TARGET void land_kernel_avx2(const Land *land, Batch *batch, int32_t count)
{
    sample_batch(land, batch, count);
}
#endif
