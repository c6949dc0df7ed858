/* A book and its verdict in words, alike for one bound just now and for a frozen plan. */
#ifndef BINDER_AGE_REPORT_BOOK_SUMMARY_H
#define BINDER_AGE_REPORT_BOOK_SUMMARY_H

#include "age/plan/binding.h"
#include "age/plan/plan_file.h"

typedef struct DossierPage {
    const char *id; /* of an unknown page, what was typed */
    const char *name;
    Role role; /* ROLE_UNKNOWN for a page that is not usable */
    bool active;
    const char *idle; /* why a usable page did nothing, as a sentence; or NULL */
    Severity worst;
    int32_t cost;
} DossierPage;

typedef struct Dossier {
    const char *name;
    int64_t seed;
    const char *mods;        /* with commas between; "" for none */
    const char *mod_version; /* NULL for the current one */
    BookKind kind;
    bool rejected;
    int32_t instability;
    const DossierPage *pages;
    int32_t page_count;
    Findings findings;
    const Plan *plan; /* NULL if it is rejected */
} Dossier;

/* Each borrows from its source. The frozen plan is intact. */
Dossier dossier_of_binding(const Binding *binding, Arena *arena);
Dossier dossier_of_frozen(const Catalog *catalog, const FrozenPlan *frozen, Arena *arena);

#endif
