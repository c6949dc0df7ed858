/* Plans as JSON, which docs/formats.md describes. */
#ifndef BINDER_AGE_PLAN_PLAN_FILE_H
#define BINDER_AGE_PLAN_PLAN_FILE_H

#include "age/plan/plan.h"
#include "base/io/json.h"
#include "grammar/wording.h"

#define PLAN_FORMAT_NAME "binder-plan"
enum { PLAN_FORMAT_VERSION = 1, PLAN_CHECKSUM_BYTES = 17 };

/* A stored plan, exactly as it was compiled. */
typedef struct FrozenPlan {
    Plan plan; /* if it is not intact: only the name, seed, mods, version and writing */
    Findings findings;
    bool intact; /* its checksum holds */
    cJSON *json;
    Arena arena;
} FrozenPlan;

/* The file's text, with its checksum. The caller frees it. */
char *plan_format(const Plan *plan, Findings findings) NEVER_NULL;

/* The checksum of a plan's object, without that field, as hexadecimal digits. */
void plan_checksum(const cJSON *object, char checksum[PLAN_CHECKSUM_BYTES]);

/* Adds the "age" object. */
void plan_add_age(cJSON *object, const Plan *plan);

/* Adds the "diagnostics" array that plans and `check --json` share. */
void plan_add_findings(cJSON *object, Findings findings);

/* Adds "rule_changes", which they share too, unless there are none. */
void plan_add_rule_changes(cJSON *object, const char *const *changes);

/* Whether the text sets out to be a plan, valid or not. */
bool plan_recognise(const char *text);

/* Reads `size` bytes with a NUL after them. NULL if they are malformed or of a later version. */
FrozenPlan *plan_parse(const char *text, size_t size, Error *error);

/* The book that the plan was compiled from. Pages that the catalog lacks are unknown. */
bool plan_to_book(const Catalog *catalog, const Plan *plan, Book *book, Error *error);

/* Takes NULL too. */
void plan_free(FrozenPlan *frozen);

#endif
