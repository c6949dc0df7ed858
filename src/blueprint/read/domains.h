/*
 * The sets of blueprints. Adding a blueprint only notes the keywords that it declares. Who is still
 * there and who inherits what is worked out when a set is asked for, so that loading stays linear
 * and a parent may come after its child.
 */
#ifndef BINDER_BLUEPRINT_READ_DOMAINS_H
#define BINDER_BLUEPRINT_READ_DOMAINS_H

#include "blueprint/runtime/runtime.h"

/* The keyword that every member of a domain has. */
#define KEYWORD_ALL "ALL"

/* Fails, blaming `at`, on a name that no set could spell or that is too long. */
bool domain_check_name(Library *library, Fault *fault, const char *at, Span domain);

/* The domain must be one that passes that check, here and below. */
Symbol *domain_keyword(Library *library, Span domain, Span word) NEVER_NULL;

/* Gives the blueprint and all its descendants a keyword. */
void domain_join(Library *library, Blueprint *blueprint, Span domain, Span word);

/* The same for a symbol that belongs to no domain. */
void domain_enrol(Library *library, Blueprint *blueprint, Symbol *symbol);

/* The list of the set's members, sorted by name, in the arena. Adds the work to `*steps`. */
Value domain_select(Library *library, const SetQuery *query, Arena *arena, int64_t *steps);

#endif
