/* The atlas's entries about blocks: textures, colours, grounds and models. */
#include "preview/looks/looks_file.h"

#include "base/text/text.h"

#include <stdlib.h>

static const char *const FORM_NAMES[] = {"box",  "ball",    "dome",  "cone",
                                         "drip", "pyramid", "gable", "hull"};
static const char *const STUFF_NAMES[] = {"material", "foliage", "grass_block", "air"};

void atlas_read_texture(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    const char *living = json_string_or(reader, json, "living", NULL);
    *(const char *const **)item = json_strings(reader, json, "words", &atlas->arena);
    if (atlas->textures.count == MOST_TEXTURES) {
        json_reject(reader, json->string, "one of at most 32 textures");
        return;
    }
    atlas->packed_textures[atlas->textures.count] =
        json_integer_or(reader, json, "grain", 0, 15, 0) << TEXTURE_GRAIN |
        json_integer_or(reader, json, "patch", 0, 15, 0) << TEXTURE_PATCH |
        json_integer_or(reader, json, "seams", 0, 15, 0) << TEXTURE_SEAMS |
        json_integer_or(reader, json, "joints", 0, 15, 0) << TEXTURE_JOINTS |
        json_flag(reader, json, "streaked") * TEXTURE_STREAKED |
        json_flag(reader, json, "banded") * TEXTURE_BANDED |
        json_flag(reader, json, "molten") * TEXTURE_MOLTEN |
        json_flag(reader, json, "starry") * TEXTURE_STARRY |
        text_equal(living, "grass") * TEXTURE_GRASS | text_equal(living, "leaves") * TEXTURE_LEAVES;
}

const int32_t *atlas_textures(const Atlas *atlas)
{
    return atlas->packed_textures;
}

static bool has_words(const char *name, const char *words)
{
    const size_t length = strlen(words);
    for (const char *at = strstr(name, words); at; at = strstr(at + 1, words))
        if ((at == name || at[-1] == '_') && (at[length] == '_' || !at[length]))
            return true;
    return false;
}

/* A coat without a colour, in the first texture that has one of the name's words. */
static Coat texture_for(const Atlas *atlas, const char *name)
{
    const char *const *const *lists = atlas->textures.items;
    for (int32_t i = 0; i < atlas->textures.count; i++)
        for (const char *const *words = lists[i]; *words; words++)
            if (has_words(name, *words))
                return (Coat)i << COAT_TEXTURE_SHIFT;
    return 0;
}

void atlas_read_block(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    const int32_t glow = (json_integer_or(reader, json, "light", 0, 15, 0) + 1) / 2;
    const Coat bare = texture_for(atlas, json->string) | (Coat)MINIMUM(glow, BRIGHTEST_GLOW)
                                                             << COAT_GLOW_SHIFT;
    *(BlockCoats *)item = (BlockCoats){
        bare | atlas_read_color(reader, json, "top"),
        bare | atlas_read_color(reader, json, json_field(json, "side") ? "side" : "top")};
}

BlockCoats atlas_block(const Atlas *atlas, const char *id)
{
    const char *name = text_last_part(id);
    for (const char *rest = name; *rest; rest += strspn(rest, "_")) {
        const BlockCoats *known = looks_find(&atlas->blocks, rest);
        if (known)
            return *known;
        rest += strcspn(rest, "_");
    }
    const Coat coat = texture_for(atlas, name) | color_from_name(id);
    return (BlockCoats){coat, coat};
}

BlockCoats atlas_material(const Atlas *atlas, const Catalog *catalog, const char *id)
{
    BlockCoats look = atlas_block(atlas, id);
    const int32_t index = catalog_find_value(catalog, ROLE_MATERIAL, id);
    if (index != NONE && catalog->materials[index].top != NO_COLOR)
        look = block_colored(look, (Rgb)catalog->materials[index].top);
    if (index != NONE && catalog->materials[index].side != NO_COLOR)
        look.side = coat_colored(look.side, (Rgb)catalog->materials[index].side);
    return look;
}

static BlockCoats read_block_name(const Atlas *atlas, JsonReader *reader, const cJSON *json,
                                  const char *key)
{
    return *(const BlockCoats *)looks_read_name(&atlas->blocks, reader, json, key);
}

void atlas_read_ground(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    *(GroundLook *)item = (GroundLook){
        .cover = read_block_name(atlas, reader, json, "cover"),
        .soil = read_block_name(atlas, reader, json, "soil"),
        .rock = read_block_name(atlas, reader, json, "rock"),
        .shore = read_block_name(atlas, reader, json, json_field(json, "shore") ? "shore" : "soil"),
        .grassy = text_equal(json_string(reader, json, "cover"), STUFF_NAMES[STUFF_GRASS]),
        .hanging = looks_read_name(&atlas->plants, reader, json, "hanging"),
    };
}

/* Such as "2", "m-1", "e+0.5" or "30%": from the start, the middle, the end, or part of the way. */
static bool read_bound(const char *text, PieceBound *bound)
{
    char *end = NULL;
    const bool anchored = *text == 'm' || *text == 'e';
    const float number = strtof(text + anchored, &end);
    *bound = *end == '%' ? (PieceBound){number / 100, 0}
                         : (PieceBound){anchored ? *text == 'm' ? 0.5F : 1 : 0, number};
    return *text && !end[*end == '%'];
}

static void read_range(JsonReader *reader, const cJSON *json, const char *key, PieceBound range[2])
{
    char *first = text_copy(NULL, json_string_or(reader, json, key, "0..e"));
    char *dots = strstr(first, "..");
    if (dots)
        *dots = '\0';
    if (!read_bound(first, &range[0]) || !read_bound(dots ? dots + 2 : first, &range[1]))
        json_reject(reader, key, "a block or a range, such as m or 1..e-1");
    free(first);
}

static ModelPiece read_piece(const Atlas *atlas, JsonReader *reader, const cJSON *json)
{
    const int32_t stuff =
        text_index(json_string(reader, json, "block"), STUFF_NAMES, COUNT_OF(STUFF_NAMES));
    ModelPiece piece = {
        .stuff = stuff == NONE ? STUFF_OWN : (PieceStuff)stuff,
        .block = stuff == NONE
                     ? read_block_name(atlas, reader, json, "block")
                     : atlas_block(atlas, stuff == STUFF_GRASS ? "grass_block" : "oak_leaves"),
        .form = json_field(json, "form")
                    ? (PieceForm)json_choice(reader, json, "form", FORM_NAMES, COUNT_OF(FORM_NAMES))
                    : FORM_BOX,
        .every = json_integer_or(reader, json, "every", 1, LARGEST_FOOTPRINT, 1),
        .percent = json_integer_or(reader, json, "percent", 1, 100, 100),
        .rough = json_integer_or(reader, json, "rough", 0, 16, 0),
        .slim = json_integer_or(reader, json, "slim", 1, 7, 0),
        .walls = json_flag(reader, json, "walls"),
        .corners = json_flag(reader, json, "corners"),
        .rooted = json_flag(reader, json, "rooted"),
    };
    read_range(reader, json, "x", piece.x);
    read_range(reader, json, "y", piece.y);
    read_range(reader, json, "z", piece.z);
    return piece;
}

void atlas_read_model(Atlas *atlas, JsonReader *reader, const cJSON *json, void *item)
{
    const cJSON *list = json_array(reader, json, "pieces");
    ModelPiece *pieces = ARENA_NEW(&atlas->arena, ModelPiece, cJSON_GetArraySize(list));
    Model *model = item;
    *model = (Model){
        .pieces = pieces,
        .width = json_integer_or(reader, json, "width", 1, WIDEST_PLANT, 0),
        .height = json_integer_or(reader, json, "height", 1, 64, 0),
        .taller = json_integer_or(reader, json, "taller", 0, 64, 0),
        .round = json_flag(reader, json, "round"),
    };
    const cJSON *piece = NULL;
    cJSON_ArrayForEach (piece, list)
        pieces[model->piece_count++] = read_piece(atlas, reader, piece);
    if (model->piece_count == 0)
        json_reject(reader, "pieces", "a list of one or more");
}

const Model *atlas_part(const Atlas *atlas, const char *kind, const char *part)
{
    char *key = TEXT_JOIN(NULL, kind, "/", part);
    const Model *model = looks_find_or_first(&atlas->parts, key);
    free(key);
    return model;
}
