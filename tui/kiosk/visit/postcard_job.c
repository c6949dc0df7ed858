#include "tui/kiosk/visit/postcard_job.h"

#include "base/io/guard.h"
#include "base/text/text.h"
#include "preview/scene/postcard.h"
#include "tui/panes/link_panel/exposure.h"

#include <stdlib.h>
#include <string.h>

static const PixelSize PICTURE_SIZE = {1280, 720};

typedef struct PostcardJob {
    Exposure *exposure; /* NULL once it is done */
    char *path;
    bool written;
    Error error;
} PostcardJob;

static bool write_postcard(Exposure *exposure, const char *path, Error *error)
{
    if (!exposure_draw(exposure, PICTURE_SIZE))
        return FAIL(error, "%s", exposure->reason);
    const Image card = postcard_make(&exposure->image, exposure->snapshot.catalog,
                                     exposure->snapshot.binding->plan, exposure->underground);
    const Bytes png = image_png(&card, WORLD_DISCLAIMER);
    const bool written =
        guard_write(&(Output){path, FILE_OTHER, png.data, png.size, .in_batch = true}, error);
    free(png.data);
    free(card.pixels);
    return written;
}

static bool step(void *data)
{
    PostcardJob *job = data;
    if (job->exposure)
        job->written = write_postcard(job->exposure, job->path, &job->error);
    exposure_free(job->exposure);
    job->exposure = NULL;
    return false;
}

/* The next visitor, or the host who closes the kiosk, may come before the worker does. */
static void finish(void *data)
{
    PostcardJob *job = data;
    step(job);
    free(job->path);
    free(job);
}

static const JobKind POSTCARD = {step, finish};

void postcard_order(App *app, const char *path)
{
    PostcardJob *job = NEW(PostcardJob, 1);
    job->exposure =
        exposure_new(app->catalog, &app->document.book, &app->canvas.display, (Rect){0});
    job->path = text_copy(NULL, path);
    worker_submit(app->worker, &POSTCARD, job);
}

bool postcard_collect(App *app, Error *error)
{
    PostcardJob *job = worker_take(app->worker, &POSTCARD);
    if (!job)
        return true;
    const char *cause = strrchr(job->error.message, ':');
    const bool written = job->written || FAIL(error, "%s", cause ? cause + 2 : job->error.message);
    finish(job);
    return written;
}
