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

/* All the `incomplete` diagnostics of a partial book as one. */
Finding word_incomplete(const Reading *reading, Arena *arena);

/* A page as the sentences above call it: by its name, or by the start of its text in quotes. */
const char *word_page(const Reading *reading, Slot slot, Arena *arena);

/* "surface or cave". */
const char *word_grounds(GroundSet grounds, Arena *arena);

/* The pages of the reading's one move: "Eternal Rain (slot 1)" or "slots 1 to 2". */
const char *word_one_move(const Reading *reading, Arena *arena);

/* Adds a name that the list lacks. After `most` of them, `rest` stands for all the others. */
void word_add_different(StringList *names, const char *name, int32_t most, const char *rest);

#endif
