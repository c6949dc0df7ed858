#include "preview/scene/shade/shader.h"
