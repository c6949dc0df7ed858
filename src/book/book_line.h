/* The syntax of one line of a book file, which its reader and its writer share. */
#ifndef BINDER_BOOK_BOOK_LINE_H
#define BINDER_BOOK_BOOK_LINE_H

#include <stdint.h>

typedef enum LineKind {
    LINE_NAME,
    LINE_SEED,
    LINE_MODS,
    LINE_MOD_VERSION,
    LINE_EXPECT, /* these three in the order of DirectiveKind */
    LINE_TASK,
    LINE_HAVE,
    LINE_UNKNOWN_PAGE, /* the rest of the line, literally */
    LINE_PAGE,
    LINE_EMPTY, /* but perhaps for a comment */
} LineKind;

/* The words before the colon. */
extern const char *const LINE_LABELS[LINE_PAGE];

typedef struct BookLine {
    LineKind kind;
    const char *text;    /* the value or the page, trimmed */
    const char *comment; /* what follows the #, or NULL */
    int32_t repeats;     /* of a page; past the page limit it only says so */
} BookLine;

/* Cuts the line up in place. */
BookLine book_line_split(char *line);

#endif
