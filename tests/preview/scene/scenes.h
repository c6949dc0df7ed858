/* Scenes and pictures to test with. */
#ifndef BINDER_TESTS_PREVIEW_SCENE_SCENES_H
#define BINDER_TESTS_PREVIEW_SCENE_SCENES_H

#include "preview/scene/scene.h"
#include "tests/preview/ages.h"

/* Every branch is written, and nothing of its own stands on the ground. */
#define PLAIN_LAND "terrain/standard;biome/plains;controller/single;"
#define PLAIN_SKY "weather/off;lighting/normal;phase/zenith;celestial/sun;"
#define NOTHING_BUILT "deep_lakes;dungeons"

static inline void set_pages(Scene *scene, int32_t seed, const char *pages)
{
    Error error;
    require(scene_set_plan(scene, fixture_catalog(), plan_of(seed, pages), &error));
}

/* An upright picture sees little land, which makes it quick. */
static inline Shot small_shot(Camera camera, Moment moment)
{
    return (Shot){camera, moment, 24, 72, QUALITY_QUICK, .threads = 1};
}

/* It lives until the test program ends. */
static inline Image take(Scene *scene, Shot shot)
{
    const Image image = scene_draw(scene, &shot);
    require(image.pixels);
    arena_adopt(fixture_arena(), image.pixels, free);
    return image;
}

static inline bool same_picture(Image a, Image b)
{
    return a.width == b.width && a.height == b.height &&
           memcmp(a.pixels, b.pixels, (size_t)a.width * (size_t)a.height * sizeof(Rgb)) == 0;
}

/* The share of the pixels that an eye would call different. */
static inline double difference(Image a, Image b)
{
    int32_t count = 0;
    for (int32_t i = 0; i < a.width * a.height; i++) {
        int32_t apart = 0;
        for (int32_t shift = 0; shift < 24; shift += 8)
            apart += abs((int32_t)(a.pixels[i] >> shift & 0xff) -
                         (int32_t)(b.pixels[i] >> shift & 0xff));
        count += apart > 12;
    }
    return (double)count / (a.width * a.height);
}

/* The mean of one byte of the pixels: 2 is red, 1 green and 0 blue. */
static inline double mean_of(Image image, int32_t byte)
{
    double sum = 0;
    for (int32_t i = 0; i < image.width * image.height; i++)
        sum += image.pixels[i] >> (8 * byte) & 0xff;
    return sum / (image.width * image.height);
}

#endif
