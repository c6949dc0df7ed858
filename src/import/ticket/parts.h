/*
 * A ticket cut into parts, and the stages that work on them:
 *   sentence.c   cuts each sentence into a list, a heading or prose
 *   complaint.c  hears in all of them what the player expected, and which pages they name
 *   books.c      chooses which lists are books
 *   entries.c    reads a book's parts as entries: only here are numbers counts
 *   slots.c      turns entries into pages, with a remark for each guess and doubt
 */
#ifndef BINDER_IMPORT_TICKET_PARTS_H
#define BINDER_IMPORT_TICKET_PARTS_H

#include "book/account.h"
#include "import/ticket/item.h"

typedef enum PartKind {
    PART_PROSE,
    PART_HEADING,
    PART_STRANGE, /* a line that names no page, but would be an entry if it stood in a list */
    PART_LIST,
} PartKind;

typedef struct TicketPart {
    PartKind kind;
    Span span;
    int32_t line;
    Posture posture;
    int32_t first, count;  /* its tokens, which a stop follows; prose and headings keep none */
    int32_t names, strays; /* how many pages it names; how many items name none */
    Kinds roles;
    bool deliberate; /* as an Item is */
    bool labelled;   /* it stands under a heading such as "Pages" */
    bool bare;       /* it is not in the middle of a sentence */
    bool written;    /* its sentence says so: "I put in" */
    bool observed;   /* it stands where the outcome is told */
    bool single;     /* it is one item */
    bool goes_on;    /* it starts with a word such as "and" */
    bool talks;      /* it has words of a sentence around its first entry */
    int32_t book;    /* which one it belongs to, from 1; or 0 */
} TicketPart;

/* How the prose names a page. */
typedef enum Mention { MENTION_NONE, MENTION_NAMED, MENTION_WRITTEN } Mention;

/* Ready once the first two are set. */
typedef struct Parts {
    const Catalog *catalog;
    Mention *mentions; /* for each page of the catalog */
    TicketPart *items;
    int32_t count, capacity;
    Token *tokens;
    int32_t token_count, token_capacity;
    StringList expected;   /* the complaint, as conditions */
    int32_t strange_lines; /* since the last list */
    bool has_list;
    bool revised;    /* a sentence corrects the list */
    bool incomplete; /* one says that there were more pages */
    bool pieced;     /* prose stands between the parts of a book */
} Parts;

/* Fails on more lists than any ticket has. */
bool parts_cut(Parts *parts, Lexer *lexer, Error *error);

/* `cue` is the one in force for the item, or WORD_STRANGE. */
void parts_hear_complaint(Parts *parts, const Token *sentence, const Item *item, WordClass cue);

/* Notes the pages that the tokens surely name. */
void parts_mention(Parts *parts, const Token *first, const Token *end, Mention how);

/* Gives each part its book, in rising order, and returns how many books there are. */
int32_t parts_choose_books(Parts *parts);

/* One page, or one doubt, so many times. */
typedef struct ListEntry {
    const Token *first, *end;
    const Term *term; /* NULL for a doubt */
    int32_t times;
} ListEntry;

/* One book on its way out of a ticket. Ready once `vocabulary` is set. */
typedef struct Transcript {
    const Vocabulary *vocabulary;
    ListEntry *entries;
    int32_t count, capacity;
    Book book;
    Account account;
    Kinds roles; /* of the book's pages so far */
    bool from_legacy;
} Transcript;

/* Reads the `count` parts of one book, which it may reorder, into the entries. */
void transcript_list(Transcript *transcript, const Parts *parts, TicketPart *list, int32_t count);

/* Writes the entries into the book, after a Link Panel if asked. Fails past the page limit. */
bool transcript_write(Transcript *transcript, bool with_panel, Error *error);

/* Adds a remark about these tokens. */
void transcript_remark(Transcript *transcript, RemarkKind kind, Slot slot, const Token *first,
                       const Token *end, const char *says);

#endif
