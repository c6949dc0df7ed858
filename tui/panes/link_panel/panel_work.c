/*
 * Which picture the worker makes next. An edit gets a quick one and then the finished one. A
 * movement gets one frame at a time, and only once the terminal has taken the last.
 */
#include "tui/panes/link_panel/panel_state.h"

#include "base/text/text.h"
#include "tui/document/edits.h"
#include "tui/state/panes.h"

#include <math.h>

enum {
    /* Milliseconds. */
    FRAME_INTERVAL = 40,
    LONGEST_FRAME = 500, /* after a longer pause, time goes on from where it stood */
    REST = 120,          /* from the last movement to the finished picture */
    FLIGHT_LOOP = 90000,

    TIME_LAPSE = 30, /* the Age's seconds in one of ours: a usual day takes 40 */
};

static const JobKind PICTURE_JOB = {exposure_step, exposure_free};

void link_panel_note_move(App *app)
{
    LinkPanel *panel = link_panel_of(app);
    panel->wish.moves++;
    panel->moved_at = app->now;
}

static bool same_subject(const PictureWish *a, const PictureWish *b)
{
    return a->revision == b->revision && a->preview == b->preview &&
           a->area.width == b->area.width && a->area.height == b->area.height &&
           display_equal(&a->display, &b->display);
}

static void follow_edit(App *app, LinkPanel *panel)
{
    panel->wish.revision = app->document.revision;
    panel->passed_over = app->preview;
    const Plan *plan = app->document.binding->plan;
    if (!plan)
        return;
    const char *terrain = plan->choice[ROLE_TERRAIN];
    const AgeClock clock = clock_of(plan);
    if (plan->seed != panel->seed || !text_equal(terrain, panel->terrain)) {
        panel->viewpoint.aim = panel->viewpoint.aim == AIM_FLIGHT ? AIM_FLIGHT : AIM_DEFAULT;
        panel->sites_seen = 0;
        panel->wish.moves++;
    }
    if (clock.hour != panel->clock.hour || clock.day_seconds != panel->clock.day_seconds)
        panel->viewpoint.hours = panel->viewpoint.seconds = 0;
    text_set(&panel->terrain, terrain);
    panel->seed = plan->seed;
    panel->clock = clock;
}

/* Not the page that was just added, or the panel would never show the book as it is. */
static PageIndex page_to_preview(const App *app, LinkPanel *panel)
{
    const PageIndex page = app->preview;
    if (page == NONE || page == panel->passed_over)
        return NONE;
    panel->passed_over = NONE;
    const Slot rival = edit_rival_of(&app->document, page);
    const bool written = rival != NONE && app->document.book.leaves[rival].page == page;
    return written || ROLES[app->catalog->pages[page].role].stage == STAGE_NONE ? NONE : page;
}

static void take_picture(App *app, LinkPanel *panel, Exposure *exposure)
{
    exposure_free(panel->shown);
    panel->shown = exposure;
    panel->granted = panel->ordered;
    app->stale = true;
    Viewpoint *viewpoint = &panel->viewpoint;
    if (!exposure->picture || exposure->previewed != NONE)
        return;
    if (viewpoint->aim != AIM_CAMERA)
        viewpoint->camera = exposure->viewpoint.camera;
    if (panel->granted.moves != panel->wish.moves)
        return;
    if (viewpoint->aim == AIM_SITE && exposure->site)
        app_say(app, LOOK_PLAIN, "%s.", exposure->site);
    else if (viewpoint->aim == AIM_SITE)
        app_say(app, LOOK_PLAIN, "There is no site to see nearby.");
    if (viewpoint->aim == AIM_SITE || viewpoint->aim == AIM_COLUMN)
        viewpoint->aim = AIM_CAMERA;
}

/* A passing picture, where its pixels would take too long to send or, as sixels, to encode. */
static bool is_better_in_blocks(const App *app, const PictureWish *wish, Quality quality)
{
    enum { MOST_MOVING_SIXELS = 1000000 };
    const PixelSize size =
        display_picture_size(&wish->display, wish->area.width, wish->area.height);
    const bool costly = wish->display.graphics == GRAPHICS_SIXEL &&
                        (quality == QUALITY_QUICK || size.width * size.height > MOST_MOVING_SIXELS);
    return quality != QUALITY_FINISHED && (costly || app->canvas.slow);
}

static void order_picture(App *app, LinkPanel *panel, Quality quality)
{
    const PictureWish *wish = &panel->wish;
    Exposure *exposure =
        exposure_new(app->catalog, &app->document.book, &wish->display, wish->area);
    exposure->viewpoint = panel->viewpoint;
    exposure->quality = quality;
    if (is_better_in_blocks(app, wish, quality))
        exposure->display.graphics = GRAPHICS_BLOCKS;
    exposure->scene = panel->scene;
    panel->finishing = quality == QUALITY_FINISHED;
    exposure->abandoned = panel->finishing ? &panel->abandoned : NULL;
    if (wish->preview != NONE)
        exposure_preview(exposure, &app->document, wish->preview);
    if (panel->finishing)
        panel->abandoned = false;
    panel->ordered = *wish;
    worker_submit(app->worker, &PICTURE_JOB, exposure);
}

static void let_time_run(App *app, LinkPanel *panel)
{
    const double passed = (double)MINIMUM(app->now - panel->moved_at, LONGEST_FRAME);
    panel->viewpoint.seconds += passed * TIME_LAPSE / 1000;
    panel->viewpoint.flown = fmod(panel->viewpoint.flown + passed / FLIGHT_LOOP, 1);
    link_panel_note_move(app);
}

/* While the worker has no picture to make. Returns the time until there may be one. */
static int64_t order_next(App *app, LinkPanel *panel)
{
    if (!panel->shown || !same_subject(&panel->wish, &panel->granted)) {
        order_picture(app, panel, QUALITY_QUICK);
        return NONE;
    }
    if (!panel->shown->picture || app->canvas.behind)
        return NONE;
    const int64_t pause = panel->moved_at + (panel->running ? FRAME_INTERVAL : REST) - app->now;
    if (panel->running && pause <= 0)
        let_time_run(app, panel);
    if (panel->wish.moves != panel->granted.moves) {
        order_picture(app, panel, QUALITY_MOVING);
    } else if (panel->running || panel->shown->quality != QUALITY_FINISHED) {
        if (pause > 0)
            return pause;
        order_picture(app, panel, QUALITY_FINISHED);
    }
    return NONE;
}

int64_t link_panel_work(App *app)
{
    LinkPanel *panel = link_panel_of(app);
    thumbnails_work(app);
    if (panel->wish.revision != app->document.revision)
        follow_edit(app, panel);
    panel->wish.preview = page_to_preview(app, panel);
    panel->wish.display = app->canvas.display;
    const bool seen = pane_is_shown(app, &LINK_PANEL_PANE) && !rect_is_empty(panel->wish.area);

    /* Other pictures are let finish, or a key that is held down would never get one. */
    if (panel->finishing && (!seen || !same_subject(&panel->wish, &panel->ordered) ||
                             panel->wish.moves != panel->ordered.moves)) {
        panel->abandoned = true;
        panel->finishing = false;
        worker_submit(app->worker, &PICTURE_JOB, NULL);
    }
    Exposure *exposure = worker_take(app->worker, &PICTURE_JOB);
    if (exposure)
        take_picture(app, panel, exposure);
    if (!seen && panel->shown && panel->granted.revision != panel->wish.revision) {
        exposure_free(panel->shown); /* it would show another Age when the pane comes back */
        panel->shown = NULL;
    }
    return seen && !worker_holds(app->worker, &PICTURE_JOB) ? order_next(app, panel) : NONE;
}
