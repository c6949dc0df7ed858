/* The one way in for a book, whatever form it has. docs/tickets.md says how text is told apart. */
#ifndef BINDER_IMPORT_INPUT_H
#define BINDER_IMPORT_INPUT_H

#include "age/plan/plan_file.h"
#include "base/text/span.h"
#include "book/account.h"

typedef enum InputKind { INPUT_BOOK_FILE, INPUT_PLAN, INPUT_TYPED_LIST, INPUT_GAME_DATA } InputKind;

/* Told the part done, from 0 to 1, during a search of game data. Returning false ends it. */
typedef bool (*InputProgress)(double done);

typedef struct InputOptions {
    int32_t pick;           /* which of several books to keep, from 1; 0 is the first too */
    InputProgress progress; /* may be NULL */
} InputOptions;

typedef struct ListedBook {
    const char *name;  /* NULL if it has none */
    const char *place; /* within the input; may be "" */
    int32_t pages;
} ListedBook;

typedef struct Listing {
    ListedBook *books;
    int32_t count;
    int32_t capacity;
} Listing;

typedef struct Input {
    InputKind kind;
    Book book;          /* a page of a ticket has the player's words as its `text` */
    FrozenPlan *frozen; /* for INPUT_PLAN, intact or not; otherwise NULL */
    StringList notes;   /* a line for each assumption made in reading it */
    Account account;    /* what it says besides the book, and how sure each page is */
    Book recorded;      /* what Legacy made of the book, if an agedata file says; else empty */
    bool from_legacy;   /* it was written in Mystcraft Legacy */

    /* Only of interest after input_search. */
    Listing listing;        /* every book in the input */
    StringList faults;      /* a line for each part of the input that could not be read */
    StringList passed_over; /* the files of a scan that could not have held a book */
    const char *absence;    /* if there is no book: says so, and what to ask the player for */
    Arena arena;
} Input;

/*
 * Reads a file, a folder or, for "-", standard input, which must hold exactly one book. The
 * message starts with input_name.
 */
bool input_load(const Catalog *catalog, const char *path, InputProgress progress, Input *input,
                Error *error);

/* The same, but any number of books is a success. `book` is empty unless the picked one exists. */
bool input_search(const Catalog *catalog, const char *path, const InputOptions *options,
                  Input *input, Error *error);

/*
 * Reads text that has a NUL after it as input_load would, but adds no Link Panel. Fails, leaving
 * the input zeroed, on binary or oversized text, on text without a page, and on several books.
 */
bool input_paste(const Catalog *catalog, Span text, Input *input, Error *error);

/* Makes the record of a Legacy Age the input's book, in place of what was written. */
void input_take_record(const Catalog *catalog, Input *input);

/* The text of a book file for what was read, saying where it came from. The caller frees it. */
char *input_format(const Catalog *catalog, const Input *input) NEVER_NULL;

/* Whether the path names a blueprint, which is no input: the functions above refuse it. */
bool input_is_blueprint(const char *path);

/* What to call the path in messages. */
const char *input_name(const char *path);

void input_free(Input *input);

#endif
