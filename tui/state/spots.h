/* What the mouse can reach. Whatever draws such a thing marks its spot, anew in each frame. */
#ifndef BINDER_TUI_SPOTS_H
#define BINDER_TUI_SPOTS_H

#include "tui/widgets/scroller.h"

typedef struct Pane Pane;

typedef void (*Click)(App *app, int32_t number);

/* A button, a pane, or something in a pane. A zeroed Spot is nothing. */
typedef struct Spot {
    Rect area;
    Click click;
    const Pane *pane;
    int32_t kind; /* the pane's own, from 1; 0 for the pane as a whole */
    int32_t number;
} Spot;

/* What a pane hears of the mouse: all that happens over it, and all of a drag that began there. */
typedef struct Gesture {
    Mouse mouse;
    Spot spot;  /* under the pointer; in a drag it may be another pane's */
    Spot held;  /* where the button went down */
    bool again; /* a press on the spot of the last click */
} Gesture;

typedef struct Pointer {
    LIST_OF(Spot) spots; /* later ones lie on top */
    Spot held;           /* where the button went down, until it comes up */
    Spot clicked;        /* the last thing clicked, which a second click takes */
    bool again;          /* the last press was such a second one */
    Spot hovered;
    uint64_t hovered_in; /* the document's revision then: an edit ends the hover */
    Spot pressed;        /* by the last press, which was at this cell: */
    Mouse press;
    int64_t pressed_until; /* the end of a double click that began with it, or 0 */
    int32_t dock_height;   /* of the cursor's tooltip, which must not change under a held button */
} Pointer;

void mark_in_pane(App *app, Rect area, const Pane *pane, int32_t kind, int32_t number);

/* A click on these leaves the focus where it is. */
void mark_button(App *app, Rect area, Click click, int32_t number);
void mark_action(App *app, Rect area, const char *action);

/* The topmost spot there; with `of_pane`, the topmost that is no button. */
Spot spot_at(const Pointer *pointer, Mouse mouse, bool of_pane);

bool spot_is(Spot spot, const Pane *pane, int32_t kind);
bool spot_equal(Spot a, Spot b);

/* Scrolls for the wheel, and goes to a pressed row of that kind. True for its second click. */
bool gesture_takes_row(const Gesture *gesture, int32_t kind, Scroller *rows);

/* Ends any hover, drag or double click, as a key does. */
void pointer_forget(Pointer *pointer);

#endif
