#include "cli/frame/help.h"

#include "base/text/text.h"
#include "cli/frame/console.h"

#include <string.h>

enum { MARGIN = 2, COMMAND_COLUMN = 11, OPTION_COLUMN = 26 };

const char HELP_SUMMARY[] = "simulate the Book Binder of the Minecraft mod Rivencraft";

const char HELP_DISCLAIMER[] =
    "Binder is unofficial. Its verdicts follow the mod's documents. What a seed fills in has the "
    "mod's odds but not its draws, and its pictures are impressions.";

const char HELP_BOOK_OPERAND[] =
    "A BOOK is a book file, a plan, anything that import reads, or - for standard input.";

const char HELP_STATUSES[] =
    "The exit status is 0 when the work is done, warnings included; 1 for a negative answer, such "
    "as a rejected book; 2 for bad usage, unreadable input or a failed write; 130 after Ctrl-C.";

const char *help_option_label(const Option *option, Arena *arena)
{
    const char letter[] = {'-', option->letter, ',', ' ', '\0'};
    return TEXT_JOIN(arena, option->letter ? letter : "", "--", option->name,
                     option->argument ? " " : "", option->argument);
}

static void say_heading(const char *heading)
{
    putchar('\n');
    say_line(stdout, STYLE_STRONG, "%s:", heading);
}

static void say_entry(const char *label, int32_t column, const char *text)
{
    printf("%*s", MARGIN, "");
    say_padded(stdout, STYLE_PLAIN, column - MARGIN - 1, label);
    putchar(' ');
    say_wrapped(stdout, STYLE_PLAIN, column, text);
}

static void say_options(const char *heading, const Option *options)
{
    Arena arena = {0};
    say_heading(heading);
    for (const Option *option = options; option->name; option++)
        say_entry(help_option_label(option, &arena), OPTION_COLUMN, option->help);
    arena_free(&arena);
}

static void say_paragraph(const char *text)
{
    putchar('\n');
    say_wrapped(stdout, STYLE_PLAIN, 0, text);
}

void help_for_program(void)
{
    say_line(stdout, STYLE_STRONG, "binder: %s", HELP_SUMMARY);
    puts("\nUsage: binder [BOOK]                   write a book in the terminal UI\n"
         "       binder COMMAND [OPTION]... ...  see binder COMMAND --help");
    for (const Job *const *job = JOBS; *job; job++) {
        say_heading((*job)->title);
        for (const Command *const *command = (*job)->commands; *command; command++)
            say_entry((*command)->name, COMMAND_COLUMN, (*command)->summary);
    }
    say_options("Options of every command", SHARED_OPTIONS);
    say_paragraph(HELP_BOOK_OPERAND);
    say_paragraph(HELP_STATUSES);
    say_paragraph(HELP_DISCLAIMER);
}

void help_for_command(const Command *command)
{
    Arena arena = {0};
    say_line(stdout, STYLE_STRONG, "Usage: binder %s [OPTION]...%s%s", command->name,
             *command->operands ? " " : "", command->operands);
    for (char *rest = text_copy(&arena, command->description); rest;)
        say_paragraph(strsep(&rest, "\n"));
    if (strstr(command->operands, "BOOK"))
        say_paragraph(HELP_BOOK_OPERAND);
    if (command->options)
        say_options("Options", command->options);
    say_options("Options of every command", SHARED_OPTIONS);
    say_heading("Example");
    say_line(stdout, STYLE_PLAIN, "%*s%s", MARGIN, "", command->example);
    arena_free(&arena);
}
