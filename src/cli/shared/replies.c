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
                          const Condition *questions, bool only_questions)
{
    const Input *input = &subject->input;
    char *text = reply_format(&(ReplyOrder){
        .catalog = call->catalog,
        .book = &input->book,
        .frozen = subject->binding ? NULL : input->frozen,
        .account = &input->account,
        .recorded = &input->recorded,
        .from_legacy = input->from_legacy,
        .questions = questions->parts,
        .question_count = questions->count,
        .only_questions = only_questions,
        .for_chat = option_flag(call, "short"),
    });
    fputs(text, stdout);
    free(text);
    return subject->plan ? STATUS_DONE : STATUS_NO;
}

Status say_reply(const Invocation *call, const Subject *subject, const Condition *questions)
{
    return print_reply(call, subject, questions, true);
}

Status say_asked_reply(const Invocation *call, const Subject *subject)
{
    const StringList *where = option_values(call, "where");
    ConditionFault fault;
    const Condition *questions =
        condition_parse_all(call->catalog, strings_view(where), where->count, call->arena, &fault);
    return questions ? print_reply(call, subject, questions, false)
                     : report_condition_fault("the condition", &fault);
}
