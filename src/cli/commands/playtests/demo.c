#include "cli/commands/books/edit.h"
#include "cli/frame/console.h"

enum {
    USUAL_IDLE_SECONDS = 60,
    LONGEST_IDLE_SECONDS = 24 * 60 * 60,
    HIGHEST_SPEED = 1000,
};

static Status run(const Invocation *call)
{
    int64_t idle = USUAL_IDLE_SECONDS;
    int64_t speed = 1;
    Error error;
    if (!option_integer(call, "idle", 1, LONGEST_IDLE_SECONDS, &idle, &error) ||
        !option_integer(call, "speed", 1, HIGHEST_SPEED, &speed, &error))
        return report_error(&error);
    const UiOptions options = {
        .tour = true,
        .tour_speed = (int32_t)speed,
        .kiosk = option_flag(call, "kiosk"),
        .kiosk_idle = idle * 1000,
    };
    return run_ui(call, options, "`binder explain` or `binder show BOOK`");
}

const Command DEMO_COMMAND = {
    .name = "demo",
    .operands = "",
    .summary = "take a guided tour of the terminal UI",
    .description =
        "Drives the real UI through captioned scenes: a first book, a warning, a fix, a fatal "
        "page, "
        "rerolls, the odds and the map. Any key hands over control.\n"
        "A kiosk writes no file, ignores q and Ctrl-C, and starts the tour again when it is left "
        "alone. Its host ends it with Ctrl-Q.",
    .example = "binder demo --kiosk",
    .options =
        (const Option[]){
            {"kiosk", 0, NULL, "run unattended, for visitors"},
            {"idle", 0, "SECONDS", "how long a kiosk is left alone before the tour restarts (60)"},
            {"speed", 0, "N", "play the tour N times as fast"},
            {"no-mouse", 0, NULL, "leave the mouse to the terminal"},
            {0},
        },
    .run = run,
};
