/* The words of the Map pane: its legend and its read-out. */
#ifndef BINDER_TUI_PANES_MAP_MAP_LEGEND_H
#define BINDER_TUI_PANES_MAP_MAP_LEGEND_H

#include "tui/panes/map/map_frame.h"

typedef struct MapLayout {
    Rect map, readout, legend;
    bool beside; /* the legend is a column; otherwise it flows under the map */
} MapLayout;

/* It depends on the area alone, so that the map does not jump when its legend changes. */
MapLayout map_layout(Rect area);

enum { MOST_SWATCHES = 64 };

/* Where the legend's biomes were drawn, for the mouse. */
typedef struct Swatches {
    Rect rects[MOST_SWATCHES];
    int32_t biomes[MOST_SWATCHES];
    int32_t count;
} Swatches;

/* Both take a finished frame. The highlighted biome is always among those named. */
void map_draw_legend(const MapFrame *frame, Canvas *canvas, const MapLayout *layout,
                     Swatches *swatches);

/* `cell` is the one under the cursor, or NULL. */
void map_draw_readout(const MapFrame *frame, Canvas *canvas, Rect area, Point cursor,
                      const Probe *probe, const MapCell *cell);

#endif
