/* The options of `binder view`, and the camera and hour that they ask for. */
#include "cli/commands/pictures/view.h"

#include "base/text/span.h"
#include "base/text/text.h"
#include "cli/frame/console.h"

#include <stdlib.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

static bool read_size(const Invocation *call, ViewRequest *request, Error *error)
{
    const char *text = option_value(call, "pixels");
    double size[2] = {DEFAULT_WIDTH, DEFAULT_HEIGHT};
    request->has_pixels = text != NULL;
    if ((text && !parse_numbers(text, "xX*", 2, size)) || fmin(size[0], size[1]) < 1 ||
        fmax(size[0], size[1]) > LIMIT_VIEW_SIDE || size[0] != floor(size[0]) ||
        size[1] != floor(size[1]))
        return FAIL(error,
                    "--pixels takes WxH, such as 1280x720, from 1 to the limit of 8,192 pixels a "
                    "side, not \"%s\"",
                    text);
    request->width = (int32_t)size[0];
    request->height = (int32_t)size[1];
    return true;
}

static bool read_place(const Invocation *call, ViewRequest *request, Error *error)
{
    const char *text = option_value(call, "at");
    const double *at = request->at;
    request->has_at = text != NULL;
    if (text && !parse_numbers(text, ",", 3, request->at))
        return FAIL(error,
                    "--at takes X,Y,Z: three plain numbers within 30,000,000, such as 100,80,-250, "
                    "not \"%s\"",
                    text);
    if (!check_in_world(call, "at", at[0], at[2], error))
        return false;
    return (at[1] >= CAMERA_LOWEST && at[1] <= CAMERA_HIGHEST) ||
           FAIL(error, "--at %s is too high or too low: the limits of Y are %d and %d", text,
                CAMERA_LOWEST, CAMERA_HIGHEST);
}

static bool read_number(const Invocation *call, const char *name, int32_t low, int32_t high,
                        double *number, Error *error)
{
    const char *text = option_value(call, name);
    return !text || (parse_numbers(text, "", 1, number) && *number >= low && *number <= high) ||
           FAIL(error, "--%s takes a number from %d to %d, not \"%s\"", name, low, high, text);
}

/* As 17.5, or as 17:30. */
static bool read_hour(const Invocation *call, double *hour, Error *error)
{
    const char *text = option_value(call, "hour");
    double parts[2];
    if (!text || !parse_numbers(text, ":", 2, parts) || signbit(parts[0]) || parts[1] < 0 ||
        parts[1] >= 60 || parts[0] + parts[1] / 60 > 24)
        return read_number(call, "hour", 0, 24, hour, error);
    *hour = parts[0] + parts[1] / 60;
    return true;
}

/* By its value, such as villages, or by any name of its page. */
static bool read_site(const Invocation *call, ViewRequest *request, Error *error)
{
    static const Role SITED[] = {ROLE_STRUCTURE, ROLE_FEATURE};
    const Catalog *catalog = call->catalog;
    const char *text = option_value(call, "site");
    if (!text)
        return true;
    for (int32_t i = 0; i < COUNT_OF(SITED); i++) {
        for (int32_t value = 0; value < catalog_value_count(catalog, SITED[i]); value++) {
            const char *kind = catalog_value_id(catalog, SITED[i], value);
            if (span_is(span_of(text_last_part(text)), kind) ||
                span_is(span_of(text), catalog_value_name(catalog, SITED[i], kind, call->arena)))
                request->site = kind;
        }
    }
    return request->site || FAIL(error,
                                 "--site takes a kind of structure or feature, such as villages, "
                                 "not \"%s\": binder pages lists them",
                                 text);
}

static bool has_suffix(const char *path, const char *suffix)
{
    return path && span_ends_with(span_of(path), suffix);
}

static bool check_together(const ViewRequest *request, Error *error)
{
    const bool to_stdout = !request->output || text_equal(request->output, "-");
    if (request->site && (request->has_at || request->has_facing))
        return FAIL(error, "--site chooses the camera: leave out --at and --facing");
    if (request->frames && request->card)
        return FAIL(error, "--frames and --card cannot be combined");
    if (request->frames && has_suffix(request->output, ".png"))
        return FAIL(error, "--frames writes PPM images one after another: name the file .ppm");
    if (request->frames && to_stdout && !request->json && isatty(STDOUT_FILENO))
        return FAIL(error, "--frames writes PPM images: give -o FILE, or pipe them to a program");
    return check_outputs(request->call, error);
}

bool view_read_request(const Invocation *call, ViewRequest *request, Error *error)
{
    *request = (ViewRequest){
        .call = call,
        .output = option_value(call, "output"),
        .has_facing = option_value(call, "facing") != NULL,
        .has_hour = option_value(call, "hour") != NULL,
        .card = option_flag(call, "card"),
        .json = option_flag(call, "json"),
    };
    return read_size(call, request, error) && read_place(call, request, error) &&
           read_number(call, "facing", -360, 360, &request->facing, error) &&
           read_hour(call, &request->hour, error) && read_site(call, request, error) &&
           read_count(call, "frames", LIMIT_FRAMES, "frames", &request->frames, error) &&
           read_count(call, "seeds", LIMIT_SHEET_PICTURES, "pictures in a sheet", &request->seeds,
                      error) &&
           read_threads(call, &request->threads, error) &&
           read_graphics(call, &request->graphics, error) && check_together(request, error);
}

static bool find_site(const ViewRequest *request, Scene *scene, Camera *camera, Error *error)
{
    const World *world = scene_world(scene);
    const char *name = NULL;
    if (scene_site_camera(scene, request->site, 0, camera, &name))
        return true;
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++)
        if (text_equal(layer->kind, request->site))
            return layer->method == METHOD_UNSEEN
                       ? FAIL(error, "%s have no site to stand before", layer->name)
                       : FAIL(error, "there are no %s near the spawn", request->site);
    return FAIL(error, "this Age has no %s", request->site);
}

Status view_aim(const ViewRequest *request, Scene *scene, const Plan *plan, Shot *shot,
                Error *error)
{
    if (!scene_set_plan(scene, request->call->catalog, plan, error))
        return STATUS_TROUBLE;
    const AgeClock clock = scene_clock(scene);
    if (request->has_hour && clock.day_seconds == 0) {
        error_set(error, "--hour cannot be used: time is stopped in this Age, at hour %.4g",
                  clock.hour);
        return STATUS_TROUBLE;
    }
    shot->moment = request->has_hour ? (Moment){request->hour, 0} : clock_start(clock);
    if (request->site)
        return find_site(request, scene, &shot->camera, error) ? STATUS_DONE : STATUS_NO;
    shot->camera = request->has_at ? (Camera){request->at[0], request->at[1], request->at[2], 0, 0}
                                   : scene_default_camera(scene);
    if (request->has_facing)
        shot->camera.facing = request->facing < 0 ? request->facing + 360 : request->facing;
    return STATUS_DONE;
}

void view_add_json(cJSON *json, const Shot *shot)
{
    cJSON *at = json_add_array(json, "at");
    json_add_number(at, NULL, shot->camera.x);
    json_add_number(at, NULL, shot->camera.y);
    json_add_number(at, NULL, shot->camera.z);
    json_add_number(json, "facing", shot->camera.facing);
    json_add_number(json, "hour", shot->moment.hour);
}

Status view_deliver(const ViewRequest *request, const Image *image)
{
    const Bytes file =
        has_suffix(request->output, ".ppm") ? image_ppm(image) : image_png(image, WORLD_DISCLAIMER);
    const char *name = text_last_part(request->output);
    if (strchr(name, '.') && !has_suffix(name, ".ppm") && !has_suffix(name, ".png"))
        report("%s: the picture is a PNG, whatever its name", request->output);
    const Status status = deliver(request->call, FILE_OTHER, file.data, file.size);
    free(file.data);
    return status;
}
