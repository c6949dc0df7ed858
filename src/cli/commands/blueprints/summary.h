/* What `master --summary` prints. */
#ifndef BINDER_CLI_COMMANDS_BLUEPRINTS_SUMMARY_H
#define BINDER_CLI_COMMANDS_BLUEPRINTS_SUMMARY_H

#include "blueprint/batch_stats.h"

/* The books that a blueprint gave from `first_seed` onward: one or more. */
typedef struct FamilySummary {
    const Harvest *harvest;
    const char *blueprint;
    int64_t first_seed;
    const Condition *where; /* or NULL */
} FamilySummary;

void say_family(const FamilySummary *family, bool whole_charts);
void say_family_json(const FamilySummary *family);

#endif
