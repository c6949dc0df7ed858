/* The parts of a frame, by the file that draws them. Each draws on the app's canvas. */
#ifndef BINDER_TUI_PANES_VIEWS_H
#define BINDER_TUI_PANES_VIEWS_H

#include "tui/draw/prose.h"
#include "tui/state/app.h"

/* screen.c: the whole frame. */
void draw_screen(App *app);

/* A pane's border, and the pens for the words in its upper and lower edges. */
typedef struct PaneFrame {
    Rect inside;
    Pen top, bottom;
    Look border, title;
    bool focused;
} PaneFrame;

/* pane_frame.c */
PaneFrame draw_pane_frame(App *app, Rect area, Pane pane);
PaneFrame draw_box(App *app, Rect area, Look border, Look title);
Rect draw_edge_label(App *app, Pen *edge, Look look, const char *text);
void draw_edge_note(App *app, Pen *edge, const char *text);
void draw_pane_scrollbar(App *app, const PaneFrame *frame, const Scroller *list, int32_t y);

/* A line across the frame, in row `y` of the screen. */
void draw_divider(App *app, const PaneFrame *frame, int32_t y);

/* These take their rows off the room that is left. */
void draw_header(App *app, Rect *room);       /* header.c */
void draw_tabs(App *app, Rect *room);         /* header.c */
void draw_footer(App *app, Rect *room);       /* footer.c */
void draw_book_notices(App *app, Rect *room); /* footer.c */

void draw_picker(App *app, Rect area);   /* picker_pane.c */
void draw_book(App *app, Rect area);     /* book_pane.c */
void draw_dialog(App *app, Rect screen); /* dialog_view.c */

/* side_pane.c */
void draw_side(App *app, Rect area);

/* age_pane.c and odds_pane.c. The book must not be rejected. */
void draw_age(App *app, PaneFrame *frame);
void draw_odds(App *app, PaneFrame *frame);

/* grid.c. Sizes are those of a frame's inside. */
enum { GRID_LEAST_WIDTH = 56 };
int32_t grid_height(App *app, int32_t width);

/* Returns the columns that it used. */
int32_t draw_grid(App *app, PaneFrame *frame, Scroller *rows);

/* What there is to say about a slot. */
typedef struct Tooltip {
    const char *title; /* NULL if there is nothing */
    Look look;
    Prose prose;
    const char *place;  /* "slot 4", or NULL */
    const char *remedy; /* what the fix key would do, or NULL */
} Tooltip;

/* tooltip.c. Under the mouse, even a faultless page has one. */
Tooltip tooltip_for(App *app, Slot slot, bool hovered);
int32_t tooltip_height(const Tooltip *tooltip, int32_t width);
void draw_tooltip(App *app, const Tooltip *tooltip, Rect area);

#endif
