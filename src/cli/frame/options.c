#include "cli/frame/options.h"

#include "base/text/spelling.h"
#include "base/text/text.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_OPTIONS = 32, MOST_COMMANDS = 32, FIRST_LONG_CODE = 256 };

/* An array of these ends with a zeroed one. */
typedef struct GivenOption {
    const Option *option;
    StringList values;
} GivenOption;

static GivenOption *list_options(const Option *own, Arena *arena)
{
    GivenOption *given = ARENA_NEW(arena, GivenOption, MOST_OPTIONS + 1);
    int32_t count = 0;
    for (const Option *option = own; option && option->name; option++)
        given[count++] = (GivenOption){option, {.arena = arena}};
    for (const Option *option = SHARED_OPTIONS; option->name; option++)
        given[count++] = (GivenOption){option, {.arena = arena}};
    return given;
}

static GivenOption *option_with_code(GivenOption *given, int code)
{
    for (int i = 0; given[i].option; i++)
        if (code == FIRST_LONG_CODE + i || (code != 0 && code == given[i].option->letter))
            return &given[i];
    return NULL;
}

static bool fail_on_option(const Invocation *call, const char *word, Error *error)
{
    GivenOption *given = call->given;
    const GivenOption *misused = option_with_code(given, optopt);
    if (misused && misused->option->argument)
        return FAIL(error, "--%s needs its %s", misused->option->name, misused->option->argument);
    if (misused)
        return FAIL(error, "--%s takes no value", misused->option->name);
    if (optopt)
        return FAIL(error, "there is no option -%c", optopt);
    const char *typed = text_slice(call->arena, word, strcspn(word, "="));
    const char *names[MOST_OPTIONS];
    int32_t count = 0;
    StringList begun = {.arena = call->arena};
    for (; given[count].option; count++) {
        names[count] = given[count].option->name;
        if (text_starts_with(names[count], typed + strlen("--")))
            strings_addf(&begun, "--%s", names[count]);
    }
    if (begun.count > 1)
        return FAIL(error, "%s could be %s", typed,
                    text_list(call->arena, strings_view(&begun), begun.count, ", ", " or "));
    const char *nearest = spelling_nearest(typed + strspn(typed, "-"), names, count);
    return FAIL(
        error, "there is no option %s%s", typed,
        spelling_offer(call->arena, nearest ? TEXT_JOIN(call->arena, "--", nearest) : NULL));
}

static const char *nearest_command(const char *word)
{
    const char *names[MOST_COMMANDS];
    int32_t count = 0;
    for (; command_at(count); count++)
        names[count] = command_at(count)->name;
    return spelling_nearest(word, names, count);
}

static bool fail_on_command(const Invocation *call, const char *word, Error *error)
{
    return FAIL(error, "there is no command \"%s\"%s", word,
                spelling_offer(call->arena, nearest_command(word)));
}

/* The options as getopt_long takes them. */
typedef struct GetoptTables {
    struct option longs[MOST_OPTIONS + 1];
    char letters[2 * MOST_OPTIONS + 3];
} GetoptTables;

/* Also starts a new scan. `mode` is what getopt_long wants before the letters. */
static GetoptTables getopt_tables(const GivenOption *given, const char *mode)
{
    GetoptTables tables = {0};
    char *end = stpcpy(tables.letters, mode);
    for (int i = 0; given[i].option; i++) {
        const Option *option = given[i].option;
        tables.longs[i] =
            (struct option){option->name, option->argument ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + i};
        if (option->letter)
            *end++ = option->letter;
        if (option->letter && option->argument)
            *end++ = ':';
    }
    optind = 0;
    return tables;
}

/* Finds the command's name, which shared options may precede, and takes it out of the words. */
static const Command *take_command(int *argc, char **argv, Arena *arena)
{
    const GetoptTables tables = getopt_tables(list_options(NULL, arena), "+:");
    while (getopt_long(*argc, argv, tables.letters, tables.longs, NULL) != -1)
        continue;
    const int at = optind;
    if (at >= *argc || text_equal(argv[at - 1], "--"))
        return NULL;
    for (int32_t i = 0; i < command_count(); i++) {
        if (text_equal(argv[at], command_at(i)->name)) {
            memmove(&argv[at], &argv[at + 1], (size_t)(*argc - at) * sizeof *argv);
            --*argc;
            return command_at(i);
        }
    }
    return NULL;
}

static bool read_options(const Invocation *call, int argc, char **argv, Error *error)
{
    const GetoptTables tables = getopt_tables(call->given, ":");
    for (int code = 0;
         (code = getopt_long(argc, argv, tables.letters, tables.longs, NULL)) != -1;) {
        GivenOption *option = option_with_code(call->given, code);
        if (!option)
            return fail_on_option(call, argv[optind - 1], error);
        if (optarg && !*optarg && option_takes_path(option->option))
            return FAIL(error, "--%s needs its %s, and \"\" names none", option->option->name,
                        option->option->argument);
        strings_add(&option->values, optarg ? optarg : "");
    }
    return true;
}

bool invocation_parse(Invocation *call, int argc, char **argv, bool *named, Error *error)
{
    /* "help check" is "--help check". */
    static char help_option[] = "--help";
    if (argc > 1 && text_equal(argv[1], "help"))
        argv[1] = help_option;
    const Command *command = take_command(&argc, argv, call->arena);
    *named = command != NULL;
    call->command = command ? command : command_at(0);
    call->given = list_options(call->command->options, call->arena);
    const char *first_word = argc > 1 ? argv[1] : "";
    if (!read_options(call, argc, argv, error))
        return !*named && nearest_command(first_word) && fail_on_command(call, first_word, error);
    call->operands = (const char *const *)argv + optind;
    call->operand_count = argc - optind;
    call->overrides = (Overrides){
        .name = option_value(call, "name"),
        .seed = option_value(call, "seed"),
        .mod_version = option_value(call, "mod-version"),
        .mods = option_values(call, "mod"),
    };
    return true;
}

bool invocation_check_operands(const Invocation *call, bool named, Error *error)
{
    const Command *command = call->command;
    if (call->operand_count < command->least_operands)
        return FAIL(error, "%s needs %s", command->name, command->operands);
    if (call->operand_count <= command->most_operands)
        return true;
    if (!named)
        return fail_on_command(call, call->operands[0], error);
    return FAIL(error, "\"%s\" is one argument too many", call->operands[command->most_operands]);
}

const StringList *option_values(const Invocation *call, const char *name)
{
    const GivenOption *given = call->given;
    while (given->option && !text_equal(given->option->name, name))
        given++;
    return &given->values;
}

bool option_flag(const Invocation *call, const char *name)
{
    return option_values(call, name)->count > 0;
}

const char *option_value(const Invocation *call, const char *name)
{
    const StringList *values = option_values(call, name);
    return values->count > 0 ? values->items[values->count - 1] : NULL;
}

bool option_integer(const Invocation *call, const char *name, int64_t low, int64_t high,
                    int64_t *number, Error *error)
{
    const char *text = option_value(call, name);
    int64_t value = 0;
    if (!text)
        return true;
    if (!text_to_int64(text, &value) || value < low || value > high)
        return FAIL(error, "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                    name, low, high, text);
    *number = value;
    return true;
}
