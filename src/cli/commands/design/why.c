#include "age/goals/why.h"
#include "cli/frame/console.h"
#include "cli/shared/replies.h"
#include "cli/shared/survey.h"

static void add_change(cJSON *object, const char *key, const BookChange *change)
{
    if (!change) {
        json_add_string(object, key, NULL);
        return;
    }
    cJSON *own = json_add_object(object, key);
    json_add_strings(own, "add", strings_view(&change->add), change->add.count);
    json_add_strings(own, "remove", strings_view(&change->remove), change->remove.count);
}

static void say_as_json(const Explanation *explanations, int32_t count)
{
    cJSON *root = json_new_array();
    for (const Explanation *one = explanations; one < explanations + count; one++) {
        cJSON *object = json_add_object(root, NULL);
        json_add_string(object, "condition", one->condition);
        json_add_string(object, "answer", ANSWER_NAMES[one->judgement.answer]);
        json_add_number(object, "share", one->judgement.share);
        json_add_string(object, "because", one->because);
        cJSON *slots = json_add_array(object, "slots");
        for (int32_t i = 0; i < one->slot_count; i++)
            json_add_index(slots, NULL, one->slots[i]);
        add_change(object, "change", one->change);
        add_change(object, "cheaper", one->cheaper);
        json_add_string(object, "advice", one->advice);
    }
    say_json(root, true);
}

static void say_as_text(const Explanation *explanations, int32_t count)
{
    static const Style STYLES[ANSWER_COUNT] = {STYLE_FATAL, STYLE_WARNING, STYLE_SEEDED,
                                               STYLE_GOOD};
    for (const Explanation *one = explanations; one < explanations + count; one++) {
        if (one > explanations)
            putchar('\n');
        /* Unwrapped, so that it can be pasted into a reply. */
        say_text(stdout, STYLES[one->judgement.answer], one->headline);
        say_line(stdout, STYLE_PLAIN, " %s", one->because);
        if (one->advice)
            say_line(stdout, STYLE_PLAIN, "%s", one->advice);
    }
}

static Status explain(const Invocation *call, const Subject *subject, const Condition *all)
{
    if (option_flag(call, "short"))
        return say_reply(call, subject, all);
    Explanation *explanations = ARENA_NEW(call->arena, Explanation, all->count);
    for (int32_t i = 0; i < all->count; i++)
        explanations[i] = condition_explain(subject->binding, all->parts[i], call->arena);
    if (option_flag(call, "json"))
        say_as_json(explanations, all->count);
    else
        say_as_text(explanations, all->count);
    return subject->plan ? STATUS_DONE : STATUS_NO;
}

static Status run(const Invocation *call)
{
    if (option_flag(call, "short") && option_flag(call, "json")) {
        report("--short and --json are two forms of the answer: choose one");
        return STATUS_TROUBLE;
    }
    ConditionFault fault;
    const Condition *all = condition_parse_all(call->catalog, call->operands + 1,
                                               call->operand_count - 1, call->arena, &fault);
    if (!all)
        return report_condition_fault("why", &fault);
    Subject subject;
    if (!subject_open(&subject, call, call->operands[0], PLAN_AS_WRITING))
        return STATUS_TROUBLE;
    const Status status = explain(call, &subject, all);
    subject_close(&subject);
    return status;
}

const Command WHY_COMMAND = {
    .name = "why",
    .operands = "BOOK COND...",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .summary = "say whether an Age has something, why, and what would change it",
    .description =
        "For each condition it gives the answer, its cause in the book, and the smallest "
        "change that makes it hold. \"Certain\" and \"impossible\" are proved; any other "
        "answer is a share of 100,000 seeds. The status is 1 only for a rejected "
        "book.\n" CONDITIONS_HELP,
    .example = "binder why ticket.txt structure=villages 'feature!=star_fissure'",
    .options =
        (const Option[]){
            {SHORT_OPTION},
            {"json", 0, NULL, "print the answers as JSON"},
            {0},
        },
    .run = run,
};
