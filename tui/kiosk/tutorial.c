/* What follows a solved task, and the ordinary screen while its book is a task. */
#include "tui/kiosk/kiosk_parts.h"

#include "base/text/text.h"
#include "tui/handlers/files/unsaved.h"
#include "tui/kiosk/views/banners.h"
#include "tui/layout/screen.h"

void enter_writing(App *app)
{
    app->mode = app->options->kiosk ? &DESK_MODE : tutor_lesson(app)->task ? &TUTORIAL_MODE : NULL;
    app->stale = true;
}

static void begin_next(App *app, const char *unused)
{
    (void)unused;
    tutor_begin(app, tutor_next(app));
}

/* The answer has said that the book goes, but one that has a file is worth another question. */
static void go_to_next(App *app, const char *unused)
{
    if (app->document.path)
        guard_unsaved_work(app, "begin another task", begin_next, unused);
    else
        begin_next(app, unused);
}

static void go_through(App *app, const char *unused)
{
    (void)unused;
    step_through(app);
}

static void congratulate(App *app)
{
    const int32_t next = tutor_next(app);
    const char *text = "Well done: the book does all that was asked, whatever the seed.";
    if (next != NONE)
        text = TEXT_JOIN(&app->scratch, text, "\n\nAnother task, ",
                         tutor_tasks(app)->items[next].title, ", would replace this book.");
    Dialog *dialog = dialog_question(app, "✔ Solved", text, NULL);
    if (app->options->kiosk)
        dialog_add_answer(dialog, 0, "Step into your Age", go_through);
    dialog_add_answer(dialog, 0, "Keep writing", NULL);
    if (next != NONE)
        dialog_add_answer(dialog, 0, "Another task", go_to_next);
}

static void follow_task(App *app)
{
    if (!app->mode || app->mode == &TUTORIAL_MODE)
        app->mode = tutor_lesson(app)->task ? &TUTORIAL_MODE : NULL;
    if (tutor_lesson(app)->task && app_permits(app, PERMIT_HELP) && tutor_judge(app))
        congratulate(app);
}

static void draw(App *app)
{
    Rect room = canvas_area(&app->canvas);
    draw_header(app, &room);
    draw_footer(app, &room);
    if (!app->full_screen)
        draw_task_banner(app, &room);
    draw_workbench(app, room);
}

const UiMode TUTORIAL_MODE = {.init = follow_task, .edited = follow_task, .draw = draw};
