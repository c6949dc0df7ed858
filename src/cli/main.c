#include "config.h"

#include "base/text/text.h"
#include "cli/frame/console.h"
#include "cli/frame/help.h"
#include "cli/frame/options.h"
#include "cli/frame/project.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static void exit_without_memory(void)
{
    report("out of memory");
    _exit(STATUS_TROUBLE);
}

/* A reader that has gone, as `head` does, is a failed write that needs no words. */
static void exit_without_reader(int signal)
{
    (void)signal;
    _exit(STATUS_TROUBLE);
}

static bool choose_color(const Invocation *call, Error *error)
{
    static const char *const CHOICES[] = {
        [COLOR_AUTO] = "auto", [COLOR_ALWAYS] = "always", [COLOR_NEVER] = "never"};
    const char *typed = option_value(call, "color");
    const int32_t choice = typed ? text_index(typed, CHOICES, COUNT_OF(CHOICES)) : COLOR_AUTO;
    if (choice == NONE)
        return FAIL(error, "--color takes auto, always or never, not \"%s\"", typed);
    console_choose_color((ColorChoice)choice);
    return true;
}

static Status run_with_catalog(Invocation *call)
{
    Error error;
    Catalog *catalog = project_find(call, &error) ? project_load_catalog(call, NULL, &error) : NULL;
    call->catalog = catalog;
    const Status status = catalog && project_check_overrides(call, catalog, &error)
                              ? call->command->run(call)
                              : report_error(&error);
    catalog_free(catalog);
    return status;
}

static Status refuse_usage(const Invocation *call, bool named, const Error *error)
{
    report("%s", error->message);
    say_line(stderr, STYLE_PLAIN, "See binder %s%s--help.", named ? call->command->name : "",
             named ? " " : "");
    return STATUS_TROUBLE;
}

static Status run(Invocation *call, int argc, char **argv)
{
    Error error;
    bool named = false;
    if (!invocation_parse(call, argc, argv, &named, &error) || !choose_color(call, &error))
        return refuse_usage(call, named, &error);
    if (option_flag(call, "version"))
        puts("binder " PACKAGE_VERSION);
    else if (option_flag(call, "help") && named)
        help_for_command(call->command);
    else if (option_flag(call, "help"))
        help_for_program();
    else if (invocation_check_operands(call, named, &error))
        return call->command->loads_own_catalog ? call->command->run(call) : run_with_catalog(call);
    else
        return refuse_usage(call, named, &error);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    /* Only the encoding follows the locale: numbers in files never have a decimal comma. */
    setlocale(LC_CTYPE, "");
    setvbuf(stderr, NULL, _IOLBF, 0);
    memory_on_exhaustion(exit_without_memory);
    signal(SIGPIPE, exit_without_reader);
    signal(SIGXFSZ, SIG_IGN);

    Arena arena = {0};
    const Status status = run(&(Invocation){.arena = &arena}, argc, argv);
    arena_free(&arena);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report("cannot write to standard output: %s", strerror(errno));
        return STATUS_TROUBLE;
    }
    /* A shell ends its loop only for a program that has died of the signal. */
    if (status == STATUS_INTERRUPTED) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    return (int)status;
}
