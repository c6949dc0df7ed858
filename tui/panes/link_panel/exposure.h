/* One picture of a book's Age, from the binding to the terminal's bytes: a job for the worker. */
#ifndef BINDER_TUI_EXPOSURE_H
#define BINDER_TUI_EXPOSURE_H

#include "tui/document/snapshot.h"
#include "tui/draw/canvas.h"
#include "tui/panes/link_panel/viewpoint.h"

#include <stdatomic.h>

typedef struct Exposure {
    BookSnapshot snapshot;
    Viewpoint viewpoint; /* its camera is found along the way */
    Quality quality;
    Display display;
    int32_t columns, rows; /* at least 1 */

    /* These may be NULL. Both are borrowed until the worker is idle. */
    Scene *scene;                 /* which keeps its land from one picture to the next */
    const atomic_bool *abandoned; /* ends the drawing early, without a picture */

    /* For a preview, or else NONE: the page, and its slot if it replaced no other. */
    PageIndex previewed;
    Slot added;

    /* What comes of it. Text is in the arena. */
    Image image;
    CellPicture *picture; /* NULL if the Age cannot be shown, because: */
    const char *reason;
    PageIndex companion; /* that the previewed page needed, or NONE */
    const char *site;    /* as viewpoint_find_camera names it */
    const char *underground;
    double hour;
    Arena arena;
} Exposure;

/* A finished picture of a copy of the book, from the default viewpoint. */
Exposure *exposure_new(const Catalog *catalog, const Book *book, const Display *display,
                       Rect area) NEVER_NULL;

/* Adds the page to an exposure of the document's book, where the grammar wants it. */
void exposure_preview(Exposure *exposure, const Document *document, PageIndex page);

/* Only the image, at any size. False if there is none. */
bool exposure_draw(Exposure *exposure, PixelSize size);

/* For a JobKind. The second takes NULL too. */
bool exposure_step(void *job);
void exposure_free(void *job);

#endif
