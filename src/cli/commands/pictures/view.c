#include "cli/commands/pictures/view.h"

#include "base/text/text.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"

#include <stdlib.h>

enum { CAPTION_ROWS = 4, CARD_LABEL = 14 };

/* One book, with its camera chosen. */
typedef struct Viewing {
    const ViewRequest *request;
    const Plan *plan;
    Scene *scene;
    Shot shot;
} Viewing;

static void print_caption(const Viewing *viewing)
{
    const Invocation *call = viewing->request->call;
    const World *world = scene_world(viewing->scene);
    const Camera camera = viewing->shot.camera;
    const char *underground = scene_underground(viewing->scene);
    const int32_t minutes = (int32_t)lround(viewing->shot.moment.hour * 60);
    say(stdout, STYLE_STRONG, "%s", world->name);
    say_line(stdout, STYLE_PLAIN, ": at %.10g,%.10g,%.10g facing %g, %d:%02d", camera.x, camera.y,
             camera.z, camera.facing, minutes / 60, minutes % 60);
    if (viewing->request->card && !viewing->request->output) {
        for (const CardLine *line =
                 postcard_lines(call->catalog, viewing->plan, underground, call->arena);
             line->label; line++) {
            say_padded(stdout, STYLE_FAINT, CARD_LABEL, line->label);
            say_wrapped(stdout, STYLE_PLAIN, CARD_LABEL, line->text);
        }
    } else if (*underground) {
        say_wrapped(stdout, STYLE_PLAIN, 0, TEXT_JOIN(call->arena, "Underground: ", underground));
    }
    say_line(stdout, STYLE_NOTE, WORLD_DISCLAIMER);
}

static void print_picture(Viewing *viewing)
{
    const ViewRequest *request = viewing->request;
    const Display display = graphics_detect(request->graphics, console_has_color(stdout));
    const Rect cells =
        graphics_fit(&display, (PixelSize){request->width, request->height}, CAPTION_ROWS);
    PixelSize size = display_picture_size(&display, cells.width, cells.height);
    size = request->has_pixels ? (PixelSize){request->width, request->height} : size;
    viewing->shot.width = size.width;
    viewing->shot.height = size.height;
    const Image image = scene_draw(viewing->scene, &viewing->shot);
    graphics_write(stdout, &display, &image, cells.width, cells.height);
    free(image.pixels);
}

static Status write_picture(const Viewing *viewing)
{
    Image image = scene_draw(viewing->scene, &viewing->shot);
    if (viewing->request->card) {
        const Image picture = image;
        image = postcard_make(&picture, viewing->request->call->catalog, viewing->plan,
                              scene_underground(viewing->scene));
        free(picture.pixels);
    }
    const Status status = view_deliver(viewing->request, &image);
    free(image.pixels);
    return status;
}

/* Where time is stopped, the weather still has a usual day to change in. */
static bool write_frames(FILE *out, void *context)
{
    const Viewing *viewing = context;
    const AgeClock clock = scene_clock(viewing->scene);
    const double day = clock.day_seconds > 0 ? clock.day_seconds : USUAL_DAY_SECONDS;
    const int32_t count = viewing->request->frames;
    Shot shot = viewing->shot;
    shot.quality = QUALITY_MOVING;
    progress_begin("Drawing frames");
    for (int32_t i = 0; i < count && !ferror(out) && progress_update((double)i / count); i++) {
        shot.camera = scene_flight(viewing->scene, viewing->shot.camera, (double)i / count);
        shot.moment = clock_after(clock, viewing->shot.moment, day * i / count);
        const Image image = scene_draw(viewing->scene, &shot);
        const Bytes file = image_ppm(&image);
        fwrite(file.data, 1, file.size, out);
        free(file.data);
        free(image.pixels);
    }
    return progress_end();
}

static Status show(Viewing *viewing)
{
    const ViewRequest *request = viewing->request;
    const bool draws = request->output || !request->json;
    const bool fills_stdout =
        request->output ? text_equal(request->output, "-") : request->frames > 0;
    Status status = STATUS_DONE;
    report_each(&scene_world(viewing->scene)->warnings);
    if (draws && request->frames)
        status = deliver_stream(request->call, FILE_OTHER, write_frames, viewing);
    else if (request->output)
        status = write_picture(viewing);
    else if (draws)
        print_picture(viewing);
    if (status == STATUS_DONE && request->json) {
        cJSON *json = json_new_object();
        view_add_json(json, &viewing->shot);
        say_json(json, false);
    } else if (status == STATUS_DONE && !fills_stdout) {
        print_caption(viewing);
    }
    return status;
}

static Status view_subject(const ViewRequest *request, const Subject *subject)
{
    if (!subject->plan)
        return subject_refuse(subject);
    if (!can_deliver(request->call, FILE_OTHER))
        return STATUS_TROUBLE;
    Error error;
    Viewing viewing = {request,
                       subject->plan,
                       scene_new(),
                       {.width = request->width,
                        .height = request->height,
                        .quality = QUALITY_FINISHED,
                        .threads = request->threads}};
    Status status = view_aim(request, viewing.scene, subject->plan, &viewing.shot, &error);
    if (status == STATUS_DONE)
        status = show(&viewing);
    else
        report("%s: %s", subject->name, error.message);
    scene_free(viewing.scene);
    return status;
}

static Status run(const Invocation *call)
{
    Error error;
    ViewRequest request;
    Subject subject;
    if (!view_read_request(call, &request, &error))
        return report_error(&error);
    if (call->operand_count > 1 || request.seeds > 0 || file_is_folder(call->operands[0]))
        return view_sheet(&request);
    if (!subject_open(&subject, call, call->operands[0], PLAN_AS_FROZEN))
        return STATUS_TROUBLE;
    const Status status = view_subject(&request, &subject);
    subject_close(&subject);
    return status;
}

static const Option OPTIONS[] = {
    {"output", 'o', "FILE", "write a PNG picture, or PPM if the name ends in .ppm"},
    {"pixels", 0, "WxH", "the size of the picture (1280x720), or of a whole sheet"},
    {"at", 0, "X,Y,Z", "where the camera stands (near the spawn)"},
    {"facing", 0, "DEGREES", "where it looks: 0 is north and 90 east"},
    {"site", 0, "KIND", "stand before the nearest site of a kind, such as villages"},
    {"hour", 0, "H", "the time of day, from 0 to 24 (the plan's phase)"},
    {"frames", 0, "N", "write so many PPM frames of a flight through one day"},
    {"card", 0, NULL, "a postcard, with the name, the traits and the pages"},
    {"seeds", 0, "N", "a contact sheet of so many seeds, from the book's on"},
    GRAPHICS_OPTION,
    {"json", 0, NULL, "print the camera and the hour"},
    THREADS_OPTION,
    {0},
};

const Command VIEW_COMMAND = {
    .name = "view",
    .operands = "BOOK...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "look through the Link Panel into the Age",
    .description =
        "Draws the Age from inside, in the terminal or as a picture: its land, biomes, features "
        "and structures under its own sky, sun, weather, season and lighting. Several books, a "
        "folder or --seeds give a contact sheet.\n"
        "Like the map, the view shows the Age's character, not the blocks that the game will "
        "generate. The status is 1 for a rejected book, and if --site finds nothing near.",
    .example = "binder view frostmere.book --site villages --hour 17 -o frostmere.png",
    .options = OPTIONS,
    .run = run,
};
