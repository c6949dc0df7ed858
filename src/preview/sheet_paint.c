/* Painting a sheet's spots: hill shading, rock and snow, water by its depth, coasts and the void.
 */
#include "preview/sheet.h"

#include <math.h>

static const Color SUNLIGHT = {255, 250, 225, 0};
static const Color SHADE = {22, 26, 58, 0};
static const Color ROCK = {133, 124, 116, 0};
static const Color SNOW = {244, 247, 252, 0};
static const Color SAND = {226, 212, 160, 0};
static const Color FOAM = {214, 240, 242, 0};
static const Color SHALLOWS = {92, 182, 208, 0};
static const Color SHELF = {44, 116, 182, 0};
static const Color ABYSS = {17, 48, 108, 0};
static const Color THIN_LAVA = {214, 62, 14, 0};
static const Color DEEP_LAVA = {255, 186, 56, 0};
static const Color NIGHT = {11, 11, 26, 0};
static const Color STARLIGHT = {214, 208, 255, 0};
static const Color RIFT = {24, 8, 62, 0};
static const Color UNDERSIDE = {92, 76, 70, 0};
static const Color CAVE_GLOOM = {66, 58, 60, 0};
static const Color PILLAR_RIM = {74, 66, 68, 0};
static const Color PILLAR_CORE = {20, 18, 24, 0};

enum {
    TREE_LINE = 62,  /* blocks above the sea */
    SNOW_LINE = 128, /* in a temperate biome */
    STAR_RARITY = 700,
};

/* What is the same for a whole sheet. */
typedef struct Painter {
    const World *world;
    const LandBiome *biomes;
    Color *colors; /* of the biomes */
    Landform landform;
    float waterline;
    float steepening; /* from far off, slopes average out: they are drawn steeper */
    float mottling;   /* and the grain would only be noise */
    bool chunk_lines;
    int32_t stride; /* from a spot to the one south of it */
} Painter;

static inline float unit(float value)
{
    const float positive = value > 0 ? value : 0;
    return positive < 1 ? positive : 1;
}

/* The rise for each block to the east and to the south. */
typedef struct Slope {
    float east, south;
} Slope;

/* From -1 in full shade, through 0 on level ground, to 1. */
static inline float light_on(const Painter *painter, Slope slope)
{
    const float east = slope.east * painter->steepening;
    const float south = slope.south * painter->steepening;
    return (0.56F * (east + south) + 0.61F) / sqrtf(east * east + south * south + 1) * 1.1F -
           0.671F;
}

static inline Color lit(Color color, float light)
{
    return light > 0 ? color_mix(color, SUNLIGHT, light * 0.62F)
                     : color_mix(color, SHADE, unit(light * -0.56F));
}

static Color starry(Color sky, Point point, int32_t rarity)
{
    Random random = random_stream(0, point_key(point));
    if (random_below(&random, rarity) != 0)
        return sky;
    const float brightness = (float)random_fraction(&random);
    return color_mix(sky, STARLIGHT, 0.15F + 0.7F * brightness * brightness);
}

static Color paint_closed(const Painter *painter, const Spot *spot, Point point)
{
    if (painter->landform == LANDFORM_CAVERN)
        return color_mix(PILLAR_RIM, PILLAR_CORE,
                         unit(0.45F - spot->room * 2.5F + spot->grain * 0.1F));
    if (spot->grain > 0)
        return color_mix(NIGHT, UNDERSIDE,
                         unit(spot->grain / (spot->grain - spot->room) * 0.8F + 0.15F));
    return starry(color_mix(NIGHT, SHELF, unit(spot->room * 3 + 1) * 0.1F), point, STAR_RARITY);
}

static inline bool is_ashore(const Painter *painter, const Spot *spot)
{
    const float line = painter->waterline;
    return spot[-1].level >= line || spot[1].level >= line ||
           spot[-painter->stride].level >= line || spot[painter->stride].level >= line;
}

static inline Color paint_sea(const Painter *painter, const Spot *spot, Color bed, float light)
{
    const float depth = painter->waterline - spot->level;
    if (painter->world->land->terrain->lava)
        return color_mix(THIN_LAVA, DEEP_LAVA, unit(depth * 0.12F + spot->grain * 0.12F));
    Color water = depth < 9 ? color_mix(SHALLOWS, SHELF, depth * (1.0F / 9))
                            : color_mix(SHELF, ABYSS, unit((depth - 9) * (1.0F / 32)));
    /* A sea's own biome tints it; any other, and what is built, shows only through the shallows. */
    const bool own = painter->biomes[spot->biome].look.relief->depth > 0;
    const float showing = spot->finish != FINISH_NATURAL ? 0.55F
                          : own                          ? 0.3F
                                                         : 0.06F + 0.3F / (1 + depth);
    water = lit(color_mix(water, bed, showing), light * 0.3F);
    return is_ashore(painter, spot) ? color_mix(water, FOAM, 0.15F + 0.3F * painter->mottling)
                                    : water;
}

/* Sand by the sea, and bare rock and snow on the heights, with the biome always showing through. */
static inline Color weather(const Painter *painter, const Spot *spot, Color color, Slope slope)
{
    const float height = spot->level - painter->waterline;
    if (height < 1)
        return color_mix(color, SAND, unit(1.6F - height * 1.6F) * 0.5F);
    if (height < TREE_LINE)
        return color_mix(color, SUNLIGHT, height * (0.1F / TREE_LINE));
    const float steepness = fabsf(slope.east) + fabsf(slope.south);
    const float bare = unit((height - TREE_LINE) * 0.02F) * unit(0.3F + steepness * 0.4F);
    const float snow_line =
        (float)(SNOW_LINE + 14 * (painter->biomes[spot->biome].look.warmth - 2));
    const float snow = unit((height - snow_line + spot->grain * 8 - steepness * 5) * 0.05F);
    color = color_mix(color_mix(color, SUNLIGHT, 0.1F), ROCK, bare * 0.7F);
    return color_mix(color, SNOW, snow * 0.85F);
}

static inline Color paint_ground(const Painter *painter, const Spot *spot, Point point, Slope slope)
{
    const bool natural = spot->finish == FINISH_NATURAL;
    Color color = natural ? painter->colors[spot->biome] : color_of(spot->color);
    float light = light_on(painter, slope);
    if (spot->level + spot->rise < painter->waterline && spot->level < painter->waterline)
        return paint_sea(painter, spot, color, light);
    if (natural && painter->landform == LANDFORM_HILLS)
        color = weather(painter, spot, color, slope);
    if (natural)
        light += spot->grain * painter->biomes[spot->biome].look.canopy * painter->mottling * 0.22F;
    if (natural && painter->chunk_lines && (point.x % CHUNK == 0 || point.z % CHUNK == 0))
        light -= 0.07F;
    return lit(color, light);
}

static inline Color paint_spot(const Painter *painter, const Spot *spot, Point point, Slope slope)
{
    if (spot->finish == FINISH_STARS)
        return painter->landform == LANDFORM_VOID
                   ? starry(color_mix(RIFT, color_of(spot->color), 0.3F), point, 4)
                   : starry(RIFT, point, 4);
    if (spot->finish == FINISH_FLUID)
        return lit(color_of(spot->color),
                   spot[-painter->stride - 1].finish == FINISH_FLUID ? spot->grain * 0.08F : -0.5F);
    if (spot->room <= 0 && spot->finish == FINISH_NATURAL)
        return paint_closed(painter, spot, point);
    Color color = paint_ground(painter, spot, point, slope);
    if (painter->landform == LANDFORM_CAVERN &&
        !(painter->world->land->terrain->lava && spot->level < painter->waterline))
        color = color_mix(PILLAR_CORE, color_mix(color, CAVE_GLOOM, 0.3F),
                          0.4F + unit(spot->room * 2) * 0.55F);
    return spot->shadowed ? color_mix(color, SHADE, 0.3F) : color;
}

static void paint_line(const Painter *painter, Sheet *sheet, int32_t line)
{
    const int32_t *xs = sheet->across.blocks;
    const int32_t *zs = sheet->down.blocks;
    const int32_t stride = painter->stride;
    const float per_block_south = 1 / (float)(zs[line + 1] - zs[line - 1]);
    Spot *spot = &sheet->spots[line * stride + 1];
    for (int32_t i = 1; i < stride - 1; i++, spot++) {
        const Slope slope = {
            (spot[1].level + spot[1].rise - spot[-1].level - spot[-1].rise) /
                (float)(xs[i + 1] - xs[i - 1]),
            (spot[stride].level + spot[stride].rise - spot[-stride].level - spot[-stride].rise) *
                per_block_south};
        spot->color = color_pack(paint_spot(painter, spot, (Point){xs[i], zs[line]}, slope));
    }
}

/* Blacks out what lies past the world's edge, and dims what is not highlighted. */
static void veil(Sheet *sheet)
{
    const MapView *view = &sheet->view;
    const Area world = area_grown(area_around((Point){0, 0}, 1, 1), WORLD_EDGE);
    if (!view->highlighting &&
        area_size(area_in_world(view_area(view))) == area_size(view_area(view)))
        return;
    Spot *spot = sheet->spots;
    for (int32_t line = 0; line < sheet->down.count; line++) {
        for (int32_t i = 0; i < sheet->across.count; i++, spot++) {
            const Color color = color_of(spot->color);
            const float grey = (color[0] + color[1] + color[2]) * 0.1F;
            if (!area_holds(world, (Point){sheet->across.blocks[i], sheet->down.blocks[line]}))
                *spot = (Spot){.room = -1, .biome = spot->biome};
            else if (view->highlighting && (spot->biome != view->highlight || spot->room <= 0))
                spot->color = color_pack((Color){grey, grey, grey, 0});
        }
    }
}

void sheet_paint(Sheet *sheet)
{
    const World *world = sheet->surveyor.world;
    const Land *land = world->land;
    const float scale = (float)MAXIMUM(view_scale(&sheet->view), 1);
    Arena arena = {0};
    const Painter painter = {
        .world = world,
        .biomes = land->biomes,
        .colors = ARENA_NEW(&arena, Color, land->biome_count),
        .landform = land->terrain->landform,
        .waterline = (float)(land->terrain->sea_level - 1),
        .steepening = 1.5F * sqrtf(sqrtf(scale)) / (1 + land->terrain->peaks / 300),
        .mottling = 1 / sqrtf(scale),
        .chunk_lines = land->terrain->landform == LANDFORM_FLAT && scale == 1,
        .stride = sheet->across.count,
    };
    for (int32_t i = 0; i < land->biome_count; i++)
        painter.colors[i] = color_of(land->biomes[i].look.color);
    for (int32_t line = 1; line < sheet->down.count - 1; line++)
        paint_line(&painter, sheet, line);
    arena_free(&arena);
    veil(sheet);
}
