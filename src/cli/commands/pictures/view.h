/* What the files of `binder view` share. */
#ifndef BINDER_CLI_COMMANDS_PICTURES_VIEW_H
#define BINDER_CLI_COMMANDS_PICTURES_VIEW_H

#include "cli/commands/pictures/picture_options.h"
#include "cli/shared/subject.h"
#include "preview/scene/postcard.h"

enum {
    LIMIT_VIEW_SIDE = 8192, /* pixels */
    LIMIT_SHEET_PICTURES = 400,
    LIMIT_FRAMES = 100000,
};

typedef struct ViewRequest {
    const Invocation *call;
    const char *output; /* or NULL */
    const char *site;   /* a kind, or NULL */
    double at[3], facing, hour;
    bool has_at, has_facing, has_hour, has_pixels;
    int32_t width, height;
    int32_t frames, seeds; /* 0 if not asked for */
    int32_t threads;
    Graphics graphics;
    bool card, json;
} ViewRequest;

bool view_read_request(const Invocation *call, ViewRequest *request, Error *error);

/* Gives the scene its plan, and the shot its camera and moment. Any thread may call it. */
Status view_aim(const ViewRequest *request, Scene *scene, const Plan *plan, Shot *shot,
                Error *error);

void view_add_json(cJSON *json, const Shot *shot);

/* To the output, in the format that its name asks for. */
Status view_deliver(const ViewRequest *request, const Image *image);

/* Of all the operands, which may be folders, and of all the seeds. */
Status view_sheet(const ViewRequest *request);

#endif
