/* The function table: what is built in and what files define are entries of the same kind. */
#ifndef BINDER_BLUEPRINT_RUNTIME_FUNCTION_H
#define BINDER_BLUEPRINT_RUNTIME_FUNCTION_H

#include "blueprint/runtime/syntax.h"

typedef struct Evaluator Evaluator;

/* What an argument has to be. */
typedef enum Demand {
    DEMAND_ANY,
    DEMAND_NUMBER,
    DEMAND_COUNT, /* a whole number that is not negative */
    DEMAND_TRUTH,
    DEMAND_LIST,
} Demand;

typedef struct Call {
    const Function *function;
    const Node *node;
    Node *arguments;     /* as written */
    const Value *values; /* evaluated, and of the demanded kinds; NULL for a lazy function */
    int32_t count;
} Call;

enum { UNLIMITED = INT32_MAX };

struct Function {
    const char *name;
    const char *usage;   /* "(rand low high)"; NULL for a file's own */
    int32_t least, most; /* arguments */
    Demand first, rest;
    bool lazy;       /* it evaluates its arguments itself, if and when it needs them */
    bool remembered; /* worth remembering where its arguments never vary */
    bool (*apply)(Evaluator *evaluator, const Call *call, Value *result); /* if it is built in */
    Node *body;                                                           /* otherwise */
};

/* Each ends with a zeroed entry. */
extern const Function CHANCE_FUNCTIONS[];
extern const Function LIST_FUNCTIONS[];
extern const Function LOGIC_FUNCTIONS[];
extern const Function NUMBER_FUNCTIONS[];
extern const Function SET_FUNCTIONS[];

#endif
