#include "cli/findings.h"

#include "base/text.h"
#include "base/unicode.h"

#include <string.h>

enum {
    LONGEST_EXCERPT = 72
};

Style severity_style(Severity severity)
{
    static const Style STYLES[SEVERITY_COUNT] = {STYLE_PLAIN, STYLE_NOTE, STYLE_WARNING,
                                                 STYLE_FATAL};
    return STYLES[severity];
}

static const char *repeated(char character, size_t count, Arena *arena)
{
    return memset(ARENA_NEW(arena, char, count + 1), character, count);
}

/* The page as its line has it, underlined, with its slot and cost; then the remedy. */
static void say_excerpt(FILE *stream, const Reading *reading, const Finding *finding,
                        const char *line, Arena *arena)
{
    const char *typed = reading->book->leaves[finding->slot].text;
    const char *text = text_abridge(
        arena, typed ? typed : book_page_name(reading->catalog, reading->book, finding->slot),
        LONGEST_EXCERPT);
    const char *gutter = repeated(' ', strlen(line) + 3, arena);
    say_text(stream, STYLE_FAINT, TEXT_JOIN(arena, "  ", line, " | "));
    say_text(stream, STYLE_PLAIN, text);
    fputc('\n', stream);

    const char *cost = finding->cost > 0
                           ? TEXT_JOIN(arena, ", instability +", text_decimal(arena, finding->cost))
                           : "";
    const char *underline = repeated('^', (size_t)MAXIMUM(unicode_width(text), 1), arena);
    say_text(stream, STYLE_FAINT, TEXT_JOIN(arena, gutter, "| "));
    say_text(stream, severity_style(finding->severity),
             TEXT_JOIN(arena, underline, " slot ", text_decimal(arena, finding->slot), cost));
    fputc('\n', stream);

    say_text(stream, STYLE_FAINT, TEXT_JOIN(arena, gutter, "= help: "));
    say_text(stream, STYLE_PLAIN, finding->help);
}

static void say_finding(FILE *stream, const char *file, const Reading *reading,
                        const Finding *finding, Arena *arena)
{
    const int32_t number = finding->slot == NONE ? 0 : reading->book->leaves[finding->slot].line;
    const char *line = number > 0 ? text_decimal(arena, number) : "";
    say_text(stream, STYLE_STRONG, TEXT_JOIN(arena, file, *line ? ":" : "", line, ": "));
    say_text(stream, severity_style(finding->severity),
             TEXT_JOIN(arena, SEVERITY_NAMES[finding->severity], "[", finding->code, "]: "));
    say_text(stream, STYLE_PLAIN, finding->message);
    if (finding->slot == NONE) {
        fputc(' ', stream);
        say_text(stream, STYLE_FAINT, finding->help);
    } else {
        fputc('\n', stream);
        say_excerpt(stream, reading, finding, line, arena);
    }
    fputc('\n', stream);
}

void say_diagnostic(FILE *stream, const char *file, const Reading *reading,
                    const Diagnostic *diagnostic)
{
    Arena arena = {0};
    const Finding finding = word_diagnostic(reading, diagnostic, &arena);
    say_finding(stream, file, reading, &finding, &arena);
    arena_free(&arena);
}

void say_diagnostics(FILE *stream, const char *file, const Reading *reading, Severity least)
{
    for (int32_t i = 0; i < reading->diagnostic_count; i++)
        if (reading->diagnostics[i].severity >= least)
            say_diagnostic(stream, file, reading, &reading->diagnostics[i]);
}

void say_verdict(FILE *stream, bool rejected, BookKind kind, int32_t instability)
{
    say_text(stream, rejected ? STYLE_FATAL : STYLE_GOOD, rejected ? "rejected" : "bindable");
    say(stream, STYLE_PLAIN, ", %s, ", KIND_NAMES[kind]);
    say_line(stream, instability > 0 ? STYLE_WARNING : STYLE_PLAIN, "instability %d", instability);
}
