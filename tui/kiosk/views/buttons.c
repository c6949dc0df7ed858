#include "tui/kiosk/views/buttons.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tui/draw/prose.h"

enum {
    MOST_BUTTONS = 16,
    ROOM_FOR_BOXES = 30, /* rows of the screen */
    WIDEST_PADDING = 10,
};

typedef struct ButtonFace {
    const Action *action;
    const char *key;
    Look look;
    int32_t width; /* the least */
} ButtonFace;

static Look look_of(const App *app, const Action *action, const char *pressed)
{
    if (text_equal(action->name, pressed))
        return LOOK_SELECTED;
    if (action->is_useful && !action->is_useful(app))
        return LOOK_FAINT;
    return action->look == LOOK_PLAIN ? LOOK_KEY : action->look;
}

static void draw_boxed(App *app, const ButtonFace *face, Rect area)
{
    const Look look = face->look;
    /* Not every terminal can dim, and a plain frame would stand out among the coloured ones. */
    const Rect inside = rect_inset(area, 1, 1);
    if (look != LOOK_FAINT)
        canvas_frame(&app->canvas, area, look == LOOK_SELECTED ? LOOK_KEY : look);
    draw_centred(&app->canvas, inside, INKS[look == LOOK_KEY ? LOOK_STRONG : look],
                 face->action->label);
    draw_centred(&app->canvas, rect_row(area, 2), INKS[LOOK_FAINT], face->key);
    if (look == LOOK_SELECTED)
        canvas_tint(&app->canvas, inside, look);
}

static void draw_flat(App *app, const ButtonFace *face, Rect area)
{
    Rect covered =
        draw_centred(&app->canvas, area, INKS[face->look],
                     TEXT_JOIN(&app->scratch, "[", face->action->label, "] ", face->key));
    canvas_tint(&app->canvas, rect_cut_right(&covered, unicode_width(face->key)), LOOK_FAINT);
}

/* Shares out the width that the faces leave, and centres them in what is still left. */
static void draw_row(App *app, const ButtonFace *faces, int32_t count, Rect row)
{
    int32_t spare = row.width;
    for (int32_t i = 0; i < count; i++)
        spare -= faces[i].width;
    const int32_t padding = CLAMPED(spare, 0, WIDEST_PADDING * count);
    rect_cut_left(&row, MAXIMUM(spare - padding, 0) / 2);
    for (int32_t i = 0; i < count; i++) {
        const Rect area = rect_cut_left(&row, faces[i].width + (padding + i) / count);
        (row.height > 1 ? draw_boxed : draw_flat)(app, &faces[i], area);
        mark_action(app, area, faces[i].action->name);
    }
}

static int32_t list_faces(App *app, const ActionTable *table, const char *pressed,
                          ButtonFace *faces)
{
    int32_t count = 0;
    for (const Action *action = table->rows; action->name && count < MOST_BUTTONS; action++) {
        const Keycode first = keymap_shortcut(&app->keymap, action->name)->keys[0];
        const char *key = first ? keycode_name(first, &app->scratch) : "";
        if (app_permits(app, action->needs))
            faces[count++] =
                (ButtonFace){action, key, look_of(app, action, pressed),
                             MAXIMUM(unicode_width(action->label), unicode_width(key)) + 2};
    }
    return count;
}

/* Flat buttons go into as few rows as they can, from the bottom. */
static void draw_flat_rows(App *app, Rect *room, ButtonFace *faces, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        faces[i].width = unicode_width(faces[i].key) + unicode_width(faces[i].action->label) + 4;
    while (count > 0) {
        const Rect row = rect_cut_bottom(room, 1);
        int32_t first = count - 1;
        for (int32_t used = faces[first].width;
             first > 0 && used + faces[first - 1].width <= row.width;)
            used += faces[--first].width;
        draw_row(app, faces + first, count - first, row);
        count = first;
    }
}

void draw_buttons(App *app, Rect *room, const ActionTable *table, const char *pressed)
{
    ButtonFace faces[MOST_BUTTONS];
    const int32_t count = list_faces(app, table, pressed, faces);
    int32_t width = 0;
    for (int32_t i = 0; i < count; i++)
        width += faces[i].width;
    if (app->canvas.height >= ROOM_FOR_BOXES && width <= room->width)
        draw_row(app, faces, count, rect_cut_bottom(room, 3));
    else
        draw_flat_rows(app, room, faces, count);
}
