/* The project that applies to a command line, and the catalog that the two make together. */
#ifndef BINDER_CLI_FRAME_PROJECT_H
#define BINDER_CLI_FRAME_PROJECT_H

#include "catalog/load/load.h"
#include "cli/frame/command.h"

/*
 * Reads the nearest project file at or above the first file named, or else the current folder,
 * into the call's project and overrides. Finding none, or --no-project, is no failure.
 */
bool project_find(Invocation *call, Error *error);

/*
 * The catalog of the project's packs, those of --pack and the extra one, which may be NULL. Prints
 * the first warnings; with an extra pack, only those that are new. NULL on failure.
 */
Catalog *project_load_catalog(const Invocation *call, const char *extra_pack, Error *error);

/* Fails if the seed, name or version of the call or its project would suit no book. */
bool project_check_overrides(const Invocation *call, const Catalog *catalog, Error *error);

/* The call's project with its options on top, in its arena. */
Project project_with_options(const Invocation *call);

/* What such a project asks of the catalog. It borrows from the project. */
CatalogRequest project_request(const Project *project);

#endif
