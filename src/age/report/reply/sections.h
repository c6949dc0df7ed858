/* A reply before it has a form: ranked sections, which become Markdown for a forum or for chat. */
#ifndef BINDER_AGE_REPORT_REPLY_SECTIONS_H
#define BINDER_AGE_REPORT_REPLY_SECTIONS_H

#include "base/memory.h"

#include <stdbool.h>

enum { LONGEST_CHAT_MESSAGE = 2000 };

/* In the order in which they are read. */
typedef enum SectionKind {
    SECTION_ANSWERS,
    SECTION_VERDICT,
    SECTION_QUESTIONS,
    SECTION_RECORD,
    SECTION_FATAL,
    SECTION_COSTS,
    SECTION_IDLE,
    SECTION_SURPRISES,
    SECTION_BOOK,
    SECTION_GUESSES,
    SECTION_CORRECTION,
    SECTION_OTHER_CORRECTION,
    SECTION_SETTLED,
    SECTION_ODDS,
    SECTION_SMALL_PRINT,
} SectionKind;
enum { SECTION_COUNT = SECTION_SMALL_PRINT + 1 };

/* All text here is one line of Markdown. Only the rows of a table have more than `text`. */
typedef struct SectionRow {
    const char *text;
    const char *slots; /* "2, 5-7"; "" for the whole book */
    const char *pages;
    int32_t cost;
} SectionRow;

/* One without a lead and without rows is left out. */
typedef struct Section {
    const char *heading; /* or NULL */
    const char *lead;    /* or NULL */
    SectionRow *items;
    int32_t count, capacity;
} Section;

/*
 * For chat there is no table, and what does not fit a message is left out, the least useful first.
 * The caller frees the text.
 */
char *sections_finish(const Section sections[SECTION_COUNT], bool for_chat) NEVER_NULL;

#endif
