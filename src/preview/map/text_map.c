#include "preview/map/text_map.h"

enum { HEIGHTS = 80 /* blocks above the sea */ };

static const Rgb INK = 0x121212;

MapCell text_map_biome(const Land *land, int32_t biome)
{
    const BiomeLook *look = &land->biomes[biome].look;
    return (MapCell){look->color, look->color, look->glyph, false, NULL};
}

MapCell text_map_layer(const Layer *layer)
{
    const Mark *mark = &layer->mark;
    if (!mark->icon)
        return (MapCell){mark->color, mark->color, mark->glyph, false, NULL};
    return layer->method == METHOD_PLANNED ? (MapCell){INK, mark->color, mark->glyph, true, layer}
                                           : (MapCell){mark->color, INK, mark->glyph, true, layer};
}

MapCell text_map_spawn(void)
{
    return (MapCell){INK, SPAWN_MARK.color, SPAWN_MARK.glyph, true, NULL};
}

const char *text_map_key(const World *world)
{
    const TerrainLook *terrain = world->land->terrain;
    if (terrain->landform == LANDFORM_CAVERN)
        return terrain->lava ? "~ lava  # pillar" : "~ water  # pillar";
    return terrain->landform == LANDFORM_HILLS ? "~ water  ^ heights" : "";
}

static char glyph_of(const Sheet *sheet, int32_t index)
{
    const World *world = sheet->surveyor.world;
    const TerrainLook *terrain = world->land->terrain;
    const Probe probe = sheet_read(sheet, index);
    const Column column = probe.column;
    if (sheet_is_dimmed(sheet, index))
        return GLYPH_VOID;
    /* A structure's own letter is kept for its mark. */
    if (probe.layer)
        return (char)(probe.layer->structure ? GLYPH_BUILT : probe.layer->mark.glyph);
    if (!column_is_open(&column))
        return column.pillar ? GLYPH_PILLAR : GLYPH_VOID;
    if (column.water_depth > 0)
        return GLYPH_WATER;
    if (terrain->landform == LANDFORM_HILLS && column.height >= terrain->sea_level + HEIGHTS)
        return GLYPH_HEIGHTS;
    return world->land->biomes[column.biome].look.glyph;
}

/* Among the cells that show the sheet's rows. */
static void put_mark(MapCell *cells, const Sheet *sheet, Point column, MapCell mark)
{
    const MapView *view = &sheet->view;
    const Point pixel = view_pixel(view, column);
    const Area drawn = area_from((Point){0, sheet->first_row}, view->width, sheet->row_count);
    if (area_holds(drawn, pixel) && pixel.z < view->height)
        cells[(pixel.z - sheet->first_row) / 2 * view->width + pixel.x] = mark;
}

/* Where marks share a cell, the surface wins over the underground, and the fissure over all. */
static void put_marks(MapCell *cells, const Sheet *sheet)
{
    static const Method ORDER[] = {METHOD_BURIED, METHOD_RINGS, METHOD_PLANNED, METHOD_FISSURE};
    const World *world = sheet->surveyor.world;
    for (int32_t pass = 0; pass < COUNT_OF(ORDER); pass++) {
        if (ORDER[pass] == METHOD_FISSURE)
            put_mark(cells, sheet, world->spawn, text_map_spawn());
        for (int32_t i = 0; i < sheet->marks.count; i++) {
            const Site *site = &sheet->marks.items[i];
            const Layer *layer = &world->layers[site->layer];
            if (layer->method == ORDER[pass])
                put_mark(cells, sheet, site->plot.centre, text_map_layer(layer));
        }
    }
}

void text_map_draw(Sheet *sheet, const MapView *view, int32_t first_row, int32_t row_count,
                   MapCell *cells)
{
    MapCell *cell = cells;
    const Planes *planes = &sheet->planes;
    sheet_draw(sheet, view, 2 * first_row, 2 * row_count);
    for (int32_t row = first_row; row < first_row + row_count; row++) {
        for (int32_t x = 0; x < view->width; x++) {
            const int32_t upper = sheet_index(sheet, x, 2 * row);
            const int32_t lower = sheet_index(sheet, x, 2 * row + 1);
            const int32_t telling = planes->finish[lower] > planes->finish[upper] ? lower : upper;
            *cell++ = (MapCell){planes->color[upper], planes->color[lower],
                                glyph_of(sheet, telling), false, NULL};
        }
    }
    put_marks(cells, sheet);
}
