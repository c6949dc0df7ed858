/* What the files of the Link Panel share. */
#ifndef BINDER_TUI_PANEL_STATE_H
#define BINDER_TUI_PANEL_STATE_H

#include "tui/panes/link_panel/exposure.h"
#include "tui/panes/link_panel/link_panel.h"

/* All that a picture depends on. Two that are equal are the same picture. */
typedef struct PictureWish {
    uint64_t revision;
    PageIndex preview; /* or NONE */
    Rect area;         /* only its size counts */
    Display display;
    uint64_t moves; /* counts the changes of the viewpoint */
} PictureWish;

typedef struct Thumbnail {
    Book book;
    Rect area; /* likewise */
    Display display;
    Exposure *exposure; /* NULL until it is made */
    bool wanted;        /* drawn since the worker was last free */
} Thumbnail;

typedef struct Thumbnails {
    Thumbnail *items;
    int32_t count, capacity;
    int32_t ordered; /* the one that the worker's job is for */
} Thumbnails;

typedef struct LinkPanel {
    Scene *scene; /* only the worker touches it */
    atomic_bool abandoned;
    PictureWish wish, ordered, granted; /* now, of the worker's job, and of: */
    Exposure *shown;                    /* or NULL */
    bool finishing;                     /* the worker's job only refines that */

    Viewpoint viewpoint;
    int32_t sites_seen;
    bool running; /* the day, and any flight */
    int64_t moved_at;
    Mouse grip; /* where a drag was last */

    /* The viewpoint is given up with the land or the clock that it was chosen for. */
    int64_t seed;
    char *terrain;
    AgeClock clock;
    PageIndex passed_over; /* the picked page at the last edit, which is not previewed until left */

    Thumbnails thumbnails;
} LinkPanel;

static inline LinkPanel *link_panel_of(const App *app)
{
    return pane_state(app, &LINK_PANEL_PANE);
}

/* panel_work.c. Call the first after each change of the viewpoint. */
void link_panel_note_move(App *app);
int64_t link_panel_work(App *app);

/* panel_view.c */
void link_panel_draw(App *app, PaneFrame *frame);
void draw_exposure(Canvas *canvas, Rect area, const Exposure *exposure); /* NULL while it is made */

/* thumbnails.c */
void thumbnails_work(App *app);
void thumbnails_free(Thumbnails *thumbnails);

#endif
