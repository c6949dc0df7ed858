#include "catalog/load/project_file.h"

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

const char *project_file_above(const char *folder, Arena *arena)
{
    char *above = resolved(arena, folder);
    for (char *slash = above ? strrchr(above, '/') : NULL; slash; slash = strrchr(above, '/')) {
        *slash = '\0';
        struct stat status;
        if (lstat(TEXT_JOIN(arena, above, "/" PROJECT_FILE_NAME), &status) != 0)
            continue;
        const char *way = from_here(arena, TEXT_JOIN(arena, above, "/"));
        return text_equal(way, ".") ? PROJECT_FILE_NAME
                                    : TEXT_JOIN(arena, way, "/" PROJECT_FILE_NAME);
    }
    return NULL;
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

/* Those that are not absolute come to stand in the folder, unless that is ".". */
static StringList list_in(const char *folder, const char *const *texts, Arena *arena)
{
    StringList list = {.arena = arena};
    for (; *texts; texts++) {
        const bool as_it_is = **texts == '/' || text_equal(folder, ".");
        strings_add(&list, as_it_is ? *texts : TEXT_JOIN(arena, folder, "/", *texts));
    }
    return list;
}

bool project_parse(Project *project, const char *path, Bytes text, Arena *arena, Error *error)
{
    cJSON *root = json_parse_lenient(text.data, text.size, error);
    JsonReader json = {error, root && check_keys(root, error)};
    const char *folder = dirname(text_copy(arena, path));
    char *whole = resolved(arena, folder);
    *project = (Project){.path = path, .name = whole ? basename(whole) : folder};
    project->mod_version = text_copy(arena, json_string_or(&json, root, "mod_version", NULL));
    project->language = text_copy(arena, json_string_or(&json, root, "lang", NULL));
    project->packs = list_in(folder, json_strings(&json, root, "packs", arena), arena);
    project->blueprints = list_in(folder, json_strings(&json, root, "blueprints", arena), arena);
    project->mods = list_in(".", json_strings(&json, root, "mods", arena), arena);
    cJSON_Delete(root);
    return json.ok || FAIL_AT(error, "%s", path);
}

bool project_read(Project *project, const char *path, Arena *arena, Error *error)
{
    Bytes bytes = {0};
    const bool done = file_read(path, LIMIT_TEXT_BYTES, &bytes, error) &&
                      project_parse(project, path, bytes, arena, error);
    free(bytes.data);
    return done;
}

static void add_paths(cJSON *array, const StringList *paths, Arena *arena)
{
    for (int32_t i = 0; i < paths->count; i++)
        json_add_string(array, NULL, from_here(arena, paths->items[i]));
}

char *project_format(const Project *project, Arena *arena)
{
    cJSON *root = json_new_object();
    add_paths(json_add_array(root, "packs"), &project->packs, arena);
    json_add_strings(root, "mods", strings_view(&project->mods), project->mods.count);
    add_paths(json_add_array(root, "blueprints"), &project->blueprints, arena);
    if (project->mod_version)
        json_add_string(root, "mod_version", project->mod_version);
    if (project->language)
        json_add_string(root, "lang", project->language);
    char *text = json_print(root, true);
    cJSON_Delete(root);
    return text;
}
