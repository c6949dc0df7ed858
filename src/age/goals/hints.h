/* Why a book that binds may still disappoint. A hint costs nothing and is never part of a plan. */
#ifndef BINDER_AGE_GOALS_HINTS_H
#define BINDER_AGE_GOALS_HINTS_H

#include "age/plan/binding.h"

typedef enum HintKind { HINT_NO_ROOM, HINT_STILL_SEEDED, HINT_VOID_BIOME } HintKind;
enum { HINT_KIND_COUNT = HINT_VOID_BIOME + 1 };

typedef struct HintInfo {
    const char *name;    /* "no-room" */
    const char *rule;    /* for `explain` */
    const char *example; /* a book that gets it */
} HintInfo;

extern const HintInfo HINTS[HINT_KIND_COUNT];

typedef struct BookHint {
    const char *code;
    Slot slot;           /* NONE if it is about the whole book */
    const char *message; /* the cause and the cure */
} BookHint;

typedef struct Hints {
    const BookHint *items; /* by slot, those without one last */
    int32_t count;
} Hints;

/* They follow from the pages, and hold for every seed. A rejected book has none. */
Hints hints_for(const Binding *binding, Arena *arena);

#endif
