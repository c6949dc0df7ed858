#include "book/book_text.h"

#include "base/io/file.h"
#include "base/limits.h"
#include "base/text/buffer.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "book/book_line.h"
#include "catalog/lookup.h"

#include <stdlib.h>
#include <string.h>

typedef struct BookReader {
    const Catalog *catalog;
    Book *book;
    int32_t line;
    const char *headers[LINE_EXPECT]; /* the values seen */
    Buffer pending, preface;          /* comment lines on their way to a place in the book */
    Buffer mods;
    bool begun; /* a header or a page was read */
    size_t repeated_bytes;
} BookReader;

/* NULL is a blank line. */
static void add_line(Buffer *comments, const char *comment)
{
    buffer_add_text(comments, comment ? "#" : "");
    buffer_add_text(comments, comment ? comment : "");
    buffer_add_text(comments, "\n");
}

/* Hands over the lines, or NULL if there are none. */
static char *take(Buffer *comments, bool leading_blanks, bool trailing_blanks)
{
    const char *text = comments->length > 0 ? comments->text : "";
    text += leading_blanks ? 0 : strspn(text, "\n");
    size_t length = strlen(text);
    while (!trailing_blanks && length > 0 && text[length - 1] == '\n' &&
           (length == 1 || text[length - 2] == '\n'))
        length--;
    comments->length = 0;
    return length > 0 ? text_slice(NULL, text, length) : NULL;
}

static void keep_as_preface(BookReader *reader)
{
    char *lines = take(&reader->pending, false, true);
    buffer_add_text(&reader->preface, lines ? lines : "");
    free(lines);
}

static bool read_header(BookReader *reader, const BookLine *line, Error *error)
{
    if (reader->book->count == 0)
        keep_as_preface(reader);
    if (line->comment)
        add_line(&reader->preface, line->comment);
    if (line->kind == LINE_MODS) {
        buffer_add_text(&reader->mods, " ");
        buffer_add_text(&reader->mods, line->text);
        return true;
    }
    const char *earlier = reader->headers[line->kind];
    if (earlier && !text_equal(earlier, line->text))
        return FAIL(error, "a second \"%s:\" disagrees with the first", LINE_LABELS[line->kind]);
    reader->headers[line->kind] = line->text;
    if (line->kind == LINE_SEED)
        return book_set_seed(reader->book, line->text, error);
    if (line->kind == LINE_MOD_VERSION)
        return book_note_mod_version(reader->book, reader->catalog, line->text, error);
    book_set_name(reader->book, line->text);
    return true;
}

static char *comment_beside(const BookLine *line)
{
    return line->comment ? TEXT_JOIN(NULL, "#", line->comment) : NULL;
}

static bool read_directive(BookReader *reader, const BookLine *line, Error *error)
{
    if (reader->book->directive_count == MOST_DIRECTIVES)
        return FAIL(error, "more than the limit of %d,%03d expect, task and have lines",
                    MOST_DIRECTIVES / 1000, MOST_DIRECTIVES % 1000);
    if (!reader->begun)
        keep_as_preface(reader);
    Directive *directive =
        book_add_directive(reader->book, (DirectiveKind)(line->kind - LINE_EXPECT), line->text);
    directive->line = reader->line;
    directive->above = take(&reader->pending, reader->book->count == 0, true);
    directive->beside = comment_beside(line);
    return true;
}

static bool read_page(BookReader *reader, const BookLine *line, Error *error)
{
    Book *book = reader->book;
    if (line->repeats == 0)
        return FAIL(error, "x0 repeats a page no times: remove the line, or start it with #");
    if (book->count + line->repeats > LIMIT_BOOK_PAGES)
        return FAIL(error, "more than the limit of %d,%03d pages in one book file",
                    LIMIT_BOOK_PAGES / 1000, LIMIT_BOOK_PAGES % 1000);
    reader->repeated_bytes += strlen(line->text) * (size_t)line->repeats;
    if (!file_fits(reader->repeated_bytes, LIMIT_TEXT_BYTES, error))
        return FAIL_AT(error, "with its repeats");

    const PageIndex page =
        line->kind == LINE_PAGE ? lookup_page(reader->catalog, line->text) : NONE;
    for (int32_t i = 0; i < line->repeats; i++) {
        Leaf *leaf = book_append(book, page);
        leaf->line = reader->line;
        leaf->text = text_copy(NULL, line->text);
        if (i == 0) {
            leaf->above = take(&reader->pending, book->count > 1, true);
            leaf->beside = comment_beside(line);
        }
    }
    return true;
}

static bool read_line(BookReader *reader, const BookLine *line, Error *error)
{
    if (line->kind < LINE_EXPECT)
        return read_header(reader, line, error);
    return (line->kind < LINE_UNKNOWN_PAGE ? read_directive : read_page)(reader, line, error);
}

static bool read_lines(BookReader *reader, char *rest, Error *error)
{
    bool empty = true;
    for (char *text = text_next_line(&rest); text; text = text_next_line(&rest)) {
        reader->line++;
        const BookLine line = *text ? book_line_split(text) : (BookLine){.kind = LINE_EMPTY};
        empty = empty && line.kind == LINE_EMPTY && !line.comment;
        if (line.kind == LINE_EMPTY)
            add_line(&reader->pending, line.comment);
        else if (!read_line(reader, &line, error))
            return FAIL_AT(error, "line %d", reader->line);
        reader->begun = reader->begun || line.kind != LINE_EMPTY;
    }
    return !empty || FAIL(error, "the file is empty");
}

bool book_parse(const Catalog *catalog, const char *text, size_t size, Book *book, Error *error)
{
    if (!file_fits(size, LIMIT_TEXT_BYTES, error) || !unicode_validate(text, size, error))
        return false;
    BookReader reader = {.catalog = catalog, .book = book};
    char *lines = text_slice(NULL, text, size);
    const bool done = read_lines(&reader, lines, error);
    if (reader.mods.text)
        book_add_mods(book, reader.mods.text);
    book->preface = take(&reader.preface, false, true);
    book->epilogue = take(&reader.pending, book->count > 0, false);
    free(reader.pending.text);
    free(reader.preface.text);
    free(reader.mods.text);
    free(lines);
    if (!done)
        book_free(book);
    return done;
}
