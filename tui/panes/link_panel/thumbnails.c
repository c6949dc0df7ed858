/* Small pictures of any books, made one after another and kept for a while. */
#include "tui/panes/link_panel/panel_state.h"

#include <stdlib.h>

enum { MOST_THUMBNAILS = 48 };

static const JobKind THUMBNAIL_JOB = {exposure_step, exposure_free};

static Thumbnail *find_thumbnail(App *app, Rect area, const Book *book)
{
    Thumbnails *all = &link_panel_of(app)->thumbnails;
    for (int32_t i = 0; i < all->count; i++) {
        Thumbnail *one = &all->items[i];
        if (one->area.width == area.width && one->area.height == area.height &&
            display_equal(&one->display, &app->canvas.display) && book_equal(&one->book, book))
            return one;
    }
    APPEND(all, (Thumbnail){.book = book_copy(book), .area = area, .display = app->canvas.display});
    return &all->items[all->count - 1];
}

void draw_thumbnail(App *app, Rect area, const Book *book)
{
    if (rect_is_empty(area))
        return;
    Thumbnail *thumbnail = find_thumbnail(app, area, book);
    thumbnail->wanted = true;
    draw_exposure(&app->canvas, area, thumbnail->exposure);
}

static void free_thumbnail(Thumbnail *thumbnail)
{
    book_free(&thumbnail->book);
    exposure_free(thumbnail->exposure);
}

/*
 * Each picture that arrives brings a frame, in which those still on the screen are wanted anew.
 * So none is made for a list's row that the cursor only passed.
 */
void thumbnails_work(App *app)
{
    Thumbnails *all = &link_panel_of(app)->thumbnails;
    Exposure *made = worker_take(app->worker, &THUMBNAIL_JOB);
    if (made) {
        all->items[all->ordered].exposure = made;
        app->stale = true;
    }
    if (worker_holds(app->worker, &THUMBNAIL_JOB))
        return;
    const bool crowded = all->count > MOST_THUMBNAILS;
    int32_t kept = 0;
    all->ordered = NONE;
    for (int32_t i = 0; i < all->count; i++) {
        Thumbnail *one = &all->items[i];
        if (crowded && !one->wanted && i < all->count / 2) {
            free_thumbnail(one);
            continue;
        }
        if (one->wanted && !one->exposure && !made && all->ordered == NONE) {
            all->ordered = kept;
            worker_submit(app->worker, &THUMBNAIL_JOB,
                          exposure_new(app->catalog, &one->book, &one->display, one->area));
        }
        one->wanted = false;
        all->items[kept++] = *one;
    }
    all->count = kept;
}

void thumbnails_free(Thumbnails *thumbnails)
{
    for (int32_t i = 0; i < thumbnails->count; i++)
        free_thumbnail(&thumbnails->items[i]);
    free(thumbnails->items);
}
