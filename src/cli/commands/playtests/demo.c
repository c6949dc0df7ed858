#include "cli/commands/books/edit.h"
#include "cli/commands/pictures/picture_options.h"
#include "cli/frame/console.h"
#include "playtest/record/recorder.h"
#include "tui/kiosk/visit/demo_options.h"

enum {
    USUAL_IDLE_SECONDS = 60,
    LONGEST_IDLE_SECONDS = 24 * 60 * 60,
    HIGHEST_SPEED = 1000,
};

static bool read_options(const Invocation *call, DemoOptions *demo, Error *error)
{
    static const char *const KIOSK_ONLY[] = {"idle", "record", "as-in-game"};
    for (int32_t i = 0; i < COUNT_OF(KIOSK_ONLY); i++)
        if (option_flag(call, KIOSK_ONLY[i]) && !option_flag(call, "kiosk"))
            return FAIL(error, "--%s needs --kiosk", KIOSK_ONLY[i]);
    int64_t idle = USUAL_IDLE_SECONDS;
    int64_t speed = 1;
    if (!option_integer(call, "idle", 1, LONGEST_IDLE_SECONDS, &idle, error) ||
        !option_integer(call, "speed", 1, HIGHEST_SPEED, &speed, error))
        return false;
    *demo = (DemoOptions){
        .speed = (int32_t)speed,
        .idle = idle * 1000,
        .record = option_value(call, "record"),
        .as_in_game = option_flag(call, "as-in-game"),
    };
    return true;
}

static Status show(const Invocation *call, const DemoOptions *demo)
{
    Error error;
    if (demo->record && !recorder_prepare(demo->record, &error))
        return report_error(&error);
    const UiOptions options = {.demo = demo, .kiosk = option_flag(call, "kiosk")};
    return run_ui(call, options, "`binder explain` or `binder view BOOK`");
}

static Status run(const Invocation *call)
{
    DemoOptions demo;
    Error error;
    if (!read_options(call, &demo, &error))
        return report_error(&error);
    const char *folder = option_value(call, "tasks");
    if (!folder)
        return show(call, &demo);
    StringList faults = {.arena = call->arena};
    TaskSet tasks = task_set_load(call->catalog, &call->overrides, folder, &faults);
    demo.tasks = &tasks;
    report_each(&faults);
    const Status status = faults.count == 0 ? show(call, &demo) : STATUS_TROUBLE;
    task_set_free(&tasks);
    return status;
}

const Command DEMO_COMMAND = {
    .name = "demo",
    .operands = "",
    .summary = "show the tour, or run a kiosk for a playtest",
    .description =
        "Flies through some Ages, writes a book, and shows what instability is and how one gets "
        "home. Any key brings a start screen with themes and tasks.\n"
        "A kiosk has buttons in place of keys, writes no file unless it records, ignores Ctrl-C, "
        "and starts the tour again when it is left alone. Each visitor gets a fresh name and seed, "
        "unless --name or --seed gives one. Ctrl-N ends a visit, and Ctrl-Q the kiosk.",
    .example = "binder demo --kiosk --record visits",
    .options =
        (const Option[]){
            {"kiosk", 0, NULL, "run unattended, for visitors"},
            {"record", 0, "FOLDER",
             "write each visit and its postcards there, for `binder report`"},
            {"as-in-game", 0, NULL, "give visitors only the help that the mod's own Binder gives"},
            {"tasks", 0, "FOLDER", "offer the tasks of this folder in place of the bundled ones"},
            {"idle", 0, "SECONDS", "how long a kiosk is left alone before it counts down (60)"},
            {"speed", 0, "N", "play the tour N times as fast"},
            {"no-mouse", 0, NULL, "leave the mouse to the terminal"},
            GRAPHICS_OPTION,
            {0},
        },
    .run = run,
};
