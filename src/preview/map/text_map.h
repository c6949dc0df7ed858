/* A view as the cells of a terminal, each two pixels high: for `binder map` and the UI alike. */
#ifndef BINDER_PREVIEW_MAP_TEXT_MAP_H
#define BINDER_PREVIEW_MAP_TEXT_MAP_H

#include "preview/map/legend.h"

enum { TEXT_MARK_GAP = 5 };

/* Glyphs that stand for no biome or layer. */
enum {
    GLYPH_WATER = '~',
    GLYPH_HEIGHTS = '^',
    GLYPH_PILLAR = '#',
    GLYPH_BUILT = '+',
    GLYPH_VOID = ' ',
};

typedef struct MapCell {
    Rgb upper, lower;   /* of a marked cell: its glyph's colour, and the colour behind that */
    char glyph;         /* ASCII: all that a terminal without colour shows */
    bool marked;        /* the glyph points out a site or the spawn, and is shown in colour too */
    const Layer *layer; /* of that site, or NULL */
} MapCell;

/* The rows of cells that a view takes. */
static inline int32_t text_map_rows(const MapView *view)
{
    return (view->height + 1) / 2;
}

/* Fills in `row_count` rows of the view's width. */
void text_map_draw(Sheet *sheet, const MapView *view, int32_t first_row, int32_t row_count,
                   MapCell *cells);

/* The cells that stand for them, on the map and in its legend. */
MapCell text_map_biome(const Land *land, int32_t biome);
MapCell text_map_layer(const Layer *layer);
MapCell text_map_spawn(void);

/* What the glyphs above mean in this world, or "". */
const char *text_map_key(const World *world) NEVER_NULL;

#endif
