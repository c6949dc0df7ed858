/* Draws the dialog in the middle of the screen: text, fields, list, detail, problem, answers. */
#include "tui/layout/screen.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/draw/prose.h"

enum {
    FORM_WIDTH = 64,
    MENU_WIDTH = 100,
    SUGGESTION_ROWS = 6,
    MOST_MENU_ROWS = 32,
    DETAIL_ROWS = 5,
    ROOM_FOR_ASIDE = 70, /* columns */
    WIDEST_LEAD = 24,
    SHORT_NOTE = 6, /* a longer one gives way to its label */
};

static bool has_details(const Dialog *dialog)
{
    return dialog->list_use == LIST_MENU && dialog->item_count > 0 && dialog->items[0].detail;
}

/* The size does not follow what is typed, so that the box stands still. */
static int32_t list_height(const Dialog *dialog)
{
    if (dialog->list_use == LIST_SUGGESTIONS)
        return 1 + (dialog->suggest ? SUGGESTION_ROWS : dialog->item_count);
    if (dialog->list_use == LIST_UNUSED)
        return 0;
    return 1 + CLAMPED(dialog->item_count, 1, MOST_MENU_ROWS) +
           (has_details(dialog) ? 1 + DETAIL_ROWS : 0);
}

static void click_field(App *app, int32_t field)
{
    app->dialog->field = field;
}

static void click_item(App *app, int32_t row)
{
    dialog_point_at(app, row);
    if (app->pointer.again)
        dialog_accept(app);
}

static void click_answer(App *app, int32_t answer)
{
    app->dialog->answer = answer;
    dialog_accept(app);
}

static void click_accept(App *app, int32_t unused)
{
    (void)unused;
    dialog_accept(app);
}

static void click_close(App *app, int32_t unused)
{
    (void)unused;
    dialog_close(app);
}

static void draw_fields(App *app, Rect area)
{
    const Dialog *dialog = app->dialog;
    for (int32_t i = 0; i < dialog->field_count; i++) {
        const FormField *field = &dialog->fields[i];
        Pen pen = pen_on_row(&app->canvas, area, i);
        mark_button(app, pen.room, click_field, i);
        pen_write(&pen, i == dialog->field ? LOOK_KEY : LOOK_FAINT, field->label);
        pen_skip(&pen, dialog->list_use == LIST_MENU ? 1 : 2);
        text_box_draw(&field->box, &pen, field->placeholder, i == dialog->field);
    }
}

static int32_t lead_width(const Dialog *dialog)
{
    int32_t width = 0;
    for (int32_t i = 0; i < dialog->item_count; i++)
        if (dialog->items[i].lead)
            width = MAXIMUM(width, unicode_width(dialog->items[i].lead) + 2);
    return MINIMUM(width, WIDEST_LEAD);
}

static void draw_item(App *app, Rect area, int32_t row, int32_t lead)
{
    const Dialog *dialog = app->dialog;
    const MenuItem *item = &dialog->items[dialog->shown[row]];
    const bool current = item == dialog_item(dialog);
    Pen pen = pen_on_row(&app->canvas, area, 0);
    pen_write(&pen, LOOK_KEY, current || item == dialog->featured ? "▸ " : "  ");
    pen_write_column(&pen, item->lead_look, item->lead ? item->lead : "", lead - 1);
    pen_skip(&pen, lead > 0 ? 1 : 0);
    const int32_t note = item->note ? unicode_width(item->note) + 1 : 0;
    if (note > 0 && (note <= SHORT_NOTE || note + unicode_width(item->label) <= pen.room.width))
        pen_write_right(&pen, item->note_look ? item->note_look : LOOK_FAINT,
                        TEXT_JOIN(&app->scratch, " ", item->note));
    pen_write(&pen, LOOK_PLAIN, item->label);
    if (current)
        canvas_tint(&app->canvas, area, LOOK_CURSOR);
    mark_button(app, area, click_item, row);
}

static void draw_list(App *app, const PaneFrame *box, Rect area)
{
    Dialog *dialog = app->dialog;
    draw_divider(box, rect_cut_top(&area, 1).y);
    if (has_details(dialog) && area.height > DETAIL_ROWS + 1) {
        Rect detail = rect_cut_bottom(&area, DETAIL_ROWS + 1);
        draw_divider(box, rect_cut_top(&detail, 1).y);
        const MenuItem *item = dialog_item(dialog);
        draw_paragraph(&app->canvas, detail, LOOK_PLAIN, item ? item->detail : NULL);
    }
    const int32_t rows = scroller_fit(&dialog->list, dialog->list.count, area.height);
    const int32_t lead = lead_width(dialog);
    for (int32_t i = 0; i < rows; i++)
        draw_item(app, rect_row(area, i), dialog->list.top + i, lead);
    draw_scrollbar(box, &dialog->list, area.y);
    Pen pen = pen_on_row(&app->canvas, rect_inset(area, 2, 0), 0);
    if (rows == 0 && dialog->no_items)
        pen_write(&pen, LOOK_FAINT, dialog->no_items);
}

static int32_t form_width(const Dialog *dialog)
{
    int32_t width = 3;
    for (int32_t i = 0; i < dialog->answer_count; i++)
        width += unicode_width(dialog->answers[i].label) + 6;
    return MAXIMUM(width, FORM_WIDTH);
}

static void draw_answers(App *app, Rect row)
{
    const Dialog *dialog = app->dialog;
    Pen pen = pen_on_row(&app->canvas, row, 0);
    for (int32_t i = 0; i < dialog->answer_count; i++) {
        const char letter[] = {dialog->answers[i].letter, ' ', '\0'};
        Rect area = pen_write(&pen, LOOK_PLAIN, *letter ? "[" : "[ ");
        area.width += pen_write(&pen, LOOK_KEY, letter).width;
        area.width += pen_write(&pen, LOOK_PLAIN, dialog->answers[i].label).width;
        area.width += pen_write(&pen, LOOK_PLAIN, *letter ? "]" : " ]").width;
        if (i == dialog->answer)
            canvas_tint(&app->canvas, area, LOOK_CURSOR);
        mark_button(app, area, click_answer, i);
        pen_skip(&pen, 1);
    }
}

/* From the right, as many as fit. */
static void draw_button(App *app, Pen *edge, const char *key, const char *label, Click click)
{
    const int32_t width = unicode_width(key) + unicode_width(label) + 3;
    if (width > edge->room.width)
        return;
    Pen pen = {edge->canvas, rect_cut_right(&edge->room, width)};
    mark_button(app, pen.room, click, 0);
    draw_edge_label(&pen, LOOK_KEY, key);
    pen_write(&pen, LOOK_PLAIN, TEXT_JOIN(&app->scratch, label, " "));
}

static void draw_buttons(App *app, Pen *edge)
{
    const Dialog *dialog = app->dialog;
    draw_button(app, edge, "Esc", "close", click_close);
    if ((dialog->complete || dialog->field_count > 1) && app_has_key(app, "next-pane"))
        draw_button(app, edge, app_key(app, "next-pane"),
                    dialog->complete ? "complete" : "next field", NULL);
    draw_button(app, edge, "Enter", dialog->verb, click_accept);
}

static void draw_aside(App *app, const PaneFrame *box, Rect *room)
{
    if (!app->dialog->draw_aside || box->inside.width < ROOM_FOR_ASIDE)
        return;
    Rect aside = rect_cut_right(room, room->width / 2);
    rect_cut_top(&aside, 1);
    rect_cut_left(&aside, 2);
    app->dialog->draw_aside(app->dialog, aside);
}

void draw_dialog(App *app, Rect screen)
{
    const Dialog *dialog = app->dialog;
    const bool wide = dialog->list_use == LIST_MENU &&
                      (has_details(dialog) || dialog->item_count > MOST_MENU_ROWS);
    const int32_t width = dialog->draw_aside
                              ? screen.width
                              : MINIMUM(wide ? MENU_WIDTH : form_width(dialog), screen.width);
    const char *problem = dialog->problem.message[0] ? dialog->problem.message : NULL;
    const bool spaced = dialog->text && dialog->field_count > 0 && dialog->list_use != LIST_MENU;
    const int32_t text_rows = paragraph_height(dialog->text, width - 4) + spaced;
    const int32_t problem_rows = paragraph_height(problem, width - 4);
    const int32_t answer_rows = dialog->answer_count > 0 ? 2 : 0;
    const int32_t wanted =
        2 + text_rows + dialog->field_count + problem_rows + list_height(dialog) + answer_rows;
    const int32_t height = (wide || dialog->draw_aside) && width == screen.width
                               ? screen.height
                               : MINIMUM(wanted, screen.height);
    /* A problem makes it grow downwards, so that what was typed stays in its place. */
    const int32_t top =
        MINIMUM((screen.height - height + problem_rows) * 2 / 5, screen.height - height);
    const Rect area = {(screen.width - width) / 2, screen.y + top, width, height};

    app->canvas.has_caret = false;
    canvas_fade(&app->canvas, screen);
    canvas_fill(&app->canvas, rect_inset(area, -1, 0), ' ', INKS[LOOK_PLAIN]);
    app->pointer.spots.count = 0;
    mark_button(app, canvas_area(&app->canvas), click_close, 0);
    mark_button(app, area, NULL, 0);
    PaneFrame box = draw_box(&app->canvas, area, LOOK_ACCENT, LOOK_KEY);
    draw_edge_label(&box.top, box.title, dialog->title);
    draw_buttons(app, &box.bottom);
    Rect room = rect_inset(box.inside, 1, 0);
    const Rect answers = rect_cut_bottom(&room, MINIMUM(answer_rows, 1));
    draw_answers(app, answers);
    const int32_t spare =
        dialog->field_count > 0 && height < wanted ? room.height / 3 : room.height;
    draw_paragraph(&app->canvas, rect_cut_top(&room, MINIMUM(text_rows, spare)), LOOK_PLAIN,
                   dialog->text);
    draw_fields(app, rect_cut_top(&room, dialog->field_count));
    draw_paragraph(&app->canvas, rect_cut_top(&room, problem_rows), LOOK_WARNING, problem);
    draw_aside(app, &box, &room);
    if (dialog->list_use != LIST_UNUSED)
        draw_list(app, &box, room);
}
