/* Runs programs as a user would, in the scratch folder of tests/support/fixture.h. */
#ifndef BINDER_TESTS_RUN_H
#define BINDER_TESTS_RUN_H

#include "base/io/json.h"

/* The strings live until the test program ends. */
typedef struct Outcome {
    int status; /* 128 plus the signal, if one ended it */
    const char *out;
    const char *err;
} Outcome;

/* `input` is standard input, or NULL for none. */
Outcome run_program(const char *input, const char *const arguments[]);
Outcome run_binder(const char *input, const char *const arguments[]);
#define BINDER(input, ...) run_binder((input), (const char *const[]){__VA_ARGS__, NULL})

/* A script for /bin/sh, with the built `binder` first on its PATH. */
Outcome run_shell(const char *script);

/* The tree of text that must be valid JSON. It too lives until the end. */
const cJSON *parsed_json(const char *text);

/* The value at a path such as "age.features.0.material", as compact JSON; "" if there is none. */
const char *json_at(const char *text, const char *path);

#endif
