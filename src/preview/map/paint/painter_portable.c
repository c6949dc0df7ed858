#include "preview/map/paint/painter.h"
