/*
 * The box that takes the keys while it is open: a question, a form or a menu. Its maker fills in
 * the parts that it needs, with strings that are constant or in the dialog's arena.
 */
#ifndef BINDER_TUI_STATE_DIALOG_H
#define BINDER_TUI_STATE_DIALOG_H

#include "tui/widgets/scroller.h"
#include "tui/widgets/text_box.h"

typedef struct Dialog Dialog;

/* Something to do once a question is answered. The argument may be NULL. */
typedef void (*Step)(App *app, const char *argument);

typedef struct DialogAnswer {
    char letter; /* or 0 */
    const char *label;
    Step step; /* NULL only closes the dialog */
} DialogAnswer;

typedef struct FormField {
    const char *label;
    const char *placeholder;
    TextBox box;
} FormField;

typedef struct MenuItem {
    const char *lead; /* the first column, or NULL */
    Look lead_look;
    const char *label;
    const char *note;   /* at the right edge, or NULL */
    Look note_look;     /* faint unless it is set */
    const char *detail; /* under the list while the cursor is on it, or NULL */
    const char *id;     /* for the maker, like the number */
    int32_t number;
} MenuItem;

typedef enum ListUse {
    LIST_UNUSED,
    LIST_MENU,        /* typing narrows the items, and Enter takes one */
    LIST_SUGGESTIONS, /* moving onto an item types its ID */
} ListUse;

enum { MOST_FIELDS = 2, MOST_ANSWERS = 4 };

struct Dialog {
    App *app;
    Arena arena;
    int32_t subject; /* for the maker */
    const char *title;
    const char *text;
    const char *verb; /* what Enter does */
    Error problem;    /* why it did not work, or "" */

    DialogAnswer answers[MOST_ANSWERS];
    int32_t answer_count, answer;
    const char *argument; /* for the answer's step */

    FormField fields[MOST_FIELDS];
    int32_t field_count, field;

    ListUse list_use;
    MenuItem *items;
    int32_t item_count, item_capacity;
    int32_t *shown; /* the item in each row of the list */
    Scroller list;
    const char *no_items; /* stands in an empty list; may be NULL */
    bool suggested;       /* the field holds the suggestion under the cursor */

    /* False keeps it open; true may have opened another. */
    bool (*accept)(App *app, Dialog *dialog);

    /* These may be NULL. The first adds suggestions for the text to an emptied list and arena. */
    void (*suggest)(Dialog *dialog);
    const char *(*complete)(Dialog *dialog); /* what Tab types, if there are any */

    /* A dialog with an aside fills the screen. `work` is as a pane's. */
    void (*draw_aside)(Dialog *dialog, Rect area);
    void (*work)(Dialog *dialog);
    void (*release)(Dialog *dialog);
    const MenuItem *featured; /* in the aside, as of this frame; or NULL */
    void *state;              /* for the maker */
};

/* Each becomes the app's dialog, in place of any other. */
Dialog *dialog_question(App *app, const char *title, const char *text, const char *argument);
Dialog *dialog_form(App *app, const char *title, const char *verb, bool (*accept)(App *, Dialog *));
Dialog *dialog_menu(App *app, const char *title, const char *verb, bool (*accept)(App *, Dialog *));

/* The first answer is the one that Enter gives. */
void dialog_add_answer(Dialog *dialog, char letter, const char *label, Step step);
void dialog_add_field(Dialog *dialog, const char *label, const char *placeholder,
                      const char *offer);
void dialog_add_item(Dialog *dialog, MenuItem item);

/* Call after adding items, or to have them suggested anew. */
void dialog_list_items(Dialog *dialog);

/* The item under the cursor, or NULL. */
const MenuItem *dialog_item(const Dialog *dialog);

/* A field's text, trimmed. */
const char *dialog_entry(Dialog *dialog, int32_t field);

/* These act on the app's dialog. */
void dialog_handle(App *app, const Event *event, Intent intent);
void dialog_point_at(App *app, int32_t row);
void dialog_accept(App *app);
void dialog_close(App *app);

#endif
