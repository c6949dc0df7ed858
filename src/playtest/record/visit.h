/* Reads the record of one visit, and boils it down to what a report counts. */
#ifndef BINDER_PLAYTEST_RECORD_VISIT_H
#define BINDER_PLAYTEST_RECORD_VISIT_H

#include "base/error.h"
#include "base/memory.h"
#include "playtest/record/visit_format.h"

typedef enum VisitTopic {
    TOPIC_DIAGNOSTIC,
    TOPIC_TASK,
    TOPIC_FAILED_SEARCH,
    TOPIC_REMARK,
    TOPIC_PAGE, /* of the last book */
} VisitTopic;
enum { TOPIC_COUNT = TOPIC_PAGE + 1 };

/*
 * A visit mentions each diagnostic, task and page once. A diagnostic that came several times has
 * the fate and the time of the last, and a task those of its first solution.
 */
typedef struct VisitMention {
    VisitTopic topic;
    const char *name;    /* the code, the task, the text or the page's ID */
    const char *key;     /* equal for those that count as one */
    const char *example; /* a diagnostic's message, or NULL */
    VisitFate fate;
    double seconds; /* that it took, unless it was left */
    int32_t hints;
} VisitMention;

typedef struct Visit {
    const char *id; /* NULL if it has none */
    VisitMode mode;
    const VisitMention *mentions;
    int32_t mention_count;
    int32_t lines;         /* that were read, after the first */
    int32_t damaged_lines; /* that were not */
    int32_t finished_ages;
    double seconds;
    bool ended; /* false if it was cut off */
} Visit;

/*
 * Reads `size` bytes that have a NUL after them, and spoils them. The visit lives in the arena.
 * Fails only if the first line is not that of a visit in a known version.
 */
bool visit_read(char *text, size_t size, Arena *arena, Visit *visit, Error *error);

#endif
