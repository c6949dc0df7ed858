#include "tui/panes/link_panel/viewpoint.h"

#include <math.h>

const char *viewpoint_find_camera(Viewpoint *viewpoint, Scene *scene)
{
    Camera *camera = &viewpoint->camera;
    const char *site = NULL;
    switch (viewpoint->aim) {
    case AIM_DEFAULT:
        *camera = scene_default_camera(scene);
        break;
    case AIM_CAMERA:
        break;
    case AIM_SITE:
        return scene_site_camera(scene, viewpoint->site_kind, viewpoint->site, camera, &site)
                   ? site
                   : NULL;
    case AIM_COLUMN:
        *camera = scene_camera_over(scene, viewpoint->column, camera->facing);
        break;
    case AIM_FLIGHT:
        *camera = scene_flight(scene, scene_default_camera(scene), viewpoint->flown);
        break;
    }
    return NULL;
}

Moment viewpoint_moment(const Viewpoint *viewpoint, AgeClock clock)
{
    return clock_after(clock, (Moment){fmod(clock.hour + viewpoint->hours, 24), 0},
                       viewpoint->seconds);
}
