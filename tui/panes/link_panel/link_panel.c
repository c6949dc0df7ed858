/* The Link Panel as a pane: its keys and the mouse. */
#include "tui/panes/link_panel/panel_state.h"

#include "tui/files/file_target.h"

#include <math.h>
#include <stdlib.h>

enum {
    VIEW_SLIDE_LEFT = INTENT_OWN,
    VIEW_SLIDE_RIGHT,
    VIEW_LOOK_UP,
    VIEW_LOOK_DOWN,
    VIEW_NEXT_SITE,
    VIEW_HOME,
    VIEW_EARLIER,
    VIEW_LATER,
    VIEW_RUN_DAY,
};

enum {
    STRIDE = 4,          /* blocks for each key */
    TURN = 6,            /* degrees */
    DEGREES_ACROSS = 90, /* that a drag over the whole picture turns */
};
static const PixelSize SAVED_SIZE = {1280, 720};

static void aim(App *app, Aim at)
{
    link_panel_of(app)->viewpoint.aim = at;
    link_panel_note_move(app);
}

void link_panel_stand_at(App *app, int32_t x, int32_t z)
{
    link_panel_of(app)->viewpoint.column = (Point){x, z};
    aim(app, AIM_COLUMN);
}

static void visit(App *app, const char *kind, int32_t number)
{
    link_panel_of(app)->viewpoint.site_kind = kind;
    link_panel_of(app)->viewpoint.site = number;
    aim(app, AIM_SITE);
}

void link_panel_visit(App *app, const char *kind)
{
    visit(app, kind, 0);
}

static void go_home(App *app)
{
    LinkPanel *panel = link_panel_of(app);
    panel->viewpoint = (Viewpoint){.camera = panel->viewpoint.camera};
    panel->sites_seen = 0;
    panel->running = false;
    aim(app, AIM_DEFAULT);
}

void link_panel_fly(App *app, bool on)
{
    go_home(app);
    link_panel_of(app)->running = on;
    aim(app, on ? AIM_FLIGHT : AIM_DEFAULT);
}

/* Until the first picture of this book has found the camera, there is none to move. */
static void take_camera(App *app, Camera camera)
{
    LinkPanel *panel = link_panel_of(app);
    if (!panel->shown || !panel->shown->picture)
        return;
    panel->viewpoint.camera = camera;
    aim(app, AIM_CAMERA);
}

static bool move(App *app, Intent intent)
{
    static const struct {
        Intent intent;
        int32_t forward, right, up, turn, tilt;
    } MOVES[] = {
        {INTENT_UP, .forward = STRIDE},      {INTENT_DOWN, .forward = -STRIDE},
        {INTENT_LEFT, .turn = -TURN},        {INTENT_RIGHT, .turn = TURN},
        {INTENT_PAGE_UP, .up = STRIDE},      {INTENT_PAGE_DOWN, .up = -STRIDE},
        {VIEW_SLIDE_LEFT, .right = -STRIDE}, {VIEW_SLIDE_RIGHT, .right = STRIDE},
        {VIEW_LOOK_UP, .tilt = TURN},        {VIEW_LOOK_DOWN, .tilt = -TURN},
    };
    for (int32_t i = 0; i < COUNT_OF(MOVES); i++) {
        if (MOVES[i].intent == intent) {
            const Camera moved = camera_moved(link_panel_of(app)->viewpoint.camera,
                                              MOVES[i].forward, MOVES[i].right, MOVES[i].up);
            take_camera(app, camera_turned(moved, MOVES[i].turn, MOVES[i].tilt));
            return true;
        }
    }
    return false;
}

static void move_sun(App *app, double hours)
{
    LinkPanel *panel = link_panel_of(app);
    if (panel->clock.day_seconds == 0) {
        app_say(app, LOOK_PLAIN, "The sun stands still in this Age.");
        return;
    }
    panel->viewpoint.hours = fmod(panel->viewpoint.hours + hours + 24, 24);
    link_panel_note_move(app);
}

static bool act(App *app, Intent intent)
{
    LinkPanel *panel = link_panel_of(app);
    switch (intent) {
    case INTENT_CHOOSE:
        app->full_screen = !app->full_screen;
        return true;
    case VIEW_NEXT_SITE:
        visit(app, NULL, panel->sites_seen++);
        return true;
    case VIEW_HOME:
        go_home(app);
        return true;
    case VIEW_EARLIER:
    case VIEW_LATER:
        move_sun(app, intent == VIEW_LATER ? 0.5 : -0.5);
        return true;
    case VIEW_RUN_DAY:
        panel->running = !panel->running;
        link_panel_note_move(app);
        return true;
    default:
        return move(app, intent);
    }
}

/* The land follows a drag, as if it were held. */
static void point(App *app, const Gesture *gesture)
{
    LinkPanel *panel = link_panel_of(app);
    const Mouse mouse = gesture->mouse;
    const double degrees = (double)DEGREES_ACROSS / MAXIMUM(panel->wish.area.width, 1);
    if (mouse.kind == MOUSE_DRAG)
        take_camera(app, camera_turned(panel->viewpoint.camera, (panel->grip.x - mouse.x) * degrees,
                                       (mouse.y - panel->grip.y) * 2 * degrees));
    else if (mouse.kind == MOUSE_WHEEL_UP || mouse.kind == MOUSE_WHEEL_DOWN)
        move(app, mouse.kind == MOUSE_WHEEL_UP ? INTENT_UP : INTENT_DOWN);
    else if (gesture->again)
        act(app, INTENT_CHOOSE);
    panel->grip = mouse;
}

/* Not on the worker, whose jobs are dropped on quitting. */
static bool write_picture(App *app, const char *path, Error *error)
{
    Exposure *exposure =
        exposure_new(app->catalog, &app->document.book, &app->canvas.display, (Rect){0});
    exposure->viewpoint = link_panel_of(app)->viewpoint;
    bool written = exposure_draw(exposure, SAVED_SIZE) || FAIL(error, "%s", exposure->reason);
    if (written) {
        const Bytes png = image_png(&exposure->image, WORLD_DISCLAIMER);
        written =
            guard_write(&(Output){path, FILE_OTHER, png.data, png.size, .force = true}, error);
        free(png.data);
    }
    exposure_free(exposure);
    if (written)
        app_say(app, LOOK_PLAIN, "Saved the picture as %s.", path);
    return written;
}

static void save_picture(App *app)
{
    static const FileTarget PICTURE = {"Save the picture", "save", "The picture was not saved",
                                       FILE_OTHER, write_picture};
    if (!app->document.binding->plan) {
        app_say(app, LOOK_WARNING, "A rejected book has no picture.");
        return;
    }
    link_panel_of(app)->running = false; /* so that it is of the moment that was seen */
    ask_to_write(app, &PICTURE, suggest_file_name(app, ".png"));
}

static void hints(App *app, KeyHints *hints)
{
    hint_as(hints, app->full_screen ? "cancel" : "full-screen", NULL);
    HINT(hints, "view-forward", "view-left", "view-next-site", "view-later");
    hint_as(hints, "view-run-day", link_panel_of(app)->running ? "stop day" : NULL);
    HINT(hints, "save-picture", "view-home", "view-rise");
}

static void init(App *app)
{
    link_panel_of(app)->scene = scene_new();
}

static void release(App *app)
{
    LinkPanel *panel = link_panel_of(app);
    thumbnails_free(&panel->thumbnails);
    exposure_free(panel->shown);
    scene_free(panel->scene);
    free(panel->terrain);
}

#define OWN(meaning) .intent = (meaning), .context = CONTEXT_OWN

static const Action ROWS[] = {
    {"show-view", "5", "view", "Go to the Link Panel, the view into the Age",
     .intent = INTENT_SHOW},
    {"view-forward", "Up", "fly", "Fly forward", OWN(INTENT_UP)},
    {"view-back", "Down", "back", "Fly back", OWN(INTENT_DOWN)},
    {"view-left", "Left", "turn", "Turn left", OWN(INTENT_LEFT)},
    {"view-right", "Right", "turn right", "Turn right", OWN(INTENT_RIGHT)},
    {"view-rise", "PgUp +", "rise", "Rise", OWN(INTENT_PAGE_UP)},
    {"view-sink", "PgDn -", "sink", "Sink", OWN(INTENT_PAGE_DOWN)},
    {"view-slide-left", "Shift-Left", "slide left", "Slide left", OWN(VIEW_SLIDE_LEFT)},
    {"view-slide-right", "Shift-Right", "slide right", "Slide right", OWN(VIEW_SLIDE_RIGHT)},
    {"view-look-up", "Shift-Up", "look up", "Look up", OWN(VIEW_LOOK_UP)},
    {"view-look-down", "Shift-Down", "look down", "Look down", OWN(VIEW_LOOK_DOWN)},
    {"view-next-site", ".", "site", "Go to the next structure or feature", OWN(VIEW_NEXT_SITE)},
    {"view-home", "0", "start", "Go back to the first place and hour", OWN(VIEW_HOME)},
    {"view-later", "]", "later", "Move the sun on by half an hour", OWN(VIEW_LATER)},
    {"view-earlier", "[", "earlier", "Move the sun back by half an hour", OWN(VIEW_EARLIER)},
    {"view-run-day", "Space", "run day", "Let the day run, or stop it", OWN(VIEW_RUN_DAY)},
    {"save-picture", "C", "picture", "Save the picture as a PNG file", .run = save_picture,
     .context = CONTEXT_OWN, .needs = PERMIT_HOST},
    {0},
};

const Pane LINK_PANEL_PANE = {
    .title = "Link Panel",
    .place = PLACE_WINDOW,
    .keys = {"Link Panel", ROWS},
    .state_size = sizeof(LinkPanel),
    .init = init,
    .release = release,
    .work = link_panel_work,
    .draw = link_panel_draw,
    .act = act,
    .mouse = point,
    .hints = hints,
};
