#include "tui/kiosk/views/banners.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/draw/prose.h"
#include "tui/kiosk/visit/tutor.h"
#include "tui/kiosk/visit/visitor.h"

#include <inttypes.h>

enum {
    GAUGE_WIDTH = 20,
    GAUGE_FULL = 1000, /* instability */
    ROOM_FOR_BOTH =
        30, /* the rows of a screen that shows a hint under its prompt, not in its place */
};

static void draw_recording(App *app, Pen *pen)
{
    const char *trouble = visitor_trouble(app);
    const char *notice = "• Recording what you write, and nothing about you";
    if (trouble)
        pen_write_right(pen, LOOK_FATAL, TEXT_JOIN(&app->scratch, " ✖ Cannot record: ", trouble));
    else if (app->options->demo && app->options->demo->record)
        pen_write_right(pen, LOOK_SEEDED,
                        pen->room.width * 2 > unicode_width(notice) * 3 ? notice : " • Recording");
}

void draw_kiosk_header(App *app, Rect *room, bool named)
{
    Pen pen = pen_on_row(&app->canvas, rect_inset(rect_cut_top(room, 1), 1, 0), 0);
    draw_recording(app, &pen);
    if (!named)
        return;
    pen_write(&pen, LOOK_STRONG, book_title(&app->document.book));
    pen_write(&pen, LOOK_FAINT,
              text_format(&app->scratch, " · seed %" PRId64, app->document.binding->seed));
}

/* Flows the lines into rows of the area, which may be empty. Returns the rows that they need. */
static int32_t draw_checklist(App *app, const Lesson *lesson, Rect area)
{
    const int32_t count = lesson->task->checklist.count;
    const bool has_extra = lesson->progress.extra != NONE;
    int32_t rows = 1;
    int32_t used = 0;
    for (int32_t i = 0; i < count + has_extra; i++) {
        const bool met = i < count && lesson->judged && lesson->progress.met[i];
        const char *text =
            TEXT_JOIN(&app->scratch, met ? "✔ " : "□ ",
                      i < count ? lesson->task->labels[i] : "Only the pages at hand");
        if (used > 0 && used + unicode_width(text) > area.width) {
            rows++;
            used = 0;
        }
        Pen pen = pen_on_row(&app->canvas, area, rows - 1);
        pen_skip(&pen, used);
        pen_write(&pen, met ? LOOK_GOOD : LOOK_STRONG, text);
        used += unicode_width(text) + 3;
    }
    return rows;
}

static Prose task_prose(App *app, const Lesson *lesson)
{
    Prose prose = {0};
    if (lesson->hint == NONE || app->canvas.height >= ROOM_FOR_BOTH)
        prose_add(&prose, LOOK_PLAIN, lesson->task->prompt);
    if (lesson->hint != NONE)
        prose_add(&prose, LOOK_KEY,
                  text_format(&app->scratch, "Hint %d of %d: %s", lesson->hint + 1,
                              lesson->hints.count, lesson->hints.items[lesson->hint]));
    return prose;
}

static void draw_task_edges(App *app, const Lesson *lesson, PaneFrame *box)
{
    draw_edge_label(&box->top, box->title, TEXT_JOIN(&app->scratch, "Task: ", lesson->task->title));
    if (lesson->number != NONE)
        draw_edge_note(&box->top, text_format(&app->scratch, "%d of %d", lesson->number + 1,
                                              tutor_tasks(app)->count));
    if (!lesson->judged) {
        draw_edge_note(&box->bottom, "step through to see whether you have it");
    } else if (lesson->progress.solved) {
        draw_edge_label(&box->bottom, LOOK_GOOD, "✔ Solved");
    } else if (app_has_key(app, "hint")) {
        mark_action(app, box->bottom.room, "hint");
        draw_edge_note(&box->bottom, TEXT_JOIN(&app->scratch, "Stuck? ", app_key(app, "hint"),
                                               lesson->hint == NONE ? " helps" : " tells more"));
    }
}

void draw_task_banner(App *app, Rect *room)
{
    const Lesson *lesson = tutor_lesson(app);
    if (!lesson->task)
        return;
    const int32_t width = room->width - 4;
    const Prose prose = task_prose(app, lesson);
    const int32_t list_rows = draw_checklist(app, lesson, (Rect){.width = width});
    const int32_t rows = MINIMUM(prose_height(&prose, width) + list_rows + 2, room->height * 2 / 5);
    const Look look = lesson->judged && lesson->progress.solved ? LOOK_GOOD : LOOK_NOTE;
    PaneFrame box = draw_box(&app->canvas, rect_cut_top(room, rows), look, LOOK_STRONG);
    draw_task_edges(app, lesson, &box);
    Rect inside = rect_inset(box.inside, 1, 0);
    draw_checklist(app, lesson, rect_cut_bottom(&inside, MINIMUM(list_rows, inside.height - 1)));
    prose_draw(&prose, &app->canvas, inside);
}

static void draw_dial(App *app, Rect area)
{
    const int32_t score = app->document.binding->reading->instability;
    const Look look = score > 0 ? LOOK_WARNING : LOOK_GOOD;
    Pen pen = pen_on_row(&app->canvas, area, 0);
    pen_write(&pen, LOOK_STRONG, "Instability");
    pen_write_right(&pen, look, text_decimal(&app->scratch, score));
    Pen ends = pen_on_row(&app->canvas, area, 1);
    pen_write(&ends, LOOK_PLAIN, "[");
    pen_write_right(&ends, LOOK_PLAIN, "]");
    Rect bar = ends.room;
    const int32_t filled = (MINIMUM(score, GAUGE_FULL) * bar.width + GAUGE_FULL - 1) / GAUGE_FULL;
    canvas_fill(&app->canvas, rect_cut_left(&bar, filled), U'█', INKS[look]);
    canvas_fill(&app->canvas, bar, U'·', INKS[LOOK_FAINT]);
}

void draw_gauge(App *app, Rect *room)
{
    Rect area = rect_inset(rect_cut_bottom(room, 2), 1, 0);
    Prose prose = prose_of(LOOK_FAINT, "Pick a page of your book, or point at it, to read what the "
                                       "Binder has to say about it.");
    if (app_permits(app, PERMIT_HELP)) {
        draw_dial(app, rect_cut_left(&area, GAUGE_WIDTH));
        rect_cut_left(&area, 3);
        prose = prose_of(LOOK_PLAIN, "Misplaced, repeated or forced pages add instability. "
                                     "It has no effect in the game yet.");
    }
    const Look look = app->message_look == LOOK_PLAIN ? LOOK_STRONG : app->message_look;
    prose_add(&prose, look, app->message);
    if (app->message && prose_height(&prose, area.width) > area.height)
        prose = prose_of(look, app->message);
    prose_draw(&prose, &app->canvas, area);
}
