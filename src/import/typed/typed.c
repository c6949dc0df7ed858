#include "import/typed/typed.h"

#include "base/text/span.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "book/book_text.h"
#include "import/typed/list_reader.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { QUOTED_BYTES = 60 };

static const char FENCE[] = "```";
static const char *const MAIL_LABELS[] = {"from", "to", "cc", "subject", "date", "sent", NULL};
static const char *const TITLE_LABELS[] = {"title", "age name", "book name", "book title", NULL};

void list_note(ListReader *reader, Run run, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *note = text_vformat(&reader->arena, format, values);
    va_end(values);
    strings_addf(&reader->list->notes, "line %d: %s", run.first->line, note);
}

const char *list_quote(ListReader *reader, Run run)
{
    return run_text(&reader->arena, run, QUOTED_BYTES);
}

/* What follows the colon, if the line starts with one of the labels; else NULL. */
static const char *after_label(const char *line, const char *const labels[])
{
    const Span label = {line, strcspn(line, ":")};
    for (; *labels && line[label.length]; labels++)
        if (span_is(label, *labels))
            return line + label.length + 1;
    return NULL;
}

/* A code fence may name a language. */
static bool is_fence(ListReader *reader, const char *line)
{
    const char *language = text_starts_with(line, FENCE) ? line + strlen(FENCE) : NULL;
    return language && !language[strspn(language, "abcdefghijklmnopqrstuvwxyz")] &&
           !vocabulary_find(&reader->vocabulary, language);
}

/* Header lines go to `headers` under their own line numbers, for the book format to judge. */
static bool read_line(ListReader *reader, const char *line, int32_t number, FILE *headers,
                      Error *error)
{
    const char *title = after_label(line, TITLE_LABELS);
    const bool header = strchr(line, ':') && book_is_header(line) &&
                        !after_label(line, (const char *const[]){"unknown", NULL});
    if (title || header)
        fprintf(headers, "%s%s", title ? "name:" : "", title ? title : line);
    fputc('\n', headers);
    if (after_label(line, MAIL_LABELS))
        strings_addf(&reader->list->notes, "line %d: left out a header of an e-mail", number);
    else if (*line && !title && !header && !is_fence(reader, line))
        return tokens_add_line(&reader->tokens, line, number, error);
    return true;
}

static bool read_lines(ListReader *reader, char *rest, Error *error)
{
    TextBuilder builder;
    FILE *headers = text_begin(&builder);
    bool done = true;
    int32_t number = 0;
    for (char *line = NULL; done && (line = text_next_line(&rest));)
        done = read_line(reader, unicode_trim(line), ++number, headers, error);
    char *text = text_finish(&builder);
    if (done && text[strspn(text, "\n")])
        done = book_parse(reader->catalog, text, strlen(text), &reader->list->book, error);
    free(text);
    return done;
}

bool typed_read(Legacy *legacy, const char *text, bool mend, TypedList *list, Error *error)
{
    *list = (TypedList){0};
    ListReader reader = {.catalog = legacy->catalog, .list = list, .mend = mend};
    vocabulary_build(&reader.vocabulary, legacy);
    reader.tokens.vocabulary = &reader.vocabulary;
    bool done = read_lines(&reader, text_copy(&reader.arena, text), error);
    if (done && reader.tokens.count > 0) {
        list_tidy(&reader);
        done = list_read_sentences(&reader, error);
    }
    tokens_free(&reader.tokens);
    vocabulary_free(&reader.vocabulary);
    arena_free(&reader.arena);
    if (!done)
        typed_free(list);
    return done;
}

void typed_free(TypedList *list)
{
    book_free(&list->book);
    strings_free(&list->notes);
}
