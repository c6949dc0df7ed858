/* What an input says besides its book, and how far the reading of that book can be trusted. */
#ifndef BINDER_BOOK_ACCOUNT_H
#define BINDER_BOOK_ACCOUNT_H

#include "book/book.h"

typedef enum RemarkKind {
    REMARK_GUESS,    /* the slot's page is a guess: a typo, one of two readings, an added panel */
    REMARK_DOUBT,    /* a question for the player; its slot, if it has one, holds an unknown page */
    REMARK_LEFT_OUT, /* words in the list that are no page. They may name a person. */
    REMARK_LEGACY,   /* the slot's page meant something else in Mystcraft Legacy */
    REMARK_OFFER,    /* the slot's page is unknown, and `offer` is the nearest real one */
} RemarkKind;

typedef struct Remark {
    RemarkKind kind;
    Slot slot;        /* in the book as it was read; or NONE */
    const char *text; /* the player's words, which need escaping; or NULL */
    const char *says; /* whole sentences for the player, with none of their words in them */
    PageIndex offer;  /* of a REMARK_OFFER */
    int32_t line;     /* of a ticket, from 1; or 0 */
} Remark;

/* A zeroed Account says nothing. */
typedef struct Account {
    Remark *remarks;
    int32_t count, capacity;
    StringList expected; /* the complaint, as conditions that the Age was meant to meet */
    bool has_score;
    int32_t score; /* the instability that the player quotes */
    Arena arena;
} Account;

/* Copies the remark and its text. The format gives what it says. */
void account_add(Account *account, Remark remark, const char *format, ...) PRINTF_LIKE(3, 4);

/* While this holds, any verdict on the book is provisional. */
bool account_has_doubts(const Account *account);

void account_free(Account *account);

#endif
