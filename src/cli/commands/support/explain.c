#include "age/report/diagnostic_example.h"
#include "base/text/spelling.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cli/shared/findings.h"

#include <stdlib.h>

enum { STAGE_WIDTH = 14, CODE_WIDTH = 26, INDENT = 4 };

static void say_order(const Catalog *catalog)
{
    say_line(stdout, STYLE_STRONG, "The order of pages");
    for (int32_t stage = 0; stage < STAGE_COUNT; stage++) {
        fputs("  ", stdout);
        say_padded(stdout, STYLE_NOTE, STAGE_WIDTH - 2, STAGES[stage].name);
        say_wrapped(stdout, STYLE_PLAIN, STAGE_WIDTH, STAGES[stage].holds);
    }
    const Costs *costs = &catalog->rules.costs;
    char *text = text_format(
        NULL,
        "Up to %d pages follow the Link Panel, and the seed fills in whatever is left out. A page "
        "out of order costs %d instability, and a second page where one is wanted costs %d.",
        costs->most_pages, costs->misplaced, costs->repeated_choice);
    putchar('\n');
    say_wrapped(stdout, STYLE_PLAIN, 0, text);
    free(text);

    putchar('\n');
    say_line(stdout, STYLE_STRONG, "Codes, for binder explain CODE");
    for (int32_t code = 0; code < CODE_COUNT; code++) {
        fputs("  ", stdout);
        say_padded(stdout, STYLE_PLAIN, CODE_WIDTH - 2, CODES[code].name);
        say_line(stdout, severity_style(CODES[code].severity), "%s",
                 SEVERITY_NAMES[CODES[code].severity]);
    }
}

static void say_example(Code code, const Example *example)
{
    putchar('\n');
    const char *needs = CODES[code].example_needs;
    say_line(stdout, STYLE_STRONG, "Example%s%s:", needs ? ", with " : "", needs ? needs : "");
    putchar('\n');
    char *lines = text_copy(NULL, CODES[code].example);
    for (char *rest = lines, *line = text_next_line(&rest); line; line = text_next_line(&rest))
        say_line(stdout, STYLE_PLAIN, "%*s%s", INDENT, "", line);
    free(lines);
    putchar('\n');
    const Reading *reading = example->binding->reading;
    for (int32_t i = 0; i < reading->diagnostic_count; i++)
        if (reading->diagnostics[i].code == code)
            say_diagnostic(stdout, "example.book", reading, &reading->diagnostics[i]);
}

static Status say_code(const Catalog *catalog, Code code)
{
    const CodeInfo *info = &CODES[code];
    Error error;
    Example *example = example_open(code, &error);
    if (!example)
        return report_error(&error);
    say(stdout, STYLE_STRONG, "%s: ", info->name);
    say_text(stdout, severity_style(info->severity), SEVERITY_NAMES[info->severity]);
    if (info->repaired)
        printf("; fatal before version %s of the mod", catalog->rules.costs.repairs_since);
    fputs("\n\n", stdout);
    say_wrapped(stdout, STYLE_PLAIN, 0, info->rule);
    say_example(code, example);
    putchar('\n');
    say_text(stdout, STYLE_STRONG, "Remedy: ");
    say_wrapped(stdout, STYLE_PLAIN, sizeof "Remedy:", info->remedy);
    example_close(example);
    return STATUS_DONE;
}

static Status run(const Invocation *call)
{
    if (call->operand_count == 0) {
        say_order(call->catalog);
        return STATUS_DONE;
    }
    const char *names[CODE_COUNT];
    for (int32_t code = 0; code < CODE_COUNT; code++)
        names[code] = CODES[code].name;
    char *typed = unicode_fold(NULL, call->operands[0]);
    const int32_t code = text_index(typed, names, CODE_COUNT);
    const char *nearest = spelling_nearest(typed, names, CODE_COUNT);
    free(typed);
    if (code != NONE)
        return say_code(call->catalog, (Code)code);
    if (nearest)
        report("there is no code \"%s\" (did you mean %s?)", call->operands[0], nearest);
    else
        report("there is no code \"%s\"; `binder explain` lists them", call->operands[0]);
    return STATUS_TROUBLE;
}

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .operands = "[CODE]",
    .most_operands = 1,
    .summary = "explain a diagnostic, or the order of pages",
    .description = "Prints a diagnostic's rule, an example that raises it, and the remedy. With no "
                   "code it prints the order of pages and lists the codes.",
    .example = "binder explain out-of-order",
    .run = run,
};
