#include "tui/map_pane.h"

#include <stdlib.h>

struct MapPane {
    const Plan *plan;
};

MapPane *map_pane_new(const Catalog *catalog)
{
    (void)catalog;
    return NEW(MapPane, 1);
}

void map_pane_free(MapPane *pane)
{
    free(pane);
}

void map_pane_set_plan(MapPane *pane, const Plan *plan)
{
    pane->plan = plan;
}

void map_pane_draw(MapPane *pane, Canvas *canvas, Rect area, bool focused)
{
    (void)pane, (void)focused;
    Pen pen = pen_on_row(canvas, area, 0);
    pen_write(&pen, LOOK_FAINT, "The map is not built yet.");
}

const char *map_pane_caption(const MapPane *pane, Arena *arena)
{
    (void)arena;
    return pane->plan->name;
}

const char *map_pane_act(MapPane *pane, Action action, Arena *arena)
{
    (void)pane, (void)action, (void)arena;
    return NULL;
}

void map_pane_mouse(MapPane *pane, Mouse mouse)
{
    (void)pane, (void)mouse;
}

bool map_pane_work(MapPane *pane)
{
    (void)pane;
    return false;
}
