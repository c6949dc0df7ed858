/* The haze of light around what glows, drawn over a picture whose pixels still have their kinds. */
#ifndef BINDER_PREVIEW_SCENE_SKY_BLOOM_H
#define BINDER_PREVIEW_SCENE_SKY_BLOOM_H

#include "preview/scene/sky/precipitation.h"

/* The strength runs from 0 to 1. */
void bloom_draw(const Image *image, float strength);

#endif
