/* An answer to a player's ticket, in Markdown. */
#ifndef BINDER_AGE_REPORT_REPLY_REPLY_H
#define BINDER_AGE_REPORT_REPLY_REPLY_H

#include "age/conditions/condition.h"
#include "age/report/book_summary.h"
#include "book/account.h"

/* All that is known of a ticket. */
typedef struct ReplyOrder {
    const Catalog *catalog;
    const Book *book;
    const FrozenPlan *frozen; /* which then speaks for the book; or NULL */
    const Account *account;
    const Book *recorded; /* what Legacy made of the book; empty if that is not known */
    bool from_legacy;
    const Condition *const *questions; /* answered before the ticket's own complaint */
    int32_t question_count;
    bool only_questions; /* their answers and the verdict, and no more */
    bool for_chat;       /* no table, no mention, and at most 2,000 characters */
} ReplyOrder;

/*
 * States as fact only what no seed changes, and gives odds for the rest, so the text is the same
 * for every seed. What could not be read is asked about and left out of a provisional verdict.
 * The caller frees the text.
 */
char *reply_format(const ReplyOrder *order) NEVER_NULL;

/* The reply to a ticket in which there is no book. */
extern const char REPLY_WITHOUT_BOOK[];

#endif
