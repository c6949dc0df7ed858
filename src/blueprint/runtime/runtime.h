/* The inside of a Library: what each name means at present. Only this folder includes it. */
#ifndef BINDER_BLUEPRINT_RUNTIME_RUNTIME_H
#define BINDER_BLUEPRINT_RUNTIME_RUNTIME_H

#include "base/text/buffer.h"
#include "base/text/span.h"
#include "blueprint/runtime/fault.h"
#include "blueprint/runtime/syntax.h"
#include "catalog/catalog.h"

typedef struct Library Library;

/* For a name in a message: a huge one must not crowd out the rest. */
#define NAME_FORMAT "%.120s"

/* A reading of Library.clock. Marking things with a fresh one saves unmarking them afterwards. */
typedef uint64_t Stamp;

/* What the commands of a file can change about a symbol. Each part may be NULL. */
typedef struct Definition {
    Blueprint *blueprint;
    const Function *function;
    Node *global;
} Definition;

/* A global or a property, during the one master that evaluates it. */
typedef struct VariableCell {
    Stamp owner;      /* the evaluation or master that the rest is about, or 0 */
    Node *expression; /* NULL once it has its value */
    Value value;
    bool busy;
} VariableCell;

typedef struct Membership {
    Blueprint *blueprint; /* it may have been replaced or removed since */
    const struct Membership *next;
} Membership;

/* A word that is stored once. Its first character tells its kind: `Age`, `&rooms`, `$ices`. */
struct Symbol {
    const char *text; /* a keyword's is "[domain:keyword" */
    int32_t length;
    uint64_t key; /* of its random stream, and the hash of its blueprint */
    Definition meaning;
    Symbol *full_id;           /* of a name, once it was found to be a page's short ID */
    VariableCell cell;         /* of a property or a global */
    const Membership *members; /* the blueprints that themselves declare a keyword, or `&pages` */
};

typedef struct Property {
    Symbol *name;
    Node expression;
} Property;

struct Blueprint {
    Symbol *name;
    PageIndex page; /* NONE unless it is a page, which has no parent and no properties */
    const char *at; /* its name in its source; NULL for a page */
    Node *parent;   /* a name, or NULL */
    Property *properties;
    int32_t property_count;
    const char *description; /* its own: NULL without one, and "" if it is not plain text */
    Stamp visit;             /* of the last walk or set operation that passed it */

    /* Valid while Library.ranked is. */
    int32_t rank;
    Blueprint *first_child, *next_sibling;
};

typedef LIST_OF(Blueprint *) BlueprintList;

typedef struct LoadedSource {
    SourceText source;
    Provenance provenance;
} LoadedSource;

struct Library {
    const Catalog *catalog;
    Arena arena;
    Stamp clock;
    Buffer spelling; /* of the symbol that is being looked up */

    Table symbol_table;
    LIST_OF(Symbol *) symbols;
    Symbol *pages, *name, *description; /* the properties that books are made from */

    LIST_OF(LoadedSource) sources;
    LoadedSource expression; /* the last one that was read alone */

    BlueprintList blueprints; /* if `ranked`, only the live ones, and sorted by name */
    bool ranked;

    Arena values;          /* of the last evaluation */
    LIST_OF(int32_t) deck; /* 0, 1, 2 and so on, between two draws */

    Arena memos;        /* the sets that depend on no seed, which a batch would work out again */
    int64_t memo_steps; /* that all of them took */
    uint32_t era;       /* ends when a meaning changes, or the memos are dropped */
};

static inline Stamp runtime_stamp(Library *library)
{
    return ++library->clock;
}

/* The symbol of a word of valid UTF-8, made if it is new. Accents may be composed or not. */
Symbol *runtime_named(Library *library, const char *name) NEVER_NULL;

/* The same for a prefix such as "&", which may be empty, and then the word. */
Symbol *runtime_symbol(Library *library, const char *prefix, Span word) NEVER_NULL;

/* A blueprint without domains or properties, which no name means yet. */
Blueprint *runtime_new_blueprint(Library *library, Symbol *name) NEVER_NULL;

/* The symbol's meaning, for the caller to change. Whatever followed from the old one is dropped. */
Definition *runtime_redefine(Library *library, Symbol *symbol) NEVER_NULL;

static inline bool blueprint_is_live(const Blueprint *blueprint)
{
    return blueprint->name->meaning.blueprint == blueprint;
}

/* The blueprint of this name, or else the page that has it as its short ID; or NULL. */
Blueprint *runtime_resolve(Library *library, Symbol *name);

/* NULL if it has none, or names one that is not defined. */
Blueprint *runtime_parent(Library *library, const Blueprint *blueprint);

/* The source that `at` points into. */
const LoadedSource *runtime_source(const Library *library, const char *at) NEVER_NULL;

/* Sets the fault. `at` points into a source, or is NULL for a fault without a place. */
void runtime_blame(const Library *library, Fault *fault, const char *at, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Is false, like FAIL. `holder` is anything that has a `library` and a `fault`. */
#define BLAME(holder, at, ...)                                                                     \
    (runtime_blame((holder)->library, (holder)->fault, (at), __VA_ARGS__), false)

#endif
