#include "catalog/load/assets/block_models.h"

#include "base/text/text.h"
#include "catalog/load/assets/colors.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIDE = 16, AXES = 3, MOST_TEXTURE_STEPS = 16 };

typedef enum ModelShape {
    MODEL_UNREAD,
    MODEL_AS_PARENT,
    MODEL_BEING_FOLLOWED,
    MODEL_CUBE,
    MODEL_NO_CUBE,
    MODEL_MISSING,
    MODEL_LOOPS,
} ModelShape;

static const char *const SHAPE_FAULTS[] = {
    [MODEL_NO_CUBE] = "is not a full cube",
    [MODEL_MISSING] = "is missing or broken, or its parent is",
    [MODEL_LOOPS] = "has parents that go in a circle",
};

/* A model or a texture, each read once and only when a block needs it. */
typedef struct Asset {
    const char *id;
    const PackMember *member;
    ModelShape shape; /* for a texture, MODEL_UNREAD until it is read */
    const char *parent;
    const char *const *textures; /* names and values in turn, up to a NULL */
    int32_t color;
} Asset;

/* Minecraft's own models are in no pack. These begin the names of its cubes. */
static const char *const CUBE_MODELS[] = {"cube", "orientable"};
static const char *const OTHER_CUBES[] = {"leaves", "grass_block", "template_glazed_terracotta"};
static const char *const SOLID_VARIANTS[] = {"", "_horizontal", "_mirrored"};

/* The names under which models keep a face's texture, best first, up to a NULL. */
static const char *const TOP_NAMES[] = {"top",     "end",     "up",       "all", "side",
                                        "pattern", "texture", "particle", NULL};
static const char *const SIDE_NAMES[] = {"side",    "north",    "all", "front", "pattern",
                                         "texture", "particle", "top", NULL};

BlockModels block_models_of(PackSet *set, const Table *solids)
{
    BlockModels models = {.set = set, .solids = solids};
    for (int32_t i = 0; i < set->files.count; i++) {
        const PackMember *file = set->files.items[i];
        IdMap *assets = file->place.kind == MEMBER_MODEL ? &models.models : &models.textures;
        if (file->place.kind == MEMBER_MODEL || file->place.kind == MEMBER_TEXTURE)
            *ID_MAP_PUT(set->arena, assets, Asset, file->place.id) =
                (Asset){.id = file->place.id, .member = file, .color = NO_COLOR};
    }
    return models;
}

static bool is_minecrafts_cube(const BlockModels *models, const char *id)
{
    static const char FOLDER[] = "minecraft:block/";
    if (!id || !text_starts_with(id, FOLDER))
        return false;
    const char *name = id + strlen(FOLDER);
    bool cube = text_index(name, OTHER_CUBES, COUNT_OF(OTHER_CUBES)) != NONE;
    for (int32_t i = 0; i < COUNT_OF(CUBE_MODELS); i++)
        cube = cube || text_starts_with(name, CUBE_MODELS[i]);
    for (int32_t i = 0; i < COUNT_OF(SOLID_VARIANTS) && !cube; i++) {
        if (!text_ends_with(name, SOLID_VARIANTS[i]))
            continue;
        char *block = text_format(NULL, "minecraft:%.*s",
                                  (int)(strlen(name) - strlen(SOLID_VARIANTS[i])), name);
        cube = table_get(models->solids, block) != NONE;
        free(block);
    }
    return cube;
}

static bool is_corner(const cJSON *point, double wanted)
{
    int32_t count = 0;
    const cJSON *axis = NULL;
    cJSON_ArrayForEach (axis, point)
        count += cJSON_GetNumberValue(axis) == wanted;
    return count == AXES;
}

static bool has_full_element(const cJSON *elements)
{
    const cJSON *element = NULL;
    cJSON_ArrayForEach (element, elements)
        if (is_corner(json_field(element, "from"), 0) &&
            is_corner(json_field(element, "to"), BLOCK_SIDE))
            return true;
    return false;
}

static void read_model(BlockModels *models, Asset *model)
{
    Arena *arena = models->set->arena;
    cJSON *root = pack_set_parse(models->set, model->member);
    const cJSON *elements = json_field(root, "elements");
    const cJSON *textures = json_field(root, "textures");
    model->parent = resource_location(arena, cJSON_GetStringValue(json_field(root, "parent")));
    /* As in the game, a model's own elements replace its parent's. */
    if (cJSON_GetArraySize(elements) > 0 || !model->parent)
        model->shape = has_full_element(elements) ? MODEL_CUBE : MODEL_NO_CUBE;
    else
        model->shape = MODEL_AS_PARENT;
    model->shape = root ? model->shape : MODEL_MISSING;

    const int32_t count = MINIMUM(cJSON_GetArraySize(textures), MOST_TEXTURE_STEPS);
    const char **pair = ARENA_NEW(arena, const char *, 2 * count + 1);
    model->textures = pair;
    const cJSON *texture = count > 0 ? textures->child : NULL;
    for (int32_t i = 0; i < count && texture; i++, texture = texture->next) {
        if (texture->string && cJSON_IsString(texture)) {
            *pair++ = text_copy(arena, texture->string);
            *pair++ = text_copy(arena, texture->valuestring);
        }
    }
    cJSON_Delete(root);
}

/* NULL if no pack has it, or if it is one of Minecraft's cubes, whatever a pack makes of those. */
static Asset *model_named(BlockModels *models, const char *id)
{
    Asset *model = id ? id_map_get(&models->models, id) : NULL;
    if (!model || is_minecrafts_cube(models, id))
        return NULL;
    if (model->shape == MODEL_UNREAD)
        read_model(models, model);
    return model;
}

/* Follows the parents, and leaves the answer in each, so that no chain is walked twice. */
static ModelShape shape_of(BlockModels *models, const char *id)
{
    const char *last = id;
    Asset *model = model_named(models, id);
    for (; model && model->shape == MODEL_AS_PARENT; model = model_named(models, last)) {
        model->shape = MODEL_BEING_FOLLOWED;
        last = model->parent;
    }
    ModelShape shape = text_starts_with(last, "minecraft:") ? MODEL_NO_CUBE : MODEL_MISSING;
    if (model)
        shape = model->shape == MODEL_BEING_FOLLOWED ? MODEL_LOOPS : model->shape;
    else if (is_minecrafts_cube(models, last))
        shape = MODEL_CUBE;
    for (model = model_named(models, id); model && model->shape == MODEL_BEING_FOLLOWED;
         model = model_named(models, model->parent))
        model->shape = shape;
    return shape;
}

/* The nearest value of a texture's name, or with a NULL name of any, in a chain up to a NULL. */
static const char *texture_value(const Asset *const chain[], const char *name)
{
    for (; *chain; chain++)
        for (const char *const *pair = (*chain)->textures; *pair; pair += 2)
            if (!name || text_equal(pair[0], name))
                return pair[1];
    return NULL;
}

static int32_t color_named(BlockModels *models, const Asset *const chain[], const char *name)
{
    const char *value = texture_value(chain, name);
    for (int32_t step = 0; value && value[0] == '#' && step < MOST_TEXTURE_STEPS; step++)
        value = texture_value(chain, value + 1);
    Asset *texture =
        value ? id_map_get(&models->textures, resource_location(models->set->arena, value)) : NULL;
    if (!texture)
        return NO_COLOR;
    Error error;
    if (texture->shape == MODEL_UNREAD &&
        !color_of_texture(texture->member->data, texture->member->size, &texture->color, &error))
        pack_set_skip(models->set, texture->member, error.message);
    texture->shape = MODEL_CUBE;
    return texture->color;
}

static int32_t face_color(BlockModels *models, const Asset *const chain[], const char *const *names)
{
    int32_t color = color_named(models, chain, *names);
    while (color == NO_COLOR && *names)
        color = color_named(models, chain, *++names);
    return color;
}

static void add_colors(BlockModels *models, const char *id, ModelVerdict *look)
{
    const Asset *chain[MOST_TEXTURE_STEPS + 1] = {0};
    for (int32_t i = 0; i < MOST_TEXTURE_STEPS && (chain[i] = model_named(models, id)); i++)
        id = chain[i]->parent;
    look->top = face_color(models, chain, TOP_NAMES);
    look->side = face_color(models, chain, SIDE_NAMES);
    if (text_equal(id, "minecraft:block/leaves")) {
        look->top = color_of_leaves(look->top);
        look->side = color_of_leaves(look->side);
    }
}

/* Sets `*shown` to the model that gives the colours: one that is not turned, if there is one. */
static const char *test_variants(BlockModels *models, const cJSON *variants, const char **shown)
{
    Arena *arena = models->set->arena;
    bool upright = false;
    const cJSON *variant = NULL;
    cJSON_ArrayForEach (variant, variants) {
        /* A list holds models that the game chooses among by chance. */
        const bool several = cJSON_IsArray(variant);
        for (const cJSON *use = several ? variant->child : variant; use;
             use = several ? use->next : NULL) {
            const char *id =
                resource_location(arena, cJSON_GetStringValue(json_field(use, "model")));
            if (!id)
                return "one of its variants names no model";
            if (!*shown || (!upright && !json_field(use, "x"))) {
                *shown = id;
                upright = !json_field(use, "x");
            }
            const ModelShape shape = shape_of(models, id);
            if (shape != MODEL_CUBE)
                return TEXT_JOIN(arena, "its model ", id, " ", SHAPE_FAULTS[shape]);
        }
    }
    return *shown ? NULL : "its blockstate has no variants";
}

ModelVerdict block_models_look(BlockModels *models, const PackMember *blockstate,
                               bool always_colored)
{
    ModelVerdict look = {"its blockstate is broken", NO_COLOR, NO_COLOR};
    const char *shown = NULL;
    cJSON *root = pack_set_parse(models->set, blockstate);
    if (root)
        look.not_a_cube = test_variants(models, json_field(root, "variants"), &shown);
    if (shown && (always_colored || !look.not_a_cube))
        add_colors(models, shown, &look);
    cJSON_Delete(root);
    return look;
}
