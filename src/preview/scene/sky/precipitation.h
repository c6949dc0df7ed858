/* Rain, snow and lightning, drawn over a picture. */
#ifndef BINDER_PREVIEW_SCENE_SKY_PRECIPITATION_H
#define BINDER_PREVIEW_SCENE_SKY_PRECIPITATION_H

#include "preview/raster/image.h"
#include "preview/scene/sky/atmosphere.h"

/* Above its colour, a pixel has this bit if it shows the sky or far land. */
#define PIXEL_IS_FAR (UINT32_C(1) << 24)

/* Lightning strikes behind what is near, and the bit is cleared. The facing is in degrees. */
void precipitation_draw(const Image *image, const Atmosphere *air, double facing);

#endif
