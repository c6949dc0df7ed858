#define WIDE_LANES
#include "preview/land/sampler.h"
