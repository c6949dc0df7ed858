/*
 * The data built into the program: symbols/, and the books, blueprints and pack in docs/.
 * tools/embed.c names the folders, and generates the table at every `make`.
 */
#ifndef BINDER_BASE_IO_BUNDLE_H
#define BINDER_BASE_IO_BUNDLE_H

#include <stddef.h>

typedef struct BundledFile {
    const char *path; /* from the project's root, as in "symbols/rules/costs.json" */
    const char *data; /* with a NUL after its `size` bytes */
    size_t size;
} BundledFile;

/* Sorted by path, and ended by an entry whose path is NULL. */
const BundledFile *bundle_files(void);

/* The first file after `previous` (NULL: the start) whose path has the prefix; NULL at the end. */
const BundledFile *bundle_next(const char *prefix, const BundledFile *previous);

#endif
