/* All that sky, sun, weather, season and lighting do to a picture, at one place and moment. */
#ifndef BINDER_PREVIEW_SCENE_SKY_ATMOSPHERE_H
#define BINDER_PREVIEW_SCENE_SKY_ATMOSPHERE_H

#include "preview/scene/sky/clock.h"
#include "preview/scene/sky/tint.h"
#include "preview/world/world.h"

/* A unit vector. Y is up. */
typedef struct Bearing {
    float x, y, z;
} Bearing;

typedef struct Atmosphere {
    Tint zenith, horizon, nadir;
    float abyss; /* how much of the sky goes on below the horizon */
    Bearing sun;
    Tint glow;       /* of the sky on the sun's side */
    Tint halo, disc; /* around the sun, and the sun itself */
    float sun_shown;
    Tint cloud, cloud_shade;
    float cover, clouds_shown; /* from 0 to 1, like the next two */
    float stars, grain;

    Bearing light_from;
    Tint light, ambient;
    bool shadows;
    float lamps; /* how much the blocks that give light add to that */
    float fog;   /* for each block of distance */

    Tint grass, leaves, other_leaves;
    float season, snow; /* how much of those three, and of a snow cover */

    Fall fall; /* none, rain or snow */
    float fall_strength;
    uint32_t bolt; /* the shape of the lightning, or 0 */
    Moment moment;
} Atmosphere;

/* For an eye at that column and height, which may be under a roof or under water. */
Atmosphere atmosphere_at(const World *world, Moment moment, Point column, double y);

#endif
