/* Expressions as they were read. No name is looked up until its expression is evaluated. */
#ifndef BINDER_BLUEPRINT_RUNTIME_SYNTAX_H
#define BINDER_BLUEPRINT_RUNTIME_SYNTAX_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Blueprint Blueprint;
typedef struct Function Function;
typedef struct Symbol Symbol;

/* The blueprints that have one keyword and lack another. */
typedef struct SetQuery {
    const Symbol *with;
    const Symbol *without; /* or NULL */
} SetQuery;

typedef enum NodeKind {
    NODE_WHOLE,
    NODE_FRACTION,
    NODE_TRUTH,
    NODE_TEXT,
    NODE_NAME,
    NODE_PROPERTY,
    NODE_GLOBAL,
    NODE_PARAMETER,
    NODE_SET,
    NODE_GROUP,   /* round brackets: a call or a list, as its first item decides */
    NODE_BUILTIN, /* the first item of a call in a bundled file, which nothing can redefine */
} NodeKind;

typedef struct Node {
    NodeKind kind;
    int32_t count;        /* a group's items or a text's bytes */
    const char *at;       /* in its source */
    int32_t length;       /* of all of it in the source */
    uint32_t era;         /* the library's, when the memo was made: it holds no longer than that */
    struct SetMemo *memo; /* its value, if that was worth remembering; or NULL */
    union {
        int64_t whole;
        double fraction;
        bool truth;
        const char *text;
        Symbol *symbol; /* a name, property or global */
        int32_t parameter;
        const SetQuery *set;
        struct Node *items;
        const Function *builtin;
    };
} Node;

#endif
