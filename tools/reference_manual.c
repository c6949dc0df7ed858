/* The man page, and the manual's pages on commands and keys. */
#include "config.h"

#include "base/text/text.h"
#include "cli/frame/help.h"
#include "tools/reference.h"
#include "tui/roster.h"

#include <string.h>

static const char *const ENVIRONMENT[][2] = {
    {"NO_COLOR", "Turns colour off."},
    {"LANG, LC_ALL, LC_CTYPE", "Without a UTF-8 locale, frames, bars and maps are drawn in ASCII."},
    {"XDG_CONFIG_HOME", "The UI reads its keys from binder/keys in this folder (~/.config)."},
    {"XDG_STATE_HOME", "The UI keeps unsaved work in binder/ in this folder (~/.local/state)."},
    {"OMP_NUM_THREADS", "The number of threads where --threads is not given."},
};

/* \& keeps a leading dot or quote from being a request. */
static void roff_line(Arena *arena, const char *before, const char *text, const char *after)
{
    printf("%s\\&%s%s\n", before, escaped(arena, text, "\\-", "\\"), after);
}

static void roff_entry(Arena *arena, const char *term, const char *text)
{
    roff_line(arena, ".TP\n\\fB", term, "\\fR");
    roff_line(arena, "", text, "");
}

static void roff_options(Arena *arena, const Option *options)
{
    for (const Option *option = options; option && option->name; option++)
        roff_entry(arena, help_option_label(option, arena), option->help);
}

static void roff_command(Arena *arena, const Command *command)
{
    printf(".SS \"binder %s %s\"\n", command->name, command->operands);
    for (char *rest = text_copy(arena, command->description); rest;)
        roff_line(arena, ".PP\n", strsep(&rest, "\n"), "");
    roff_options(arena, command->options);
    roff_line(arena, ".PP\n.EX\n", command->example, "\n.EE");
}

static const Keymap *default_keys(Arena *arena)
{
    Keymap *keymap = ARENA_NEW(arena, Keymap, 1);
    roster_add_keys(keymap);
    return keymap;
}

/* The title of the group that begins with this action, or NULL. */
static const char *group_at(const Keymap *keymap, int32_t index)
{
    const char *title = keymap->shortcuts[index].table->title;
    return index > 0 && text_equal(title, keymap->shortcuts[index - 1].table->title) ? NULL : title;
}

static const char *action_help(Arena *arena, const Action *action)
{
    return TEXT_JOIN(arena, action->help, action->context == CONTEXT_OWN ? ", only there" : "");
}

void write_man_page(Arena *arena)
{
    puts(".\\\" " REFERENCE_NOTICE "\n.TH BINDER 1 \"\" \"Binder " PACKAGE_VERSION
         "\" \"User Commands\"");
    printf(".SH NAME\nbinder \\- %s\n", HELP_SUMMARY);
    puts(".SH SYNOPSIS\n.B binder\n.RI [ BOOK ]\n.br\n.B binder\n.I COMMAND\n.RI [ OPTION "
         "]...\n.RI [ ARGUMENT ]...");
    roff_line(arena, ".SH DESCRIPTION\n", HELP_DISCLAIMER, "");
    roff_line(arena, ".PP\n", HELP_BOOK_OPERAND, "");
    puts(".SH COMMANDS");
    for (int32_t c = 0; c < command_count(); c++)
        roff_command(arena, command_at(c));
    puts(".SH OPTIONS\nEvery command takes these.");
    roff_options(arena, SHARED_OPTIONS);
    puts(".SH KEYS");
    const Keymap *keymap = default_keys(arena);
    for (int32_t i = 0; i < keymap->count; i++) {
        const Action *action = keymap->shortcuts[i].action;
        if (group_at(keymap, i))
            printf(".SS \"%s\"\n", group_at(keymap, i));
        roff_entry(arena, *action->keys ? action->keys : "(no key)",
                   TEXT_JOIN(arena, action_help(arena, action), " (", action->name, ")"));
    }
    roff_line(arena, ".SH EXIT STATUS\n", HELP_STATUSES, "");
    puts(".SH ENVIRONMENT");
    for (int32_t i = 0; i < COUNT_OF(ENVIRONMENT); i++)
        roff_entry(arena, ENVIRONMENT[i][0], ENVIRONMENT[i][1]);
    puts(".SH SEE ALSO\nThe manual, installed in\n.IR share/doc/binder .");
}

static const char *prose(Arena *arena, const char *text)
{
    return escaped(arena, text, "|<*[", "\\");
}

static void markdown_options(Arena *arena, const Option *options)
{
    puts("\n| Option | Does |\n|---|---|");
    for (const Option *option = options; option->name; option++)
        printf("| `%s` | %s |\n", help_option_label(option, arena), prose(arena, option->help));
}

void write_commands_page(Arena *arena)
{
    printf("<!-- " REFERENCE_NOTICE " -->\n# Commands\n\n%s\n\n%s\n\n## Options of every command\n",
           HELP_BOOK_OPERAND, HELP_STATUSES);
    markdown_options(arena, SHARED_OPTIONS);
    for (int32_t c = 0; c < command_count(); c++) {
        const Command *command = command_at(c);
        printf("\n## %s\n\n`binder %s%s%s`\n", command->name, command->name,
               *command->operands ? " " : "", command->operands);
        for (char *rest = text_copy(arena, command->description); rest;)
            printf("\n%s\n", prose(arena, strsep(&rest, "\n")));
        if (command->options)
            markdown_options(arena, command->options);
        printf("\n```sh\n%s\n```\n", command->example);
    }
    puts("\n## Environment\n\n| Variable | Effect |\n|---|---|");
    for (int32_t i = 0; i < COUNT_OF(ENVIRONMENT); i++)
        printf("| `%s` | %s |\n", ENVIRONMENT[i][0], ENVIRONMENT[i][1]);
}

void write_keys_page(Arena *arena)
{
    puts("<!-- " REFERENCE_NOTICE " -->\n# Keys\n");
    puts("The default keys of the terminal UI. [The UI](ui.md) says how to change them by an "
         "action's name.");
    const Keymap *keymap = default_keys(arena);
    for (int32_t i = 0; i < keymap->count; i++) {
        const Action *action = keymap->shortcuts[i].action;
        if (group_at(keymap, i))
            printf("\n## %s\n\n| Keys | Does | Action |\n|---|---|---|\n", group_at(keymap, i));
        putchar('|');
        for (char *rest = text_copy(arena, action->keys); rest && *rest;)
            printf(" `%s`", escaped(arena, strsep(&rest, " "), "|", "\\"));
        printf(" | %s | `%s` |\n", prose(arena, action_help(arena, action)), action->name);
    }
}
