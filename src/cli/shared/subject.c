#include "cli/shared/subject.h"

#include "base/text/text.h"
#include "book/pack_notes.h"
#include "cli/shared/findings.h"
#include "cli/shared/import_progress.h"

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
    *subject = (Subject){.name = input_name(path), .verbose = option_flag(call, "verbose")};
    const bool loaded = input_load(call->catalog, path, import_progress, &subject->input, &error);
    import_progress_end();
    if (!loaded) {
        report_error(&error);
        return false;
    }
    book_pack_notes(call->catalog, &subject->input.book, &subject->input.notes);
    for (int32_t i = 0; i < subject->input.notes.count; i++)
        report("%s: %s", subject->name, subject->input.notes.items[i]);
    if (subject->input.recorded.count > 0)
        report("%s: Binder draws what Rivencraft would make of these pages, which is not the Age "
               "that Legacy made: `binder import --recorded` gives that",
               subject->name);
    const bool frozen = subject->input.frozen && use == PLAN_AS_FROZEN;
    if ((frozen ? accept_frozen : bind_writing)(subject, call, &error))
        return true;
    report("%s: %s", subject->name, error.message);
    subject_close(subject);
    return false;
}

void subject_close(Subject *subject)
{
    report_passed_over(subject->name, &subject->input, subject->verbose);
    binding_free(subject->binding);
    input_free(&subject->input);
}

Dossier subject_dossier(const Subject *subject, const Catalog *catalog, Arena *arena)
{
    return subject->binding ? dossier_of_binding(subject->binding, arena)
                            : dossier_of_frozen(catalog, subject->input.frozen, arena);
}

void report_passed_over(const char *name, const Input *input, bool verbose)
{
    const StringList *files = &input->passed_over;
    if (files->count > 0)
        report("%s: passed over %d file%s that could not be read or hold no book%s", name,
               files->count, text_plural(files->count), verbose ? ":" : "; --verbose lists them");
    for (int32_t i = 0; verbose && i < files->count; i++)
        report("  %s", files->items[i]);
}

Status subject_refuse(const Subject *subject)
{
    say_diagnostics(stderr, subject->name, subject->binding->reading, SEVERITY_FATAL);
    report(reading_unread(subject->binding->reading) > 0
               ? "%s: part of the list could not be read, so its Age is not known"
               : "%s: the book is rejected, so it has no Age",
           subject->name);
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
