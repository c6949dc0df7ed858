/* Pictures with words: a postcard of one Age, and a contact sheet of many. */
#ifndef BINDER_PREVIEW_SCENE_POSTCARD_H
#define BINDER_PREVIEW_SCENE_POSTCARD_H

#include "preview/scene/scene.h"

typedef struct CardLine {
    const char *label, *text;
    bool wide; /* it gets the whole width, even if it is short */
} CardLine;

/* The traits, what is underground and the pages, up to one without a label. */
const CardLine *postcard_lines(const Catalog *catalog, const Plan *plan, const char *underground,
                               Arena *arena) NEVER_NULL;

/* The picture in a border, with the name and those lines under it. */
Image postcard_make(const Image *picture, const Catalog *catalog, const Plan *plan,
                    const char *underground);

/* Sizes in pixels. */
typedef struct SheetLayout {
    int32_t width, height;
    int32_t columns, rows;
    int32_t picture_width, picture_height; /* 0 if they do not fit */
    int32_t dot;                           /* of the font */
} SheetLayout;

/* The largest pictures that fit the size, or with a width of 0 the size for good pictures. */
SheetLayout sheet_layout(int32_t count, int32_t width, int32_t height);

typedef struct SheetEntry {
    Image picture; /* without pixels it is dark, and says why: */
    const char *excuse;
    const char *name;
} SheetEntry;

Image sheet_compose(const SheetLayout *layout, const SheetEntry *entries, int32_t count);

#endif
