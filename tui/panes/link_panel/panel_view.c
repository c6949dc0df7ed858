/* The Link Panel's picture and captions, or its darkness and the reason. */
#include "tui/panes/link_panel/panel_state.h"

#include "base/text/text.h"
#include "tui/draw/prose.h"

#include <math.h>

enum { WIDEST_REASON = 60, CAPTION_GAP = 2 };

static const Ink DARKNESS = {HUE_RGB | 0xb8b8c0, HUE_RGB | 0x0c0c12, 0};

void draw_exposure(Canvas *canvas, Rect area, const Exposure *exposure)
{
    canvas_fill(canvas, area, ' ', DARKNESS);
    if (exposure && exposure->picture)
        canvas_picture(canvas, area, exposure->picture);
    else if (!exposure && !rect_is_empty(area))
        canvas_put(canvas, area.x + area.width / 2, area.y + area.height / 2, U'…', DARKNESS);
}

static void draw_reason(App *app, Rect area, const Exposure *shown)
{
    const char *heading = shown->snapshot.binding->plan ? "This Age cannot be drawn."
                          : app->document.binding->plan ? "The book would be rejected."
                                                        : "A rejected book links nowhere.";
    Rect room = rect_inset(area, MAXIMUM((area.width - WIDEST_REASON) / 2, 1), 0);
    const int32_t spare = room.height - paragraph_height(heading, room.width) -
                          paragraph_height(shown->reason, room.width);
    rect_cut_top(&room, (spare - 1) / 2);
    draw_centred_rows(&app->canvas, &room,
                      (Ink){DARKNESS.foreground, DARKNESS.background, EFFECT_BOLD}, heading);
    rect_cut_top(&room, spare > 0);
    draw_centred_rows(&app->canvas, &room, DARKNESS, shown->reason);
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
    draw_exposure(&app->canvas, frame->inside, shown);
    if (!shown)
        return;
    if (shown->previewed != NONE)
        draw_preview_label(app, &frame->bottom, shown);
    if (!shown->picture) {
        draw_reason(app, frame->inside, shown);
        return;
    }
    draw_whereabouts(app, frame, shown);
    draw_edge_note(&frame->bottom, "an impression");
    rect_cut_right(&frame->bottom.room, CAPTION_GAP);
    if (shown->previewed == NONE && *shown->underground)
        draw_edge_label(&frame->bottom, LOOK_FAINT,
                        TEXT_JOIN(&app->scratch, "Underground: ", shown->underground));
}
