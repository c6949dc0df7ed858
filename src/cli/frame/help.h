/* What --help prints, and the prose that the man page shares with it. */
#ifndef BINDER_CLI_FRAME_HELP_H
#define BINDER_CLI_FRAME_HELP_H

#include "cli/frame/command.h"

extern const char HELP_SUMMARY[];
extern const char HELP_DISCLAIMER[];
extern const char HELP_BOOK_OPERAND[];
extern const char HELP_STATUSES[];

/* "-o, --output PLAN". */
const char *help_option_label(const Option *option, Arena *arena);

void help_for_program(void);
void help_for_command(const Command *command);

#endif
