/* The kernels, sixteen columns at a time. */
#include "preview/land/land.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANE_COUNT 16
#define LANE_TARGET __attribute__((target("avx512f,avx512dq,avx512bw")))
#define LANE_CALL(name) _mm512_##name
#define LANE_INTEGERS __m512i
/* Without optimisation GCC's gather is a macro that passes its mask with the wrong sign. */
#pragma GCC diagnostic ignored "-Wsign-conversion"
#define LANE_GATHER(table, indexes) _mm512_i32gather_epi32((indexes), (table), 4)
#include "preview/land/simd/lanes_land.h"
#include "preview/land/simd/lanes_paint.h"

const Kernels AVX512_KERNELS = {sample_batch, paint_line};
#endif
