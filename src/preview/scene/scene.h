/*
 * The view into an Age: the same world as the map's, from inside. A Scene borrows nothing, and is
 * used by one thread at a time.
 */
#ifndef BINDER_PREVIEW_SCENE_SCENE_H
#define BINDER_PREVIEW_SCENE_SCENE_H

#include "preview/scene/frame.h"

typedef struct Scene Scene;

Scene *scene_new(void) NEVER_NULL;

/* Takes NULL too. */
void scene_free(Scene *scene);

/*
 * All that follows needs a plan. The built land and the default camera are kept if only the name,
 * sky, sun, lighting, weather or season differ. It fails as world_make does, and then changes
 * nothing.
 */
bool scene_set_plan(Scene *scene, const Catalog *catalog, const Plan *plan, Error *error);

/* Valid until the next plan, like all text that a scene returns. */
const World *scene_world(const Scene *scene) NEVER_NULL;
AgeClock scene_clock(const Scene *scene);

/* What no picture shows: "Mineshafts, Dungeons", or "". */
const char *scene_underground(const Scene *scene) NEVER_NULL;

Camera scene_default_camera(Scene *scene);

/*
 * Before a site of a kind, such as "villages": number 0 is the nearest to the spawn. Without a kind
 * the numbers go round all that can be seen, and wrap. False if there is none near.
 */
bool scene_site_camera(Scene *scene, const char *kind, int32_t number, Camera *camera,
                       const char **name);

/* In free air over a column, or as near to it as a cave allows. */
Camera scene_camera_over(Scene *scene, Point column, double facing);

/* A slow, closed loop through free air; `part` runs from 0 to 1. */
Camera scene_flight(Scene *scene, Camera start, double part);

/* Without pixels if it was cancelled; what was built until then is kept. */
Image scene_draw(Scene *scene, const Shot *shot);

#endif
