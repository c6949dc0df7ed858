/* The mouse. Whatever draws something that can be clicked marks its spot, anew in each frame. */
#ifndef BINDER_TUI_STATE_MOUSE_H
#define BINDER_TUI_STATE_MOUSE_H

#include "tui/draw/canvas.h"
#include "tui/input/event.h"

typedef struct App App;

/* Each with what its number is. */
typedef enum SpotKind {
    SPOT_NOTHING,
    SPOT_PANE,   /* a Pane */
    SPOT_ACTION, /* an Action */
    SPOT_TAB,
    SPOT_PICK,  /* a row of the picker */
    SPOT_SLOT,  /* a page of the book */
    SPOT_TRAIT, /* the slot that wrote it */
    SPOT_MAP,
    SPOT_DIALOG,
    SPOT_ITEM, /* a row of the dialog's list */
    SPOT_FIELD,
    SPOT_ANSWER,
} SpotKind;

typedef struct Spot {
    SpotKind kind;
    int32_t number;
    Rect area;
} Spot;

typedef struct Pointer {
    Spot *spots; /* later ones lie on top */
    int32_t count, capacity;
    Spot held;     /* where the button went down, until it comes up */
    bool dragged;  /* that drag has changed the book */
    bool extended; /* it began with Shift, to extend the selection */
    Spot clicked;  /* the last thing clicked, which a second click takes */
    bool hovering;
    Spot hovered; /* a slot, while hovering */
} Pointer;

void mouse_mark(App *app, Rect area, SpotKind kind, int32_t number);

/* Brings the spots up to date, for a click that comes before the frame does. */
void mouse_locate(App *app);

void mouse_handle(App *app, Mouse mouse);

/* Ends any hover, drag or double click, as a key does. */
void mouse_forget(Pointer *pointer);

#endif
