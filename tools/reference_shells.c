/* Completions for bash, zsh and fish. */
#include "base/text/text.h"
#include "cli/frame/command.h"
#include "grammar/diagnostic.h"
#include "tools/reference.h"

#include <string.h>

/* The words to offer for an option's value, or "". */
static const char *value_words(const Option *option)
{
    return text_equal(option->name, "color") ? "auto always never" : "";
}

/* The words to offer for a command's operands; NULL for paths. */
static const char *operand_words(const Command *command, Arena *arena)
{
    const char *words = "";
    const bool explains = text_equal(command->name, "explain");
    for (int32_t code = 0; explains && code < CODE_COUNT; code++)
        words = TEXT_JOIN(arena, words, code ? " " : "", CODES[code].name);
    return strstr(command->operands, "BOOK") || strstr(command->operands, "FILE") ? NULL : words;
}

static const char *command_names(Arena *arena)
{
    const char *names = "";
    for (int32_t c = 0; c < command_count(); c++)
        names = TEXT_JOIN(arena, names, *names ? " " : "", command_at(c)->name);
    return names;
}

/* Runs through a command's own options and then the shared ones. */
static const Option *next_option(const Command *command, const Option *previous)
{
    const Option *option = previous ? previous + 1 : command->options;
    if (option && option->name)
        return option;
    for (const Option *shared = SHARED_OPTIONS; shared->name; shared++)
        if (shared == previous)
            return NULL;
    return SHARED_OPTIONS;
}

static void write_bash_case(const Command *command, Arena *arena)
{
    const char *options = "";
    printf("    %s)\n        case $previous in\n", command->name);
    for (const Option *option = next_option(command, NULL); option;
         option = next_option(command, option)) {
        const char letter[] = {'|', '-', option->letter, '\0'};
        options = TEXT_JOIN(arena, options, *options ? " --" : "--", option->name);
        if (option->argument)
            printf("        --%s%s) %s ;;\n", option->name, option->letter ? letter : "",
                   option_takes_path(option)
                       ? "paths=1"
                       : TEXT_JOIN(arena, "words='", value_words(option), "'"));
    }
    const char *words = operand_words(command, arena);
    printf("        *) options='%s' %s ;;\n        esac\n        ;;\n", options,
           words ? TEXT_JOIN(arena, "words='", words, "'") : "paths=1");
}

void write_bash_completion(Arena *arena)
{
    printf("# " REFERENCE_NOTICE "\n"
           "_binder() {\n"
           "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
           "    local commands='%s' command=edit options= words= paths= word\n"
           "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
           "        [[ \" $commands \" == *\" $word \"* ]] && command=$word && commands= && break\n"
           "    done\n"
           "    case $command in\n",
           command_names(arena));
    for (int32_t c = 0; c < command_count(); c++)
        write_bash_case(command_at(c), arena);
    puts("    esac\n"
         "    [[ $options ]] && words+=\" $commands\"\n"
         "    [[ $options && $current == -* ]] && words=$options paths=\n"
         "    mapfile -t COMPREPLY < <(compgen ${paths:+-f} -W \"$words\" -- \"$current\")\n"
         "}\n"
         "complete -o filenames -F _binder binder");
}

static const char *zsh_quoted(const char *text, Arena *arena)
{
    return escaped(arena, escaped(arena, text, "[]:", "\\"), "'", "'\\'");
}

static void write_zsh_case(const Command *command, Arena *arena)
{
    printf("%s)\n    _arguments -s \\\n", command->name);
    for (const Option *option = next_option(command, NULL); option;
         option = next_option(command, option)) {
        const char *action = option_takes_path(option) ? "_files"
                             : *value_words(option)
                                 ? TEXT_JOIN(arena, "(", value_words(option), ")")
                                 : " ";
        const char *rest = TEXT_JOIN(arena, "[", zsh_quoted(option->help, arena), "]",
                                     option->argument ? ":" : NULL, option->argument, ":", action);
        printf("        '*--%s%s%s' \\\n", option->name, option->argument ? "=" : "", rest);
        if (option->letter)
            printf("        '*-%c%s%s' \\\n", option->letter, option->argument ? "+" : "", rest);
    }
    const char *words = operand_words(command, arena);
    printf("        '*:argument:%s'\n    ;;\n",
           words ? TEXT_JOIN(arena, "(", words, ")") : "_files");
}

void write_zsh_completion(Arena *arena)
{
    puts("#compdef binder\n# " REFERENCE_NOTICE "\nlocal command=edit\nlocal -a known=(");
    for (int32_t c = 0; c < command_count(); c++)
        printf("    '%s:%s'\n", command_at(c)->name, zsh_quoted(command_at(c)->summary, arena));
    puts(")\n"
         "if ((CURRENT == 2)); then\n"
         "    _describe command known\n"
         "elif [[ -n ${(M)known:#${words[2]}:*} ]]; then\n"
         "    command=$words[2]\n"
         "    shift words\n"
         "    ((CURRENT--))\n"
         "fi\n"
         "case $command in");
    for (int32_t c = 0; c < command_count(); c++)
        write_zsh_case(command_at(c), arena);
    puts("esac");
}

static void write_fish_options(const char *condition, const Option *options, Arena *arena)
{
    for (const Option *option = options; option && option->name; option++) {
        printf("complete -c binder%s -l %s", condition, option->name);
        if (option->letter)
            printf(" -s %c", option->letter);
        if (option->argument)
            printf(" %s", option_takes_path(option) ? "-r -F" : "-x");
        if (*value_words(option))
            printf(" -a '%s'", value_words(option));
        printf(" -d '%s'\n", escaped(arena, option->help, "'\\", "\\"));
    }
}

void write_fish_completion(Arena *arena)
{
    puts("# " REFERENCE_NOTICE);
    write_fish_options("", SHARED_OPTIONS, arena);
    for (int32_t c = 0; c < command_count(); c++) {
        const Command *command = command_at(c);
        const char *condition =
            TEXT_JOIN(arena, " -n '__fish_seen_subcommand_from ", command->name, "'");
        printf("\ncomplete -c binder -n __fish_use_subcommand -a %s -d '%s'\n", command->name,
               escaped(arena, command->summary, "'\\", "\\"));
        write_fish_options(condition, command->options, arena);
        const char *words = operand_words(command, arena);
        if (words)
            printf("complete -c binder%s -f -a '%s'\n", condition, words);
    }
}
