#include "cli/shared/findings.h"

#include "age/goals/hints.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

enum { LONGEST_EXCERPT = 72 };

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

/* Whether a neighbour is a repeat of the slot on the same line, and has the code too. */
static bool shares_line_and_code(const Reading *reading, Slot slot, Slot neighbour, Code code)
{
    if (slot == NONE || neighbour < 0 || neighbour >= reading->count)
        return false;
    const Leaf *leaf = &reading->book->leaves[slot];
    const Leaf *other = &reading->book->leaves[neighbour];
    return leaf->line > 0 && leaf->line == other->line && leaf->page == other->page &&
           text_equal(leaf->text, other->text) && reading_has(reading, neighbour, code);
}

/* "slot 4, instability +100", or "slots 4 to 6, instability +100 each" for a line's repeats. */
static const char *slots_and_cost(const Reading *reading, const Diagnostic *diagnostic,
                                  Arena *arena)
{
    Slot last = diagnostic->slot;
    while (shares_line_and_code(reading, last, last + 1, diagnostic->code))
        last++;
    const bool several = last > diagnostic->slot;
    const char *first = text_decimal(arena, diagnostic->slot);
    const char *slots = several
                            ? TEXT_JOIN(arena, "slots ", first, " to ", text_decimal(arena, last))
                            : TEXT_JOIN(arena, "slot ", first);
    if (diagnostic->cost == 0)
        return slots;
    return TEXT_JOIN(arena, slots, ", instability +", text_decimal(arena, diagnostic->cost),
                     several ? " each" : "");
}

/* The page as its line has it, underlined and labelled; then the remedy. */
static void say_excerpt(FILE *stream, const Reading *reading, const Finding *finding,
                        const char *line, const char *label, Arena *arena)
{
    const char *typed = reading->book->leaves[finding->slot].text;
    const char *text = text_abridge(
        arena, typed ? typed : book_page_name(reading->catalog, reading->book, finding->slot),
        LONGEST_EXCERPT);
    const char *gutter = repeated(' ', strlen(line) + 3, arena);
    say_text(stream, STYLE_FAINT, TEXT_JOIN(arena, "  ", line, " | "));
    say_text(stream, STYLE_PLAIN, text);
    fputc('\n', stream);

    const char *underline = repeated('^', (size_t)MAXIMUM(unicode_width(text), 1), arena);
    say_text(stream, STYLE_FAINT, TEXT_JOIN(arena, gutter, "| "));
    say_text(stream, severity_style(finding->severity), TEXT_JOIN(arena, underline, " ", label));
    fputc('\n', stream);

    say_text(stream, STYLE_FAINT, TEXT_JOIN(arena, gutter, "= help: "));
    say_text(stream, STYLE_PLAIN, finding->help);
}

/* "" if the slot, which may be NONE, came from no line. */
static const char *line_of(const Reading *reading, Slot slot, Arena *arena)
{
    const int32_t number = slot == NONE ? 0 : reading->book->leaves[slot].line;
    return number > 0 ? text_decimal(arena, number) : "";
}

static void say_heading(FILE *stream, const char *file, const char *line, Style style,
                        const char *label)
{
    say(stream, STYLE_STRONG, "%s%s%s: ", file, *line ? ":" : "", line);
    say_text(stream, style, label);
}

void say_diagnostic(FILE *stream, const char *file, const Reading *reading,
                    const Diagnostic *diagnostic)
{
    Arena arena = {0};
    const Finding finding = word_diagnostic(reading, diagnostic, &arena);
    const char *line = line_of(reading, finding.slot, &arena);
    say_heading(stream, file, line, severity_style(finding.severity),
                TEXT_JOIN(&arena, SEVERITY_NAMES[finding.severity], "[", finding.code, "]: "));
    say_text(stream, STYLE_PLAIN, finding.message);
    if (finding.slot == NONE) {
        fputc(' ', stream);
        say_text(stream, STYLE_FAINT, finding.help);
    } else {
        fputc('\n', stream);
        say_excerpt(stream, reading, &finding, line, slots_and_cost(reading, diagnostic, &arena),
                    &arena);
    }
    fputc('\n', stream);
    arena_free(&arena);
}

void say_diagnostics(FILE *stream, const char *file, const Reading *reading, Severity least)
{
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Diagnostic *diagnostic = &reading->diagnostics[i];
        if (diagnostic->severity >= least &&
            !shares_line_and_code(reading, diagnostic->slot, diagnostic->slot - 1,
                                  diagnostic->code))
            say_diagnostic(stream, file, reading, diagnostic);
    }
}

void say_hints(FILE *stream, const char *file, const Binding *binding)
{
    Arena arena = {0};
    const Hints hints = hints_for(binding, &arena);
    for (int32_t i = 0; i < hints.count; i++) {
        const BookHint *hint = &hints.items[i];
        say_heading(stream, file, line_of(binding->reading, hint->slot, &arena), STYLE_NOTE,
                    TEXT_JOIN(&arena, "hint[", hint->code, "]: "));
        say_line(stream, STYLE_PLAIN, "%s", hint->message);
    }
    arena_free(&arena);
}

void say_verdict(FILE *stream, bool rejected, BookKind kind, int32_t instability)
{
    say_text(stream, rejected ? STYLE_FATAL : STYLE_GOOD, rejected ? "rejected" : "bindable");
    say(stream, STYLE_PLAIN, ", %s, ", KIND_NAMES[kind]);
    say_line(stream, instability > 0 ? STYLE_WARNING : STYLE_PLAIN, "instability %d", instability);
}
