/* The pane of the Age, the Odds and the Map. A tall screen has room for two things there. */
#include "tui/panes/views.h"

#include "base/text/text.h"

enum {
    LEAST_MAP_ROWS = 23,
    MOST_AGE_ROWS = 20, /* above the map */
};

static void draw_view_titles(App *app, PaneFrame *frame, View current)
{
    static const char *const TITLES[VIEW_COUNT] = {"Age", "Odds", "Map"};
    for (int32_t view = 0; view < VIEW_COUNT; view++) {
        const Action action = (Action)(ACTION_SHOW_AGE + view);
        const char *title = TEXT_JOIN(&app->scratch, app_key(app, action), " ", TITLES[view]);
        const Look look = view == (int32_t)current ? frame->title : LOOK_FAINT;
        pen_write(&frame->top, LOOK_FAINT, view > 0 ? "·" : "");
        mouse_mark(app, draw_edge_label(app, &frame->top, look, title), SPOT_ACTION, action);
    }
}

static void draw_refusal(App *app, const PaneFrame *frame)
{
    const Reading *reading = app->document.binding->reading;
    Prose prose = prose_of(LOOK_STRONG, "A rejected book has no Age.");
    prose_add(&prose, LOOK_PLAIN, "");
    for (int32_t i = 0; i < reading->diagnostic_count && prose.count < MOST_PARAGRAPHS / 2; i++) {
        const Diagnostic *diagnostic = &reading->diagnostics[i];
        const char *place = diagnostic->slot == NONE
                                ? "book"
                                : text_format(&app->scratch, "slot %d", diagnostic->slot);
        if (diagnostic->severity == SEVERITY_FATAL)
            prose_add(&prose, LOOK_PLAIN,
                      TEXT_JOIN(&app->scratch, place, ": ", CODES[diagnostic->code].name));
    }
    prose_add(&prose, LOOK_PLAIN, "");
    prose_add(&prose, LOOK_FAINT,
              text_format(&app->scratch, "%s goes to the next problem, and %s lists them all.",
                          app_key(app, ACTION_NEXT_DIAGNOSTIC), app_key(app, ACTION_DIAGNOSTICS)));
    prose_draw(&prose, &app->canvas, rect_inset(frame->inside, 1, 0));
}

static void draw_map(App *app, PaneFrame *frame)
{
    MapPane *map = app_map(app);
    map_pane_draw(map, &app->canvas, frame->inside, frame->focused);
    draw_edge_label(app, &frame->bottom, LOOK_FAINT, map_pane_caption(map, &app->scratch));
    mouse_mark(app, frame->inside, SPOT_MAP, 0);
}

static void draw_view(App *app, Rect area)
{
    PaneFrame frame = draw_pane_frame(app, area, PANE_SIDE);
    draw_view_titles(app, &frame, app->view);
    app->shows[app->view] = true;
    if (!app->document.binding->plan)
        draw_refusal(app, &frame);
    else if (app->view == VIEW_AGE)
        draw_age(app, &frame);
    else if (app->view == VIEW_ODDS)
        draw_odds(app, &frame);
    else
        draw_map(app, &frame);
}

static void draw_age_above(App *app, Rect *area)
{
    const int32_t height = MINIMUM(area->height * 2 / 5, MOST_AGE_ROWS);
    if (area->height - height < LEAST_MAP_ROWS)
        return;
    PaneFrame frame = draw_box(app, rect_cut_top(area, height), LOOK_FAINT, LOOK_STRONG);
    draw_edge_label(app, &frame.top, frame.title, "Age");
    mouse_mark(app, frame.inside, SPOT_PANE, PANE_SIDE);
    draw_age(app, &frame);
}

static void draw_grid_below(App *app, Rect *area)
{
    const int32_t height = grid_height(app, area->width - 2) + 2;
    if (area->height < 2 * height + 4)
        return;
    PaneFrame frame = draw_box(app, rect_cut_bottom(area, height), LOOK_FAINT, LOOK_STRONG);
    draw_edge_label(app, &frame.top, frame.title, "Slots");
    frame.bottom.room.width = 0; /* the book's own pane names the cursor's page */
    draw_grid(app, &frame, &(Scroller){.followed = NONE});
}

void draw_side(App *app, Rect area)
{
    if (!app_shows_one_pane(app) && app->view == VIEW_AGE && !app->grid)
        draw_grid_below(app, &area);
    if (!app_shows_one_pane(app) && app->view == VIEW_MAP && app->document.binding->plan)
        draw_age_above(app, &area);
    draw_view(app, area);
}
