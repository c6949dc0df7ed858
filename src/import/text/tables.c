#include "import/text/tables.h"

#include "base/text/span.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

enum { MOST_COLUMNS = 32, LONGEST_HEADER = 300, LONGEST_TITLE = 24, MOST_CELL_LINES = 8 };

static const char DIGITS[] = "0123456789";

typedef struct TableLayout {
    char delimiter; /* or 0 outside a table */
    int32_t width;
    int32_t kinds[MOST_COLUMNS]; /* each a ColumnKind, or NONE */
    bool has_pages;              /* some row had a name in the column of pages */
    const char *book;            /* what the last row has in the column of books */
} TableLayout;

/* Cuts the line up at each delimiter that is not in quotes. */
static int32_t split_row(char *line, char delimiter, char *cells[MOST_COLUMNS])
{
    int32_t count = 0;
    for (bool last = false; !last && count < MOST_COLUMNS;) {
        char *cell = line;
        for (bool quoted = false; *line && (quoted || *line != delimiter); line++) {
            quoted ^= *line == '"';
            if (strchr("\"*`", *line))
                *line = ' ';
        }
        last = !*line;
        *line++ = '\0';
        cells[count++] = unicode_trim(cell);
    }
    return count;
}

/* A header has a column of pages, names none, and has its delimiter in the line below it too. */
static bool starts_table(const Lexer *lexer, const char *line, const char *below,
                         TableLayout *sheet)
{
    char copy[LONGEST_HEADER];
    char *cells[MOST_COLUMNS];
    bool found = false;
    for (const char *mark = strlen(line) < sizeof copy ? "\t|;," : ""; *mark && below && !found;
         mark++) {
        if (!strchr(line, *mark) || !memchr(below, *mark, strcspn(below, "\n")))
            continue;
        *sheet = (TableLayout){*mark, split_row(memcpy(copy, line, strlen(line) + 1), *mark, cells),
                               .book = ""};
        for (int32_t i = 0; i < sheet->width; i++) {
            const bool brief = strlen(cells[i]) <= LONGEST_TITLE;
            const Term *term =
                brief ? vocabulary_find(lexer->vocabulary, vocabulary_fold(cells[i])) : NULL;
            if (term && term->fit == FIT_NAME)
                return false;
            sheet->kinds[i] = brief ? table_get(&lexer->lexicon->columns, cells[i]) : NONE;
            found = found || sheet->kinds[i] == COLUMN_PAGE || sheet->kinds[i] == COLUMN_NAME;
        }
    }
    return found;
}

static bool is_open(const char *line, char delimiter)
{
    const char *quote = strrchr(line, '"');
    return quote && quote[1] && quote[1] != delimiter && (quote == line || quote[-1] == delimiter);
}

static void write_row(const Lexer *lexer, FILE *out, char *line, TableLayout *sheet)
{
    char *cells[MOST_COLUMNS];
    const char *row[COLUMN_COUNT] = {"", "", "", "", ""};
    for (int32_t i = split_row(line, sheet->delimiter, cells); i-- > 0;) {
        /* In "Page, Symbol" the first is the page's number. */
        const bool numbers = sheet->kinds[i] == COLUMN_PAGE && !cells[i][strspn(cells[i], DIGITS)];
        if (i < sheet->width && sheet->kinds[i] != NONE && *cells[i])
            row[numbers ? COLUMN_SLOT : sheet->kinds[i]] = cells[i];
    }
    sheet->has_pages = sheet->has_pages || *row[COLUMN_PAGE];
    const char *page = row[sheet->has_pages ? COLUMN_PAGE : COLUMN_NAME];
    if (!page[strspn(page, "-:= ")])
        return;
    if (*row[COLUMN_BOOK] && !text_equal(row[COLUMN_BOOK], sheet->book)) {
        sheet->book = row[COLUMN_BOOK];
        fputc('\f', out);
    }
    const char *slot = row[COLUMN_SLOT] + strcspn(row[COLUMN_SLOT], DIGITS);
    const char *times = row[COLUMN_TIMES] + strspn(row[COLUMN_TIMES], "xX- ");
    const int digits = (int)strspn(times, DIGITS);
    const int32_t in_words = table_get(&lexer->lexicon->numbers, times);
    /* A range of slots is a count, unless the row has its own. */
    const int span = (int)strspn(slot, *times ? DIGITS : "0123456789-");
    fprintf(out, "%.*s%s %s", span, slot, span > 0 ? "." : "-", page);
    if (digits > 0 && strchr("xX", times[digits]))
        fprintf(out, " x%.*s", digits, times);
    else if (in_words != NONE)
        fprintf(out, " x%d", in_words);
    else if (*times)
        fputs(" several", out);
}

char *tables_to_lists(const Lexer *lexer, char *text, StringList *notes)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    TableLayout sheet = {0};
    int32_t number = 1;
    for (char *line = NULL; (line = text_next_line(&text)); number++, fputc('\n', out)) {
        TableLayout next;
        if (starts_table(lexer, line, text, &next) &&
            (!sheet.delimiter || memcmp(next.kinds, sheet.kinds, sizeof next.kinds) == 0)) {
            sheet = next;
            strings_addf(notes, "line %d: read a table by this header, without its other columns",
                         number);
            fputs("Pages:", out);
        } else if (sheet.delimiter && strchr(line, sheet.delimiter)) {
            /* A cell in quotes may go on in the next lines. */
            for (int32_t more = 0;
                 more < MOST_CELL_LINES && text && *text && is_open(line, sheet.delimiter);
                 more++, number++) {
                text[-1] = ' ';
                text_next_line(&text);
                fputc('\n', out);
            }
            write_row(lexer, out, line, &sheet);
        } else {
            /* A row may lack its empty cells, and a sheet may have an empty row. */
            const Span below = {text, text && sheet.delimiter && !*line ? strcspn(text, "\n") : 0};
            if (strchr(line, ':') || (!*line && sheet.delimiter == '|') || span_has(below, ", "))
                sheet.delimiter = 0;
            fputs(line, out);
        }
    }
    return text_finish(&builder);
}
