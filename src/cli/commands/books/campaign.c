#include "cli/commands/books/campaign.h"

#include "base/io/walk.h"
#include "base/text/span.h"
#include "base/text/text.h"
#include "cli/frame/console.h"
#include "cli/shared/survey.h"

#include <stdlib.h>

typedef struct BookFolder {
    const char *prefix; /* with its slash */
    StringList *paths;
    StringList faults;
} BookFolder;

static bool visit(const Member *member, void *context, Error *error)
{
    (void)error;
    BookFolder *folder = context;
    if (member->fault)
        strings_addf(&folder->faults, "%s%s: %s", folder->prefix, member->path, member->fault);
    /* macOS leaves a ._NAME beside each file on a foreign disk. */
    else if (span_ends_with(span_of(member->path), ".book") &&
             !text_starts_with(text_last_part(member->path), "._"))
        strings_addf(folder->paths, "%s%s", folder->prefix, member->path);
    return true;
}

/* False if it holds no book file. */
static bool gather_folder(Campaign *campaign, const char *path, Arena *arena)
{
    const int32_t before = campaign->paths.count;
    BookFolder folder = {TEXT_JOIN(arena, path, text_ends_with(path, "/") ? "" : "/"),
                         &campaign->paths,
                         {.arena = arena}};
    Error error;
    if (!walk_folder(path, visit, &folder, &error))
        strings_add(&folder.faults, error.message);
    const bool found = campaign->paths.count > before;
    if (found) {
        report_each(&folder.faults);
        campaign->has_folder = true;
        campaign->has_gaps = campaign->has_gaps || folder.faults.count > 0;
    } else {
        report("%s: it holds no *.book file, so it is searched as a save", path);
    }
    return found;
}

Campaign campaign_gather(const Invocation *call)
{
    Campaign campaign = {0};
    for (int32_t i = 0; i < call->operand_count; i++)
        if (!file_is_folder(call->operands[i]) ||
            !gather_folder(&campaign, call->operands[i], call->arena))
            strings_add(&campaign.paths, call->operands[i]);
    return campaign;
}

bool campaign_accept(const char *file, Expectations expectations)
{
    for (int32_t i = 0; i < expectations.count; i++) {
        const Expectation *expectation = &expectations.items[i];
        if (expectation->condition)
            continue;
        char *place = text_format(NULL, "%s: line %d", file, expectation->line);
        report_condition_fault(place, expectation->fault);
        free(place);
    }
    return !expectations.unreadable;
}
