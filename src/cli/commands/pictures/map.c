#include "cli/commands/pictures/map.h"

#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cli/commands/pictures/picture_options.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"
#include "cli/shared/subject.h"
#include "preview/map/picture.h"
#include "preview/map/text_map.h"

#include <stdlib.h>

enum {
    DEFAULT_SIZE = 1024,
    DEFAULT_PICTURE = 1024,
    WIDEST_DEFAULT_TEXT = 96,
    LARGEST_IN_TERMINAL = 2048, /* real pixels */
    LEGEND_ROWS = 8,
    /* In candidates: what a list may hold, and what a summary may count beside a small map. */
    LIST_EFFORT = 1000000,
    SUMMARY_EFFORT = 50000,
};

typedef struct Request {
    const Invocation *call;
    Point centre, column;
    int32_t size, pixels, threads;
    const char *output; /* or NULL */
    Graphics graphics;
    bool bare, json, has_column;
} Request;

static bool read_point(const Invocation *call, const char *name, Point *point, Error *error)
{
    const char *text = option_value(call, name);
    if (!text)
        return true;
    char *copy = text_copy(call->arena, text);
    char *comma = strchr(copy, ',');
    int64_t x = 0;
    int64_t z = 0;
    if (comma)
        *comma = '\0';
    if (!comma || !text_to_int64(unicode_trim(copy), &x) ||
        !text_to_int64(unicode_trim(comma + 1), &z))
        return FAIL(error,
                    "--%s takes X,Z: two whole numbers within the limit of 30,000,000, such as "
                    "100,-250, not \"%s\"",
                    name, text);
    *point = (Point){(int32_t)x, (int32_t)z};
    return check_in_world(call, name, (double)x, (double)z, error);
}

static bool read_request(const Invocation *call, Request *request, Error *error)
{
    const char *output = option_value(call, "output");
    *request = (Request){
        .call = call,
        .size = DEFAULT_SIZE,
        .pixels = output ? DEFAULT_PICTURE : clamp(console_width(), 1, WIDEST_DEFAULT_TEXT),
        .output = output,
        .bare = option_flag(call, "bare"),
        .json = option_flag(call, "json"),
        .has_column = option_value(call, "column") != NULL,
    };
    if (request->has_column && output)
        return FAIL(error, "--column prints JSON and draws nothing: leave out --output");
    return check_outputs(call, error) && read_point(call, "center", &request->centre, error) &&
           read_point(call, "column", &request->column, error) &&
           read_count(call, "size", 2 * WORLD_EDGE, "blocks (30,000,000 to either side)",
                      &request->size, error) &&
           read_count(call, "pixels", LIMIT_PICTURE_SIDE, "pixels a side", &request->pixels,
                      error) &&
           read_threads(call, &request->threads, error) &&
           read_graphics(call, &request->graphics, error);
}

/* False, with nothing to free, after Ctrl-C. */
static bool take_census(const World *world, CensusOrder order, Census *census)
{
    order.progress = progress_update;
    progress_begin("Planning sites");
    *census = census_take(world, &order);
    const bool whole = progress_end();
    if (!whole)
        census_free(census);
    return whole;
}

static Status list_sites(const World *world, const Request *request)
{
    const Area area = area_around(request->centre, request->size, request->size);
    Census census;
    if (!take_census(world, (CensusOrder){area, LIST_EFFORT, true, .threads = request->threads},
                     &census))
        return STATUS_INTERRUPTED;
    map_print_sites(world, area, &census, request->call->arena);
    census_free(&census);
    return STATUS_DONE;
}

static Status write_picture(const World *world, const Request *request, const MapView *view,
                            const Legend *legend)
{
    progress_begin("Drawing the map");
    const Bytes png = picture_make(world, &(PictureOrder){*view, request->bare ? NULL : legend,
                                                          request->threads, progress_update});
    const Status status = progress_end() ? deliver(request->call, FILE_OTHER, png.data, png.size)
                                         : STATUS_INTERRUPTED;
    free(png.data);
    return status;
}

static void print_pixels(const Display *display, const World *world, const MapView *view,
                         Rect cells)
{
    const Image image = picture_draw(world, view);
    graphics_write(stdout, display, &image, cells.width, cells.height);
    free(image.pixels);
}

static Status draw(const World *world, const Request *request)
{
    const Display display = graphics_detect(request->output ? GRAPHICS_BLOCKS : request->graphics,
                                            console_has_color(stdout));
    const bool in_pixels = display_has_pixels(&display);
    const Rect cells =
        in_pixels ? graphics_fit(&display, (PixelSize){1, 1}, LEGEND_ROWS) : (Rect){0};
    int32_t side = in_pixels ? MINIMUM(request->pixels, LARGEST_IN_TERMINAL) : request->pixels;
    if (in_pixels && !option_value(request->call, "pixels"))
        side = display_picture_size(&display, cells.width, cells.height).width;
    const MapView view =
        view_of_square(request->centre, request->size, side,
                       request->output || in_pixels ? PICTURE_MARK_GAP : TEXT_MARK_GAP);
    const double marks = (double)view.width * view.height / (view.mark_gap * view.mark_gap);
    const double effort = request->bare ? 0 : MAXIMUM(SUMMARY_EFFORT, marks);
    Census census;
    if (!take_census(world, (CensusOrder){view_area(&view), effort, .threads = request->threads},
                     &census))
        return STATUS_INTERRUPTED;
    Arena *arena = request->call->arena;
    const Legend legend = legend_make(world, &view, &census, arena);
    census_free(&census);
    Status status = STATUS_DONE;
    if (request->output)
        status = write_picture(world, request, &view, &legend);
    else if (in_pixels)
        print_pixels(&display, world, &view, cells);
    else
        map_print_cells(&display, world, &view);
    if (status == STATUS_DONE && !request->bare && !request->json &&
        !text_equal(request->output, "-"))
        map_print_legend(&display, world, &legend, !request->output && !in_pixels, arena);
    else if (status == STATUS_DONE && legend.too_wide)
        report(MAP_TOO_WIDE);
    return status;
}

static Status answer(const World *world, const Request *request)
{
    if (!request->json || request->has_column)
        report_each(&world->warnings);
    if (request->has_column) {
        map_print_column(world, request->column);
        return STATUS_DONE;
    }
    const Status status = request->output || !request->json ? draw(world, request) : STATUS_DONE;
    return status == STATUS_DONE && request->json ? list_sites(world, request) : status;
}

static Status run(const Invocation *call)
{
    Error error;
    Request request;
    Subject subject;
    if (!read_request(call, &request, &error))
        return report_error(&error);
    if (!subject_open(&subject, call, call->operands[0], PLAN_AS_FROZEN))
        return STATUS_TROUBLE;
    World *world = subject.plan ? world_make(call->catalog, subject.plan, &error) : NULL;
    Status status = STATUS_TROUBLE;
    if (world)
        status = answer(world, &request);
    else if (subject.plan)
        report("%s: %s", subject.name, error.message);
    else
        status = subject_refuse(&subject);
    world_free(world);
    subject_close(&subject);
    return status;
}

static const Option OPTIONS[] = {
    {"center", 0, "X,Z", "the middle of the square (0,0)"},
    {"size", 0, "BLOCKS", "the side of the square (1024)"},
    {"pixels", 0, "N",
     "the side of the map (1024 in a picture, else the terminal's width up to 96)"},
    {"output", 'o', "FILE", "write a PNG picture"},
    {"bare", 0, NULL, "the map alone, without its legend"},
    {"json", 0, NULL, "list the sites in the square"},
    {"column", 0, "X,Z", "print one column as JSON"},
    GRAPHICS_OPTION,
    THREADS_OPTION,
    {0},
};

const Command MAP_COMMAND = {
    .name = "map",
    .operands = "BOOK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "draw an impression of the Age from above",
    .description =
        "Draws a square of the Age in the terminal or as a picture: its relief, biomes, structures "
        "and features, with how many of each were placed and why the others were not.\n"
        "The map shows the Age's character, not the blocks that the game will generate. The same "
        "plan always gives the same map.",
    .example = "binder map frostmere.book --size 2048 -o frostmere.png",
    .options = OPTIONS,
    .run = run,
};
