/* Drawing one picture of a world: its tracts, its light, then its columns. */
#ifndef BINDER_PREVIEW_SCENE_FRAME_H
#define BINDER_PREVIEW_SCENE_FRAME_H

#include "preview/scene/camera/camera.h"
#include "preview/scene/shade/shading.h"

typedef enum Quality {
    QUALITY_QUICK,    /* a first picture: less land, so that less must be built */
    QUALITY_MOVING,   /* all the land, with one ray for each pixel */
    QUALITY_FINISHED, /* with several */
} Quality;

typedef struct Shot {
    Camera camera;
    Moment moment;
    int32_t width, height; /* of square pixels */
    Quality quality;
    int32_t threads;                  /* the picture is the same for any number */
    bool (*cancelled)(void *context); /* asked often, from any of them; or NULL */
    void *context;
} Shot;

/* What is kept from one picture to the next. A zeroed one is empty and ready. */
typedef struct Studio {
    TractStore store;
    ShadowMap shadows[2];
    LampMap lamps;
} Studio;

/* Without pixels if it was cancelled. The store must hold no other world's tracts. */
Image frame_draw(Studio *studio, const World *world, const Shot *shot);
void studio_free(Studio *studio);

#endif
