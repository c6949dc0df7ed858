#include "playtest/report/report.h"
#include "cli/frame/console.h"

#include <stdlib.h>

static Status deliver_report(const Invocation *call, const VisitPile *pile)
{
    cJSON *json = option_flag(call, "json") ? report_json(pile) : NULL;
    char *text = json ? json_print(json, true) : report_markdown(pile, call->catalog);
    const Status status = deliver_text(call, FILE_OTHER, text);
    cJSON_Delete(json);
    free(text);
    return status;
}

static Status run(const Invocation *call)
{
    VisitPile pile = {0};
    Error error;
    bool read = true;
    for (int32_t i = 0; read && i < call->operand_count; i++)
        read = pile_gather(&pile, call->operands[i], &error);
    report_each(&pile.notes);
    Status status = read ? deliver_report(call, &pile) : report_error(&error);
    if (status == STATUS_DONE && pile.count == 0) {
        report("found no visit; `binder demo --kiosk --record FOLDER` records them");
        status = STATUS_NO;
    }
    pile_free(&pile);
    return status;
}

const Command REPORT_COMMAND = {
    .name = "report",
    .operands = "FOLDER...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "sum up the recorded visits of a playtest",
    .description =
        "Merges what `binder demo --kiosk --record` wrote into Markdown: the rules that visitors "
        "tripped over and whether they recovered, the tasks, the searches that found nothing, "
        "their remarks and their pages. Visits with --as-in-game stand apart.\n"
        "A record that was cut off counts as far as it goes, and any other file is named and "
        "passed over. The status is 1 if there is no visit.",
    .example = "binder report laptop-1 laptop-2 -o report.md",
    .options =
        (const Option[]){
            {"output", 'o', "FILE", "write to this file instead of standard output"},
            {"json", 0, NULL, "print the figures as JSON, with both modes added up"},
            {0},
        },
    .run = run,
};
