/* The kernels, four columns at a time, in whatever instructions the compiler has. */
#define LANE_COUNT 4
#define LANE_TARGET
#include "preview/land/simd/lanes_land.h"
#include "preview/land/simd/lanes_paint.h"

const Kernels PORTABLE_KERNELS = {sample_batch, paint_line};
