/* The table of everything that the parser can say about a book. */
#ifndef BINDER_GRAMMAR_DIAGNOSTIC_H
#define BINDER_GRAMMAR_DIAGNOSTIC_H

#include "book/book.h"
#include "grammar/branch.h"

/* From the mildest. */
typedef enum Severity { SEVERITY_NONE, SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_FATAL } Severity;
enum { SEVERITY_COUNT = SEVERITY_FATAL + 1 };
extern const char *const SEVERITY_NAMES[SEVERITY_COUNT];

typedef enum Code {
    CODE_MISSING_LINK_PANEL,
    CODE_EXTRA_LINK_PANEL,
    CODE_TOO_MANY_PAGES,
    CODE_UNKNOWN_PAGE,
    CODE_DISPLAY_ONLY_PAGE,
    CODE_MISSING_MOD,
    CODE_UNSUPPORTED_EFFECT,
    CODE_MISSING_PROFILE,
    CODE_MISSING_REGISTRY_ENTRY,
    CODE_MISPLACED_MODIFIER,
    CODE_OUT_OF_ORDER,
    CODE_DUPLICATE_CHOICE,
    CODE_CONFLICTING_CHOICE,
    CODE_SURPLUS_BIOMES,
    CODE_BRIGHT_LIGHTING,
    CODE_REPEATED_STRUCTURE,
    CODE_MATERIAL_MISMATCH,
    CODE_UNPAIRED_MATERIAL,
    CODE_TERRAIN_MISMATCH,
    CODE_NO_TERRAIN,
    CODE_NEEDS_SURFACE_BIOME,
    CODE_BIOME_OVERRIDE,
    CODE_INCOMPLETE,
} Code;
enum { CODE_COUNT = CODE_INCOMPLETE + 1 };

typedef struct CodeInfo {
    const char *name; /* "out-of-order" */
    const char *rule; /* for `explain`, like the rest */
    const char *remedy;
    const char *example;       /* a book that raises it */
    const char *example_needs; /* the pack that it takes, in words; or NULL */
    Severity severity;
    bool repaired; /* the mod repairs it; its older versions refused the book */
} CodeInfo;

extern const CodeInfo CODES[CODE_COUNT];

typedef struct Diagnostic {
    Code code;
    Severity severity;
    Slot slot;  /* NONE if it is about the whole book */
    Slot other; /* the other page involved, or NONE */
    int32_t cost;
    Branch branch; /* of CODE_INCOMPLETE only */
} Diagnostic;

#endif
