#include "book/book_line.h"

#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>

const char *const LINE_LABELS[LINE_PAGE] = {"name",   "seed", "mods", "mod-version",
                                            "expect", "task", "have", "unknown"};

/* The kind that a line's label gives it, or LINE_PAGE. */
static LineKind labelled_kind(const char *line)
{
    const char *colon = strchr(line, ':');
    if (!colon)
        return LINE_PAGE;
    char *label = text_slice(NULL, line, (size_t)(colon - line));
    char *folded = unicode_fold(NULL, label);
    const int32_t kind = text_index(folded, LINE_LABELS, LINE_PAGE);
    free(folded);
    free(label);
    return kind == NONE ? LINE_PAGE : (LineKind)kind;
}

/* Cuts " xN" off a trimmed page. */
static int32_t cut_repeats(char *page)
{
    char *digits = page + strlen(page);
    while (digits > page && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    if (!*digits || digits - page < 3 || !strchr("xX", digits[-1]))
        return 1;
    /* The space before the x may be of any kind. */
    const char mark = digits[-1];
    const size_t before = (size_t)(digits - 1 - page);
    digits[-1] = '\0';
    if (strlen(unicode_trim(page)) == before) {
        digits[-1] = mark;
        return 1;
    }
    const unsigned long repeats = strtoul(digits, NULL, 10);
    return (int32_t)MINIMUM(repeats, LIMIT_BOOK_PAGES + 1);
}

BookLine book_line_split(char *line)
{
    BookLine split = {.kind = labelled_kind(line), .repeats = 1};
    char *text = split.kind == LINE_PAGE ? line : line + strcspn(line, ":") + 1;
    text = unicode_trim(text);
    const bool literal =
        split.kind == LINE_NAME || split.kind == LINE_TASK || split.kind == LINE_UNKNOWN_PAGE;
    char *hash = literal ? NULL : strchr(text, '#');
    if (hash) {
        *hash = '\0';
        split.comment = hash + 1;
        text = unicode_trim(text);
    }
    if (split.kind == LINE_PAGE && *text)
        split.repeats = cut_repeats(text);
    else if (split.kind == LINE_PAGE)
        split.kind = LINE_EMPTY;
    split.text = text;
    return split;
}
