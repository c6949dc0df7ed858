#define WIDE_LANES
#include "preview/map/paint/painter.h"
