#define WIDE_LANES
#include "preview/scene/shade/shader.h"
