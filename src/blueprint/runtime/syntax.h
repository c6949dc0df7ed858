/* Expressions as they were read. No name is looked up until its expression is evaluated. */
#ifndef BINDER_BLUEPRINT_RUNTIME_SYNTAX_H
#define BINDER_BLUEPRINT_RUNTIME_SYNTAX_H

#include "blueprint/runtime/value.h"

typedef struct Function Function;
typedef struct Symbol Symbol;

/* The blueprints that have one keyword and lack another. */
typedef struct SetQuery {
    const Symbol *with;
    const Symbol *without; /* or NULL */
} SetQuery;

typedef enum NodeKind {
    NODE_CONSTANT,
    NODE_NAME,
    NODE_PROPERTY,
    NODE_GLOBAL,
    NODE_PARAMETER,
    NODE_SET,
    NODE_GROUP,   /* round brackets: a call or a list, as its first item decides */
    NODE_BUILTIN, /* the first item of a call in a bundled file, which nothing can redefine */
} NodeKind;

struct Node {
    NodeKind kind;
    int32_t count;        /* of a group's items */
    const char *at;       /* in its source */
    int32_t length;       /* of all of it in the source */
    uint32_t era;         /* the library's, when the memo was made: it holds no longer than that */
    struct SetMemo *memo; /* its value, if that was worth remembering; or NULL */
    union {
        Value constant;
        Symbol *symbol; /* a name, property or global */
        int32_t parameter;
        const SetQuery *set;
        Node *items;
        const Function *builtin;
    };
};

#endif
