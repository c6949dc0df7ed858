/* What `master --summary` prints. */
#ifndef BINDER_CLI_SHARED_BLUEPRINT_SUMMARY_H
#define BINDER_CLI_SHARED_BLUEPRINT_SUMMARY_H

#include "blueprint/batch_stats.h"

/* Both are about the books that a blueprint gave from `first_seed` onward: one or more. */
void print_harvest(const Harvest *harvest, const char *name, int64_t first_seed);
void print_harvest_json(const Harvest *harvest, const char *name, int64_t first_seed);

#endif
