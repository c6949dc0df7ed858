/* Makes a catalog from the bundled data and from packs. */
#ifndef BINDER_CATALOG_LOAD_LOAD_H
#define BINDER_CATALOG_LOAD_LOAD_H

#include "catalog/catalog.h"

/*
 * The bundled catalog with the packs (folders, zips or jars) on top, in order. A broken file in a
 * pack is skipped and adds a line to `warnings`. NULL if a pack cannot be read at all.
 */
Catalog *catalog_load(const StringList *packs, StringList *warnings, Error *error);

/* The same, with one pack: the files, up to one without a path, in the folder `root`. */
Catalog *catalog_load_files(const BundledFile *files, const char *root, StringList *warnings,
                            Error *error);

/* The same, with the bundled example pack. */
Catalog *catalog_load_example(StringList *warnings, Error *error);

#endif
