/* A failure returns false or NULL and leaves its explanation in the caller's Error. */
#ifndef BINDER_BASE_ERROR_H
#define BINDER_BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/* One line for a person, without a final stop. It may quote the user's bytes unfiltered. */
typedef struct Error {
    char message[1024];
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "PLACE: " before the message. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Both are false, for `return FAIL(...)`. As macros they show that to static analysis. */
#define FAIL(error, ...) (error_set((error), __VA_ARGS__), false)
#define FAIL_AT(error, ...) (error_prefix((error), __VA_ARGS__), false)

#endif
