/* binder-project.json: the options that a folder's books share. */
#ifndef BINDER_CATALOG_LOAD_PROJECT_FILE_H
#define BINDER_CATALOG_LOAD_PROJECT_FILE_H

#include "base/io/file.h"
#include "base/text/string_list.h"

#define PROJECT_FILE_NAME "binder-project.json"

/* A zeroed Project is none, and adds nothing. Its paths can be opened from the current folder. */
typedef struct Project {
    const char *path; /* of its file, or NULL */
    const char *name; /* its folder's */
    StringList packs, mods, blueprints;
    const char *mod_version; /* or NULL */
    const char *language;    /* or NULL */
} Project;

/* The path of the nearest project file in or above the folder, or NULL. */
const char *project_file_above(const char *folder, Arena *arena);

/* The text is that of the file at `path`, which is borrowed. The rest is in the arena. Fails by
 * key. */
bool project_parse(Project *project, const char *path, Bytes text, Arena *arena, Error *error);
bool project_read(Project *project, const char *path, Arena *arena, Error *error);

/* The text of a project file in the current folder. The caller frees it. */
char *project_format(const Project *project, Arena *arena) NEVER_NULL;

#endif
