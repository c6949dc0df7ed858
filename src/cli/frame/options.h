/* Parses the command line against the table of commands. */
#ifndef BINDER_CLI_FRAME_OPTIONS_H
#define BINDER_CLI_FRAME_OPTIONS_H

#include "cli/frame/command.h"

/*
 * Fills in all but the catalog, and may reorder `argv`. `*named` says whether the command was typed
 * or is the default. The call must be freed whether this fails or not.
 */
bool invocation_parse(Invocation *call, int argc, char **argv, bool *named, Error *error);

bool invocation_check_operands(const Invocation *call, bool named, Error *error);

void invocation_free(Invocation *call);

#endif
