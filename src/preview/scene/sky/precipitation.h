/* Rain, snow and lightning, drawn over a picture. */
#ifndef BINDER_PREVIEW_SCENE_SKY_PRECIPITATION_H
#define BINDER_PREVIEW_SCENE_SKY_PRECIPITATION_H

#include "preview/raster/image.h"
#include "preview/scene/sky/atmosphere.h"

/* Until the picture is done, the byte above a pixel's colour says what it shows. */
enum {
    PIXEL_KIND_SHIFT = 24,
    PIXEL_FAR = 1,       /* the sky, or far land */
    PIXEL_GLOWING = 255, /* or from 2 up, that much of it */
};

/* Lightning strikes behind what is near. The facing is in degrees. */
void precipitation_draw(const Image *image, const Atmosphere *air, double facing);

#endif
