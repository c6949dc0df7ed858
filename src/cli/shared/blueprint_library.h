/* What the commands that use blueprints share. */
#ifndef BINDER_CLI_SHARED_BLUEPRINT_LIBRARY_H
#define BINDER_CLI_SHARED_BLUEPRINT_LIBRARY_H

#include "blueprint/library.h"
#include "cli/frame/command.h"

/* Every command that calls open_library lists this among its options. */
#define BLUEPRINTS_OPTION                                                                          \
    {                                                                                              \
        "blueprints", 'b', "FILE", "load a blueprint file, or - for standard input (repeatable)"   \
    }

/* The library with the command line's packs and files. NULL after reporting why not. */
Library *open_library(const Invocation *call);

/* Reports the fault with its line and a caret, and returns STATUS_TROUBLE. */
Status report_fault(const Fault *fault);

/* What --seed says, or 0. */
int64_t given_seed(const Invocation *call);

#endif
