#include "preview/scene/frame.h"

#include "preview/scene/sky/bloom.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    NEAR_REACH = 384, /* blocks */
    QUICK_REACH = 192,
    FAR_REACH = 1280,
    MARGIN = 24, /* blocks beside the view whose shadows and light may fall into it */
    STRIP = 16,  /* columns of the picture that a thread takes at once */
    SPARE_ROWS = 16,
    MOST_RAYS = 4 << 20, /* with more pixels than a quarter of that, each gets one */
};

/* One picture in the making. */
typedef struct FrameJob {
    Studio *studio;
    const World *world;
    const Shot *shot;
    Shading shading;
    int32_t rays;                          /* along a pixel's side */
    Point places[TIER_COUNT][STORE_SLOTS]; /* of the tracts in view, the nearest first */
    int32_t counts[TIER_COUNT];
    const Tract *near[STORE_SLOTS];
    Image image;
    atomic_bool cancelled;
} FrameJob;

static bool goes_on(FrameJob *job)
{
    if (!job->cancelled && job->shot->cancelled && job->shot->cancelled(job->shot->context))
        job->cancelled = true;
    return !job->cancelled;
}

static Lens lens_for(const Shot *shot, int32_t rays, bool roofed)
{
    const Camera camera = camera_turned(camera_moved(shot->camera, 0, 0, 0), 0, 0);
    const Point column = camera_column(camera);
    const int32_t grid = TRACT_SIDE * FAR_SCALE;
    const Point origin = {floor_divide(column.x, grid) * grid, floor_divide(column.z, grid) * grid};
    const Direction forward = camera_forward(camera);
    const Direction tilt = direction_at(camera.tilt / 360);
    const float focal =
        (float)(MAXIMUM(shot->width, shot->height * 5 / 4) * rays) / (2 * LENS_HALF_WIDTH);
    const float near = shot->quality == QUALITY_QUICK ? QUICK_REACH : NEAR_REACH;
    /* Off the grid's lines, so that no ray runs along one. */
    return (Lens){origin,
                  (float)(camera.x - origin.x) + 0.003F,
                  (float)camera.y + 0.002F,
                  (float)(camera.z - origin.z) + 0.001F,
                  (float)forward.x,
                  (float)forward.z,
                  focal,
                  (float)(shot->height * rays) * LENS_SKY_PART + (float)(tilt.z / tilt.x) * focal,
                  shot->width * rays,
                  shot->height * rays,
                  {near, roofed ? NEAR_REACH : near * FAR_REACH / NEAR_REACH}};
}

static RayPlane plane_at(const Lens *lens, float column)
{
    const float aside = (column - (float)lens->width / 2) / lens->focal;
    const float x = lens->forward_x - lens->forward_z * aside;
    const float z = lens->forward_z + lens->forward_x * aside;
    return (RayPlane){fabsf(x) < 1e-6F ? 1e-6F : x, fabsf(z) < 1e-6F ? 1e-6F : z,
                      sqrtf(1 + aside * aside)};
}

/* Whether a disc, given from the eye, meets the tier's part of the view. */
static bool is_in_view(const Lens *lens, Tier tier, float x, float z, float radius)
{
    const float half = (float)lens->width / 2 / lens->focal;
    const float distance = sqrtf(x * x + z * z);
    const float depth = x * lens->forward_x + z * lens->forward_z;
    const float aside = fabsf(z * lens->forward_x - x * lens->forward_z);
    const float margin = tier == TIER_NEAR ? MARGIN : 0;
    return distance - radius < lens->reach[tier] && depth > -radius - margin &&
           (tier == TIER_NEAR || (distance + radius > lens->reach[TIER_NEAR] &&
                                  lens->reach[TIER_FAR] > lens->reach[TIER_NEAR])) &&
           (aside - depth * half) / sqrtf(1 + half * half) < radius + margin;
}

static void list_tracts(FrameJob *job, Tier tier)
{
    const Lens *lens = &job->shading.lens;
    const int32_t side = TRACT_SIDE * tier_scale(tier);
    const Point home = {(int32_t)lens->x / side, (int32_t)lens->z / side};
    for (int32_t ring = 0; ring < STORE_SIDE / 2; ring++) {
        for (int32_t z = home.z - ring; z <= home.z + ring; z++) {
            for (int32_t x = home.x - ring; x <= home.x + ring;
                 x += abs(z - home.z) == ring ? 1 : 2 * ring)
                if (is_in_view(lens, tier, ((float)x + 0.5F) * (float)side - lens->x,
                               ((float)z + 0.5F) * (float)side - lens->z, (float)side * 0.71F))
                    job->places[tier][job->counts[tier]++] =
                        (Point){lens->origin.x / side + x, lens->origin.z / side + z};
        }
    }
}

static void prepare(FrameJob *job)
{
    static const int32_t WAVELENGTHS[SHADING_OCTAVES] = {3600, 1500, 640, 270, 110, 170, 44, 15};
    const Shot *shot = job->shot;
    const TerrainLook *terrain = job->world->land->terrain;
    const int64_t pixels = (int64_t)shot->width * shot->height;
    Shading *shading = &job->shading;
    job->rays = pixels * 256 > MOST_RAYS ? 2 : 4;
    if (shot->quality != QUALITY_FINISHED || pixels * 4 > MOST_RAYS)
        job->rays = 1;
    shading->lens = lens_for(shot, job->rays, terrain->landform == LANDFORM_CAVERN);
    shading->air =
        atmosphere_at(job->world, shot->moment, camera_column(shot->camera), shot->camera.y);
    shading->textures = atlas_textures(job->world->atlas);
    shading->shadows = job->studio->shadows;
    shading->lamps = &job->studio->lamps;
    shading->sharpness = shading->lens.focal / (float)job->rays;
    shading->star_detail = MINIMUM(shading->sharpness * 0.55F, 340);
    shading->lowland = (float)terrain->base;
    Random random = random_stream((uint64_t)job->world->seed, random_key("scene"));
    for (int32_t i = 0; i < SHADING_OCTAVES; i++)
        shading->octaves[i] = octave_draw(&random, WAVELENGTHS[i]);
    const float reach = shading->lens.reach[TIER_NEAR];
    const float detail = shading->sharpness > 600 ? 5 : 2;
    shadow_map_aim(&job->studio->shadows[0], &shading->lens, shading->air.light_from,
                   NEAR_SHADOW_DEPTH * 0.65F, NEAR_SHADOW_DEPTH * 0.9F, detail);
    shadow_map_aim(&job->studio->shadows[1], &shading->lens, shading->air.light_from, reach * 0.55F,
                   reach * 0.72F, detail / 3);
    list_tracts(job, TIER_NEAR);
    list_tracts(job, TIER_FAR);
}

/* Like the next two, all threads call it together. */
static void build_tracts(FrameJob *job)
{
    TractStore *store = &job->studio->store;
    Masonry *masonry = NULL;
#pragma omp for schedule(dynamic)
    for (int32_t i = 0; i < job->counts[TIER_NEAR] + job->counts[TIER_FAR]; i++) {
        const Tier tier = i < job->counts[TIER_NEAR] ? TIER_NEAR : TIER_FAR;
        const Point place = job->places[tier][tier == TIER_NEAR ? i : i - job->counts[TIER_NEAR]];
        if (!store_find(store, tier, place) && goes_on(job)) {
            masonry = masonry ? masonry : NEW(Masonry, 1);
            store_build(store, masonry, job->world, tier, place);
        }
        if (tier == TIER_NEAR)
            job->near[i] = store_find(store, tier, place);
    }
    masonry_free(masonry);
}

static void draw_light(FrameJob *job)
{
    const Lens *lens = &job->shading.lens;
    const int32_t count = job->counts[TIER_NEAR];
#pragma omp for schedule(dynamic)
    for (int32_t i = -1; i < (job->shading.air.shadows ? 2 * SHADOW_BANDS : 0); i++) {
        if (!goes_on(job))
            continue;
        if (i < 0)
            lamp_map_draw(&job->studio->lamps, lens, job->near, count);
        else
            shadow_map_draw(&job->studio->shadows[i < SHADOW_BANDS], i % SHADOW_BANDS, lens,
                            job->near, count);
    }
}

/* All its arrays are in one block, which starts with the traits. */
static ShadedColumn new_column(int32_t height)
{
    enum { ARRAYS = 15 };
    const size_t size = ((size_t)height + SPARE_ROWS) * sizeof(int32_t);
    char *block = memory_allocate(ARRAYS, size);
    void *arrays[ARRAYS];
    for (size_t i = 0; i < ARRAYS; i++)
        arrays[i] = block + i * size;
    return (ShadedColumn){{arrays[0], arrays[1], arrays[2], arrays[3], arrays[4], arrays[5],
                           arrays[6], arrays[7], arrays[8]},
                          arrays[9],
                          arrays[10],
                          arrays[11],
                          arrays[12],
                          arrays[13],
                          arrays[14]};
}

/* The sums have 16 bits for each of a pixel's bytes. */
static void draw_column(const FrameJob *job, const ShadedColumn *column, int32_t x, uint64_t *sums)
{
    const Lens *lens = &job->shading.lens;
    const int32_t rays = job->rays;
    const int32_t height = job->image.height;
    const ptrdiff_t width = job->image.width;
    Rgb *pixels = &job->image.pixels[x];

    for (int32_t i = 0; i < rays; i++) {
        const RayPlane plane = plane_at(lens, (float)(x * rays + i) + 0.5F);
        cast_column(lens, &job->studio->store, plane, &column->hits);
        (job->world->land->wide ? shade_column_wide : shade_column_portable)(&job->shading, plane,
                                                                             column);
        const Rgb *color = column->color;
        for (int32_t row = 0; rays > 1 && row < height; row++)
            for (int32_t k = 0; k < rays; k++, color++)
                sums[row] += (*color & 0x00ff00ffU) | (uint64_t)(*color & 0xff00ff00U) << 24;
    }
    const uint64_t share = 256 / (uint64_t)(rays * rays);
    for (int32_t row = 0; rays == 1 && row < height; row++)
        pixels[row * width] = column->color[row];
    for (int32_t row = 0; rays > 1 && row < height; row++) {
        const uint64_t mean = (sums[row] * share + 0x0080008000800080U) >> 8 & 0x00ff00ff00ff00ffU;
        pixels[row * width] = (Rgb)(mean | mean >> 24);
        sums[row] = 0;
    }
}

static void draw_columns(FrameJob *job)
{
    const ShadedColumn column = new_column(job->shading.lens.height);
    uint64_t *sums = NEW(uint64_t, job->image.height);
#pragma omp for schedule(dynamic)
    for (int32_t first = 0; first < job->image.width; first += STRIP) {
        const int32_t end = goes_on(job) ? MINIMUM(first + STRIP, job->image.width) : first;
        for (int32_t x = first; x < end; x++)
            draw_column(job, &column, x, sums);
    }
    free(sums);
    free(column.hits.traits);
}

Image frame_draw(Studio *studio, const World *world, const Shot *shot)
{
    FrameJob *job = NEW(FrameJob, 1);
    job->studio = studio;
    job->world = world;
    job->shot = shot;
    job->image =
        (Image){memory_checked(malloc((size_t)shot->width * (size_t)shot->height * sizeof(Rgb))),
                shot->width, shot->height};
    prepare(job);
#pragma omp parallel num_threads(MAXIMUM(shot->threads, 1))
    {
        build_tracts(job);
        draw_light(job);
        draw_columns(job);
    }
    Image image = job->image;
    if (job->cancelled) {
        free(image.pixels);
        image = (Image){0};
    } else {
        if (shot->quality == QUALITY_FINISHED && studio->lamps.lit)
            bloom_draw(&image, job->shading.air.lamps);
        precipitation_draw(&image, &job->shading.air, shot->camera.facing);
#pragma omp simd
        for (int32_t i = 0; i < image.width * image.height; i++)
            image.pixels[i] &= COAT_COLOR;
    }
    free(job);
    return image;
}

void studio_free(Studio *studio)
{
    store_free(&studio->store);
    free(studio->shadows[0].texels);
    free(studio->shadows[1].texels);
}
