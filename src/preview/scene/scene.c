#include "preview/scene/scene.h"

#include "base/text/text.h"
#include "preview/scene/camera/framing.h"

#include <stdlib.h>

enum {
    SITES_OF_A_KIND = 3, /* that a round of all kinds visits */
    PLANT_TRIES = 400,   /* sites, to find one that a plant can grow on */
};

struct Scene {
    World *world;
    uint64_t land_key;
    AgeClock clock;
    const char *underground; /* in the world's arena */
    bool has_camera;
    Camera camera;
    Camera flight_start;
    double flight_range; /* 0 until a flight is asked for */
    Studio studio;
};

Scene *scene_new(void)
{
    return NEW(Scene, 1);
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    world_free(scene->world);
    studio_free(&scene->studio);
    free(scene);
}

static uint64_t with_text(uint64_t key, const char *text)
{
    return random_derive(key, random_key(text ? text : ""));
}

/* Of all that the blocks of a world follow from. */
static uint64_t land_key(const World *world)
{
    const Land *land = world->land;
    uint64_t key = random_derive(random_derive((uint64_t)world->seed, (uintptr_t)land->terrain),
                                 (uintptr_t)land->controller);
    key = random_derive(key, (uint64_t)world->bottom);
    for (int32_t i = 0; i < land->slot_count; i++) {
        const LandBiome *biome = &land->biomes[land->slot_biomes[i]];
        key = random_derive(key ^ (uintptr_t)biome->look.relief,
                            biome->meets ^ (uint64_t)biome->look.warmth << 32);
        key = with_text(key ^ XXH3_64bits(&biome->colors, sizeof biome->colors), biome->look.id);
    }
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++) {
        if (!layer_is_underground(layer) && layer->method != METHOD_UNSEEN)
            key = with_text(key ^ layer->seed ^ XXH3_64bits(&layer->grid, sizeof layer->grid) ^
                                XXH3_64bits(&layer->block, sizeof layer->block) ^ !layer->biomes,
                            layer->name);
    }
    return key;
}

static const char *name_underground(World *world)
{
    const char *text = "";
    Table named = {.arena = &world->arena};
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++)
        if ((layer_is_underground(layer) || layer->note) &&
            (*table_slot(&named, layer->name))++ == NONE)
            text = TEXT_JOIN(&world->arena, text, *text ? ", " : "", layer->name);
    return text;
}

bool scene_set_plan(Scene *scene, const Catalog *catalog, const Plan *plan, Error *error)
{
    World *world = world_make(catalog, plan, error);
    if (!world)
        return false;
    const uint64_t key = land_key(world);
    if (!scene->world || key != scene->land_key) {
        store_forget(&scene->studio.store);
        scene->has_camera = false;
        scene->flight_range = 0;
    }
    world_free(scene->world);
    scene->world = world;
    scene->land_key = key;
    scene->clock = clock_of(plan);
    scene->underground = name_underground(world);
    return true;
}

const World *scene_world(const Scene *scene)
{
    return scene->world;
}

AgeClock scene_clock(const Scene *scene)
{
    return scene->clock;
}

const char *scene_underground(const Scene *scene)
{
    return scene->underground;
}

Camera scene_default_camera(Scene *scene)
{
    if (!scene->has_camera) {
        Outlook *outlook = outlook_make(scene->world, scene->world->spawn);
        scene->camera = frame_land(outlook);
        scene->has_camera = true;
        free(outlook);
    }
    return scene->camera;
}

/* Only plants have sites that may be empty. */
static bool is_taken(const World *world, const Site *site)
{
    const Layer *layer = &world->layers[site->layer];
    if (!shape_is_plant(layer_shape(layer)))
        return true;
    const Column column = land_column_at(world->land, site->plot.centre);
    return column_is_dry(&column) && layer->biomes[column.biome];
}

/* The site of a kind that has so many nearer ones. */
static bool find_site(Surveyor *surveyor, const char *kind, int32_t nearer, Site *site)
{
    const World *world = surveyor->world;
    SiteQuery query = {.from = world->spawn};
    for (int32_t tries = 0; tries < PLANT_TRIES; tries++) {
        Site next = {.layer = NONE};
        for (int32_t i = 0; i < world->layer_count; i++)
            if (text_equal(world->layers[i].kind, kind))
                survey_nearest_of(surveyor, i, &query, &next);
        if (next.layer == NONE)
            return false;
        *site = next;
        query.previous = site;
        if (is_taken(world, site) && nearer-- == 0)
            return true;
    }
    return false;
}

/* The nearest of each kind in turn, then the next nearest. */
static bool find_any_site(Surveyor *surveyor, int32_t number, Site *site)
{
    const World *world = surveyor->world;
    SiteList round = {0};
    for (int32_t nearer = 0; nearer < SITES_OF_A_KIND && round.count <= number; nearer++) {
        Table seen = {0};
        for (const Layer *layer = world->layers; layer < world->layers + world->layer_count;
             layer++) {
            if (!layer_is_underground(layer) && (*table_slot(&seen, layer->kind))++ == NONE &&
                find_site(surveyor, layer->kind, nearer, site))
                APPEND(&round, *site);
        }
        table_free(&seen);
    }
    if (round.count > 0)
        *site = round.items[number % round.count];
    free(round.items);
    return round.count > 0;
}

bool scene_site_camera(Scene *scene, const char *kind, int32_t number, Camera *camera,
                       const char **name)
{
    Surveyor surveyor = surveyor_for(scene->world);
    Site site;
    const bool found = kind ? find_site(&surveyor, kind, number, &site)
                            : find_any_site(&surveyor, MAXIMUM(number, 0), &site);
    surveyor_free(&surveyor);
    if (!found)
        return false;
    const Sight sight = outlook_sight(scene->world, &site);
    Outlook *outlook = outlook_make(scene->world, sight.centre);
    *camera = frame_sight(outlook, &sight);
    *name = scene->world->layers[site.layer].name;
    free(outlook);
    return true;
}

Camera scene_camera_over(Scene *scene, Point column, double facing)
{
    Outlook *outlook = outlook_make(scene->world, column);
    const Camera camera = frame_place(outlook, facing);
    free(outlook);
    return camera;
}

Camera scene_flight(Scene *scene, Camera start, double part)
{
    const Camera known = scene->flight_start;
    if (scene->flight_range == 0 || known.x != start.x || known.y != start.y ||
        known.z != start.z || known.facing != start.facing) {
        Outlook *outlook = outlook_make(scene->world, camera_column(start));
        scene->flight_range = flight_range(outlook, start);
        scene->flight_start = start;
        free(outlook);
    }
    return flight_camera(start, scene->flight_range, part);
}

Image scene_draw(Scene *scene, const Shot *shot)
{
    return frame_draw(&scene->studio, scene->world, shot);
}
