/* The message for a name that means nothing, with the likeliest thing that its writer meant. */
#ifndef BINDER_BLUEPRINT_RUNTIME_UNDEFINED_H
#define BINDER_BLUEPRINT_RUNTIME_UNDEFINED_H

#include "blueprint/runtime/runtime.h"

/* For a blueprint, a global, or a property of the master that has the stamp. `at` may be NULL. */
void undefined_blame(Library *library, Fault *fault, const char *at, const Symbol *name,
                     Stamp master);

#endif
