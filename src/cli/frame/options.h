/* Parses the command line against the table of commands. */
#ifndef BINDER_CLI_FRAME_OPTIONS_H
#define BINDER_CLI_FRAME_OPTIONS_H

#include "cli/frame/command.h"

/*
 * Fills in a call that has only its arena, but for the catalog, and may reorder `argv`. `*named`
 * says whether the command was typed or is the default.
 */
bool invocation_parse(Invocation *call, int argc, char **argv, bool *named, Error *error);

bool invocation_check_operands(const Invocation *call, bool named, Error *error);

#endif
