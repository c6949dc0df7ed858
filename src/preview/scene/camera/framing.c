/* Many eyes are tried, each with a fan of rays, and the best picture wins. */
#include "preview/scene/camera/framing.h"

#include "preview/scene/render/lens.h"

#include <stdlib.h>

enum {
    HALF_VIEW = 2, /* rays to either side of a facing */
    ROAM = 112,    /* blocks from the middle that an eye may stand */
    ROAM_STEP = 16,
    FARTHEST = 260,
    NOSE = 22,       /* what is nearer is too near */
    MOST_KINDS = 32, /* that are told apart */
    LONGEST_FLIGHT = 64,
};

/* The slopes of a wide picture's upper and lower edges. */
static const float TOP_SLOPE = 2 * LENS_HALF_WIDTH * 9 / 16 * LENS_SKY_PART;
static const float BOTTOM_SLOPE = -2 * LENS_HALF_WIDTH * 9 / 16 * (1 - LENS_SKY_PART);

/* From the outlook's corner. */
typedef struct Eye {
    float x, y, z;
} Eye;

typedef struct RayView {
    float beauty;
    float wall; /* how much of the picture's height is too near, or lacks a sky */
    float land, water;
    uint64_t biomes;
} RayView;

/* The lowest and highest that an eye is free at, with what stands beside it. */
typedef struct FreeAir {
    float low, high;
} FreeAir;

static FreeAir free_air(const Outlook *outlook, float x, float z)
{
    FreeAir air = {NO_HEIGHT, CAMERA_HIGHEST};
    for (int32_t i = 0; i < 9; i++) {
        const Point step = {(i % 3 - 1) * OUTLOOK_STEP, (i / 3 - 1) * OUTLOOK_STEP};
        const OutlookSpot *spot = outlook_spot(outlook, x + (float)step.x, z + (float)step.z);
        if (spot) {
            air.low = MAXIMUM(air.low, (float)spot->clear + 1);
            air.high = MINIMUM(air.high, (float)spot->lid_bottom - 1);
        }
    }
    return air;
}

/* Each stretch of land counts by the rows that it fills, and for a little by itself: depth pleases.
 */
static RayView view_along(const Outlook *outlook, Eye eye, int32_t ray)
{
    const Direction direction = outlook->fan[ray];
    RayView view = {0};
    float skyline = BOTTOM_SLOPE;
    float belly = TOP_SLOPE; /* under which only sky shows */
    bool was_void = false;
    for (int32_t blocks = OUTLOOK_STEP; blocks < FARTHEST && skyline < TOP_SLOPE;
         blocks += 3 + blocks / 14) {
        const float distance = (float)blocks;
        const OutlookSpot *spot = outlook_spot(outlook, eye.x + (float)direction.x * distance,
                                               eye.z + (float)direction.z * distance);
        if (!spot)
            break;
        const float slope = MINIMUM(((float)spot->surface - eye.y) / distance, TOP_SLOPE);
        const float nearness = MAXIMUM(1 - distance / (2 * NOSE), 0);
        if (blocks < NOSE * 2 && (float)spot->lid_top > eye.y &&
            (float)spot->lid_bottom - eye.y < distance * 0.2F)
            view.wall += nearness * 0.1F;
        if (blocks < NOSE && (float)spot->clear > eye.y)
            view.wall += nearness * 0.06F;
        if (spot->underside != NO_HEIGHT)
            belly = MINIMUM(belly, ((float)spot->underside - 6 - eye.y) / distance);
        if (slope > skyline) {
            const float rows = was_void ? MINIMUM(slope - skyline, 10 / distance) : slope - skyline;
            *(spot->wet ? &view.water : &view.land) += rows;
            view.beauty += rows * MINIMUM(distance / 70, 1) * (spot->wet ? 0.7F : 1) + 0.008F;
            view.wall += MAXIMUM(slope - MAXIMUM(skyline, -0.2F), 0) *
                         (nearness * 2 + MAXIMUM(0.5F - distance / 200, 0));
            view.biomes |= UINT64_C(1) << (spot->biome & 63);
            skyline = slope;
        }
        was_void = spot->ground == NO_HEIGHT;
    }
    if (belly < TOP_SLOPE && belly > BOTTOM_SLOPE)
        view.beauty +=
            MINIMUM(belly - BOTTOM_SLOPE, 0.1F) * 8 + MINIMUM(skyline - belly, 0.5F) * 1.6F;
    const float ahead = (eye.x - (float)outlook->middle.x) * (float)direction.x +
                        (eye.z - (float)outlook->middle.z) * (float)direction.z;
    for (int32_t i = 0; i < RANGE_RINGS; i++)
        skyline = MAXIMUM(skyline, MINIMUM((outlook->ranges[ray][i] - eye.y) /
                                               ((float)(FIRST_RANGE + i * RANGE_STEP) - ahead),
                                           TOP_SLOPE));
    view.wall +=
        MAXIMUM(skyline - 0.2F, 0) * (outlook->terrain->landform == LANDFORM_CAVERN ? 0.3F : 3);
    return view;
}

static bool sees(const Outlook *outlook, Eye eye, Eye target, float distance, float radius)
{
    const bool diving = eye.y < (float)outlook->terrain->sea_level;
    for (int32_t blocks = 2; (float)blocks < distance - radius - OUTLOOK_STEP;
         blocks += 3 + blocks / 24) {
        const float part = (float)blocks / distance;
        const float y = eye.y + (target.y - eye.y) * part;
        const OutlookSpot *spot = outlook_spot(outlook, eye.x + (target.x - eye.x) * part,
                                               eye.z + (target.z - eye.z) * part);
        if (spot && ((y < (float)(spot->wet ? spot->ground : spot->surface) &&
                      y > (float)spot->underside) ||
                     (!diving && y > (float)spot->lid_bottom + 6 && y < (float)spot->lid_top - 10)))
            return false;
    }
    return true;
}

/* From 0 to 1: how well a sight shows, if one faces it. */
static float showing(const Outlook *outlook, Eye eye, const Sight *sight)
{
    Eye target = {(float)(sight->centre.x - outlook->corner.x), sight->top,
                  (float)(sight->centre.z - outlook->corner.z)};
    const float distance =
        sqrtf((target.x - eye.x) * (target.x - eye.x) + (target.z - eye.z) * (target.z - eye.z)) +
        1;
    const float low = (sight->bottom - eye.y) / MAXIMUM(distance - sight->radius * 0.85F, 1);
    const float high = (sight->top - eye.y) / distance;
    if (low < BOTTOM_SLOPE * 0.92F || high > TOP_SLOPE * 0.92F ||
        distance < sight->radius * 1.5F + 8)
        return 0;
    const float rows =
        (sight->top - sight->bottom + MAXIMUM(-low, 0) * sight->radius * 2) / distance;
    const float size = MINIMUM(sqrtf(rows * sight->radius * 2 / distance) / 0.26F, 1);
    const OutlookSpot *spot = outlook_spot(outlook, target.x, target.z);
    const float sea = (float)outlook->terrain->sea_level;
    const float sunk = spot && spot->wet && eye.y > sea ? MAXIMUM(sea - sight->top, 0) : 0;
    if (size < 0.12F || !sees(outlook, eye, target, distance, sight->radius))
        return 0;
    target.y = sight->bottom + 1;
    return size * (sees(outlook, eye, target, distance, sight->radius) ? 1 : 0.45F) /
           (1 + sunk * 0.5F);
}

/* Adds, for each facing, the best that each kind of sight shows. */
static void count_sights(const Outlook *outlook, Eye eye, float scores[FAN])
{
    float best[FAN][MOST_KINDS] = {0};
    for (int32_t k = 0; k < outlook->sight_count; k++) {
        const Sight *sight = &outlook->sights[k];
        const float shown = showing(outlook, eye, sight) * sight->worth;
        if (shown == 0)
            continue;
        const float x = (float)(sight->centre.x - outlook->corner.x) - eye.x;
        const float z = (float)(sight->centre.z - outlook->corner.z) - eye.z;
        for (int32_t i = 0; i < FAN; i++) {
            const Direction ahead = outlook->fan[i];
            const float depth = x * (float)ahead.x + z * (float)ahead.z;
            const float aside =
                fabsf(z * (float)ahead.x - x * (float)ahead.z) + sight->radius * 0.6F;
            float *kept = &best[i][sight->kind % MOST_KINDS];
            if (aside < depth * LENS_HALF_WIDTH * 0.85F)
                *kept = MAXIMUM(*kept, shown * (1 - aside / depth * 0.2F));
        }
    }
    for (int32_t i = 0; i < FAN; i++)
        for (int32_t kind = 0; kind < MOST_KINDS; kind++)
            scores[i] += best[i][kind] > 0 ? 0.12F + best[i][kind] * 0.55F : 0;
}

static float score_facing(const RayView views[FAN], int32_t facing)
{
    RayView sum = {0};
    for (int32_t i = -HALF_VIEW - 1; i <= HALF_VIEW + 1; i++) {
        const RayView *view = &views[(facing + i + FAN) % FAN];
        const float weight = (abs(i) > HALF_VIEW ? 0.5F : 1) / (2 * HALF_VIEW + 2);
        sum = (RayView){sum.beauty + view->beauty * weight, sum.wall + view->wall * weight,
                        sum.land + view->land * weight, sum.water + view->water * weight,
                        sum.biomes | view->biomes};
    }
    const int32_t biomes = MINIMUM(__builtin_popcountll(sum.biomes), 5);
    return sum.beauty - sum.wall * 3.5F + MINIMUM(sum.water, 0.09F) * 2 +
           MINIMUM(sum.land, 0.3F) * 2 + (float)biomes * 0.05F;
}

typedef struct Framing {
    Camera camera;
    float score;
} Framing;

static void consider(const Outlook *outlook, Framing *best, Eye eye, double facing, float score)
{
    if (score > best->score)
        *best = (Framing){{outlook->corner.x + floor((double)eye.x) + 0.5, round((double)eye.y),
                           outlook->corner.z + floor((double)eye.z) + 0.5,
                           .facing = fmod(round(facing) + 360, 360)},
                          score};
}

static void try_eye(const Outlook *outlook, Framing *best, Eye eye, float handicap)
{
    RayView views[FAN];
    float scores[FAN] = {0};
    for (int32_t i = 0; i < FAN; i++)
        views[i] = view_along(outlook, eye, i);
    count_sights(outlook, eye, scores);
    for (int32_t i = 0; i < FAN; i++) {
        /* Most Ages begin at sunrise, which is best seen a little from the side. */
        const double facing = i * 360.0 / FAN;
        const float liking = 0.1F * MAXIMUM(1 - fabsf((float)facing - 120) / 50, 0);
        consider(outlook, best, eye, facing,
                 scores[i] + score_facing(views, i) + liking - handicap);
    }
}

/* Over the void, an eye stands as if over ground at this height. */
static float usual_height(const Outlook *outlook)
{
    const TerrainLook *terrain = outlook->terrain;
    return (float)(terrain->landform == LANDFORM_VOID ? outlook->world->bottom + 4
                                                      : terrain->base + 12);
}

Camera frame_place(const Outlook *outlook, double facing)
{
    const Eye middle = {(float)outlook->middle.x, 0, (float)outlook->middle.z};
    Framing best = {{outlook->corner.x + 0.5 + middle.x, usual_height(outlook),
                     outlook->corner.z + 0.5 + middle.z, .facing = facing},
                    -INFINITY};
    for (int32_t i = 0; i < 400 && best.score == -INFINITY; i++) {
        const Direction away = direction_at(i * 0.382);
        Eye eye = {middle.x + (float)(away.x * sqrt(i) * 6), 0,
                   middle.z + (float)(away.z * sqrt(i) * 6)};
        const FreeAir air = free_air(outlook, eye.x, eye.z);
        eye.y = air.low < CAMERA_LOWEST ? usual_height(outlook) : MINIMUM(air.low + 8, air.high);
        if (air.low <= air.high)
            consider(outlook, &best, eye, facing, 0);
    }
    return best.camera;
}

Camera frame_land(const Outlook *outlook)
{
    static const float RISES[] = {6, 16, 32, 70, 130};
    const Eye middle = {(float)outlook->middle.x, 0, (float)outlook->middle.z};
    const int32_t rises = outlook->terrain->peaks > 0 ? COUNT_OF(RISES) : 3;
    Framing best = {frame_place(outlook, 90), -INFINITY};
    for (int32_t z = -ROAM; z <= ROAM; z += ROAM_STEP) {
        for (int32_t x = -ROAM; x <= ROAM; x += ROAM_STEP) {
            const float away = sqrtf((float)(x * x + z * z)) / ROAM;
            Eye eye = {middle.x + (float)x, 0, middle.z + (float)z};
            const FreeAir air = free_air(outlook, eye.x, eye.z);
            const float low = air.low < CAMERA_LOWEST ? usual_height(outlook) : air.low;
            for (int32_t i = 0; away <= 1 && i < rises && low + (i ? RISES[i] : 0) <= air.high;
                 i++) {
                eye.y = MINIMUM(low + RISES[i], air.high);
                try_eye(outlook, &best, eye, away * away * 0.08F + sqrtf(RISES[i]) * 0.04F);
            }
        }
    }
    return best.camera;
}

Camera frame_sight(const Outlook *outlook, const Sight *sight)
{
    static const float SLOPES[] = {-0.12F, 0.06F, 0.18F, 0.3F, 0.38F};
    const TerrainLook *terrain = outlook->terrain;
    const Eye middle = {(float)outlook->middle.x, 0, (float)outlook->middle.z};
    const float nearest =
        MAXIMUM(MAXIMUM(sight->radius * 2.4F, (sight->top - sight->bottom) * 1.7F), 18);
    const bool sunk = sight->bottom < (float)terrain->sea_level - 5 && !terrain->lava;
    Framing best = {frame_place(outlook, 90), -INFINITY};
    for (int32_t i = 0; i < FAN * 3 * COUNT_OF(SLOPES); i++) {
        const int32_t facing = i % FAN;
        const int32_t ring = i / FAN % 3;
        const float distance = nearest * (1 + (float)(ring * (ring + 1)) * 0.2F);
        const Eye eye = {middle.x - (float)outlook->fan[facing].x * distance,
                         (sight->bottom + sight->top) / 2 + SLOPES[i / (FAN * 3)] * distance,
                         middle.z - (float)outlook->fan[facing].z * distance};
        const OutlookSpot *spot = outlook_spot(outlook, eye.x, eye.z);
        const FreeAir air = free_air(outlook, eye.x, eye.z);
        const bool dives = sunk && spot && spot->wet && eye.y > (float)spot->ground + 3 &&
                           eye.y < (float)terrain->sea_level - 2;
        RayView views[FAN];
        for (int32_t k = facing + FAN - HALF_VIEW - 1; k <= facing + FAN + HALF_VIEW + 1; k++)
            views[k % FAN] = dives ? (RayView){.beauty = 1} : view_along(outlook, eye, k % FAN);
        const float buried = dives ? 0 : MAXIMUM(air.low - eye.y, 0) + MAXIMUM(eye.y - air.high, 0);
        const float score =
            showing(outlook, eye, sight) * 3 + score_facing(views, facing) * 0.3F -
            (float)ring * 0.25F +
            (sight->built && facing % (FAN / 4) >= 2 && facing % (FAN / 4) <= 4 ? 0.3F : 0) +
            SLOPES[i / (FAN * 3)];
        consider(outlook, &best,
                 (Eye){eye.x, dives ? eye.y : MINIMUM(MAXIMUM(eye.y, air.low), air.high), eye.z},
                 facing * 360.0 / FAN,
                 air.low > air.high && !dives ? -INFINITY
                                              : score - MINIMUM(buried, 1) * 2 - buried * 0.1F);
    }
    return best.camera;
}

/* Out along the view and back, in a narrow loop, so that the last frame leads into the first. */
Camera flight_camera(Camera start, double range, double part)
{
    const Direction round = direction_at(part);
    const Camera moved = camera_moved(start, range * (1 - round.x) / 2, range * round.z * 0.2, 0);
    return part == 0 ? start : camera_turned(moved, -14 * round.z, 0);
}

double flight_range(const Outlook *outlook, Camera start)
{
    enum { CHECKS = 48 };
    int32_t range = LONGEST_FLIGHT;
    for (int32_t i = 1; i < CHECKS && range > OUTLOOK_STEP; i++) {
        const Camera camera = flight_camera(start, range, (double)i / CHECKS);
        const FreeAir air = free_air(outlook, (float)(camera.x - outlook->corner.x),
                                     (float)(camera.z - outlook->corner.z));
        if (camera.y < air.low - 1 || camera.y > air.high + 1) {
            range -= OUTLOOK_STEP;
            i = 0;
        }
    }
    return range;
}
