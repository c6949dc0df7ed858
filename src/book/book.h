/*
 * A book as its writer left it: pages in slots, right or wrong, with its headers and comments.
 * A book owns its strings. Its page indexes belong to one catalog. A zeroed Book has no pages.
 */
#ifndef BINDER_BOOK_BOOK_H
#define BINDER_BOOK_BOOK_H

#include "catalog/catalog.h"

/* A place in a book, from 0, or NONE. */
typedef int32_t Slot;

/* What one slot holds. */
typedef struct Leaf {
    PageIndex page; /* NONE for an unknown page */
    int32_t line;   /* in the file that it came from, from 1; or 0 */
    char *text;     /* as typed; may be NULL for a known page */
    char *doubt;    /* why an importer left it unknown, as a sentence; or NULL */
    bool unread;    /* an unknown page that is a ticket's unreadable text: it may be a real page */
    char *above;    /* the comments and blank lines before it, each with its line end; or NULL */
    char *beside;   /* the comment after it, from the #; or NULL */
} Leaf;

/* The headers that say what a book is for. They are no part of its plan. */
typedef enum DirectiveKind {
    DIRECTIVE_EXPECT, /* a condition on its Ages, perhaps with "in N%" */
    DIRECTIVE_TASK,   /* a line of a task's prompt */
    DIRECTIVE_HAVE,   /* pages that a task's visitor may use, as a typed list */
} DirectiveKind;

enum { MOST_DIRECTIVES = 1000 /* in one book file */ };

/* A book only keeps the text: whoever uses it reads it. */
typedef struct Directive {
    DirectiveKind kind;
    int32_t line;         /* as in a Leaf */
    char *text;           /* after the colon, trimmed */
    char *above, *beside; /* as in a Leaf */
} Directive;

typedef struct Book {
    char *name; /* NULL if it has none */
    bool has_seed;
    int64_t seed;
    StringList mods;       /* folded and sorted */
    char *mod_version;     /* NULL for the current one */
    Directive *directives; /* in written order */
    int32_t directive_count, directive_capacity;
    Leaf *leaves;
    int32_t count;
    int32_t capacity;
    char *preface;  /* comment lines among the headers, or NULL */
    char *epilogue; /* comment lines after the last page, or NULL */
} Book;

Book book_copy(const Book *book);

/* A copy without the pages. */
Book book_copy_headers(const Book *book);

/* Leaves the book zeroed. */
void book_free(Book *book);

/* Whether both have the same headers, pages and comments. */
bool book_equal(const Book *a, const Book *b);

/* The name, or "Unnamed Age". */
const char *book_title(const Book *book);

/* The seed, or the one that follows from the title. */
int64_t book_seed(const Book *book);

/* A known page's full ID or display name; for an unknown one, both are what was typed. */
const char *book_page_id(const Catalog *catalog, const Book *book, Slot slot);
const char *book_page_name(const Catalog *catalog, const Book *book, Slot slot);

/* Trims the name. NULL or nothing but white space removes it. */
void book_set_name(Book *book, const char *name);

/* Fails unless the text is a signed 64-bit decimal. */
bool book_set_seed(Book *book, const char *text, Error *error);

/* Fails on a malformed version and on one from before plans. NULL or "" means the current one. */
bool book_set_mod_version(Book *book, const Catalog *catalog, const char *version, Error *error);

/* The same, but takes a version from before plans too: the command line may yet override it. */
bool book_note_mod_version(Book *book, const Catalog *catalog, const char *version, Error *error);

/* Whether the book's version of the mod refuses what later ones repair. */
bool book_is_strict(const Book *book, const Catalog *catalog);

/* Enables each mod of a list that commas or spaces separate. */
void book_add_mods(Book *book, const char *list);
void book_remove_mod(Book *book, const char *mod);
bool book_has_mod(const Book *book, const char *mod);

/* Appends a copy of the text, as one trimmed line. It invalidates pointers to directives. */
Directive *book_add_directive(Book *book, DirectiveKind kind, const char *text) NEVER_NULL;

/* Its comments stay in the book. */
void book_remove_directive(Book *book, int32_t index);

/* The texts of one kind with the separator between them, or NULL if it has none. */
char *book_join_directives(const Book *book, DirectiveKind kind, const char *separator,
                           Arena *arena);

/* The first mod that the page requires and the book lacks, or NULL. */
const char *book_missing_mod(const Book *book, const Page *page);

static inline bool book_can_use(const Book *book, const Page *page)
{
    return !book_missing_mod(book, page);
}

/*
 * Edits. They check no rule: a book may be oversized or lack its panel. `at` may equal the count.
 * Each invalidates pointers to leaves.
 */
Leaf *book_insert(Book *book, Slot at, PageIndex page);
Leaf *book_append(Book *book, PageIndex page);
Leaf *book_append_unknown(Book *book, const char *text);

/* Inserts copies of `count` leaves, which may be the book's own, with their comments. */
void book_insert_leaves(Book *book, Slot at, const Leaf *leaves, int32_t count);

/* Puts another page in the slot and keeps its comments. */
void book_replace(Book *book, Slot slot, PageIndex page);

/* Comment lines above the removed pages stay in the book. */
void book_remove(Book *book, Slot first, int32_t count);

/* Makes the comment beside a page a line above it, which outlasts the page. */
void book_lift_comment(Book *book, Slot slot);

/* Moves a run of pages so that its first one ends up in slot `to`. */
void book_move(Book *book, Slot first, int32_t count, Slot to);

/* Appends "# TEXT" as one safe line to `above`, `preface` or `epilogue`. */
void book_add_comment(char **lines, const char *text);

/* Appends finished lines, which may be NULL, to one of the same. */
void book_add_lines(char **lines, const char *more);

#endif
