#include "catalog/load/project_file.h"

#include "base/io/file.h"
#include "base/io/json.h"
#include "base/limits.h"
#include "base/text/text.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *const KEYS[] = {"packs", "mods", "mod_version", "blueprints", "lang"};

/* The absolute path with a slash at its end, or NULL if it does not exist. */
static char *resolved(Arena *arena, const char *path)
{
    char *whole = realpath(path, NULL);
    char *ended = whole ? TEXT_JOIN(arena, whole, text_equal(whole, "/") ? "" : "/") : NULL;
    free(whole);
    return ended;
}

/* The way from the current folder to a path, which holds when both are moved. */
static const char *from_here(Arena *arena, const char *path)
{
    const char *here = resolved(arena, ".");
    const char *there = resolved(arena, path);
    const char *folder = there ? NULL : resolved(arena, dirname(text_copy(arena, path)));
    if (folder)
        there = TEXT_JOIN(arena, folder, basename(text_copy(arena, path)), "/");
    if (!here || !there)
        return path;
    size_t shared = 0;
    for (size_t i = 0; here[i] && here[i] == there[i]; i++)
        shared = here[i] == '/' ? i + 1 : shared;
    const char *way = there + shared;
    for (const char *slash = strchr(here + shared, '/'); slash; slash = strchr(slash + 1, '/'))
        way = TEXT_JOIN(arena, "../", way);
    return *way ? text_slice(arena, way, strlen(way) - 1) : ".";
}

char *project_file_above(const char *folder)
{
    Arena arena = {0};
    char *found = NULL;
    char *above = resolved(&arena, folder);
    for (char *slash = above ? strrchr(above, '/') : NULL; slash && !found;
         slash = strrchr(above, '/')) {
        *slash = '\0';
        struct stat status;
        if (lstat(TEXT_JOIN(&arena, above, "/" PROJECT_FILE_NAME), &status) != 0)
            continue;
        const char *way = from_here(&arena, TEXT_JOIN(&arena, above, "/"));
        found = text_equal(way, ".") ? text_copy(NULL, PROJECT_FILE_NAME)
                                     : TEXT_JOIN(NULL, way, "/" PROJECT_FILE_NAME);
    }
    arena_free(&arena);
    return found;
}

static bool check_keys(const cJSON *root, Error *error)
{
    if (!cJSON_IsObject(root))
        return FAIL(error, "it must be a JSON object");
    for (const cJSON *field = root->child; field; field = field->next)
        if (text_index(field->string, KEYS, COUNT_OF(KEYS)) == NONE)
            return FAIL(error,
                        "there is no field \"%s\": a project has packs, mods, mod_version, "
                        "blueprints and lang",
                        field->string);
    return true;
}

static void add_paths(StringList *list, const char *folder, const char *const *paths)
{
    for (; *paths; paths++) {
        const bool as_it_is = **paths == '/' || text_equal(folder, ".");
        strings_addf(list, "%s%s%s", as_it_is ? "" : folder, as_it_is ? "" : "/", *paths);
    }
}

bool project_parse(Project *project, const char *path, const char *text, size_t size, Error *error)
{
    Arena arena = {0};
    cJSON *root = json_parse_lenient(text, size, error);
    JsonReader json = {error, root && check_keys(root, error)};
    const char *folder = dirname(text_copy(&arena, path));
    char *whole = resolved(&arena, folder);
    *project = (Project){
        .path = text_copy(NULL, path),
        .name = text_copy(NULL, whole ? basename(whole) : folder),
        .mod_version = text_copy(NULL, json_string_or(&json, root, "mod_version", NULL)),
        .language = text_copy(NULL, json_string_or(&json, root, "lang", NULL)),
    };
    add_paths(&project->packs, folder, json_strings(&json, root, "packs", &arena));
    add_paths(&project->blueprints, folder, json_strings(&json, root, "blueprints", &arena));
    for (const char *const *mod = json_strings(&json, root, "mods", &arena); *mod; mod++)
        strings_add(&project->mods, *mod);
    cJSON_Delete(root);
    arena_free(&arena);
    if (!json.ok)
        project_free(project);
    return json.ok || FAIL_AT(error, "%s", path);
}

bool project_read(Project *project, const char *path, Error *error)
{
    Bytes bytes = {0};
    *project = (Project){0};
    const bool done = file_read(path, LIMIT_TEXT_BYTES, &bytes, error) &&
                      project_parse(project, path, bytes.data, bytes.size, error);
    free(bytes.data);
    return done;
}

static void write_list(cJSON *root, const char *key, const StringList *list, bool paths)
{
    Arena arena = {0};
    cJSON *array = json_add_array(root, key);
    for (int32_t i = 0; i < list->count; i++)
        json_add_string(array, NULL, paths ? from_here(&arena, list->items[i]) : list->items[i]);
    arena_free(&arena);
}

char *project_format(const Project *project)
{
    cJSON *root = json_new_object();
    write_list(root, "packs", &project->packs, true);
    write_list(root, "mods", &project->mods, false);
    write_list(root, "blueprints", &project->blueprints, true);
    if (project->mod_version)
        json_add_string(root, "mod_version", project->mod_version);
    if (project->language)
        json_add_string(root, "lang", project->language);
    char *text = json_print(root, true);
    cJSON_Delete(root);
    return text;
}

void project_free(Project *project)
{
    free(project->path);
    free(project->name);
    free(project->mod_version);
    free(project->language);
    strings_free(&project->packs);
    strings_free(&project->mods);
    strings_free(&project->blueprints);
    *project = (Project){0};
}
