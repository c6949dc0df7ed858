#include "tui/kiosk/views/buttons.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

enum {
    MOST_BUTTONS = 16,
    ROOM_FOR_BOXES = 30, /* rows of the screen */
    WIDEST_PADDING = 10,
};

typedef struct ButtonFace {
    const Button *button;
    const char *label, *key;
    int32_t width; /* the least */
} ButtonFace;

Rect write_centred(App *app, Rect area, Look look, const char *text)
{
    Pen pen = pen_on_row(&app->canvas, area, 0);
    pen_skip(&pen, MAXIMUM(area.width - unicode_width(text), 0) / 2);
    return pen_write(&pen, look, text);
}

static Look look_of(const App *app, const Button *button, const char *pressed)
{
    if (text_equal(button->action, pressed))
        return LOOK_SELECTED;
    if (button->is_useful && !button->is_useful(app))
        return LOOK_FAINT;
    return button->look == LOOK_PLAIN ? LOOK_KEY : button->look;
}

static void draw_boxed(App *app, const ButtonFace *face, Rect area, Look look)
{
    /* Not every terminal can dim, and a plain frame would stand out among the coloured ones. */
    const Rect inside = rect_inset(area, 1, 1);
    if (look != LOOK_FAINT)
        canvas_frame(&app->canvas, area, look == LOOK_SELECTED ? LOOK_KEY : look);
    write_centred(app, inside, look == LOOK_KEY ? LOOK_STRONG : look, face->label);
    write_centred(app, rect_row(area, 2), LOOK_FAINT, face->key);
    if (look == LOOK_SELECTED)
        canvas_tint(&app->canvas, inside, look);
}

static void draw_flat(App *app, const ButtonFace *face, Rect area, Look look)
{
    Rect covered =
        write_centred(app, area, look, TEXT_JOIN(&app->scratch, "[", face->label, "] ", face->key));
    canvas_tint(&app->canvas, rect_cut_right(&covered, unicode_width(face->key)), LOOK_FAINT);
}

/* Shares out the width that the faces leave, and centres them in what is still left. */
static void draw_row(App *app, const ButtonFace *faces, int32_t count, Rect row,
                     const char *pressed)
{
    int32_t spare = row.width;
    for (int32_t i = 0; i < count; i++)
        spare -= faces[i].width;
    const int32_t padding = CLAMPED(spare, 0, WIDEST_PADDING * count);
    rect_cut_left(&row, MAXIMUM(spare - padding, 0) / 2);
    for (int32_t i = 0; i < count; i++) {
        const Rect area = rect_cut_left(&row, faces[i].width + (padding + i) / count);
        (row.height > 1 ? draw_boxed : draw_flat)(app, &faces[i], area,
                                                  look_of(app, faces[i].button, pressed));
        mark_action(app, area, faces[i].button->action);
    }
}

static int32_t list_faces(App *app, const Button *buttons, ButtonFace *faces)
{
    int32_t count = 0;
    for (const Button *button = buttons; button->action && count < MOST_BUTTONS; button++) {
        const Shortcut *shortcut = keymap_shortcut(&app->keymap, button->action);
        const char *key = shortcut->keys[0] ? keycode_name(shortcut->keys[0], &app->scratch) : "";
        const char *label = shortcut->action->label;
        if (app_permits(app, shortcut->action->needs))
            faces[count++] = (ButtonFace){button, label, key,
                                          MAXIMUM(unicode_width(label), unicode_width(key)) + 2};
    }
    return count;
}

/* Flat buttons go into as few rows as they can, from the bottom. */
static void draw_flat_rows(App *app, Rect *room, ButtonFace *faces, int32_t count,
                           const char *pressed)
{
    for (int32_t i = 0; i < count; i++)
        faces[i].width = unicode_width(faces[i].key) + unicode_width(faces[i].label) + 4;
    while (count > 0) {
        const Rect row = rect_cut_bottom(room, 1);
        int32_t first = count - 1;
        for (int32_t used = faces[first].width;
             first > 0 && used + faces[first - 1].width <= row.width;)
            used += faces[--first].width;
        draw_row(app, faces + first, count - first, row, pressed);
        count = first;
    }
}

void draw_buttons(App *app, Rect *room, const Button *buttons, const char *pressed)
{
    ButtonFace faces[MOST_BUTTONS];
    const int32_t count = list_faces(app, buttons, faces);
    int32_t width = 0;
    for (int32_t i = 0; i < count; i++)
        width += faces[i].width;
    if (app->canvas.height >= ROOM_FOR_BOXES && width <= room->width)
        draw_row(app, faces, count, rect_cut_bottom(room, 3), pressed);
    else
        draw_flat_rows(app, room, faces, count, pressed);
}
