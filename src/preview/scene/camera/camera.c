#include "preview/scene/camera/camera.h"

Direction camera_forward(Camera camera)
{
    return direction_at((camera.facing - 90) / 360);
}

Camera camera_moved(Camera camera, double forward, double right, double up)
{
    const Direction ahead = camera_forward(camera);
    camera.x = CLAMPED(camera.x + ahead.x * forward - ahead.z * right, -WORLD_EDGE, WORLD_EDGE);
    camera.z = CLAMPED(camera.z + ahead.z * forward + ahead.x * right, -WORLD_EDGE, WORLD_EDGE);
    camera.y = CLAMPED(camera.y + up, CAMERA_LOWEST, CAMERA_HIGHEST);
    return camera;
}

Camera camera_turned(Camera camera, double right_degrees, double up_degrees)
{
    camera.facing += right_degrees;
    camera.facing -= 360 * floor(camera.facing / 360);
    camera.tilt = CLAMPED(camera.tilt + up_degrees, -CAMERA_STEEPEST, CAMERA_STEEPEST);
    return camera;
}

Point camera_column(Camera camera)
{
    return (Point){(int32_t)floor(camera.x), (int32_t)floor(camera.z)};
}
