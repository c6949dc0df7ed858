/*
 * Masters and values as JSON. The text is one line with its end, and lasts until the library is
 * next used. It is NULL on a fault.
 */
#ifndef BINDER_BLUEPRINT_MASTER_JSON_H
#define BINDER_BLUEPRINT_MASTER_JSON_H

#include "blueprint/library.h"

/* {"blueprint", "seed", "properties"}, for any blueprint. A reference is its name. */
const char *library_master_json(Library *library, const char *name, int64_t seed, Fault *fault);

/* The value of one expression. */
const char *library_evaluate_json(Library *library, const char *expression, int64_t seed,
                                  Fault *fault);

#endif
