#include "cli/commands/books/edit.h"

#include "base/text/text.h"
#include "cli/commands/pictures/picture_options.h"
#include "cli/frame/console.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void out_of_memory(void)
{
    ui_abandon();
    fputs("binder: out of memory\n", stderr);
    _exit(STATUS_TROUBLE);
}

/* A path in one of the XDG base folders, or NULL if there is no home. A relative one is ignored. */
static const char *base_path(Arena *arena, const char *variable, const char *fallback,
                             const char *rest)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/')
        return TEXT_JOIN(arena, base, rest);
    return home && home[0] == '/' ? TEXT_JOIN(arena, home, fallback, rest) : NULL;
}

Status run_ui(const Invocation *call, UiOptions options, const char *instead)
{
    Error error;
    if (!read_graphics(call, &options.graphics, &error))
        return report_error(&error);
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        report("this needs a terminal; without one, use %s", instead);
        return STATUS_TROUBLE;
    }
    options.catalog = call->catalog;
    options.overrides = call->overrides;
    options.keys_file = base_path(call->arena, "XDG_CONFIG_HOME", "/.config", "/binder/keys");
    options.state_folder = base_path(call->arena, "XDG_STATE_HOME", "/.local/state", "/binder");
    options.mouse = !option_flag(call, "no-mouse");
    options.color = console_has_color(stdout);
    memory_on_exhaustion(out_of_memory);
    int ending_signal = 0;
    if (!ui_run(&options, &ending_signal, &error))
        return report_error(&error);
    if (ending_signal)
        raise(ending_signal);
    return ending_signal ? STATUS_TROUBLE : STATUS_DONE;
}

static Status run(const Invocation *call)
{
    const UiOptions options = {
        .book = call->operand_count > 0 ? call->operands[0] : NULL,
        .plan = option_value(call, "output"),
        .blueprint_files = option_values(call, "blueprints"),
    };
    return run_ui(call, options, "`binder check BOOK` or `binder compile BOOK -o PLAN`");
}

const Command EDIT_COMMAND = {
    .name = "edit",
    .operands = "[BOOK]",
    .most_operands = 1,
    .summary = "write a book in the terminal UI",
    .description =
        "Pick pages into a book, and see its diagnostics, its Age, its odds, its goals and its "
        "picture as you go. "
        "A BOOK that does not exist yet is a new one. Plain `binder` and `binder BOOK` do the "
        "same. "
        "The key ? lists all the keys.",
    .example = "binder edit frostmere.book -o frostmere.plan.json",
    .options =
        (const Option[]){
            {"output", 'o', "PLAN", "where the key w writes the plan, without asking"},
            {"blueprints", 'b', "FILE",
             "load blueprints, and again whenever the file changes (repeatable)"},
            GRAPHICS_OPTION,
            {"no-mouse", 0, NULL, "leave the mouse to the terminal"},
            {0},
        },
    .run = run,
};
