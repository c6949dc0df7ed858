/* What is wrong with a blueprint, and where. A fault stands without the text that it came from. */
#ifndef BINDER_BLUEPRINT_RUNTIME_FAULT_H
#define BINDER_BLUEPRINT_RUNTIME_FAULT_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Fault {
    Error error;          /* "ice.bp:3:20: Library is not defined" */
    int32_t line, column; /* from 1, in characters; 0 if it has no place, like a missing file */
    char excerpt[512];    /* the printable line, shortened around the place; or "" */
    int32_t caret;        /* the cells of the excerpt that come before the place */
    Error note;           /* how the evaluation got there, or "" */
} Fault;

typedef enum Provenance {
    PROVENANCE_BUNDLED,
    PROVENANCE_PACK,
    PROVENANCE_FILE, /* the only kind whose path can be opened */
} Provenance;

/* A file of blueprints, or one expression. */
typedef struct SourceText {
    const char *path;
    const char *text; /* without a byte-order mark, and with a NUL after its `size` bytes */
    size_t size;
} SourceText;

/* Empties the fault, and returns the Error in which to put a message that has no place. */
Error *fault_reset(Fault *fault);

/* Puts the place of `at`, which points into the source, before the message and in the fields. */
void fault_locate(Fault *fault, const SourceText *source, const char *at);

#endif
