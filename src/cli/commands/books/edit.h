/* What `edit` and `demo` share. */
#ifndef BINDER_CLI_COMMANDS_BOOKS_EDIT_H
#define BINDER_CLI_COMMANDS_BOOKS_EDIT_H

#include "cli/frame/command.h"
#include "tui/ui.h"

/*
 * Runs the UI with the given options and those that any command line and the environment decide.
 * The command must take --no-mouse and --graphics. `instead` says what to run where there is no
 * terminal.
 */
Status run_ui(const Invocation *call, UiOptions options, const char *instead);

#endif
