/* Where one stands in an Age and looks. These are plain values, for any thread. */
#ifndef BINDER_PREVIEW_SCENE_CAMERA_CAMERA_H
#define BINDER_PREVIEW_SCENE_CAMERA_CAMERA_H

#include "preview/area.h"
#include "preview/turn.h"

enum {
    CAMERA_LOWEST = -512,
    CAMERA_HIGHEST = 1024,
    CAMERA_STEEPEST = 50, /* degrees of tilt */
};

typedef struct Camera {
    double x, y, z;
    double facing; /* degrees: 0 is north and 90 east */
    double tilt;   /* degrees upwards */
} Camera;

/* By so many blocks. Both stay within the world and the limits above. */
Camera camera_moved(Camera camera, double forward, double right, double up);
Camera camera_turned(Camera camera, double right_degrees, double up_degrees);

Point camera_column(Camera camera);
Direction camera_forward(Camera camera);

#endif
