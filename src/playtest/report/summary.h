/* Many visits added up: the tables of a report. */
#ifndef BINDER_PLAYTEST_REPORT_SUMMARY_H
#define BINDER_PLAYTEST_REPORT_SUMMARY_H

#include "grammar/diagnostic.h"
#include "playtest/report/visit_pile.h"

/* All the mentions of one thing. */
typedef struct SummaryRow {
    const char *name;
    const char *example;  /* or NULL */
    const CodeInfo *code; /* of a diagnostic that this version knows; else NULL */
    int32_t count;
    int32_t fates[VISIT_FATE_COUNT];
    int32_t hints;
    double median; /* of the seconds of those that were not left; negative if all were */
} SummaryRow;

typedef struct SummaryTable {
    const SummaryRow *rows;
    int32_t count;
} SummaryTable;

/* Tasks are in the order of their names, diagnostics by trouble, and the rest by count. */
typedef struct Summary {
    int32_t visits, cut_off, finished_ages;
    double median; /* of the visits' seconds */
    SummaryTable tables[TOPIC_COUNT];
} Summary;

/* Of the visits in one VisitMode, or with NONE of all. It borrows the pile's text. */
Summary summarize(const VisitPile *pile, int32_t mode, Arena *arena);

#endif
