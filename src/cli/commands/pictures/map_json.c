/* The map's sites, and single columns, as JSON. */
#include "cli/commands/pictures/map.h"

#include "base/text/text.h"
#include "cli/frame/console.h"

#include <stdlib.h>

static void add_numbers(cJSON *parent, const char *key, const int32_t *numbers, int32_t count)
{
    cJSON *array = json_add_array(parent, key);
    for (int32_t i = 0; i < count; i++)
        json_add_number(array, NULL, numbers[i]);
}

static void add_area(cJSON *parent, const char *key, Area area)
{
    add_numbers(parent, key, (const int32_t[]){area.x0, area.z0, area.x1, area.z1}, 4);
}

/* The compact text of a value, which is deleted, without its line end. */
static char *spell(Arena *arena, cJSON *json)
{
    char *line = json_print(json, false);
    char *text = text_slice(arena, line, strlen(line) - 1);
    free(line);
    cJSON_Delete(json);
    return text;
}

static char *quote(Arena *arena, const char *text)
{
    return spell(arena, memory_checked(cJSON_CreateString(text)));
}

static void add_warnings(cJSON *json, const World *world, const Census *census, Arena *arena)
{
    StringList skipped = {.arena = arena};
    for (int32_t i = 0; i < world->layer_count; i++)
        if (world->layers[i].listed && !census->layers[i].counted)
            strings_addf(&skipped, "the square is too wide to list every site: %s are left out",
                         world->layers[i].kind);
    strings_sort_unique(&skipped);
    cJSON *warnings = json_add_array(json, "warnings");
    for (int32_t i = 0; i < world->warnings.count; i++)
        json_add_string(warnings, NULL, world->warnings.items[i]);
    for (int32_t i = 0; i < skipped.count; i++)
        json_add_string(warnings, NULL, skipped.items[i]);
}

static void add_kinds(cJSON *json, const World *world, const Census *census)
{
    static const char *const KEYS[FATE_COUNT] = {[FATE_NO_GROUND] = "no_ground",
                                                 [FATE_WRONG_BIOME] = "wrong_biome",
                                                 [FATE_UNDER_WATER] = "under_water",
                                                 [FATE_TOO_STEEP] = "too_steep",
                                                 [FATE_OCCUPIED] = "occupied"};
    cJSON *kinds = json_add_array(json, "kinds");
    for (int32_t i = 0; i < world->layer_count; i++) {
        const Fates *fates = &census->layers[i].fates;
        if (!census->layers[i].counted)
            continue;
        cJSON *kind = json_add_object(kinds, NULL);
        json_add_string(kind, "kind", world->layers[i].kind);
        json_add_number(kind, "candidates", fates_total(fates));
        json_add_number(kind, "placed", fates->counts[FATE_PLACED]);
        cJSON *failed = json_add_object(kind, "failed");
        for (Fate fate = FATE_NO_GROUND; fate < FATE_PLACED; fate++)
            if (fates->counts[fate] > 0)
                json_add_number(failed, KEYS[fate], fates->counts[fate]);
    }
}

/* The names of choices and parts are bundled, and plain words. */
static void print_selection(const Plot *plot)
{
    const char *separator = "";
    printf(",\"choice\":\"%s\",\"parts\":[", plot->choice->name);
    for (int32_t i = 0; i < plot->choice->part_count; i++) {
        if (plot->parts >> i & 1U) {
            printf("%s\"%s\"", separator, plot->choice->parts[i].name);
            separator = ",";
        }
    }
    putchar(']');
}

static void print_spans(const Fissure *fissure, Arena *arena)
{
    cJSON *spans = json_new_array();
    for (int32_t i = 0; i < fissure->span_count; i++)
        add_area(spans, NULL, fissure->spans[i]);
    printf(",\"spans\":%s", spell(arena, spans));
}

/* A million sites would not fit in memory as a tree, so they are printed one by one. */
static void print_list(const World *world, const SiteList *sites, Arena *arena)
{
    const char **biomes = ARENA_NEW(arena, const char *, world->land->biome_count);
    for (int32_t i = 0; i < world->land->biome_count; i++)
        biomes[i] = quote(arena, world->land->biomes[i].look.id);
    const char *kind = NULL;
    const char *material = NULL;
    for (int32_t i = 0; i < sites->count; i++) {
        const Site *site = &sites->items[i];
        const Layer *layer = &world->layers[site->layer];
        const Plot *plot = &site->plot;
        if (i == 0 || site->layer != site[-1].layer) {
            kind = quote(arena, layer->kind);
            material = layer->material ? quote(arena, layer->material) : NULL;
        }
        printf("%s{\"kind\":%s,\"x\":%d,\"y\":%d,\"z\":%d,\"biome\":%s,\"surface\":%s,\"turn\":%d,"
               "\"footprint\":[%d,%d,%d,%d]",
               i > 0 ? ",\n" : "\n", kind, plot->centre.x, plot->floor, plot->centre.z,
               biomes[plot->biome], plot->choice ? "true" : "false", plot->turn, site->footprint.x0,
               site->footprint.z0, site->footprint.x1, site->footprint.z1);
        if (material)
            printf(",\"material\":%s", material);
        if (plot->choice)
            print_selection(plot);
        if (layer->method == METHOD_FISSURE)
            print_spans(&world->fissure, arena);
        putchar('}');
    }
}

void map_print_sites(const World *world, Area area, const Census *census, Arena *arena)
{
    cJSON *json = json_new_object();
    json_add_string(json, "note", WORLD_DISCLAIMER);
    add_area(json, "area", area);
    add_numbers(json, "spawn", (const int32_t[]){world->spawn.x, world->spawn.z}, 2);
    add_warnings(json, world, census, arena);
    add_kinds(json, world, census);
    const char *head = spell(arena, json);
    printf("%.*s,\"sites\":[", (int)strlen(head) - 1, head);
    print_list(world, &census->sites, arena);
    puts("]}");
}

void map_print_column(const World *world, Point point)
{
    Sheet sheet = sheet_for(world);
    const Probe probe = sheet_probe(&sheet, point);
    sheet_free(&sheet);
    cJSON *json = json_new_object();
    if (probe.column.height == NO_GROUND)
        json_add_string(json, "height", NULL);
    else
        json_add_number(json, "height", probe.column.height);
    json_add_string(json, "biome", world->land->biomes[probe.column.biome].look.id);
    json_add_number(json, "water_depth", probe.column.water_depth);
    if (probe.column.pillar)
        json_add_bool(json, "pillar", true);
    if (probe.layer)
        json_add_string(json, "cover", probe.layer->kind);
    say_json(json, false);
}
