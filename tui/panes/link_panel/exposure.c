#include "tui/panes/link_panel/exposure.h"

#include "age/rewrite/remedy.h"
#include "base/text/text.h"
#include "grammar/wording.h"
#include "preview/threads.h"
#include "tui/document/edits.h"
#include "tui/terminal/graphics.h"

#include <stdlib.h>

Exposure *exposure_new(const Catalog *catalog, const Book *book, const Display *display, Rect area)
{
    Exposure *exposure = NEW(Exposure, 1);
    *exposure = (Exposure){.snapshot = {.catalog = catalog, .book = book_copy(book)},
                           .quality = QUALITY_FINISHED,
                           .display = *display,
                           .columns = area.width,
                           .rows = area.height,
                           .previewed = NONE,
                           .added = NONE,
                           .companion = NONE};
    return exposure;
}

void exposure_preview(Exposure *exposure, const Document *document, PageIndex page)
{
    const Slot rival = edit_rival_of(document, page);
    exposure->previewed = page;
    if (rival != NONE) {
        book_replace(&exposure->snapshot.book, rival, page);
    } else {
        exposure->added = edit_place_for(document, page);
        book_insert(&exposure->snapshot.book, exposure->added, page);
    }
    /* The camera's place might be inside a hill there. */
    if (document->catalog->pages[page].role == ROLE_TERRAIN)
        exposure->viewpoint.aim = AIM_DEFAULT;
}

/* A page that cannot stand alone is previewed with what the fix key would give it. */
static void complete_preview(Exposure *exposure, const Diagnostic *fatal)
{
    BookSnapshot *snapshot = &exposure->snapshot;
    if (fatal->slot == NONE || snapshot->book.leaves[fatal->slot].page != exposure->previewed)
        return;
    const Remedy remedy = remedy_for(snapshot->binding, fatal, &exposure->arena);
    if (remedy.kind != REMEDY_INSERT && remedy.kind != REMEDY_ENABLE_MODS)
        return;
    remedy_apply(snapshot->binding, &remedy, &snapshot->book);
    exposure->companion = remedy.kind == REMEDY_INSERT ? remedy.page : NONE;
    binding_free(snapshot->binding);
    snapshot->binding = NULL;
}

static const Plan *find_plan(Exposure *exposure)
{
    const Binding *binding = snapshot_binding(&exposure->snapshot);
    if (binding->plan)
        return binding->plan;
    const Diagnostic *fatal = reading_first_fatal(binding->reading);
    Arena *arena = &exposure->arena;
    exposure->reason = (exposure->added == NONE ? word_diagnostic(binding->reading, fatal, arena)
                                                : word_trial_diagnostic(binding->reading, fatal,
                                                                        exposure->added, arena))
                           .message;
    if (exposure->previewed != NONE)
        complete_preview(exposure, fatal);
    return snapshot_binding(&exposure->snapshot)->plan;
}

static bool is_abandoned(void *context)
{
    const Exposure *exposure = context;
    return exposure->abandoned && *exposure->abandoned;
}

static void draw_scene(Exposure *exposure, Scene *scene, PixelSize size)
{
    exposure->site =
        text_copy(&exposure->arena, viewpoint_find_camera(&exposure->viewpoint, scene));
    exposure->underground = text_copy(&exposure->arena, scene_underground(scene));
    const Shot shot = {.camera = exposure->viewpoint.camera,
                       .moment = viewpoint_moment(&exposure->viewpoint, scene_clock(scene)),
                       .width = size.width,
                       .height = size.height,
                       .quality = exposure->quality,
                       .threads = threads_available(),
                       .cancelled = is_abandoned,
                       .context = exposure};
    exposure->hour = shot.moment.hour;
    exposure->image = scene_draw(scene, &shot);
}

bool exposure_draw(Exposure *exposure, PixelSize size)
{
    const Plan *plan = find_plan(exposure);
    if (!plan)
        return false;
    Scene *scene = exposure->scene ? exposure->scene : scene_new();
    Error error;
    if (scene_set_plan(scene, exposure->snapshot.catalog, plan, &error))
        draw_scene(exposure, scene, size);
    else
        exposure->reason = text_copy(&exposure->arena, error.message);
    if (!exposure->scene)
        scene_free(scene);
    return exposure->image.pixels != NULL;
}

/* A picture that will soon be replaced has larger pixels, so that it comes in time. */
static PixelSize size_to_draw(const Exposure *exposure)
{
    static const int32_t MOST_PIXELS[] = {
        [QUALITY_QUICK] = 64000, [QUALITY_MOVING] = 256000, [QUALITY_FINISHED] = INT32_MAX};
    const PixelSize best =
        display_picture_size(&exposure->display, exposure->columns, exposure->rows);
    int32_t grain = 1;
    while (best.width / grain * (best.height / grain) > MOST_PIXELS[exposure->quality])
        grain++;
    return (PixelSize){MAXIMUM(best.width / grain, 1), MAXIMUM(best.height / grain, 1)};
}

bool exposure_step(void *job)
{
    Exposure *exposure = job;
    Image *image = &exposure->image;
    if (!image->pixels)
        return exposure_draw(exposure, size_to_draw(exposure));
    exposure->picture =
        graphics_encode(&exposure->display, image, exposure->columns, exposure->rows);
    free(image->pixels);
    image->pixels = NULL;
    return false;
}

void exposure_free(void *job)
{
    Exposure *exposure = job;
    if (!exposure)
        return;
    snapshot_free(&exposure->snapshot);
    free(exposure->image.pixels);
    cell_picture_free(exposure->picture);
    arena_free(&exposure->arena);
    free(exposure);
}
