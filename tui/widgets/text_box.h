/* One line of text being typed, with the shell's editing keys. */
#ifndef BINDER_TUI_WIDGETS_TEXT_BOX_H
#define BINDER_TUI_WIDGETS_TEXT_BOX_H

#include "tui/draw/canvas.h"
#include "tui/input/event.h"

enum {
    TEXT_BOX_SIZE = 4096 /* bytes: enough for any path */
};

/* A zeroed TextBox is empty and ready. */
typedef struct TextBox {
    char text[TEXT_BOX_SIZE];
    size_t caret; /* in bytes */
    bool offered; /* the text is a suggestion, which typing replaces */
} TextBox;

/* What does not fit is left out. */
void text_box_set(TextBox *box, const char *text);
void text_box_offer(TextBox *box, const char *text);

/* Takes a character, an editing key or a paste; false for any other event. */
bool text_box_handle(TextBox *box, const Event *event);

/* Uses up the pen's room. In focus, it places the terminal's cursor. */
void text_box_draw(const TextBox *box, Pen *pen, const char *placeholder, bool focused);

#endif
