/* Diagnostics in words. The parser leaves this for later, because most are never shown. */
#ifndef BINDER_GRAMMAR_WORDING_H
#define BINDER_GRAMMAR_WORDING_H

#include "grammar/parser.h"

/* A diagnostic that stands without its book. The sentences may quote the writer's text. */
typedef struct Finding {
    const char *code;
    Severity severity;
    Slot slot;
    int32_t cost;
    const char *branch;  /* NULL unless the code is "incomplete" */
    const char *message; /* the cause */
    const char *help;    /* the remedy */
} Finding;

typedef struct Findings {
    const Finding *items;
    int32_t count;
} Findings;

Finding word_diagnostic(const Reading *reading, const Diagnostic *diagnostic, Arena *arena);

/* For a trial book with a new page in slot `added`: other slots are numbered as without it. */
Finding word_trial_diagnostic(const Reading *reading, const Diagnostic *diagnostic, Slot added,
                              Arena *arena);

/* All of them, in the reading's order. */
Findings word_diagnostics(const Reading *reading, Arena *arena);

#endif
