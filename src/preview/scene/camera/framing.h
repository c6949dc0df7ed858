/* Choosing cameras. Each stands in the middle of a column, at a whole height and a whole degree. */
#ifndef BINDER_PREVIEW_SCENE_CAMERA_FRAMING_H
#define BINDER_PREVIEW_SCENE_CAMERA_FRAMING_H

#include "preview/scene/camera/camera.h"
#include "preview/scene/camera/outlook.h"

/* Near the outlook's middle, where it sees the land and the most kinds of sights. */
Camera frame_land(const Outlook *outlook);

/* Before one sight, which is in the outlook's middle. */
Camera frame_sight(const Outlook *outlook, const Sight *sight);

/* In free air over the outlook's middle. */
Camera frame_place(const Outlook *outlook, double facing);

/* How far a flight from that camera can go, in blocks, and where it is when a part of it is flown.
 */
double flight_range(const Outlook *outlook, Camera start);
Camera flight_camera(Camera start, double range, double part);

#endif
