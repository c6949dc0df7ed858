/* What the files of `binder map` share. */
#ifndef BINDER_CLI_COMMANDS_PICTURES_MAP_H
#define BINDER_CLI_COMMANDS_PICTURES_MAP_H

#include "preview/map/legend.h"
#include "tui/terminal/graphics.h"

/* The map in half blocks, or in glyphs where there is no colour. */
void map_print_cells(const Display *display, const World *world, const MapView *view);

/* The summary that goes with a map; `with_glyphs` adds the key to a map in glyphs. */
void map_print_legend(const Display *display, const World *world, const Legend *legend,
                      bool with_glyphs, Arena *arena);

/* JSON, on standard output. */
void map_print_sites(const World *world, Area area, const Census *census, Arena *arena);
void map_print_column(const World *world, Point point);

#endif
