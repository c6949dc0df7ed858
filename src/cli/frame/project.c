#include "cli/frame/project.h"

#include "base/text/text.h"
#include "cli/frame/console.h"

#include <libgen.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WARNINGS = 20 };

/* Operands are also words, and "-". A file that is still to be written counts by its folder. */
static const char *project_of_operands(const Invocation *call)
{
    for (int32_t i = 0; i < call->operand_count; i++) {
        const char *operand = call->operands[i];
        const char *folder =
            file_is_folder(operand) ? operand : dirname(text_copy(call->arena, operand));
        if (access(operand, F_OK) == 0 || (strchr(operand, '/') && file_is_folder(folder)))
            return project_file_above(folder, call->arena);
    }
    return NULL;
}

bool project_find(Invocation *call, Error *error)
{
    if (option_flag(call, "no-project"))
        return true;
    const char *path = project_of_operands(call);
    path = path ? path : project_file_above(".", call->arena);
    const bool done = !path || project_read(&call->project, path, call->arena, error);
    call->overrides.project_mods = &call->project.mods;
    call->overrides.project_version = call->project.mod_version;
    return done;
}

bool project_check_overrides(const Invocation *call, const Catalog *catalog, Error *error)
{
    Book book = {0};
    const bool valid = overrides_apply(&call->overrides, catalog, &book, error);
    book_free(&book);
    return valid;
}

static StringList joined(const StringList *first, const Invocation *call, const char *option)
{
    const StringList *second = option_values(call, option);
    StringList list = {.arena = call->arena};
    for (int32_t i = 0; i < first->count + second->count; i++)
        strings_add(&list, i < first->count ? first->items[i] : second->items[i - first->count]);
    return list;
}

Project project_with_options(const Invocation *call)
{
    const Project *under = &call->project;
    const char *version = option_value(call, "mod-version");
    const char *language = option_value(call, "lang");
    return (Project){
        .name = under->name,
        .packs = joined(&under->packs, call, "pack"),
        .mods = joined(&under->mods, call, "mod"),
        .blueprints = joined(&under->blueprints, call, "blueprints"),
        .mod_version = version ? version : under->mod_version,
        .language = language ? language : under->language,
    };
}

CatalogRequest project_request(const Project *project)
{
    return (CatalogRequest){.packs = &project->packs,
                            .mods = &project->mods,
                            .language = project->language,
                            .project = project->name};
}

static void report_warnings(const StringList *warnings, const char *about)
{
    int32_t count = 0;
    for (int32_t i = 0; i < warnings->count; i++)
        if ((!about || strstr(warnings->items[i], about)) && count++ < MOST_WARNINGS)
            report("warning: %s", warnings->items[i]);
    if (count > MOST_WARNINGS)
        report("warning: and %d more, which `binder pack` lists", count - MOST_WARNINGS);
}

/* Nobody typed the project's paths, so a message about one has to say where it comes from. */
static bool has_its_packs(const Project *project, Error *error)
{
    for (int32_t i = 0; i < project->packs.count; i++)
        if (access(project->packs.items[i], F_OK) != 0)
            return FAIL(error, "%s: its pack %s is missing (--no-project ignores the project)",
                        project->path, project->packs.items[i]);
    return true;
}

static bool has_sound_version(const Project *project, const Catalog *catalog, Error *error)
{
    Book book = {0};
    const bool sound = book_set_mod_version(&book, catalog, project->mod_version, error);
    book_free(&book);
    return sound || FAIL_AT(error, "%s", project->path);
}

Catalog *project_load_catalog(const Invocation *call, const char *extra_pack, Error *error)
{
    if (!has_its_packs(&call->project, error))
        return NULL;
    Project whole = project_with_options(call);
    if (extra_pack)
        strings_add(&whole.packs, extra_pack);
    const CatalogRequest request = project_request(&whole);
    StringList warnings = {.arena = call->arena};
    Catalog *catalog = catalog_load_request(&request, &warnings, error);
    report_warnings(&warnings, extra_pack);
    if (catalog && has_sound_version(&call->project, catalog, error))
        return catalog;
    catalog_free(catalog);
    return NULL;
}
