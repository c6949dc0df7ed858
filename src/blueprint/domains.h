/*
 * The sets of blueprints. Adding a blueprint only notes the keywords that it declares. Who is still
 * there and who inherits what is worked out when a set is asked for, so that loading stays linear
 * and a parent may come after its child.
 */
#ifndef BINDER_BLUEPRINT_DOMAINS_H
#define BINDER_BLUEPRINT_DOMAINS_H

#include "blueprint/runtime.h"

/* The keyword that every member of a domain has. */
#define KEYWORD_ALL "ALL"

typedef struct Domain {
    const Symbol *prefix; /* "[type:" */
    Symbol *all;
} Domain;

Domain domain_named(Library *library, const char *name, int32_t length);
Symbol *domain_keyword(Library *library, Domain domain, const char *word,
                       int32_t length) NEVER_NULL;

/* Gives the blueprint and all its descendants a keyword. */
void domain_join(Library *library, Blueprint *blueprint, Domain domain, const char *word,
                 int32_t length);

/* The same for a symbol that belongs to no domain. */
void domain_enrol(Library *library, Blueprint *blueprint, Symbol *symbol);

/* The list of the set's members, sorted by name, in the arena. Adds the work to `*steps`. */
Value domain_select(Library *library, const SetQuery *query, Arena *arena, int64_t *steps);

#endif
