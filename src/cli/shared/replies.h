/* The reply to a ticket, for the commands that print one. */
#ifndef BINDER_CLI_SHARED_REPLIES_H
#define BINDER_CLI_SHARED_REPLIES_H

#include "age/conditions/condition.h"
#include "cli/shared/subject.h"

/* The fields of an Option. */
#define SHORT_OPTION "short", 0, NULL, "print a reply for chat: no table, at most 2,000 characters"
#define ASK_OPTION                                                                                 \
    "where", 0, "COND", "print a reply that opens with why this holds or not; may be repeated"

/* Whether --markdown, --short or --where was given. */
bool reply_is_wanted(const Invocation *call);

/*
 * Prints the answer to each part of `questions`, and the verdict; with --short for chat. The status
 * is STATUS_NO for a book that does not bind.
 */
Status say_reply(const Invocation *call, const Subject *subject, const Condition *questions);

/* The whole reply, which opens with the answers to --where. */
Status say_asked_reply(const Invocation *call, const Subject *subject);

#endif
