#include "age/goals/hints.h"
#include "base/text/text.h"
#include "cli/commands/books/campaign.h"
#include "cli/shared/findings.h"
#include "cli/shared/subject.h"

#include <inttypes.h>

enum { CODE_WIDTH = 24 };

typedef struct CheckRun {
    const Invocation *call;
    int64_t most_instability;
    bool has_folder;
    ExpectationMemory memory;
    int32_t bindable, rejected, unreadable;
    int32_t times[CODE_COUNT], books[CODE_COUNT];
} CheckRun;

static void say_as_json(const Subject *subject)
{
    const Reading *reading = subject->binding->reading;
    cJSON *root = json_new_object();
    json_add_bool(root, "bindable", !reading->rejected);
    if (reading_unread(reading) > 0)
        json_add_bool(root, "provisional", true);
    json_add_string(root, "kind", KIND_NAMES[reading->kind]);
    json_add_number(root, "instability", reading->instability);
    json_add_seed(root, "seed", subject->binding->seed);
    json_add_string(root, "name", book_title(reading->book));
    json_add_string(root, "file", subject->name);
    cJSON *pages = json_add_array(root, "pages");
    for (Slot slot = 0; slot < reading->count; slot++)
        json_add_string(pages, NULL, book_page_id(reading->catalog, reading->book, slot));
    plan_add_findings(root, word_diagnostics(reading, &subject->binding->arena));
    const Hints hints = hints_for(subject->binding, &subject->binding->arena);
    cJSON *list = json_add_array(root, "hints");
    for (int32_t i = 0; i < hints.count; i++) {
        cJSON *item = json_add_object(list, NULL);
        json_add_string(item, "code", hints.items[i].code);
        json_add_index(item, "slot", hints.items[i].slot);
        json_add_string(item, "message", hints.items[i].message);
    }
    plan_add_rule_changes(root, reading->catalog->rules.changes);
    say_json(root, false);
}

/* Among many books, "partial" in the verdict stands for the `incomplete` lines, which come last. */
static void say_as_text(const Subject *subject, bool among_many)
{
    const Reading *reading = subject->binding->reading;
    Reading shown = *reading;
    while (among_many && shown.diagnostic_count > 0 &&
           shown.diagnostics[shown.diagnostic_count - 1].code == CODE_INCOMPLETE)
        shown.diagnostic_count--;
    say_diagnostics(stdout, subject->name, &shown, SEVERITY_NOTE);
    say_hints(stdout, subject->name, subject->binding);
    say(stdout, STYLE_STRONG, "%s: ", subject->name);
    const int32_t unread = reading_unread(reading);
    if (unread > 0)
        say_line(stdout, STYLE_WARNING,
                 "provisional: %d page%s could not be read, and the rest binds", unread,
                 text_plural(unread));
    else
        say_verdict(stdout, reading->rejected, reading->kind, reading->instability);
}

static void count_codes(CheckRun *check, const Reading *reading)
{
    bool seen[CODE_COUNT] = {false};
    ++*(reading->rejected ? &check->rejected : &check->bindable);
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Code code = reading->diagnostics[i].code;
        check->times[code]++;
        check->books[code] += !seen[code];
        seen[code] = true;
    }
}

static void say_totals(const CheckRun *check)
{
    const int32_t books = check->bindable + check->rejected + check->unreadable;
    putchar('\n');
    say(stdout, STYLE_STRONG, "%d book%s: %d bindable, %d rejected", books, text_plural(books),
        check->bindable, check->rejected);
    if (check->unreadable > 0)
        say(stdout, STYLE_FATAL, ", %d unreadable", check->unreadable);
    putchar('\n');
    for (int32_t code = 0; code < CODE_COUNT; code++) {
        if (check->times[code] == 0)
            continue;
        say(stdout, severity_style(CODES[code].severity), "  %-*s", CODE_WIDTH, CODES[code].name);
        say_line(stdout, STYLE_PLAIN, "%5d in %d book%s", check->times[code], check->books[code],
                 text_plural(check->books[code]));
    }
}

static Status check_one(CheckRun *check, const char *path)
{
    Subject subject;
    if (!subject_open(&subject, check->call, path, PLAN_AS_WRITING)) {
        check->unreadable++;
        return STATUS_TROUBLE;
    }
    if (option_flag(check->call, "json"))
        say_as_json(&subject);
    else
        say_as_text(&subject, check->has_folder);
    const Reading *reading = subject.binding->reading;
    count_codes(check, reading);
    const bool too_unstable = reading->instability > check->most_instability;
    if (too_unstable)
        report("%s: instability %d is over the limit of %" PRId64, subject.name,
               reading->instability, check->most_instability);
    Status status = reading->rejected || too_unstable ? STATUS_NO : STATUS_DONE;
    if (!campaign_accept(subject.name, expectations_recall(&check->memory, reading->book,
                                                           &subject.binding->arena)))
        status = STATUS_TROUBLE;
    subject_close(&subject);
    return status;
}

static Status run(const Invocation *call)
{
    Error error;
    CheckRun check = {.call = call, .most_instability = INT64_MAX, .memory.catalog = call->catalog};
    if (!option_integer(call, "max-instability", 0, INT64_MAX, &check.most_instability, &error))
        return report_error(&error);
    Campaign campaign = campaign_gather(call);
    check.has_folder = campaign.has_folder;
    Status worst = campaign.has_gaps ? STATUS_TROUBLE : STATUS_DONE;
    for (int32_t i = 0; i < campaign.paths.count; i++) {
        const Status status = check_one(&check, campaign.paths.items[i]);
        worst = MAXIMUM(worst, status);
    }
    if (campaign.has_folder && !option_flag(call, "json"))
        say_totals(&check);
    expectation_memory_free(&check.memory);
    strings_free(&campaign.paths);
    return worst;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "BOOK...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "say whether books bind, and what is wrong with them",
    .description = "Prints each diagnostic with its place, cause, cost and remedy, then hints on "
                   "what may still disappoint, and then the verdict. A folder stands for its "
                   "*.book files, and adds totals by code. Every book is read, and the status is "
                   "the highest of them: 1 for a rejected book.",
    .example = "binder check frostmere.book --max-instability 0",
    .options =
        (const Option[]){
            {"json", 0, NULL, "print one JSON object for each book, a line each"},
            {"max-instability", 0, "N", "answer 1 for a score above N"},
            {0},
        },
    .run = run,
};
