/* What every pane has around it: the frame, its title or the tabs, and the reason for no Age. */
#include "tui/layout/screen.h"

#include "base/text/text.h"
#include "tui/draw/prose.h"

#include <string.h>

enum {
    ROOM_FOR_DOTS = 35 /* columns, for between four tabs */
};

static void draw_title(App *app, PaneFrame *frame, const Pane *pane, const char *title, Look look)
{
    const char *action = pane->keys.rows[0].name;
    const char *text = app_has_key(app, action)
                           ? TEXT_JOIN(&app->scratch, app_key(app, action), " ", title)
                           : title;
    pen_write(&frame->top, LOOK_FAINT, " ");
    mark_action(app, pen_write(&frame->top, look, text), action);
}

static void draw_tabs(App *app, PaneFrame *frame, const Pane *current)
{
    const char *between = frame->top.room.width >= ROOM_FOR_DOTS ? " ·" : "";
    const char *before = "";
    for (const LivePane *live = app->panes; live->pane; live++) {
        const Pane *pane = live->pane;
        if (!pane_is_tab(app, pane))
            continue;
        pen_write(&frame->top, LOOK_FAINT, before);
        const char *last_word = strrchr(pane->title, ' ');
        draw_title(app, frame, pane, last_word ? last_word + 1 : pane->title,
                   pane == current ? frame->title : LOOK_FAINT);
        before = between;
    }
}

static void draw_refusal(App *app, const PaneFrame *frame)
{
    const Reading *reading = app->document.binding->reading;
    Prose prose = prose_of(LOOK_STRONG, reading_unread(reading) > 0
                                            ? "There is no Age until every page is read."
                                            : "A rejected book has no Age.");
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
    if (app_has_key(app, "next-diagnostic") && app_has_key(app, "diagnostics"))
        prose_add(&prose, LOOK_FAINT,
                  text_format(&app->scratch, "%s goes to the next problem, and %s lists them all.",
                              app_key(app, "next-diagnostic"), app_key(app, "diagnostics")));
    prose_draw(&prose, &app->canvas, rect_inset(frame->inside, 1, 0));
}

static void draw_framed(App *app, const Pane *pane, Rect area, bool with_tabs)
{
    const bool focused = app->focus == pane && !app->dialog;
    PaneFrame frame = draw_box(&app->canvas, area, focused ? LOOK_ACCENT : LOOK_FAINT,
                               focused ? LOOK_KEY : LOOK_STRONG);
    frame.focused = focused;
    mark_in_pane(app, area, pane, 0, 0);
    for (LivePane *live = app->panes; live->pane; live++)
        live->shown |= live->pane == pane;
    if (with_tabs)
        draw_tabs(app, &frame, pane);
    else if (pane->title)
        draw_title(app, &frame, pane, pane->title, frame.title);
    pen_write(&frame.top, LOOK_FAINT, pane->title ? " " : "");
    if (pane_is_live(app, pane))
        pane->draw(app, &frame);
    else
        draw_refusal(app, &frame);
}

void draw_pane(App *app, const Pane *pane, Rect area)
{
    draw_framed(app, pane, area, false);
}

void draw_view(App *app, Rect area)
{
    draw_framed(app, app->view, area, true);
}
