/* The Age from above. The last finished frame stays on the screen while the next is made. */
#include "base/text/text.h"
#include "tui/draw/prose.h"
#include "tui/panes/link_panel/link_panel.h"
#include "tui/panes/map/map_legend.h"
#include "tui/state/panes.h"

#include <stdlib.h>

enum {
    MAP_ZOOM_IN = INTENT_OWN,
    MAP_ZOOM_OUT,
    MAP_PAN_UP,
    MAP_PAN_DOWN,
    MAP_PAN_LEFT,
    MAP_PAN_RIGHT,
    MAP_SPAWN,
    MAP_NEXT_BIOME,
    MAP_PREVIOUS_BIOME,
    MAP_NEAREST_SITE,
    MAP_UNDERGROUND,
};

/* A run of jumps goes outwards from where it began. */
typedef struct SiteTour {
    uint64_t revision; /* of the book in which it runs, or 0 */
    Point from;
    Site last;
} SiteTour;

typedef struct MapPane {
    MapFrame *shown;  /* or NULL */
    uint64_t ordered; /* the revision of the last order, or 0 if the style has changed since */
    Probe probe;      /* of the shown frame, at: */
    Point probed;

    MapCamera camera;
    bool roaming; /* the user has left the spawn, so the camera no longer follows it */
    bool surface_only;
    char *highlight; /* a biome's ID, which outlasts the world; or NULL */
    SiteTour tour;

    MapLayout layout; /* as last drawn */
    Swatches swatches;
    bool dragging, dragged;
    Point grip; /* the screen's cell where the drag is */
} MapPane;

extern const Pane MAP_PANE;

static MapPane *self(const App *app)
{
    return pane_state(app, &MAP_PANE);
}

static void init(App *app)
{
    self(app)->camera.zoom = FIRST_ZOOM;
}

static void release(App *app)
{
    MAP_DRAWING.free(self(app)->shown);
    free(self(app)->highlight);
}

static bool has_map(const MapPane *pane)
{
    return pane->shown && pane->shown->world;
}

static bool sees_the_same(const MapCamera *a, const MapCamera *b)
{
    return a->zoom == b->zoom && a->columns == b->columns && a->rows == b->rows &&
           point_key(camera_view(a).corner) == point_key(camera_view(b).corner);
}

static void order_frame(App *app, MapPane *pane)
{
    const bool same_world = pane->shown && pane->shown->snapshot.revision == app->document.revision;
    const MapOrder order = {pane->camera, !pane->roaming && !same_world, pane->surface_only,
                            app->canvas.display, pane->highlight};
    worker_submit(app->worker, &MAP_DRAWING, map_frame_new(&app->document, &order));
    pane->ordered = app->document.revision;
}

static int64_t work(App *app)
{
    MapPane *pane = self(app);
    const bool wanted = pane_is_shown(app, &MAP_PANE) && pane_is_live(app, &MAP_PANE) &&
                        !rect_is_empty(pane->layout.map);
    if (wanted && pane->ordered != app->document.revision)
        order_frame(app, pane);
    MapFrame *finished = worker_take(app->worker, &MAP_DRAWING);
    if (finished) {
        MAP_DRAWING.free(pane->shown);
        pane->shown = finished;
        pane->swatches.count = 0; /* their biomes are the old world's */
        if (finished->world && finished->order.seeks_spawn && !pane->roaming)
            camera_jump(&pane->camera, finished->world->spawn);
        app->stale = true;
    }
    /* A move lets the frame under way finish, or a long drag would show none. */
    if (wanted && has_map(pane) && !worker_holds(app->worker, &MAP_DRAWING) &&
        !app->canvas.behind &&
        (!sees_the_same(&pane->camera, &pane->shown->order.camera) ||
         !display_equal(&app->canvas.display, &pane->shown->order.display)))
        order_frame(app, pane);
    if (has_map(pane) && (finished || point_key(pane->probed) != point_key(pane->camera.cursor))) {
        pane->probed = pane->camera.cursor;
        pane->probe = sheet_probe(&pane->shown->sheet, pane->probed);
    }
    return NONE;
}

/* Returns the cell under it, or NULL if the frame on the screen does not reach it yet. */
static const MapCell *draw_cursor(const MapPane *pane, Canvas *canvas, bool visible)
{
    const MapFrame *frame = pane->shown;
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

static void draw_caption(App *app, PaneFrame *frame, const MapPane *pane)
{
    const MapView view = camera_view(&pane->camera);
    const int32_t blocks = view.width * view.blocks / view.pixels;
    draw_edge_label(&frame->bottom, LOOK_FAINT,
                    TEXT_JOIN(&app->scratch, "an impression · ",
                              text_thousands(&app->scratch, (uint64_t)blocks),
                              pane->layout.map.width >= 40 ? " blocks wide" : " wide"));
}

static void draw(App *app, PaneFrame *frame)
{
    MapPane *pane = self(app);
    Canvas *canvas = &app->canvas;
    pane->layout = map_layout(frame->inside);
    pane->camera.columns = pane->layout.map.width;
    pane->camera.rows = pane->layout.map.height;
    camera_reveal_cursor(&pane->camera);
    pane->swatches.count = 0;
    draw_caption(app, frame, pane);
    if (!has_map(pane)) {
        draw_paragraph(canvas, frame->inside, LOOK_WARNING,
                       pane->shown ? pane->shown->error.message : NULL);
        return;
    }
    map_frame_draw(pane->shown, canvas, pane->layout.map);
    const MapCell *cell = draw_cursor(pane, canvas, frame->focused || pane->roaming);
    map_draw_readout(pane->shown, canvas, pane->layout.readout, pane->probed, &pane->probe, cell);
    map_draw_legend(pane->shown, canvas, &pane->layout, &pane->swatches);
}

static void highlight(MapPane *pane, const char *id)
{
    text_set(&pane->highlight, id);
    pane->ordered = 0;
}

/* Through the legend, with no highlight between its last biome and its first. */
static const char *step_highlight(MapPane *pane, int32_t step, Arena *arena)
{
    if (!has_map(pane))
        return NULL;
    const MapFrame *frame = pane->shown;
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

static const char *jump_to_site(App *app, MapPane *pane, const World *world)
{
    SiteTour *tour = &pane->tour;
    const bool going_on = tour->revision == app->document.revision &&
                          point_key(tour->last.plot.centre) == point_key(pane->camera.cursor);
    if (!going_on)
        tour->from = pane->camera.cursor;
    const SiteQuery query = {tour->from, going_on ? &tour->last : NULL, pane->surface_only};
    Surveyor surveyor = surveyor_for(world);
    tour->revision = survey_nearest(&surveyor, &query, &tour->last) ? app->document.revision : 0;
    surveyor_free(&surveyor);
    if (tour->revision == 0)
        return going_on ? "There is no further site nearby." : "There is no site nearby.";
    const Plot *plot = &tour->last.plot;
    camera_jump(&pane->camera, plot->centre);
    return text_format(&app->scratch, "%s at %d, %d, height %d.",
                       world->layers[tour->last.layer].name, plot->centre.x, plot->centre.z,
                       plot->floor);
}

/* False if the intent is no movement. */
static bool move(MapCamera *camera, Intent intent)
{
    static const struct {
        Intent intent;
        bool pans;
        int32_t right, down; /* cells, or for a pan quarters of the view */
    } MOVES[] = {
        {INTENT_UP, false, 0, -1},      {INTENT_DOWN, false, 0, 1},  {INTENT_LEFT, false, -1, 0},
        {INTENT_RIGHT, false, 1, 0},    {MAP_PAN_UP, true, 0, -1},   {MAP_PAN_DOWN, true, 0, 1},
        {MAP_PAN_LEFT, true, -1, 0},    {MAP_PAN_RIGHT, true, 1, 0}, {INTENT_PAGE_UP, true, 0, -3},
        {INTENT_PAGE_DOWN, true, 0, 3}, {INTENT_FIRST, true, -3, 0}, {INTENT_LAST, true, 3, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(MOVES); i++) {
        if (MOVES[i].intent != intent)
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

/* These two need the book's world at once, which the frame on the screen may lag behind. */
static const char *travel(App *app, MapPane *pane, bool to_site)
{
    Error error;
    World *world = world_make(app->catalog, app->document.binding->plan, &error);
    if (!world)
        return text_copy(&app->scratch, error.message);
    if (!to_site || (!pane->roaming && !has_map(pane)))
        camera_jump(&pane->camera, world->spawn);
    pane->roaming = to_site;
    const char *message = to_site ? jump_to_site(app, pane, world) : NULL;
    world_free(world);
    return message;
}

/* Returns a sentence for the message line, or NULL. */
static const char *obey(App *app, MapPane *pane, Intent intent)
{
    switch (intent) {
    case MAP_ZOOM_IN:
        return camera_zoom(&pane->camera, -1) ? NULL : "The map zooms in no further.";
    case MAP_ZOOM_OUT:
        return camera_zoom(&pane->camera, 1) ? NULL : "The map zooms out no further.";
    case MAP_SPAWN:
    case MAP_NEAREST_SITE:
        return travel(app, pane, intent == MAP_NEAREST_SITE);
    case MAP_NEXT_BIOME:
    case MAP_PREVIOUS_BIOME:
        return step_highlight(pane, intent == MAP_NEXT_BIOME ? 1 : -1, &app->scratch);
    default:
        pane->surface_only = !pane->surface_only;
        pane->ordered = 0;
        return pane->surface_only ? "Underground sites are hidden."
                                  : "Underground sites are shown.";
    }
}

static void look_from_cursor(App *app, const MapPane *pane)
{
    link_panel_stand_at(app, pane->camera.cursor.x, pane->camera.cursor.z);
    if (!pane_is_shown(app, &LINK_PANEL_PANE) && app_has_key(app, "show-view"))
        app_say(app, LOOK_PLAIN, "The Link Panel looks out from here: %s shows it.",
                app_key(app, "show-view"));
}

static bool act(App *app, Intent intent)
{
    MapPane *pane = self(app);
    if (intent == INTENT_CHOOSE)
        look_from_cursor(app, pane);
    const bool moved = move(&pane->camera, intent);
    pane->roaming |= moved;
    const char *message = moved || intent < INTENT_OWN ? NULL : obey(app, pane, intent);
    if (message)
        app_say(app, LOOK_PLAIN, "%s", message);
    return moved || intent >= INTENT_OWN || intent == INTENT_CHOOSE;
}

static void click_legend(MapPane *pane, Mouse mouse)
{
    for (int32_t i = 0; i < pane->swatches.count; i++) {
        if (rect_holds(pane->swatches.rects[i], mouse.x, mouse.y)) {
            const char *id = pane->shown->world->land->biomes[pane->swatches.biomes[i]].look.id;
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
    pane->dragged = true;
    pane->grip = (Point){pane->grip.x - right * cells, mouse.y};
    if (rect_holds(pane->layout.map, mouse.x, mouse.y))
        pane->camera.cursor = cursor;
}

static void point(App *app, const Gesture *gesture)
{
    MapPane *pane = self(app);
    const Mouse mouse = gesture->mouse;
    const Rect map = pane->layout.map;
    const bool on_map = rect_holds(map, mouse.x, mouse.y);
    if (mouse.kind == MOUSE_DRAG && pane->dragging)
        drag(pane, mouse);
    if (mouse.kind == MOUSE_DRAG)
        return;
    if (mouse.kind == MOUSE_RELEASE && pane->dragging && !pane->dragged)
        look_from_cursor(app, pane);
    pane->dragged = false;
    pane->dragging = mouse.kind == MOUSE_PRESS && on_map;
    pane->grip = (Point){mouse.x, mouse.y};
    if (mouse.kind == MOUSE_PRESS && !on_map)
        click_legend(pane, mouse);
    if (!on_map)
        return;
    app->stale = true;
    const MapView view = camera_view(&pane->camera);
    pane->camera.cursor = view_cell_column(&view, (Point){mouse.x - map.x, mouse.y - map.y});
    pane->roaming |= mouse.kind != MOUSE_HOVER;
    if (mouse.kind == MOUSE_WHEEL_UP || mouse.kind == MOUSE_WHEEL_DOWN)
        camera_zoom(&pane->camera, mouse.kind == MOUSE_WHEEL_UP ? -1 : 1);
}

static void hints(App *app, KeyHints *hints)
{
    (void)app;
    HINT(hints, "map-zoom-in", "map-zoom-out", "full-screen");
    hint_as(hints, "add", "look from here");
    HINT(hints, "map-nearest-site", "map-next-biome", "cancel", "map-spawn", "map-underground");
}

static const Action ROWS[] = {
    {"show-map", "3", "map", "Show the Map", .intent = INTENT_SHOW},
    {"map-zoom-in", "+ =", "zoom in", "Zoom the map in", .intent = MAP_ZOOM_IN},
    {"map-zoom-out", "-", "zoom out", "Zoom the map out", .intent = MAP_ZOOM_OUT},
    {"map-pan-up", "Ctrl-Up", "north", "Pan the map north", .intent = MAP_PAN_UP},
    {"map-pan-down", "Ctrl-Down", "south", "Pan the map south", .intent = MAP_PAN_DOWN},
    {"map-pan-left", "Ctrl-Left", "west", "Pan the map west", .intent = MAP_PAN_LEFT},
    {"map-pan-right", "Ctrl-Right", "east", "Pan the map east", .intent = MAP_PAN_RIGHT},
    {"map-spawn", "0", "spawn", "Go back to the spawn", .intent = MAP_SPAWN},
    {"map-next-biome", "]", "biome", "Highlight the legend's next biome", .intent = MAP_NEXT_BIOME},
    {"map-previous-biome", "[", "previous biome", "Highlight the legend's previous biome",
     .intent = MAP_PREVIOUS_BIOME},
    {"map-nearest-site", ".", "site", "Jump to the nearest site", .intent = MAP_NEAREST_SITE},
    {"map-underground", "U", "underground", "Show or hide the underground sites",
     .intent = MAP_UNDERGROUND},
    {0},
};

const Pane MAP_PANE = {
    .title = "Map",
    .place = PLACE_VIEW,
    .needs_age = true,
    .keys = {"Map", ROWS},
    .state_size = sizeof(MapPane),
    .init = init,
    .release = release,
    .work = work,
    .draw = draw,
    .act = act,
    .mouse = point,
    .hints = hints,
};
