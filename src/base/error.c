#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
}

void error_prefix(Error *error, const char *format, ...)
{
    const Error cause = *error;
    /* A long place is cut, so that there is room for the cause. */
    char place[sizeof error->message / 2];
    va_list values;
    va_start(values, format);
    vsnprintf(place, sizeof place, format, values);
    va_end(values);
    error_set(error, "%s: %s", place, cause.message);
}
