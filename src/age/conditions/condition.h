/*
 * The language of conditions, such as "terrain=island and not (weather=rain|storm or biomes>3)".
 * docs/goals.md describes it. A condition never changes once it is read, so threads may share it.
 */
#ifndef BINDER_AGE_CONDITIONS_CONDITION_H
#define BINDER_AGE_CONDITIONS_CONDITION_H

#include "age/conditions/keys.h"

enum { LIMIT_CONDITION_DEPTH = 64, LIMIT_CONDITION_BYTES = 4096 };

typedef enum ConditionKind { CONDITION_CLAUSE, CONDITION_ALL, CONDITION_ANY } ConditionKind;

/* Each `not` is already moved down to the clauses. */
typedef struct Condition {
    const char *text; /* one printable line that reads back as the same condition */
    ConditionKind kind;
    Clause clause; /* of CONDITION_CLAUSE, like `negated` */
    bool negated;
    const struct Condition *const *parts; /* of the other two */
    int32_t count;
    bool comparison; /* it was typed as one KEY=VALUE; its parts then have the same text */
    RoleSet levers;  /* of all its keys */
} Condition;

typedef LIST_OF(const Condition *) ConditionList;

/* Why a text is no condition. */
typedef struct ConditionFault {
    Error error;        /* the cause, and what is valid there */
    const char *text;   /* the caller's */
    int32_t at, length; /* the bytes to blame */
} ConditionFault;

/* In the arena; NULL on a fault. It borrows nothing, but its values belong to the catalog. */
const Condition *condition_parse(const Catalog *catalog, const char *text, Arena *arena,
                                 ConditionFault *fault);

/* Texts that must all hold. Each is one of the result's parts. */
const Condition *condition_parse_all(const Catalog *catalog, const char *const *texts,
                                     int32_t count, Arena *arena, ConditionFault *fault);

/* The line to print under the fault's text: "        ^~~~". */
const char *condition_caret(const ConditionFault *fault, Arena *arena) NEVER_NULL;

/* Holds when all of the parts do. Borrows the parts, but not their array. */
const Condition *condition_all(const Condition *const *parts, int32_t count,
                               Arena *arena) NEVER_NULL;

/* The same condition with every `and` at its top opened: the parts are its separate demands. */
const Condition *condition_demands(const Condition *condition, Arena *arena) NEVER_NULL;

/* All of its parts that are clauses, from left to right. */
ConditionList condition_clauses(const Condition *condition, Arena *arena);

/* For a rejected book only the keys that are `of_book` can hold, negated or not. */
bool condition_holds(const Condition *condition, const Specimen *specimen);

#endif
