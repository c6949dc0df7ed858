/* The memory that the evaluations of one library share. */
#ifndef BINDER_BLUEPRINT_RUNTIME_WORKSPACE_H
#define BINDER_BLUEPRINT_RUNTIME_WORKSPACE_H

#include "blueprint/runtime/runtime.h"

/* The value of a set expression that depends on no seed. It holds until a meaning changes. */
typedef struct SetMemo {
    const Node *node;
    Value value;
    int64_t steps; /* that it took */
    Stamp paid;    /* the last evaluation that was charged them */
} SetMemo;

typedef struct Workspace {
    Arena values;  /* of the last evaluation */
    Buffer text;   /* for any function that evaluates nothing meanwhile */
    int32_t *deck; /* 0, 1, 2 and so on, between two draws */
    int32_t deck_size, deck_capacity;

    Arena remembered;
    SetMemo *memos;
    int32_t memo_count, memo_capacity;
    int64_t memo_steps;
    Stamp memos_since;
} Workspace;

/* Drops the values of the last evaluation, and the memos if they are stale or many. */
void workspace_clear(Workspace *workspace, Stamp changed);

/* The node's memo, or NULL. Adding one invalidates it. */
SetMemo *workspace_recall(Workspace *workspace, const Node *node);

/* The memo's value must be in the `remembered` arena. */
void workspace_remember(Workspace *workspace, Node *node, SetMemo memo);

void workspace_free(Workspace *workspace);

#endif
