#include "age/goals/hints.h"
#include "age/report/diagnostic_example.h"
#include "age/report/glossary.h"
#include "base/text/spelling.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"
#include "cli/shared/findings.h"
#include "spellings/vocabulary.h"

enum { STAGE_WIDTH = 16, CODE_WIDTH = 26, INDENT = 4 };

static void say_order(const Catalog *catalog, Arena *arena)
{
    say_line(stdout, STYLE_STRONG, "The order of pages");
    for (int32_t stage = 0; stage < STAGE_COUNT; stage++) {
        fputs("  ", stdout);
        say_padded(stdout, STYLE_NOTE, STAGE_WIDTH - 2, STAGES[stage].name);
        say_wrapped(stdout, STYLE_PLAIN, STAGE_WIDTH, STAGES[stage].holds);
    }
    const Costs *costs = &catalog->rules.costs;
    const char *text = text_format(
        arena,
        "Up to %d pages follow the Link Panel, and the seed fills in whatever is left out. A page "
        "out of order costs %d instability, and a second page where one is wanted costs %d.",
        costs->most_pages, costs->misplaced, costs->repeated_choice);
    putchar('\n');
    say_wrapped(stdout, STYLE_PLAIN, 0, text);

    putchar('\n');
    say_line(stdout, STYLE_STRONG, "Codes, for binder explain CODE");
    for (int32_t code = 0; code < CODE_COUNT; code++) {
        fputs("  ", stdout);
        say_padded(stdout, STYLE_PLAIN, CODE_WIDTH - 2, CODES[code].name);
        say_line(stdout, severity_style(CODES[code].severity), "%s",
                 SEVERITY_NAMES[CODES[code].severity]);
    }
    for (int32_t hint = 0; hint < HINT_KIND_COUNT; hint++) {
        fputs("  ", stdout);
        say_padded(stdout, STYLE_PLAIN, CODE_WIDTH - 2, HINTS[hint].name);
        say_line(stdout, STYLE_NOTE, "hint");
    }
}

static void say_terms(Arena *arena)
{
    const char *names = "";
    for (const GlossaryTerm *term = GLOSSARY; term->name; term++)
        names = TEXT_JOIN(arena, names, term->name, ", ");
    putchar('\n');
    say_line(stdout, STYLE_STRONG, "Terms, for binder explain TERM");
    fputs("  ", stdout);
    say_wrapped(stdout, STYLE_PLAIN, 2, TEXT_JOIN(arena, names, "or any page"));
}

static void say_example(Code code, const Example *example, Arena *arena)
{
    putchar('\n');
    const char *needs = CODES[code].example_needs;
    say_line(stdout, STYLE_STRONG, "Example%s%s:", needs ? ", with " : "", needs ? needs : "");
    putchar('\n');
    char *rest = text_copy(arena, CODES[code].example);
    for (const char *line = text_next_line(&rest); line; line = text_next_line(&rest))
        say_line(stdout, STYLE_PLAIN, "%*s%s", INDENT, "", line);
    putchar('\n');
    const Reading *reading = example->binding->reading;
    for (int32_t i = 0; i < reading->diagnostic_count; i++)
        if (reading->diagnostics[i].code == code)
            say_diagnostic(stdout, "example.book", reading, &reading->diagnostics[i]);
}

static Status say_code(const Catalog *catalog, Code code, Arena *arena)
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
    say_example(code, example, arena);
    putchar('\n');
    say_text(stdout, STYLE_STRONG, "Remedy: ");
    say_wrapped(stdout, STYLE_PLAIN, sizeof "Remedy:", info->remedy);
    example_close(example);
    return STATUS_DONE;
}

static Status say_entry(const char *name, const char *kind, const char *text)
{
    say(stdout, STYLE_STRONG, "%s: ", name);
    say_line(stdout, STYLE_NOTE, "%s", kind);
    putchar('\n');
    say_wrapped(stdout, STYLE_PLAIN, 0, text);
    return STATUS_DONE;
}

static void say_referent(Legacy *legacy, Referent referent, Arena *arena)
{
    const Catalog *catalog = legacy->catalog;
    StringList sentences = {.arena = arena};
    if (referent.page == NONE) {
        glossary_describe_legacy(legacy, referent.legacy, &sentences, arena);
        say_entry(legacy_name(referent.legacy), "Mystcraft Legacy",
                  strings_join(arena, &sentences, " "));
    } else {
        const Page *page = &catalog->pages[referent.page];
        if (*page->description)
            strings_add(&sentences, page->description);
        glossary_describe_page(legacy, referent.page, &sentences, arena);
        say_entry(page->local_name, lookup_short_id(catalog, referent.page),
                  strings_join(arena, &sentences, " "));
    }
}

/* In any spelling that a list may have, and both pages if it fits two. False if it is no page. */
static bool say_page(const Catalog *catalog, const char *typed, Arena *arena)
{
    Legacy legacy = {.catalog = catalog};
    Vocabulary vocabulary;
    vocabulary_build(&vocabulary, &legacy);
    const PageIndex page = lookup_page(catalog, typed);
    const Term *term =
        page == NONE ? vocabulary_find(&vocabulary, vocabulary_key(arena, typed)) : NULL;
    const LegacySymbol *symbol = legacy_find(&legacy, typed);
    const bool found = page != NONE || term || symbol;
    if (found)
        say_referent(&legacy,
                     term ? term->meaning : (Referent){page == NONE ? symbol->page : page, symbol},
                     arena);
    if (term && term->vague) {
        putchar('\n');
        say_referent(&legacy, term->rival, arena);
    }
    vocabulary_free(&vocabulary);
    legacy_free(&legacy);
    return found;
}

static Status refuse(const Catalog *catalog, const char *typed, Arena *arena)
{
    StringList names = {.arena = arena};
    for (int32_t code = 0; code < CODE_COUNT; code++)
        strings_add(&names, CODES[code].name);
    for (const GlossaryTerm *term = GLOSSARY; term->name; term++)
        strings_add(&names, term->name);
    const char *nearest = spelling_nearest(typed, strings_view(&names), names.count);
    const PageIndex page = nearest ? NONE : lookup_nearest(catalog, typed);
    nearest = page == NONE ? nearest : catalog->pages[page].name;
    report("there is no code, term or page \"%s\"%s", typed,
           nearest ? spelling_offer(arena, nearest)
                   : "; `binder explain` and `binder pages` list them");
    return STATUS_TROUBLE;
}

static Status explain(const Catalog *catalog, const char *typed, Arena *arena)
{
    for (int32_t code = 0; code < CODE_COUNT; code++)
        if (text_equal(typed, CODES[code].name))
            return say_code(catalog, (Code)code, arena);
    for (int32_t hint = 0; hint < HINT_KIND_COUNT; hint++)
        if (text_equal(typed, HINTS[hint].name))
            return say_entry(HINTS[hint].name, "hint", HINTS[hint].rule);
    const GlossaryTerm *term = glossary_find(typed);
    if (term)
        return say_entry(typed, "term", term->meaning);
    return say_page(catalog, typed, arena) ? STATUS_DONE : refuse(catalog, typed, arena);
}

static Status run(const Invocation *call)
{
    const char *words = text_list(call->arena, call->operands, call->operand_count, " ", " ");
    if (call->operand_count > 0)
        return explain(call->catalog, unicode_fold(call->arena, words), call->arena);
    say_order(call->catalog, call->arena);
    say_terms(call->arena);
    return STATUS_DONE;
}

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .operands = "[CODE|TERM|PAGE]",
    .most_operands = ANY_NUMBER,
    .summary = "explain a diagnostic, a page, a term, or the order of pages",
    .description =
        "For a diagnostic, prints its rule, an example that raises it, and the remedy. For a page, "
        "in any spelling or from Mystcraft Legacy, prints where it goes and what it needs. With "
        "nothing it prints the order of pages, and lists the codes and the terms.",
    .example = "binder explain out-of-order",
    .run = run,
};
