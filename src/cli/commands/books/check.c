#include "cli/shared/findings.h"
#include "cli/shared/subject.h"

#include <inttypes.h>

static void say_as_json(const Subject *subject)
{
    const Reading *reading = subject->binding->reading;
    cJSON *root = json_new_object();
    json_add_bool(root, "bindable", !reading->rejected);
    json_add_string(root, "kind", KIND_NAMES[reading->kind]);
    json_add_number(root, "instability", reading->instability);
    json_add_seed(root, "seed", subject->binding->seed);
    json_add_string(root, "name", book_title(reading->book));
    json_add_string(root, "file", subject->name);
    cJSON *pages = json_add_array(root, "pages");
    for (Slot slot = 0; slot < reading->count; slot++)
        json_add_string(pages, NULL, book_page_id(reading->catalog, reading->book, slot));
    plan_add_findings(root, word_diagnostics(reading, &subject->binding->arena));
    say_json(root, false);
}

static void say_as_text(const Subject *subject)
{
    const Reading *reading = subject->binding->reading;
    say_diagnostics(stdout, subject->name, reading, SEVERITY_NOTE);
    say(stdout, STYLE_STRONG, "%s: ", subject->name);
    say_verdict(stdout, reading->rejected, reading->kind, reading->instability);
}

static Status check_one(const Invocation *call, const char *path, int64_t most_instability)
{
    Subject subject;
    if (!subject_open(&subject, call, path, PLAN_AS_WRITING))
        return STATUS_TROUBLE;
    (option_flag(call, "json") ? say_as_json : say_as_text)(&subject);
    const Reading *reading = subject.binding->reading;
    const bool too_unstable = reading->instability > most_instability;
    if (too_unstable)
        report("%s: instability %d is over the limit of %" PRId64, subject.name,
               reading->instability, most_instability);
    const Status status = reading->rejected || too_unstable ? STATUS_NO : STATUS_DONE;
    subject_close(&subject);
    return status;
}

static Status run(const Invocation *call)
{
    Error error;
    int64_t most_instability = INT64_MAX;
    if (!option_integer(call, "max-instability", 0, INT64_MAX, &most_instability, &error))
        return report_error(&error);
    Status worst = STATUS_DONE;
    for (int32_t i = 0; i < call->operand_count; i++) {
        const Status status = check_one(call, call->operands[i], most_instability);
        worst = MAXIMUM(worst, status);
    }
    return worst;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "BOOK...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "say whether books bind, and what is wrong with them",
    .description =
        "Prints each diagnostic with its place, cause, cost and remedy, and then the verdict. "
        "Every book is read, and the status is the highest of them: 1 for a rejected book.",
    .example = "binder check frostmere.book --max-instability 0",
    .options =
        (const Option[]){
            {"json", 0, NULL, "print one JSON object for each book, a line each"},
            {"max-instability", 0, "N", "answer 1 for a score above N"},
            {0},
        },
    .run = run,
};
