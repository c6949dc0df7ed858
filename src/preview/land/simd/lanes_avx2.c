/* The kernels, eight columns at a time. */
#include "preview/land/land.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANE_COUNT 8
#define LANE_TARGET __attribute__((target("avx2")))
#define LANE_CALL(name) _mm256_##name
#define LANE_INTEGERS __m256i
#define LANE_GATHER(table, indexes) _mm256_i32gather_epi32((table), (indexes), 4)
#include "preview/land/simd/lanes_land.h"
#include "preview/land/simd/lanes_paint.h"

const Kernels AVX2_KERNELS = {sample_batch, paint_line};
#endif
