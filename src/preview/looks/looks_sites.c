/* The atlas's entries about structures and features. */
#include "preview/looks/looks_file.h"

static const char *const SHAPE_NAMES[] = {"hidden", "fissure", "pool",    "mound",  "ball",
                                          "spike",  "pillar",  "tendril", "ravine", "island",
                                          "tree",   "flowers", "mouth"};

static Mark read_mark(JsonReader *reader, const cJSON *json)
{
    return (Mark){json_string(reader, json, "glyph")[0], json_string_or(reader, json, "icon", NULL),
                  atlas_read_color(reader, json, "color")};
}

static PlotPart read_part(JsonReader *reader, const cJSON *json, const Choice *choice)
{
    const int32_t x = json_integer(reader, json, "x", 0, choice->width - 1);
    const int32_t z = json_integer(reader, json, "z", 0, choice->depth - 1);
    return (PlotPart){
        .name = json_string(reader, json, "name"),
        .block = json_string(reader, json, "block"),
        .box = {x, z, x + json_integer(reader, json, "width", 1, choice->width - x) - 1,
                z + json_integer(reader, json, "depth", 1, choice->depth - z) - 1},
        .height = json_integer_or(reader, json, "height", 0, 64, 0),
        .percent = json_integer_or(reader, json, "percent", 1, 100, 100),
    };
}

static Choice read_choice(Arena *arena, JsonReader *reader, const cJSON *json)
{
    const cJSON *list = json_array(reader, json, "parts");
    PlotPart *parts = ARENA_NEW(arena, PlotPart, cJSON_GetArraySize(list));
    Choice choice = {
        .name = json_string(reader, json, "name"),
        .weight = json_integer_or(reader, json, "weight", 1, 1000, 1),
        .width = json_integer(reader, json, "width", 1, LARGEST_FOOTPRINT),
        .depth = json_integer(reader, json, "depth", 1, LARGEST_FOOTPRINT),
        .parts = parts,
    };
    const cJSON *part = NULL;
    cJSON_ArrayForEach (part, list)
        parts[choice.part_count++] = read_part(reader, part, &choice);
    if (choice.part_count > MOST_PARTS)
        json_reject(reader, "parts", "a list of at most 32");
    return choice;
}

static const SurfaceRule *read_surface_rule(Arena *arena, JsonReader *reader, const cJSON *json)
{
    const cJSON *list = json_array(reader, json, "choices");
    Choice *choices = ARENA_NEW(arena, Choice, cJSON_GetArraySize(list));
    SurfaceRule *rule = ARENA_NEW(arena, SurfaceRule, 1);
    *rule = (SurfaceRule){
        .attempts = json_integer(reader, json, "attempts", 1, MOST_ATTEMPTS),
        .max_slope = json_integer(reader, json, "max_slope", 0, 384),
        .blend = json_integer(reader, json, "blend", 0, WIDEST_BLEND),
        .margin = json_integer(reader, json, "margin", 0, 256),
        .foundation = json_string(reader, json, "foundation"),
        .water_depth = json_integer_or(reader, json, "water_depth", 0, 384, 0),
        .prefer_water = json_flag(reader, json, "prefer_water"),
        .first = json_flag(reader, json, "planned_first"),
        .choices = choices,
    };
    const cJSON *choice = NULL;
    cJSON_ArrayForEach (choice, list)
        choices[rule->choice_count++] = read_choice(arena, reader, choice);
    if (rule->choice_count == 0)
        json_reject(reader, "choices", "a list of one or more");
    return rule;
}

void atlas_read_structure(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    const cJSON *surface = json_field(json, "surface");
    const int32_t lowest = json_integer_or(reader, json, "lowest", -64, 320, 320);
    *(StructureLook *)item = (StructureLook){
        .name = json->string,
        .mark = read_mark(reader, json),
        .surface = surface ? read_surface_rule(&atlas->arena, reader, surface) : NULL,
        .side = json_integer_or(reader, json, "side", 1, LARGEST_FOOTPRINT, CHUNK),
        .lowest = lowest,
        .highest = json_integer_or(reader, json, "highest", lowest, 320, 320),
        .cover = json_integer_or(reader, json, "cover", 1, 64, 10),
    };
}

void atlas_read_feature(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    const char *name = json_string_or(reader, json, "model", "");
    const Model *model = looks_find(&atlas->plants, name);
    if (*name && !model)
        model = looks_read_name(&atlas->feature_models, reader, json, "model");
    const int32_t smallest = json_integer_or(reader, json, "smallest", 1, LARGEST_FEATURE, 1);
    *(FeatureLook *)item = (FeatureLook){
        .name = json->string,
        .shape =
            (FeatureShape)json_choice(reader, json, "shape", SHAPE_NAMES, COUNT_OF(SHAPE_NAMES)),
        .mark = read_mark(reader, json),
        .block = atlas_block(atlas, json_string_or(reader, json, "block", "stone")),
        .model = model,
        .one_in = json_integer_or(reader, json, "one_chunk_in", 1, 10000, 1),
        .copies = json_integer_or(reader, json, "copies", 1, 16, 1),
        .smallest = smallest,
        .largest = json_integer_or(reader, json, "largest", smallest, LARGEST_FEATURE, smallest),
        .height = json_integer_or(reader, json, "height", 0, 128, 0),
        .visible = json_integer_or(reader, json, "visible_to", 0, 64, 4),
        .listed = json_flag(reader, json, "listed"),
        .once = json_flag(reader, json, "once"),
    };
}
