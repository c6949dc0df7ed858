/* What the files that fill in a reply's sections share. */
#ifndef BINDER_AGE_REPORT_REPLY_REPLY_PARTS_H
#define BINDER_AGE_REPORT_REPLY_REPLY_PARTS_H

#include "age/report/reply/reply.h"
#include "age/report/reply/sections.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

typedef struct Reply {
    const ReplyOrder *order;
    const Catalog *catalog;
    Dossier dossier;        /* of the book, with blanks in place of what is in doubt */
    const Binding *binding; /* the same; NULL for a plan that today's rules would not give */
    bool provisional;
    Section sections[SECTION_COUNT];
    Arena *arena;
} Reply;

/* Binder's own words and a pack's names, as Markdown. */
static inline const char *reply_escape(const Reply *reply, const char *text)
{
    return unicode_markdown(reply->arena, text);
}

/* A player's words, shortened if need be, as a code span. */
const char *reply_quote(const Reply *reply, const char *text);

/* A page's name in the language asked for, or the quoted text of an unknown page. */
const char *reply_page(const Reply *reply, const Book *book, Slot slot);

/* Adds a row of Markdown. */
void reply_say(Reply *reply, SectionKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* "0", or "100 to 300, depending on the seed" where packs make the overrides depend on it. */
const char *reply_score(const Reply *reply, const Binding *binding, int32_t instability);
bool reply_score_varies(const Binding *binding);

/* The answers to the questions and the ticket's expectations, and to a quoted score. */
void reply_on_complaint(Reply *reply);

/* What costs nothing and is no fault, but is not what a writer expects. */
void reply_on_surprises(Reply *reply);

/* The book as it was read, the questions about it, Legacy's record, and the corrected books. */
void reply_on_pages(Reply *reply);

/* Why it is refused, why it is unstable, and which pages did nothing. */
void reply_on_causes(Reply *reply);

/* Of a book that binds: what is settled, and the odds of the rest. */
void reply_on_age(Reply *reply);

#endif
