/* The last complete frame stays on the screen while the next is made. */
#include "tui/panes/map/map_pane.h"

#include "base/text/text.h"
#include "tui/draw/prose.h"
#include "tui/panes/map/map_camera.h"
#include "tui/panes/map/map_legend.h"

#include <stdlib.h>

/* A run of jumps goes outwards from where it began. */
typedef struct SiteTour {
    bool running;
    Point from;
    Site last;
} SiteTour;

struct MapPane {
    const Catalog *catalog;
    const Plan *plan;
    World *world;   /* of the plan, once it is needed */
    World *retired; /* an earlier one, while it is still shown */
    bool refused;   /* the plan has no world, because: */
    Error error;
    Sheet sheet;
    MapFrame shown, next;

    Camera camera;
    bool roaming; /* the user has left the spawn, so the camera no longer follows it */
    bool surface_only;
    char *highlight; /* a biome's ID, which outlasts the world; or NULL */
    SiteTour tour;

    MapLayout layout; /* as last drawn */
    Swatches swatches;
    bool dragging;
    Point grip; /* the screen's cell where the drag is */
};

MapPane *map_pane_new(const Catalog *catalog)
{
    MapPane *pane = NEW(MapPane, 1);
    pane->catalog = catalog;
    pane->camera.zoom = FIRST_ZOOM;
    return pane;
}

void map_pane_free(MapPane *pane)
{
    if (!pane)
        return;
    map_pane_set_plan(pane, NULL);
    map_frame_free(&pane->shown);
    world_free(pane->retired);
    free(pane->highlight);
    free(pane);
}

void map_pane_set_plan(MapPane *pane, const Plan *plan)
{
    if (pane->world && pane->shown.world == pane->world)
        pane->retired = pane->world;
    else
        world_free(pane->world);
    sheet_free(&pane->sheet);
    map_frame_free(&pane->next);
    pane->world = NULL;
    pane->plan = plan;
    pane->refused = pane->tour.running = false;
}

/* False if the plan cannot have one. */
static bool open_world(MapPane *pane)
{
    if (pane->world || pane->refused)
        return !pane->refused;
    pane->world = world_make(pane->catalog, pane->plan, &pane->error);
    pane->refused = !pane->world;
    if (pane->world)
        pane->sheet = sheet_for(pane->world);
    if (pane->world && !pane->roaming)
        camera_jump(&pane->camera, pane->world->spawn);
    return !pane->refused;
}

static MapView wanted_view(const MapPane *pane)
{
    MapView view = camera_view(&pane->camera);
    const Land *land = pane->world->land;
    view.surface_only = pane->surface_only;
    for (int32_t i = 0; i < land->biome_count && pane->highlight; i++) {
        if (text_equal(land->biomes[i].look.id, pane->highlight)) {
            view.highlighting = true;
            view.highlight = i;
        }
    }
    return view;
}

bool map_pane_work(MapPane *pane)
{
    if (pane->refused || rect_is_empty(pane->layout.map))
        return false;
    if (!pane->world) {
        open_world(pane);
        return true;
    }
    const MapView view = wanted_view(pane);
    if (map_frame_is_of(&pane->shown, pane->world, &view))
        return false;
    if (!map_frame_is_of(&pane->next, pane->world, &view)) {
        map_frame_free(&pane->next);
        pane->next = map_frame_begin(pane->world, &view);
    }
    map_frame_advance(&pane->next, &pane->sheet);
    if (pane->next.complete) {
        if (pane->retired)
            pane->swatches.count = 0; /* their biomes are the retired world's */
        map_frame_free(&pane->shown);
        world_free(pane->retired);
        pane->retired = NULL;
        pane->shown = pane->next;
        pane->next = (MapFrame){0};
    }
    return true;
}

/* Returns the cell under it, or NULL if the frame on the screen does not reach it yet. */
static const MapCell *draw_cursor(const MapPane *pane, Canvas *canvas, bool visible)
{
    const MapFrame *frame = &pane->shown;
    const Rect map = pane->layout.map;
    const Point at = view_cell(&frame->view, pane->camera.cursor);
    const Rect drawn = {0, 0, MINIMUM(map.width, frame->view.width),
                        MINIMUM(map.height, frame->rows_done)};
    if (!rect_holds(drawn, at.x, at.z))
        return NULL;
    const MapCell *cell = &frame->cells[at.z * frame->view.width + at.x];
    if (visible)
        canvas_put(canvas, map.x + at.x, map.y + at.z, cell->marked ? cell->glyph : '+',
                   INKS[LOOK_CURSOR]);
    return cell;
}

void map_pane_draw(MapPane *pane, Canvas *canvas, Rect area, bool focused)
{
    pane->layout = map_layout(area);
    pane->camera.columns = pane->layout.map.width;
    pane->camera.rows = pane->layout.map.height;
    camera_reveal_cursor(&pane->camera);
    pane->swatches.count = 0;
    if (pane->refused) {
        const Prose why = prose_of(LOOK_WARNING, pane->error.message);
        prose_draw(&why, canvas, area);
    }
    if (pane->refused || !pane->shown.complete)
        return;
    map_frame_draw(&pane->shown, canvas, pane->layout.map);
    const MapCell *cell = draw_cursor(pane, canvas, focused || pane->roaming);
    map_draw_readout(&pane->shown, canvas, pane->layout.readout, pane->camera.cursor, cell);
    map_draw_legend(&pane->shown, canvas, &pane->layout, &pane->swatches);
}

const char *map_pane_caption(const MapPane *pane, Arena *arena)
{
    const MapView view = camera_view(&pane->camera);
    const int32_t blocks = view.width * view.blocks / view.pixels;
    return TEXT_JOIN(arena, "an impression · ", text_thousands(arena, (uint64_t)blocks),
                     pane->layout.map.width >= 40 ? " blocks wide" : " wide");
}

static void highlight(MapPane *pane, const char *id)
{
    char *copy = text_copy(NULL, id);
    free(pane->highlight);
    pane->highlight = copy;
}

/* Through the legend, with no highlight between its last biome and its first. */
static const char *step_highlight(MapPane *pane, int32_t step, Arena *arena)
{
    const MapFrame *frame = &pane->shown;
    const int32_t count = frame->legend.biome_count;
    int32_t position = count;
    for (int32_t i = 0; i < count; i++)
        if (text_equal(frame->world->land->biomes[frame->legend.biomes[i].biome].look.id,
                       pane->highlight))
            position = i;
    position = (position + step + count + 1) % (count + 1);
    if (position == count) {
        highlight(pane, NULL);
        return count > 0 ? "Every biome is shown." : "There is no ground in view.";
    }
    const BiomeShare *share = &frame->legend.biomes[position];
    const LandBiome *biome = &frame->world->land->biomes[share->biome];
    highlight(pane, biome->look.id);
    return text_format(arena, "%s: %s of the view.", biome->name,
                       legend_percent(share->share, arena));
}

static const char *jump_to_site(MapPane *pane, Arena *arena)
{
    SiteTour *tour = &pane->tour;
    const bool going_on =
        tour->running && point_key(tour->last.plot.centre) == point_key(pane->camera.cursor);
    if (!going_on)
        tour->from = pane->camera.cursor;
    const SiteQuery query = {tour->from, going_on ? &tour->last : NULL, pane->surface_only};
    tour->running = survey_nearest(&pane->sheet.surveyor, &query, &tour->last);
    if (!tour->running)
        return going_on ? "There is no further site nearby." : "There is no site nearby.";
    const Plot *plot = &tour->last.plot;
    camera_jump(&pane->camera, plot->centre);
    return text_format(arena, "%s at %d, %d, height %d.",
                       pane->world->layers[tour->last.layer].name, plot->centre.x, plot->centre.z,
                       plot->floor);
}

/* False if the action is no movement. */
static bool move(Camera *camera, Action action)
{
    static const struct {
        Action action;
        bool pans;
        int32_t right, down; /* cells, or for a pan quarters of the view */
    } MOVES[] = {
        {ACTION_UP, false, 0, -1},          {ACTION_DOWN, false, 0, 1},
        {ACTION_LEFT, false, -1, 0},        {ACTION_RIGHT, false, 1, 0},
        {ACTION_MAP_PAN_UP, true, 0, -1},   {ACTION_MAP_PAN_DOWN, true, 0, 1},
        {ACTION_MAP_PAN_LEFT, true, -1, 0}, {ACTION_MAP_PAN_RIGHT, true, 1, 0},
        {ACTION_PAGE_UP, true, 0, -3},      {ACTION_PAGE_DOWN, true, 0, 3},
        {ACTION_FIRST, true, -3, 0},        {ACTION_LAST, true, 3, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(MOVES); i++) {
        if (MOVES[i].action != action)
            continue;
        if (MOVES[i].pans)
            camera_pan(camera, MOVES[i].right * (camera->columns / 4 + 1),
                       MOVES[i].down * (camera->rows / 4 + 1));
        else
            camera_move_cursor(camera, MOVES[i].right, MOVES[i].down);
        return true;
    }
    return false;
}

const char *map_pane_act(MapPane *pane, Action action, Arena *arena)
{
    if (!open_world(pane))
        return pane->error.message;
    switch (action) {
    case ACTION_MAP_ZOOM_IN:
        return camera_zoom(&pane->camera, -1) ? NULL : "The map zooms in no further.";
    case ACTION_MAP_ZOOM_OUT:
        return camera_zoom(&pane->camera, 1) ? NULL : "The map zooms out no further.";
    case ACTION_MAP_SPAWN:
        pane->roaming = false;
        camera_jump(&pane->camera, pane->world->spawn);
        return NULL;
    case ACTION_MAP_NEXT_BIOME:
    case ACTION_MAP_PREVIOUS_BIOME:
        return step_highlight(pane, action == ACTION_MAP_NEXT_BIOME ? 1 : -1, arena);
    case ACTION_MAP_NEAREST_SITE:
        pane->roaming = true;
        return jump_to_site(pane, arena);
    case ACTION_MAP_UNDERGROUND:
        pane->surface_only = !pane->surface_only;
        return pane->surface_only ? "Underground sites are hidden."
                                  : "Underground sites are shown.";
    default:
        pane->roaming |= move(&pane->camera, action);
        return NULL;
    }
}

static void click_legend(MapPane *pane, Mouse mouse)
{
    for (int32_t i = 0; i < pane->swatches.count; i++) {
        if (rect_holds(pane->swatches.rects[i], mouse.x, mouse.y)) {
            const char *id = pane->shown.world->land->biomes[pane->swatches.biomes[i]].look.id;
            highlight(pane, text_equal(id, pane->highlight) ? NULL : id);
        }
    }
}

/* The ground stays under the pointer, and so under the cursor. */
static void drag(MapPane *pane, Mouse mouse)
{
    const int32_t cells = camera_view(&pane->camera).pixels; /* that a column is wide */
    const Point cursor = pane->camera.cursor;
    const int32_t right = (pane->grip.x - mouse.x) / cells;
    camera_pan(&pane->camera, right, pane->grip.z - mouse.y);
    pane->grip = (Point){pane->grip.x - right * cells, mouse.y};
    if (rect_holds(pane->layout.map, mouse.x, mouse.y))
        pane->camera.cursor = cursor;
}

void map_pane_mouse(MapPane *pane, Mouse mouse)
{
    const Rect map = pane->layout.map;
    const bool on_map = rect_holds(map, mouse.x, mouse.y);
    if (mouse.kind == MOUSE_DRAG && pane->dragging)
        drag(pane, mouse);
    if (mouse.kind == MOUSE_DRAG)
        return;
    pane->dragging = mouse.kind == MOUSE_PRESS && on_map;
    pane->grip = (Point){mouse.x, mouse.y};
    if (mouse.kind == MOUSE_PRESS && !on_map)
        click_legend(pane, mouse);
    if (!on_map || !open_world(pane))
        return;
    const MapView view = camera_view(&pane->camera);
    pane->camera.cursor = view_cell_column(&view, (Point){mouse.x - map.x, mouse.y - map.y});
    pane->roaming |= mouse.kind != MOUSE_HOVER;
    if (mouse.kind == MOUSE_WHEEL_UP || mouse.kind == MOUSE_WHEEL_DOWN)
        camera_zoom(&pane->camera, mouse.kind == MOUSE_WHEEL_UP ? -1 : 1);
}
