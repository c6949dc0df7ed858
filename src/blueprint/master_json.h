/* Masters and values as JSON, which the caller deletes. It is NULL on a fault. */
#ifndef BINDER_BLUEPRINT_MASTER_JSON_H
#define BINDER_BLUEPRINT_MASTER_JSON_H

#include "base/io/json.h"
#include "blueprint/library.h"

/* {"blueprint", "seed", "properties"}, for any blueprint. A reference is its name. */
cJSON *library_master_json(Library *library, const char *name, int64_t seed, Fault *fault);

/* The value of one expression. */
cJSON *library_evaluate_json(Library *library, const char *expression, int64_t seed, Fault *fault);

#endif
