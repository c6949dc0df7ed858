#include "cli/shared/replies.h"

#include "age/report/reply/reply.h"
#include "cli/shared/survey.h"

#include <stdio.h>
#include <stdlib.h>

bool reply_is_wanted(const Invocation *call)
{
    return option_flag(call, "markdown") || option_flag(call, "short") ||
           option_flag(call, "where");
}

static Status print_reply(const Invocation *call, const Subject *subject,
                          const char *const *conditions, int32_t count, bool only_questions)
{
    const Condition **questions = ARENA_NEW(call->arena, const Condition *, count);
    for (int32_t i = 0; i < count; i++) {
        ConditionFault fault;
        questions[i] = condition_parse(call->catalog, conditions[i], call->arena, &fault);
        if (!questions[i])
            return report_condition_fault("the condition", &fault);
    }
    const Input *input = &subject->input;
    char *text = reply_format(&(ReplyOrder){
        .catalog = call->catalog,
        .book = &input->book,
        .frozen = subject->binding ? NULL : input->frozen,
        .account = &input->account,
        .recorded = &input->recorded,
        .from_legacy = input->from_legacy,
        .questions = questions,
        .question_count = count,
        .only_questions = only_questions,
        .for_chat = option_flag(call, "short"),
    });
    fputs(text, stdout);
    free(text);
    return subject->plan ? STATUS_DONE : STATUS_NO;
}

Status say_reply(const Invocation *call, const Subject *subject, const char *const *conditions,
                 int32_t count)
{
    return print_reply(call, subject, conditions, count, true);
}

Status say_asked_reply(const Invocation *call, const Subject *subject)
{
    const StringList *where = option_values(call, "where");
    return print_reply(call, subject, strings_view(where), where->count, false);
}
