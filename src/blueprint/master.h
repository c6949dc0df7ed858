/* A master is one blueprint with each of its properties evaluated for one seed. */
#ifndef BINDER_BLUEPRINT_MASTER_H
#define BINDER_BLUEPRINT_MASTER_H

#include "blueprint/eval/evaluator.h"
#include "blueprint/library.h"

typedef struct Master {
    Blueprint *blueprint;
    Symbol **properties; /* a parent's before its child's, in the order written */
    int32_t property_count;
    Value *values;         /* one for each property, from master_make */
    const Blueprint *root; /* its oldest ancestor, or itself */
    const Node *pages;     /* the expression of that property, or NULL */
    const Node *name;      /* likewise */
} Master;

/*
 * Puts the blueprint's properties in the evaluator's scope, without evaluating any. This ends the
 * master that was there: one at a time owns the cells.
 */
bool master_open(Evaluator *evaluator, Blueprint *blueprint, uint64_t seed, Master *master);

/* Opens the blueprint of that name with the evaluation's seed, and evaluates every property. */
bool master_make(Evaluator *evaluator, const char *name, Master *master);

/* Reads and evaluates one expression. `*at` is set to its place, for further faults. */
bool master_expression(Evaluator *evaluator, const char *text, Value *value, const char **at);

#endif
