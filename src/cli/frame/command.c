#include "cli/frame/command.h"

#include <string.h>

const Option SHARED_OPTIONS[] = {
    {"name", 0, "TEXT", "name the book; without a seed, the name decides it"},
    {"seed", 0, "N", "use this seed, a signed 64-bit decimal"},
    {"mod", 0, "ID", "enable a mod, such as sereneseasons; may be repeated"},
    {"mod-version", 0, "V", "judge as this version of Rivencraft does, such as 0.5.0.0"},
    {"pack", 0, "PATH", "load a data pack, a mod or a game folder; may be repeated"},
    {"lang", 0, "CODE", "also use the packs' names in this language, such as de_de"},
    {"no-project", 0, NULL, "ignore binder-project.json"},
    {"force", 0, NULL, "let an output replace a book with something else, or a batch's files"},
    {"verbose", 0, NULL, "list the files that a search of a save passed over"},
    {"color", 0, "WHEN", "auto, always or never; auto respects NO_COLOR"},
    {"help", 'h', NULL, "show this help"},
    {"version", 0, NULL, "show the version"},
    {0},
};

const Command *command_at(int32_t index)
{
    for (const Job *const *job = JOBS; *job; job++)
        for (const Command *const *command = (*job)->commands; *command; command++)
            if (index-- == 0)
                return *command;
    return NULL;
}

int32_t command_count(void)
{
    int32_t count = 0;
    while (command_at(count))
        count++;
    return count;
}

bool option_takes_path(const Option *option)
{
    static const char *const PATHS[] = {"FILE", "PATH", "BOOK", "PLAN", "FOLDER"};
    for (int32_t i = 0; option->argument && i < COUNT_OF(PATHS); i++)
        if (strstr(option->argument, PATHS[i]))
            return true;
    return false;
}
