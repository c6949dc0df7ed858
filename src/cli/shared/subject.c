#include "cli/shared/subject.h"

#include "age/report/reply.h"
#include "base/text/text.h"
#include "cli/shared/findings.h"
#include "cli/shared/import_progress.h"

#include <stdlib.h>

static bool accept_frozen(Subject *subject, const Invocation *call, Error *error)
{
    const FrozenPlan *frozen = subject->input.frozen;
    if (!frozen->intact)
        return FAIL(error, "the plan was changed after it was compiled: its checksum does not "
                           "match (`binder compile` makes a new one from its writing)");
    const char *missing = catalog_missing_entry(call->catalog, &frozen->plan.profile);
    if (missing)
        return FAIL(
            error,
            "the plan's profile needs %s, which is not registered: load its pack with --pack",
            missing);
    const Overrides *overrides = &call->overrides;
    if (overrides->name || overrides->seed || overrides->mod_version || overrides->mods->count > 0)
        report("warning: %s: a plan is frozen, so --name, --seed, --mod and --mod-version do not "
               "change it",
               subject->name);
    subject->plan = &frozen->plan;
    return true;
}

static bool bind_writing(Subject *subject, const Invocation *call, Error *error)
{
    if (subject->input.frozen && !subject->input.frozen->intact)
        report("warning: %s: the plan was changed after it was compiled (its checksum does not "
               "match); only its writing is used",
               subject->name);
    if (!overrides_apply(&call->overrides, call->catalog, &subject->input.book, error))
        return false;
    subject->binding = bind_book(call->catalog, &subject->input.book);
    subject->plan = subject->binding->plan;
    return true;
}

bool subject_open(Subject *subject, const Invocation *call, const char *path, PlanUse use)
{
    Error error;
    *subject = (Subject){.name = input_name(path)};
    const bool loaded =
        input_load_watched(call->catalog, path, import_progress, &subject->input, &error);
    import_progress_end();
    if (!loaded) {
        report_error(&error);
        return false;
    }
    for (int32_t i = 0; i < subject->input.notes.count; i++)
        report("%s: %s", subject->name, subject->input.notes.items[i]);
    const bool frozen = subject->input.frozen && use == PLAN_AS_FROZEN;
    if ((frozen ? accept_frozen : bind_writing)(subject, call, &error))
        return true;
    report("%s: %s", subject->name, error.message);
    subject_close(subject);
    return false;
}

void subject_close(Subject *subject)
{
    binding_free(subject->binding);
    input_free(&subject->input);
}

Dossier subject_dossier(const Subject *subject, const Catalog *catalog, Arena *arena)
{
    Dossier dossier = subject->binding ? dossier_of_binding(subject->binding, arena)
                                       : dossier_of_frozen(catalog, subject->input.frozen, arena);
    dossier.from_legacy = subject->input.from_legacy;
    return dossier;
}

/* A frozen plan has no recipe. Its writing gives one, if that still binds to the same plan. */
static bool stands_for(const Binding *binding, const Plan *frozen)
{
    return binding->plan && binding->plan->instability == frozen->instability &&
           binding->plan->seeded == frozen->seeded;
}

Status subject_reply(const Invocation *call, const Subject *subject)
{
    Arena arena = {0};
    const Dossier dossier = subject_dossier(subject, call->catalog, &arena);
    Binding *rebound = subject->binding ? NULL : bind_book(call->catalog, &subject->input.book);
    char *text =
        reply_format(call->catalog, &dossier,
                     rebound && stands_for(rebound, subject->plan) ? rebound : subject->binding);
    fputs(text, stdout);
    free(text);
    binding_free(rebound);
    arena_free(&arena);
    return subject->plan ? STATUS_DONE : STATUS_NO;
}

Status subject_refuse(const Subject *subject)
{
    say_diagnostics(stderr, subject->name, subject->binding->reading, SEVERITY_FATAL);
    report("%s: the book is rejected, so it has no Age", subject->name);
    return STATUS_NO;
}

static Status open_and_work(const Invocation *call, PlanUse use, SubjectWork work, bool needs_plan)
{
    Subject subject;
    if (!subject_open(&subject, call, call->operands[0], use))
        return STATUS_TROUBLE;
    const Status status =
        needs_plan && !subject.plan ? subject_refuse(&subject) : work(call, &subject);
    subject_close(&subject);
    return status;
}

Status with_subject(const Invocation *call, PlanUse use, SubjectWork work)
{
    return open_and_work(call, use, work, false);
}

Status with_bindable_subject(const Invocation *call, PlanUse use, SubjectWork work)
{
    return open_and_work(call, use, work, true);
}
