#include "blueprint/runtime/fault.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

/* Characters of a long line that an excerpt keeps on each side of the place. */
enum { SHOWN_BEFORE = 72, SHOWN_AFTER = 48 };

Error *fault_reset(Fault *fault)
{
    fault->line = fault->column = fault->caret = 0;
    fault->error.message[0] = fault->excerpt[0] = fault->note.message[0] = '\0';
    return &fault->error;
}

static bool ends_line(char byte)
{
    return byte == '\0' || byte == '\n' || byte == '\r';
}

static const char *skip_characters(const char *text, int32_t count)
{
    for (; count > 0 && !ends_line(*text); count--)
        unicode_next(&text);
    return text;
}

static const char *printable_between(Arena *arena, const char *start, const char *end)
{
    return unicode_printable(arena, text_slice(arena, start, (size_t)(end - start)));
}

static void quote_line(Fault *fault, const char *line, const char *at)
{
    Arena arena = {0};
    const char *start = skip_characters(line, fault->column - 1 - SHOWN_BEFORE);
    const char *end = skip_characters(at, SHOWN_AFTER);
    const char *before =
        TEXT_JOIN(&arena, start > line ? "..." : "", printable_between(&arena, start, at));
    snprintf(fault->excerpt, sizeof fault->excerpt, "%s%s%s", before,
             printable_between(&arena, at, end), ends_line(*end) ? "" : "...");
    fault->caret = unicode_width(before);
    arena_free(&arena);
}

void fault_locate(Fault *fault, const SourceText *source, const char *at)
{
    const char *line = source->text;
    fault->line = fault->column = 1;
    for (const char *rest = line; rest < at; fault->column++) {
        const int32_t character = unicode_next(&rest);
        if (character == '\n' || (character == '\r' && *rest != '\n')) {
            line = rest;
            fault->line++;
            fault->column = 0;
        }
    }
    quote_line(fault, line, at);
    error_prefix(&fault->error, "%s:%d:%d", source->path, fault->line, fault->column);
}
