/* The Link Panel's picture and captions, or its darkness and the reason. */
#include "tui/panes/link_panel/panel_state.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/draw/prose.h"

#include <math.h>

enum { WIDEST_REASON = 60, CAPTION_GAP = 2 };

static const Ink DARKNESS = {HUE_RGB | 0xb8b8c0, HUE_RGB | 0x0c0c12, 0};

void draw_darkness(Canvas *canvas, Rect area)
{
    canvas_fill(canvas, area, ' ', DARKNESS);
}

void draw_waiting(Canvas *canvas, Rect area)
{
    draw_darkness(canvas, area);
    if (!rect_is_empty(area))
        canvas_put(canvas, area.x + area.width / 2, area.y + area.height / 2, U'…', DARKNESS);
}

static void write_centred(App *app, Rect *room, const char *text, uint32_t effects)
{
    while (text && !rect_is_empty(*room)) {
        const char *line = prose_take_row(&text, room->width, &app->scratch);
        Pen pen = pen_on_row(&app->canvas, rect_cut_top(room, 1), 0);
        pen_skip(&pen, (pen.room.width - unicode_width(line)) / 2);
        pen_write_ink(&pen, (Ink){DARKNESS.foreground, DARKNESS.background, effects}, line);
    }
}

static void draw_reason(App *app, Rect area, const Exposure *shown)
{
    const char *heading = shown->snapshot.binding->plan ? "This Age cannot be drawn."
                          : app->document.binding->plan ? "The book would be rejected."
                                                        : "A rejected book links nowhere.";
    Prose prose = prose_of(LOOK_PLAIN, heading);
    prose_add(&prose, LOOK_PLAIN, shown->reason);
    Rect room = rect_inset(area, MAXIMUM((area.width - WIDEST_REASON) / 2, 1), 0);
    const int32_t spare = room.height - prose_height(&prose, room.width);
    rect_cut_top(&room, (spare - 1) / 2);
    write_centred(app, &room, heading, EFFECT_BOLD);
    rect_cut_top(&room, spare > 0);
    write_centred(app, &room, shown->reason, 0);
}

/* The hour, and for a host who moves it the camera, as `binder view` takes them. */
static void draw_whereabouts(App *app, PaneFrame *frame, const Exposure *shown)
{
    const int32_t minutes = (int32_t)(shown->hour * 60 + 0.5) % (24 * 60);
    const Camera *camera = &shown->viewpoint.camera;
    draw_edge_note(&frame->top, text_format(&app->scratch, "%s%02d:%02d",
                                            link_panel_of(app)->running ? "▸ " : "", minutes / 60,
                                            minutes % 60));
    if (frame->focused && app_permits(app, PERMIT_HOST))
        draw_edge_note(&frame->top, text_format(&app->scratch, "at %ld,%ld,%ld facing %ld",
                                                lround(camera->x), lround(camera->y),
                                                lround(camera->z), lround(camera->facing) % 360));
}

static void draw_preview_label(App *app, Pen *edge, const Exposure *shown)
{
    const Page *pages = app->catalog->pages;
    const bool alone = shown->companion == NONE;
    draw_edge_label(edge, LOOK_CURSOR,
                    TEXT_JOIN(&app->scratch, "Preview: ", pages[shown->previewed].name,
                              alone ? "" : " with ", alone ? "" : pages[shown->companion].name));
}

void link_panel_draw(App *app, PaneFrame *frame)
{
    LinkPanel *panel = link_panel_of(app);
    const Exposure *shown = panel->shown;
    panel->wish.area = frame->inside;
    (shown ? draw_darkness : draw_waiting)(&app->canvas, frame->inside);
    if (!shown)
        return;
    if (shown->previewed != NONE)
        draw_preview_label(app, &frame->bottom, shown);
    if (!shown->picture) {
        draw_reason(app, frame->inside, shown);
        return;
    }
    canvas_picture(&app->canvas, frame->inside, shown->picture);
    draw_whereabouts(app, frame, shown);
    draw_edge_note(&frame->bottom, "an impression");
    rect_cut_right(&frame->bottom.room, CAPTION_GAP);
    if (shown->previewed == NONE && *shown->underground)
        draw_edge_label(&frame->bottom, LOOK_FAINT, shown->underground);
}
