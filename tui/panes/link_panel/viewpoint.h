/* From where and when the Link Panel looks. A zeroed Viewpoint is the Age's own: its default. */
#ifndef BINDER_TUI_VIEWPOINT_H
#define BINDER_TUI_VIEWPOINT_H

#include "preview/scene/scene.h"

typedef enum Aim {
    AIM_DEFAULT,
    AIM_CAMERA, /* as it stands */
    AIM_SITE,
    AIM_COLUMN,
    AIM_FLIGHT,
} Aim;

typedef struct Viewpoint {
    Aim aim;
    Camera camera;         /* the last that was found, whatever the aim */
    const char *site_kind; /* these two as scene_site_camera takes them */
    int32_t site;
    Point column;
    double flown;   /* the part of the flight's loop */
    double hours;   /* by which the sun was moved by hand, from 0 to 24 */
    double seconds; /* of the Age's time that have run */
} Viewpoint;

/* Sets the camera by the aim. Returns the name of the site that it found, if it aimed at one. */
const char *viewpoint_find_camera(Viewpoint *viewpoint, Scene *scene);

Moment viewpoint_moment(const Viewpoint *viewpoint, AgeClock clock);

#endif
