/* What `explain` says about the game's terms and about one page. */
#ifndef BINDER_AGE_REPORT_GLOSSARY_H
#define BINDER_AGE_REPORT_GLOSSARY_H

#include "spellings/legacy.h"

typedef struct GlossaryTerm {
    const char *name;
    const char *synonym; /* or NULL */
    const char *meaning;
} GlossaryTerm;

/* Up to one without a name. */
extern const GlossaryTerm GLOSSARY[];

/* The term with this folded name, singular or plural; or NULL. */
const GlossaryTerm *glossary_find(const char *name);

/* Adds sentences on where the page goes, what it needs and costs, and what Legacy called it. */
void glossary_describe_page(Legacy *legacy, PageIndex index, StringList *sentences, Arena *arena);

/* The same for a symbol of Legacy's that has no one counterpart. */
void glossary_describe_legacy(Legacy *legacy, const LegacySymbol *symbol, StringList *sentences,
                              Arena *arena);

#endif
