#include "preview/land/sampler.h"
