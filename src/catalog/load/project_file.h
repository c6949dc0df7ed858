/* binder-project.json: the options that a folder's books share. */
#ifndef BINDER_CATALOG_LOAD_PROJECT_FILE_H
#define BINDER_CATALOG_LOAD_PROJECT_FILE_H

#include "base/text/string_list.h"

#define PROJECT_FILE_NAME "binder-project.json"

/* A zeroed Project is none, and adds nothing. Its paths can be opened from the current folder. */
typedef struct Project {
    char *path; /* of its file, or NULL */
    char *name; /* its folder's */
    StringList packs, mods, blueprints;
    char *mod_version; /* or NULL */
    char *language;    /* or NULL */
} Project;

/* The path of the nearest project file in or above the folder, or NULL. The caller frees it. */
char *project_file_above(const char *folder);

/* The text, with a NUL after its `size` bytes, is the file's at `path`. Fails by key. */
bool project_parse(Project *project, const char *path, const char *text, size_t size, Error *error);
bool project_read(Project *project, const char *path, Error *error);

/* The text of a project file in the current folder. The caller frees it. */
char *project_format(const Project *project) NEVER_NULL;

/* Leaves it zeroed. */
void project_free(Project *project);

#endif
