#include "preview/text_map.h"

enum {
    HEIGHTS = 80 /* blocks above the sea */
};

static const Rgb INK = 0x121212;

MapCell text_map_biome(const Land *land, int32_t biome)
{
    const BiomeLook *look = &land->biomes[biome].look;
    return (MapCell){look->color, look->color, look->glyph, false};
}

MapCell text_map_layer(const Layer *layer)
{
    const Mark *mark = &layer->mark;
    if (!mark->icon)
        return (MapCell){mark->color, mark->color, mark->glyph, false};
    return layer->method == METHOD_PLANNED ? (MapCell){INK, mark->color, mark->glyph, true}
                                           : (MapCell){mark->color, INK, mark->glyph, true};
}

MapCell text_map_spawn(void)
{
    return (MapCell){INK, SPAWN_MARK.color, SPAWN_MARK.glyph, true};
}

const char *text_map_key(const World *world)
{
    const TerrainLook *terrain = world->land->terrain;
    if (terrain->landform == LANDFORM_CAVERN)
        return terrain->lava ? "~ lava  # pillar" : "~ water  # pillar";
    return terrain->landform == LANDFORM_HILLS ? "~ water  ^ heights" : "";
}

static char glyph_of(const Sheet *sheet, const Spot *spot)
{
    const World *world = sheet->surveyor.world;
    const TerrainLook *terrain = world->land->terrain;
    const Column column = land_column(world->land, spot->level, spot->room, spot->biome);
    if (sheet->view.highlighting && (spot->biome != sheet->view.highlight || spot->room <= 0))
        return GLYPH_VOID;
    if (spot->finish != FINISH_NATURAL) {
        /* A structure's own letter is kept for its mark. */
        const Layer *layer = &world->layers[spot->layer];
        return (char)(layer->structure ? '+' : layer->mark.glyph);
    }
    if (!column_is_open(&column))
        return column.pillar ? GLYPH_PILLAR : GLYPH_VOID;
    if (column.water_depth > 0)
        return GLYPH_WATER;
    if (terrain->landform == LANDFORM_HILLS && column.height >= terrain->sea_level + HEIGHTS)
        return GLYPH_HEIGHTS;
    return world->land->biomes[spot->biome].look.glyph;
}

/* The cells being drawn, and which they are in the view. */
typedef struct Window {
    MapCell *cells;
    Area bounds;
} Window;

static void put_mark(const Window *window, const MapView *view, Point column, MapCell mark)
{
    const Point pixel = view_pixel(view, column);
    const Point cell = {pixel.x, floor_divide(pixel.z, 2)};
    if (area_holds(window->bounds, cell) && pixel.z < view->height)
        window->cells[(cell.z - window->bounds.z0) * view->width + cell.x] = mark;
}

/* Where marks share a cell, the surface wins over the underground, and the fissure over all. */
static void put_marks(const Window *window, const Sheet *sheet)
{
    static const Method ORDER[] = {METHOD_BURIED, METHOD_RINGS, METHOD_PLANNED, METHOD_FISSURE};
    const World *world = sheet->surveyor.world;
    for (int32_t pass = 0; pass < COUNT_OF(ORDER); pass++) {
        if (ORDER[pass] == METHOD_FISSURE)
            put_mark(window, &sheet->view, world->spawn, text_map_spawn());
        for (int32_t i = 0; i < sheet->marks.count; i++) {
            const Site *site = &sheet->marks.items[i];
            const Layer *layer = &world->layers[site->layer];
            if (layer->method == ORDER[pass])
                put_mark(window, &sheet->view, site->plot.centre, text_map_layer(layer));
        }
    }
}

void text_map_draw(Sheet *sheet, const MapView *view, int32_t first_row, int32_t row_count,
                   MapCell *cells)
{
    const Window window = {cells, {0, first_row, view->width - 1, first_row + row_count - 1}};
    sheet_draw(sheet, view, 2 * first_row, 2 * row_count);
    for (int32_t row = first_row; row < first_row + row_count; row++) {
        for (int32_t x = 0; x < view->width; x++) {
            const Spot *upper = sheet_spot(sheet, x, 2 * row);
            const Spot *lower = sheet_spot(sheet, x, 2 * row + 1);
            const Spot *telling =
                upper->finish == FINISH_NATURAL && lower->finish != FINISH_NATURAL ? lower : upper;
            *cells++ = (MapCell){upper->color, lower->color, glyph_of(sheet, telling), false};
        }
    }
    put_marks(&window, sheet);
}
