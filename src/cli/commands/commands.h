/* The commands, each defined in the file of its name. */
#ifndef BINDER_CLI_COMMANDS_COMMANDS_H
#define BINDER_CLI_COMMANDS_COMMANDS_H

#include "cli/frame/command.h"

extern const Command EDIT_COMMAND;
extern const Command DEMO_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command COMPILE_COMMAND;
extern const Command SHOW_COMMAND;
extern const Command PAGES_COMMAND;
extern const Command EXPLAIN_COMMAND;
extern const Command FIX_COMMAND;
extern const Command PIN_COMMAND;
extern const Command ODDS_COMMAND;
extern const Command FIND_COMMAND;
extern const Command DIFF_COMMAND;
extern const Command IMPORT_COMMAND;
extern const Command MAP_COMMAND;
extern const Command MASTER_COMMAND;
extern const Command EVAL_COMMAND;

#endif
