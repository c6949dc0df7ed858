#include "age/goals/expectations.h"

#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Where the last " in " before a number stands, or NULL. */
static const char *find_share(const char *text)
{
    const char *found = NULL;
    for (const char *at = strchr(text, ' '); at; at = strchr(at + 1, ' '))
        if (strncasecmp(at, " in ", strlen(" in ")) == 0 &&
            strchr("0123456789.-", *(at + 3 + strspn(at + 3, " "))))
            found = at;
    return found;
}

static bool read_share(const char *text, double *share)
{
    char *end = NULL;
    const double percent = strtod(text, &end);
    *share = percent / 100;
    return end == text + strspn(text, "0123456789.") && end > text && percent <= 100 &&
           text_equal(end + strspn(end, " "), "%");
}

static Expectation parse(const Catalog *catalog, const char *line, Arena *arena)
{
    Expectation expectation = {.text = text_copy(arena, line), .least = 1};
    const char *text = expectation.text;
    const char *in = find_share(text);
    ConditionFault fault;
    expectation.condition = condition_parse(
        catalog, in ? text_slice(arena, text, (size_t)(in - text)) : text, arena, &fault);
    const char *share = in ? in + strlen(" in") + strspn(in + strlen(" in"), " ") : NULL;
    if (expectation.condition && share && !read_share(share, &expectation.least)) {
        fault = (ConditionFault){.at = (int32_t)(share - text), .length = (int32_t)strlen(share)};
        error_set(&fault.error, "after \"in\" comes a share from 0%% to 100%%, such as 15%% or "
                                "2.5%%, which ends the line");
        expectation.condition = NULL;
    }
    if (!expectation.condition) {
        fault.text = text;
        expectation.fault = ARENA_COPY(arena, &fault, 1);
    }
    return expectation;
}

static Expectation recall(ExpectationMemory *memory, const char *text)
{
    const int32_t known = table_get(&memory->by_text, text);
    if (known != NONE)
        return memory->items[known];
    const Expectation expectation = parse(memory->catalog, text, &memory->arena);
    *table_slot(&memory->by_text, expectation.text) =
        ARENA_APPEND(&memory->arena, memory, expectation);
    return expectation;
}

static Expectations read_lines(const Catalog *catalog, ExpectationMemory *memory, const Book *book,
                               Arena *arena)
{
    Expectation *items = ARENA_NEW(arena, Expectation, book->directive_count);
    Expectations lines = {.items = items};
    for (int32_t i = 0; i < book->directive_count; i++) {
        const Directive *directive = &book->directives[i];
        if (directive->kind != DIRECTIVE_EXPECT)
            continue;
        Expectation *line = &items[lines.count++];
        *line = memory ? recall(memory, directive->text) : parse(catalog, directive->text, arena);
        line->directive = i;
        line->line = directive->line;
        if (line->condition)
            ARENA_APPEND(arena, &lines.conditions, line->condition);
        else if (!lines.unreadable)
            lines.unreadable = line;
    }
    return lines;
}

Expectations expectations_read(const Catalog *catalog, const Book *book, Arena *arena)
{
    return read_lines(catalog, NULL, book, arena);
}

Expectations expectations_recall(ExpectationMemory *memory, const Book *book, Arena *arena)
{
    return read_lines(memory->catalog, memory, book, arena);
}

void expectation_memory_free(ExpectationMemory *memory)
{
    table_free(&memory->by_text);
    arena_free(&memory->arena);
}

bool expectation_met(const Expectation *expectation, const Judgement *judgement)
{
    /* 19.05% of 10,000 seeds is 1,905 of them, however the division rounds. */
    return expectation->least < 1 ? judgement->share + 1e-12 >= expectation->least
                                  : judgement->matching == judgement->samples;
}

bool expectation_holds(const Expectation *expectation, const Binding *binding)
{
    const Judgement judgement = judge_condition(expectation->condition, binding, EXPECTATION_SEEDS);
    return expectation_met(expectation, &judgement);
}
