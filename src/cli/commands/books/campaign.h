/* What `check` and `test` share: many books at once, and their `expect:` lines. */
#ifndef BINDER_CLI_COMMANDS_BOOKS_CAMPAIGN_H
#define BINDER_CLI_COMMANDS_BOOKS_CAMPAIGN_H

#include "age/goals/expectations.h"
#include "cli/frame/command.h"

typedef struct Campaign {
    StringList paths;
    bool has_folder; /* some of them were found in one */
    bool has_gaps;   /* part of such a folder could not be read, as has been reported */
} Campaign;

/*
 * The operands, with a folder's *.book files, at any depth, in its place. A folder without any
 * stays as it is: it may be a save. The caller frees the paths.
 */
Campaign campaign_gather(const Invocation *call);

/* Reports each line that cannot be read, with its number and a caret. False if there was one. */
bool campaign_accept(const char *file, Expectations expectations);

#endif
