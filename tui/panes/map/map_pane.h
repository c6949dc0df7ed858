/*
 * The inside of the Map pane. The layout owns its frame, full screen and the message for a rejected
 * book. Only map_pane_work may take time; everything else must be quick enough for a keystroke.
 */
#ifndef BINDER_TUI_PANES_MAP_MAP_PANE_H
#define BINDER_TUI_PANES_MAP_MAP_PANE_H

#include "age/plan/plan.h"
#include "tui/draw/canvas.h"
#include "tui/input/actions.h"
#include "tui/input/event.h"

typedef struct MapPane MapPane;

/* Borrows the catalog. Called at every start-up, so it should load nothing yet. */
MapPane *map_pane_new(const Catalog *catalog) NEVER_NULL;
void map_pane_free(MapPane *pane);

/*
 * Borrows the plan until the next call. NULL is given before an edit frees the old plan; the new
 * one follows only once the pane is on the screen. The place and the zoom should outlast both.
 */
void map_pane_set_plan(MapPane *pane, const Plan *plan);

/* The functions below are called only while the pane has a plan. */

/* Draws what is ready into a blank area of any size, even an empty one. */
void map_pane_draw(MapPane *pane, Canvas *canvas, Rect area, bool focused);

/* A few words for the frame's lower edge, such as the scale. */
const char *map_pane_caption(const MapPane *pane, Arena *arena);

/*
 * Gets every ACTION_MAP_*, and while in focus also those from ACTION_UP to ACTION_PAGE_DOWN, which
 * move the read-out's cursor. It may come before the first draw. Returns a sentence for the message
 * line, or NULL.
 */
const char *map_pane_act(MapPane *pane, Action action, Arena *arena);

/* Gets what happens over the area last drawn, and all of a drag that began there. */
void map_pane_mouse(MapPane *pane, Mouse mouse);

/*
 * Does a few milliseconds of what the last draw lacked, and returns whether there was any to do.
 * While it returns true and no key waits, it is called again, with a frame now and then and one at
 * the end.
 */
bool map_pane_work(MapPane *pane);

#endif
